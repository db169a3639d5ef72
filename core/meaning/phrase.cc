#include "core/meaning/phrase.h"

#include <algorithm>

#include "core/base/split.h"
#include "core/text/analyzer.h"

namespace scales {
namespace {

constexpr int kLongestPhrase = 8;

double DegreeOf(const Model& model, std::string_view word) {
  // These go with the ends of scales, and stop just short of them.
  if (IsOneOf(word, "almost nearly virtually practically")) return -0.15;
  const auto id = model.lexicon.words.Find(word);
  if (id) return model.facts(*id).degree;
  return model.prior == nullptr && &model != &English() ? DegreeOf(English(), word) : 0;
}

// Expressions of several words that act as one adverb, and the adverb that they are read as.
struct Idiom {
  std::string_view words;
  std::string_view adverb;
};
constexpr auto kIdioms = std::to_array<Idiom>({
    {"a little bit", "slightly"}, {"a tiny bit", "slightly"},
    {"a wee bit", "slightly"},    {"a little", "slightly"},
    {"a bit", "slightly"},        {"a tad", "slightly"},
    {"a touch", "slightly"},      {"a trifle", "slightly"},
    {"kind of", "somewhat"},      {"sort of", "somewhat"},
    {"more or less", "fairly"},   {"a lot", "very"},
    {"more than", "very"},        {"all that", "very"},
    {"at all", "at all"},         {"in the least", "at all"},
    {"the least bit", "at all"},  {"far from", "never"},
    {"anything but", "never"},    {"by no means", "never"},
    {"nowhere near", "never"},    {"less than", "not"},
    {"no longer", "not"},         {"none too", "not"},
    {"not just", "not only"},     {"not only", "not only"},
    {"not merely", "not only"},   {"not simply", "not only"},
    {"nothing but", "simply"},    {"nothing short of", "simply"},
    {"no less than", "simply"},   {"nothing less than", "simply"},
    {"no doubt", "definitely"},   {"barely", "slightly"},
    {"strongly", "extremely"},
});

// The adverb that ends at token `last`, and how many tokens it takes.
std::pair<std::string_view, int> AdverbEndingAt(std::span<const Token> tokens, int last) {
  std::pair<std::string_view, int> longest = {tokens[last].word, 1};
  for (const Idiom& idiom : kIdioms) {
    if (!idiom.words.ends_with(tokens[last].word)) continue;
    const std::vector<std::string_view> words = Split(idiom.words, " ");
    const int length = static_cast<int>(words.size());
    if (length >= longest.second && length <= last + 1 &&
        std::ranges::equal(words, tokens.subspan(last + 1 - length, length), {}, {},
                           &Token::word)) {
      longest = {idiom.adverb, length};
    }
  }
  return longest;
}

class PhraseReader {
 public:
  PhraseReader(const Model& model, std::span<const Token> tokens, Phrase& phrase)
      : model_(model), tokens_(tokens), phrase_(phrase) {}

  void ReadLeft() {
    bool past_article = false;
    for (int at = phrase_.head - 1; at >= 0 && phrase_.head - at <= kLongestPhrase;) {
      const auto [adverb, length] = AdverbEndingAt(tokens_, at);
      // "a little room" is small, not slight.
      const bool before_noun = length > 1 && adverb == "slightly" && IsAttributive();
      // Only a few words reach across an article: "not the best", "quite a big one".
      const bool blocked = past_article && length == 1 && !IsNegator(adverb) &&
                           !IsOneOf(adverb, "quite rather really");
      past_article = past_article || IsOneOf(adverb, "the a an");
      if (!before_noun && !blocked && Take(adverb, tokens_[at], length > 1)) {
        phrase_.first = at + 1 - length;
        if (!IsNegator(adverb) && !phrase_.exceeded) NoteModifier(at + 1 - length, at);
      } else if (!IsOneOf(adverb, "the a an as that half exactly even ever always")) {
        break;  // Those few are stepped over, for "not the best" and "not that good".
      } else if (adverb == "even") {
        emphatic_ = true;
      }
      if (phrase_.exceeded) break;
      at -= length;
    }
  }

