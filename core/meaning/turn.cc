#include "core/meaning/turn.h"

#include "core/base/split.h"
#include "core/meaning/clause.h"
#include "core/text/analyzer.h"

namespace scales {
namespace {

constexpr size_t kMostClaims = 40;
constexpr size_t kAnswerSentences = 6;

constexpr std::string_view kFillers = "well oh um uh er ah hmm so and but actually honestly";
constexpr std::string_view kYesWords = "yes yeah yep yup yea aye uh-huh";
// These answer only when they stand alone: "Absolutely." but not "Absolutely awful."
constexpr std::string_view kAssents =
    "absolutely definitely certainly sure surely indeed exactly totally very extremely quite "
    "mostly always";

bool IsWord(const Token& token) { return token.pos != Pos::kPunct && token.pos != Pos::kSym; }

// The words of the sentence's opening, up to its first pause after any fillers.
std::string Opening(std::span<const Token> tokens) {
  std::vector<std::string_view> words;
  for (const Token& token : tokens) {
    if (words.empty() && (!IsWord(token) || IsOneOf(token.word, kFillers))) continue;
    if (!IsWord(token)) break;
    words.push_back(token.word);
  }
  return Join(words, " ");
}

bool IsAnyPhrase(std::string_view opening, std::string_view phrases) {
  return std::ranges::count(Split(phrases, "|"), opening) > 0;
}

std::optional<bool> DirectAnswer(std::string_view opening) {
  const std::string_view first = opening.substr(0, opening.find(' '));
  if (IsOneOf(first, kYesWords) || (first == opening && IsOneOf(first, kAssents)) ||
      IsAnyPhrase(opening,
                  "of course|for sure|no doubt|you bet|very much so|very much|i think so|"
                  "i believe so|i guess so|i hope so|it is|it was|i am|i was|they are|they were")) {
    return true;
  }
  if (IsOneOf(first, "nope nah") || opening.starts_with("no it ") || opening.starts_with("no i ") ||
      opening.starts_with("no not ") || opening.starts_with("no they ") ||
      IsAnyPhrase(opening,
                  "no|no no|no way|never|hardly|not really|not at all|not very|not quite|"
                  "not exactly|not particularly|not especially|not much|not yet|absolutely not|"
                  "definitely not|certainly not|of course not|probably not|i do not think so|"
                  "i doubt it|far from it|anything but|on the contrary")) {
    return false;
  }
  return std::nullopt;
}

bool IsHedge(std::string_view opening) {
  return IsAnyPhrase(opening,
                     "maybe|perhaps|who knows|no idea|not sure|hard to say|it depends|depends|"
                     "i do not know|i am not sure|i 'm not sure|i have no idea|i can not say|"
                     "i do not remember|yes and no|it 's hard to say");
}

double Salience(std::span<const Token> tokens, const Mention& mention) {
  const Token& token = tokens[mention.phrase.head];
  double salience = mention.pos == Pos::kAdv && token.relation == Relation::kAdvmod ? 0.3 : 1;
  if (token.relation == Relation::kAmod && token.head != kNoHead) {
    const Relation noun = tokens[token.head].relation;
    salience *= noun == Relation::kNsubj                            ? 0.35
                : noun == Relation::kObl || noun == Relation::kNmod ? 0.5
                                                                    : 0.9;
  }
  const auto before = tokens.first(mention.phrase.head);
  if (std::ranges::count(before, "but", &Token::word) > 0) salience *= 1.15;
  return mention.phrase.exceeded ? 0.5 * salience : salience;
}

// Reads the main noun or verb as its adjective: "It was a disaster", "I loved it". A word that
// the question had only names the topic.
std::optional<Mention> MentionOfRoot(const Model& model, std::span<const Token> tokens,
                                     const Turn& question) {
  const auto root = std::ranges::find(tokens, kNoHead, &Token::head);
  if (root == tokens.end() || (root->pos != Pos::kNoun && root->pos != Pos::kVerb))
    return std::nullopt;
  if (std::ranges::count(question.content_words, root->word) > 0) return std::nullopt;
  // "It cost $2" gives a measure, and no verdict.
  if (std::ranges::count(tokens, Pos::kNum, &Token::pos) > 0) return std::nullopt;
  std::optional<WordId> word = AdjectiveOf(model, root->word);
  if (root->pos == Pos::kVerb) {
    const bool ends_in_e = root->word.ends_with('e');
    for (const std::string& participle : {root->word + (ends_in_e ? "d" : "ed"), root->word}) {
      if (const auto id = model.lexicon.words.Find(participle)) word = id;
    }
  }
  if (!word || !model.facts(*word).gradable()) return std::nullopt;
  Mention mention;
  mention.phrase = ReadPhrase(model, tokens, static_cast<int>(root - tokens.begin()), {*word});
  Clauses(tokens).ApplyScope(mention.phrase);
  mention.begin = tokens[mention.phrase.first].begin;
  mention.end = tokens[mention.phrase.last].end;
  return mention;
}

// `question` is null if the sentence is itself the question.
void AddSentence(const Model& model, std::string_view text, const Sentence& sentence, double weight,
                 const Turn* question, Turn& turn) {
  std::vector<Mention> mentions = FindMentions(model, text, sentence, Reach::kEveryAdjective);
  if (mentions.empty() && question != nullptr) {
    if (auto mention = MentionOfRoot(model, sentence.tokens, *question))
      mentions.push_back(std::move(*mention));
    weight *= 0.5;
  }
  for (Mention& mention : mentions) {
    if (turn.claims.size() == kMostClaims) break;
    const double salience = weight * Salience(sentence.tokens, mention) *
                            (0.4 + 0.6 * model.facts(mention.phrase.word).gradability);
    std::string phrase(text.substr(mention.begin, mention.end - mention.begin));
    const bool attributive = sentence.tokens[mention.phrase.head].relation == Relation::kAmod;
    turn.claims.push_back({std::move(mention), std::move(phrase), attributive, salience});
  }
  for (const Token& token : sentence.tokens) {
    const bool is_content =
        token.pos == Pos::kNoun || token.pos == Pos::kVerb || token.pos == Pos::kAdj;
    if (is_content && turn.content_words.size() < 10 * kMostClaims)
      turn.content_words.push_back(token.word);
  }
}

// A bare word or two gives the tagger too little to go on, so a known word is taken at face value.
void TagFragment(const Model& model, Sentence& sentence) {
  const auto last = std::ranges::find_if(sentence.tokens.rbegin(), sentence.tokens.rend(), IsWord);
  if (last == sentence.tokens.rend() || std::ranges::count_if(sentence.tokens, IsWord) > 2) return;
  const auto word = FindGradedWord(model, last->word);
  if (word && model.facts(word->base).is_adverb == 0) last->pos = Pos::kAdj;
}

// In "Is the room clean?" the parser often takes the last word for a verb or a noun.
void TagQuestionEnd(const Model& model, Sentence& sentence) {
  const auto last = std::ranges::find_if(sentence.tokens.rbegin(), sentence.tokens.rend(), IsWord);
  if (last == sentence.tokens.rend() || sentence.tokens[0].pos != Pos::kAux) return;
  const auto word = FindGradedWord(model, last->word);
  if (word && model.facts(word->base).gradable() &&
      model.facts(word->base).adjective_share > 0.2F) {
    last->pos = Pos::kAdj;
  }
}

}  // namespace

Turn ReadQuestionTurn(const Model& model, std::string_view text, Monitor& monitor) {
  Document document = Analyze(text, monitor);
  Turn best;
  double best_merit = -1;
  for (Sentence& sentence : document) {
    monitor.Poll();
    TagFragment(model, sentence);
    TagQuestionEnd(model, sentence);
    Turn turn;
    AddSentence(model, text, sentence, 1, nullptr, turn);
    const bool asks = sentence.tokens.back().word.find('?') != std::string::npos;
    const double merit = (turn.claims.empty() ? 0 : 2) + (asks ? 1 : 0);
    if (merit < best_merit) continue;
    best_merit = merit;
    best = std::move(turn);
  }
  // The point of a long question comes at its end.
  for (size_t i = 0; i < best.claims.size(); ++i) {
    Claim& claim = best.claims[i];
    claim.salience *= std::pow(0.85, best.claims.size() - 1 - i);
    claim.mention.phrase.negated = claim.mention.phrase.wished = false;
  }
  return best;
}

Turn ReadAnswerTurn(const Model& model, const Turn& question, std::string_view text,
                    Monitor& monitor) {
  Document document = Analyze(text, monitor);
  std::erase_if(document,
                [](const Sentence& sentence) { return Opening(sentence.tokens).empty(); });
  document.resize(std::min(document.size(), kAnswerSentences));
  Turn turn;
  if (document.empty()) return turn;
  const std::span<const Token> first = document[0].tokens;
  const std::string opening = Opening(first);
  turn.hedged = IsHedge(opening);
  if (!turn.hedged) turn.direct = DirectAnswer(opening);
  const auto clause_end = std::ranges::find_if(
      first, [](const Token& token) { return IsOneOf(token.word, "but because"); });
  turn.denies = std::any_of(first.begin(), clause_end,
                            [](const Token& token) { return IsNegator(token.word); });
  double weight = 1;
  for (Sentence& sentence : document) {
    TagFragment(model, sentence);
    AddSentence(model, text, sentence, weight, &question, turn);
    weight *= 0.7;
  }
  return turn;
}

}  // namespace scales
