// scale_members, scale_order, scale_compare, scale_evidence, scale_position, scale_gradability
// and scale_lexicon.
#include "core/meaning/phrase_order.h"
#include "core/meaning/phrase_position.h"
#include "core/scales/members.h"
#include "extension/document_store.h"
#include "extension/function.h"
#include "extension/functions/method_options.h"

namespace scales {
namespace {

Sources ReadSources(Options& options) {
  const std::vector<std::string> names = options.Words("sources");
  Sources sources = names.empty() ? kAllSources : Sources();
  for (const std::string& name : names) {
    const auto* found = std::ranges::find(kSourceNames, name);
    if (found == kSourceNames.end())
      options.Reject("sources", "a list of " + Join(kSourceNames, ", "));
    sources.set(found - kSourceNames.begin());
  }
  return sources;
}

OrderOptions ReadOrderOptions(Options& options) {
  using enum OrderMethod;
  OrderOptions order;
  order.method = options.Choose<OrderMethod>("method", {{"combined", kCombined},
                                                        {"wilkinson", kWilkinson},
                                                        {"de-melo", kDeMelo},
                                                        {"shivade", kShivade}});
  order.kind = options.Choose<ScaleKind>(
      "kind",
      {{"guess", ScaleKind::kGuess}, {"half", ScaleKind::kHalf}, {"full", ScaleKind::kFull}});
  order.ties = options.Flag("ties");
  order.seed = options.Seed();
  if (order.method == kCombined) {
    order.sources = ReadSources(options);
    return order;
  }
  order.augment = options.Flag("augment");
  AugmentationOptions& augmentation = order.augmentation;
  augmentation.substitution =
      ReadSubstitution(options, "substitution").value_or(augmentation.substitution);
  augmentation.by_column =
      options.Choose<bool>("normalization", {{"column", true}, {"row", false}});
  augmentation.joint_slots =
      options.Choose<bool>("slots", {{"independent", false}, {"combined", true}});
  augmentation.balance = options.Flag("balance").value_or(true);
  order.penalty = options.Flag("penalty").value_or(true);
  order.naive = options.Flag("naive").value_or(false);
  order.synonyms = options.Flag("synonyms").value_or(false);
  return order;
}

// A length is a number of words, "random", or below 1 the least probability.
void ReadListLength(Options& options, std::vector<Listing>& listings) {
  const Json* length = options.Raw("length");
  if (length == nullptr) return;
  const auto words = WholeNumber(*length, 1, 100);
  const bool is_threshold = length->is_number() && *length > 0 && *length < 1;
  if (!words && !is_threshold && *length != "random") {
    options.Reject("length", "a whole number from 1 to 100, a probability below 1, or \"random\"");
  }
  for (Listing& listing : listings) {
    listing.length = is_threshold ? 100 : words.value_or(Listing::kRandomLength);
    listing.threshold = is_threshold ? length->get<float>() : Substituter::kUnknown;
  }
}

MemberOptions ReadMemberOptions(Options& options) {
  using enum MemberMethod;
  MemberOptions members;
  members.method = options.Choose<MemberMethod>("method", {{"combined", kCombined},
                                                           {"wilkinson", kWilkinson},
                                                           {"van-miltenburg", kVanMiltenburg},
                                                           {"nearest", kNearest}});
  members.limit = options.Integer("limit", 1, kMostMembers);
  members.seed = options.Seed();
  if (members.method != kWilkinson) return members;
  members.expansion =
      options.Choose<Expansion>("expansion", {{"proportional", Expansion::kProportional},
                                              {"random", Expansion::kRandom},
                                              {"none", Expansion::kNone}});
  if (const auto substitution = ReadSubstitution(options, "substitution"))
    members.listings = {{*substitution}};
  ReadListLength(options, members.listings);
  return members;
}

void MemberRows(Call& call, Rows& rows) {
  Options options(call.Text(3));
  const MemberOptions wanted = ReadMemberOptions(options);
  const View view = ReadView(options);
  options.Finish();
  const Model& model = call.ModelOf(2, view);
  std::vector<std::string> texts;
  std::vector<WordId> seeds;
  for (size_t i = 0; i < 2 && !call.IsNull(i); ++i) {
    texts.push_back(call.Phrase(i));
    if (texts.back().find(',') != std::string::npos)
      throw Error("give each seed as an argument of its own");
    const auto phrase = ParsePhrase(model, texts.back(), call.monitor());
    if (!phrase) return;
    seeds.push_back(phrase->word);
  }
  const auto found = FindMembers(model, seeds, wanted, call.monitor());
  if (!found) return;
  for (const Membership::Member& member : found->members)
    texts.emplace_back(model.word(member.word));
  OrderOptions order;
  order.seed = wanted.seed;
  if (wanted.method == MemberMethod::kWilkinson) order.method = OrderMethod::kWilkinson;
  for (const auto& item : OrderPhrases(model, texts, order, call.monitor()).items) {
    const size_t index = std::ranges::find(texts, item.text) - texts.begin();
    const bool is_seed = index < seeds.size();
    rows.Add(
        item.text, item.rank, Rounded(item.position),
        is_seed ? std::nullopt : Rounded(std::optional(found->members[index - seeds.size()].score)),
        is_seed, Rounded(found->consensus));
  }
}

void OrderRows(Call& call, Rows& rows) {
  Options options(call.Text(2));
  const OrderOptions order = ReadOrderOptions(options);
  const View view = ReadView(options);
  options.Finish();
  const PhraseOrdering ordering =
      OrderPhrases(call.ModelOf(1, view), call.Phrases(0), order, call.monitor());
  for (const auto& item : ordering.items) {
    rows.Add(item.text, item.rank, Rounded(item.position), Rounded(item.confidence),
             ordering.exact);
  }
  for (const std::string& word : ordering.unknown)
    rows.Add(word, Value(), Value(), Value(), ordering.exact);
}

// For functions whose only option is the prior.
const Model& ModelWithOptions(Call& call, size_t corpus) {
  Options options(call.Text(corpus + 1));
  const View view = ReadView(options);
  options.Finish();
  return call.ModelOf(corpus, view);
}

Value Compare(Call& call) {
  return ComparePhrases(ModelWithOptions(call, 2), call.Phrase(0), call.Phrase(1), call.monitor());
}

void EvidenceRows(Call& call, Rows& rows) {
  const Model& model = ModelWithOptions(call, 2);
  for (const Evidence& evidence :
       ExplainComparison(model, call.Phrase(0), call.Phrase(1), call.monitor())) {
    std::optional<int64_t> document;
    std::optional<std::string> snippet;
    if (!call.IsNull(2) && !evidence.exemplars.empty()) {
      snippet = ReadSnippet(call.model_corpus(), *evidence.exemplars[0]);
      if (snippet) document = evidence.exemplars[0]->document;
    }
    const auto count = static_cast<int64_t>(std::min(evidence.count, 1e18));
    rows.Add(evidence.source, evidence.detail, evidence.weight, count > 0 ? Value(count) : Value(),
             document, snippet);
  }
}

Value Position(Call& call) {
  const Model& model = ModelWithOptions(call, 1);
  const auto phrase = ParsePhrase(model, call.Phrase(0), call.monitor());
  if (!phrase) return {};
  return Rounded(PhrasePosition(*phrase, UsualPosition(model, phrase->word)));
}

Value Gradability(Call& call) {
  const Model& model = ModelWithOptions(call, 1);
  const auto word = FindGradedWord(model, call.Phrase(0));
  return word ? Value(Rounded(model.facts(word->base).gradability)) : Value();
}

void LexiconRows(Call& call, Rows& rows) {
  constexpr size_t kWordLookup = 1;
  constexpr size_t kScaleLookup = 2;
  const ScaleBook& book = call.ScalesOf(0);
  std::span<const ScaleBook::Entry> entries = book.entries();
  if (!call.IsNull(kWordLookup)) {
    entries = book.Senses(call.Text(kWordLookup));
  } else if (const auto scale = call.IntegerIfAny(kScaleLookup)) {
    entries =
        *scale >= 1 && *scale <= std::ssize(book) ? book.Members(*scale - 1) : entries.first(0);
  }
  for (const ScaleBook::Entry& entry : entries) {
    const ScaleBook::Heading& heading = book[entry.scale];
    rows.Identify(entry.number);
    rows.Add(entry.scale + 1, book.Text(heading.name), book.Text(entry.word),
             NameOf(static_cast<Pos>(heading.pos)), entry.rank, Rounded(entry.position),
             heading.consensus > 0 ? Value(Rounded(heading.consensus)) : Value(),
             Rounded(entry.fit));
  }
}

}  // namespace

Functions ScaleFunctions() {
  return {{{"scale_compare", 2, 4, false, Compare},
           {"scale_position", 1, 3, false, Position},
           {"scale_gradability", 1, 3, false, Gradability}},
          {{"scale_members",
            {"word TEXT", "rank INTEGER", "position REAL", "score REAL", "is_seed INTEGER",
             "consensus REAL"},
            {"seed1", "seed2", "corpus", "options"},
            1,
            MemberRows,
            {},
            2},
           {"scale_order",
            {"word TEXT", "rank INTEGER", "position REAL", "confidence REAL", "exact INTEGER"},
            {"words", "corpus", "options"},
            1,
            OrderRows},
           {"scale_evidence",
            {"source TEXT", "detail TEXT", "weight REAL", "count INTEGER", "doc_id INTEGER",
             "snippet TEXT"},
            {"a", "b", "corpus", "options"},
            2,
            EvidenceRows},
           {"scale_lexicon",
            {"scale INTEGER", "name TEXT", "word TEXT", "pos TEXT", "rank INTEGER", "position REAL",
             "consensus REAL", "fit REAL"},
            {"corpus"},
            0,
            LexiconRows,
            {2, 0}}}};
}

}  // namespace scales