  void ReadRight() {
    const auto next_is = [&](int offset, std::string_view word) {
      return phrase_.last + offset < std::ssize(tokens_) &&
             tokens_[phrase_.last + offset].word == word;
    };
    int length = 0;
    if (next_is(1, "enough")) {
      phrase_.degree -= 0.4;
      length = 1;
    } else if (next_is(1, "indeed")) {
      phrase_.degree += 0.3;
      length = 1;
    } else if (next_is(1, "at") && next_is(2, "all")) {
      emphatic_ = true;
      length = 2;
    }
    if (length > 0)
      phrase_.modifier +=
          (phrase_.modifier.empty() ? "" : " ") + Words(phrase_.last + 1, phrase_.last + length);
    phrase_.last += length;
  }

  void Finish() {
    if (emphatic_) phrase_.negation_degree += 1.3;
    phrase_.degree = std::clamp(phrase_.degree, -2.5, 3.5);
    phrase_.negation_degree = std::clamp(phrase_.negation_degree, -2.5, 2.5);
  }

 private:
  bool IsAttributive() const {
    const Token& head = tokens_[phrase_.head];
    return head.relation == Relation::kAmod && head.head > phrase_.head;
  }

  std::string Words(int first, int last) const {
    std::string words = tokens_[first].word;
    for (int i = first + 1; i <= last; ++i) words += ' ' + tokens_[i].word;
    return words;
  }

  void NoteModifier(int first, int last) {
    phrase_.modifier.insert(0, Words(first, last) + (phrase_.modifier.empty() ? "" : " "));
  }

  // As in "boiling hot" and "soaking wet".
  bool IsExtremeScalemate(std::string_view word) const {
    const auto id = word.ends_with("ing") ? model_.lexicon.words.Find(word) : std::nullopt;
    return id && !IsAttributive() && model_.lexicon.Kinship(*id, phrase_.word) > 0 &&
           model_.facts(*id).strength() > model_.facts(phrase_.word).strength() + 1;
  }

  bool Take(std::string_view adverb, const Token& token, bool is_idiom) {
    if (adverb == "not only") return phrase_.exceeded = true;
    if (adverb == "at all") return emphatic_ = true;
    if (IsNegator(adverb)) {
      phrase_.negated = !phrase_.negated;
      emphatic_ = emphatic_ || adverb == "never";
      return true;
    }
    if (IsOneOf(adverb, "less least")) return phrase_.lessened = true;
    if (IsOneOf(adverb, "more most")) {
      phrase_.comparison = adverb == "more" ? Comparison::kComparative : Comparison::kSuperlative;
      return true;
    }
    if (!phrase_.negated && IsOneOf(adverb, "too overly excessively")) phrase_.excessive = true;
    if (IsOneOf(adverb, "much far way")) {
      if (phrase_.comparison == Comparison::kPlain && !phrase_.excessive && !phrase_.lessened)
        return false;
      adverb = "very";
    }
    if (IsExtremeScalemate(adverb) || (adverb == "extra" && !IsAttributive())) adverb = "extremely";
    const double degree = DegreeOf(model_, adverb);
    // "a pretty little room" has two adjectives; "pretty small" has one, whatever the tagger says.
    const bool is_adjective =
        token.pos == Pos::kAdj && IsAttributive() && token.head != phrase_.head;
    if (degree == 0 || (!is_idiom && (is_adjective || token.pos == Pos::kSconj))) return false;
    // In "very very good" each further word adds less, and in "almost completely" the outer one
    // only tempers the inner.
    double& total = phrase_.negated ? phrase_.negation_degree : phrase_.degree;
    total += total == 0 ? degree : total < 0 && degree > 0 ? -0.4 * degree : 0.5 * degree;
    return true;
  }

  const Model& model_;
  std::span<const Token> tokens_;
  Phrase& phrase_;
  bool emphatic_ = false;
};

bool IsOftenAdjective(const WordFacts& facts) {
  return facts.is_adverb != 0 || facts.adjective_share > 0.03F;
}

// A label's graded word is its last adjective, else its last adverb, else the adjective of a noun
// or verb ("doubt", "agree"). A word that could be the head and is unknown makes the label
// unknown.
std::optional<std::pair<int, Inflected>> FindLabelHead(const Model& model,
                                                       std::span<const Token> tokens) {
  std::optional<std::pair<int, Inflected>> derived;
  bool passed_verb = false;
  for (int at = static_cast<int>(tokens.size()) - 1; at >= 0; --at) {
    const Token& token = tokens[at];
    const bool trailing =
        IsOneOf(token.word, "enough indeed not") || AdverbEndingAt(tokens, at).first == "at all";
    if (at > 0 && trailing) continue;
    const bool is_noun = token.pos == Pos::kNoun || token.pos == Pos::kPropn;
    // Before a noun, "no" is the bottom of the scale of quantity.
    const bool is_quantity = token.word == "no" && at + 1 < std::ssize(tokens);
    const auto word = FindGradedWord(model, is_quantity ? "none" : token.word);
    auto adjective = AdjectiveOf(model, token.word);

    const bool is_survey_verb = IsOneOf(token.word, "agree disagree");
    if (is_survey_verb) adjective = model.lexicon.words.Find(token.word + "able");
    if (word && (!is_noun || tokens.size() == 1 || IsOftenAdjective(model.facts(word->base)))) {
      // A degree word is no head if it modifies a later word, even one that has no scale.
      const bool modifies = derived || (passed_verb && model.facts(word->base).is_adverb != 0);
      const bool is_modifier = model.facts(word->base).degree != 0 || token.word == "neither";
      return modifies && is_modifier ? derived : std::pair(at, *word);
    }
    if (adjective && !derived && (tokens.size() > 1 || is_survey_verb))
      derived = {at, {*adjective}};
    passed_verb = passed_verb || token.pos == Pos::kVerb;
    const bool is_content = is_noun || token.pos == Pos::kAdj || token.pos == Pos::kAdv ||
                            token.pos == Pos::kVerb || token.pos == Pos::kX ||
                            token.pos == Pos::kIntj;
    if (is_content && !adjective && !IsNegator(token.word) &&
        !English().space.words.Find(token.word)) {
      return std::nullopt;
    }
  }
  return derived;
}

}  // namespace

bool IsNegator(std::string_view word) {
  return IsOneOf(word, "not never hardly scarcely rarely seldom no neither nor nothing");
}

std::optional<Inflected> FindGradedWord(const Model& model, std::string_view word) {
  if (const auto id = model.lexicon.words.Find(word)) return Inflected{*id};
  return FindInflected(word, model.lexicon.words);
}

std::optional<WordId> AdjectiveOf(const Model& model, std::string_view word) {
  const auto noun = model.links().nouns.Find(word);
  if (!noun || model.links().adjectives.Of(*noun).empty()) return std::nullopt;
  return model.links().adjectives.Of(*noun)[0].other;
}

Phrase ReadPhrase(const Model& model, std::span<const Token> tokens, int head, Inflected word) {
  Phrase phrase;
  phrase.word = word.base;
  phrase.comparison = word.comparison;
  phrase.head = phrase.first = phrase.last = head;
  PhraseReader reader(model, tokens, phrase);
  reader.ReadLeft();
  reader.ReadRight();
  reader.Finish();
  return phrase;
}

std::optional<Phrase> ParsePhrase(const Model& model, std::string_view folded_text,
                                  Monitor& monitor) {
  // "Above average" and "top notch" are known as hyphenated words.
  std::string joined(folded_text);
  std::ranges::replace(joined, ' ', '-');
  if (const auto word = FindGradedWord(model, joined)) {
    Phrase phrase = ReadPhrase(model, {}, 0, *word);
    phrase.neither = joined == "neutral";
    return phrase;
  }
  std::vector<Token> tokens;
  for (Sentence& sentence : Analyze(folded_text, monitor)) {
    for (Token& token : sentence.tokens) {
      token.relation = Relation::kDep;  // A label is too short to parse well.
      if (token.pos == Pos::kSconj) token.pos = Pos::kAdv;
      if (token.pos != Pos::kPunct) tokens.push_back(std::move(token));
    }
  }
  const auto head = FindLabelHead(model, tokens);
  if (!head) return std::nullopt;
  Phrase phrase = ReadPhrase(model, tokens, head->first, head->second);
  phrase.neither = std::ranges::count(tokens, "neither", &Token::word) > 0 && phrase.negated;
  // A negation elsewhere in a label can only be meant for its head: "probably not".
  for (int at = 0; at < std::ssize(tokens); ++at) {
    if ((at < phrase.first || at > phrase.last) && IsOneOf(tokens[at].word, "not never")) {
      phrase.negated = !phrase.negated;
      if (at > phrase.last) phrase.negation_degree += 0.3 * model.facts(phrase.word).strength() + 1;
    }
  }
  return phrase;
}

}  // namespace scales
