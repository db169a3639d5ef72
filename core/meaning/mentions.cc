#include "core/meaning/mentions.h"

#include "core/base/split.h"
#include "core/meaning/clause.h"
#include "core/meaning/phrase_position.h"
#include "core/meaning/senses.h"
#include "core/text/word_traits.h"

namespace scales {
namespace {

// Below this, a word neither praises nor blames.
constexpr double kLeastValence = 0.12;
constexpr double kClearVerdict = 0.4;
constexpr double kCommonFamiliarity = 4;

bool IsFollowedBy(std::span<const Token> tokens, size_t at, std::string_view words) {
  return at + 1 < tokens.size() && IsOneOf(tokens[at + 1].word, words);
}

// A phrase that opens with "n't" takes in its verb: "wasn't clean".
auto WordStart(std::span<const Token> tokens, int at) {
  const bool is_clitic = at > 0 && tokens[at].word == "not" &&
                         tokens[at - 1].end == tokens[at].begin &&
                         tokens[at - 1].pos != Pos::kPunct;
  return tokens[is_clitic ? at - 1 : at].begin;
}

// Set phrases, in which the word grades nothing.
bool IsFixedUse(std::span<const Token> tokens, size_t at) {
  const std::string& word = tokens[at].word;
  const std::string_view before = at > 0 ? std::string_view(tokens[at - 1].word) : "";
  if (tokens[at].relation == Relation::kFixed) return true;
  if (before == "as")
    return IsOneOf(word, "well") ||
           (IsOneOf(word, "long soon far") && IsFollowedBy(tokens, at, "as"));
  if (before == "at") return IsOneOf(word, "best worst least most last");
  if (before == "so" && word == "far") return true;
  if (word == "little" && IsFollowedBy(tokens, at, "bit")) return true;
  return word == "well" && IsFollowedBy(tokens, at, ",") &&
         (at == 0 || tokens[at - 1].pos == Pos::kPunct);
}

// "New York" and "the Grand Hotel", but not "what a Great Hotel" or a heading.
bool IsPartOfName(const WordFacts& facts, std::string_view text, std::span<const Token> tokens,
                  size_t at) {
  if (at == 0 || at + 1 == tokens.size() || std::abs(facts.approval) > kClearVerdict) return false;
  return IsTitleCase(tokens[at], text) && IsTitleCase(tokens[at + 1], text) &&
         tokens[at - 1].pos != Pos::kPunct && !IsTitleCase(tokens[at - 1], text);
}

// A degree word that modifies no graded word ("really enjoyed") is not a mention of its own, unless
// it is an adjective too and ends its clause: "I'm super."
bool IsIdleDegreeWord(const WordFacts& facts, std::span<const Token> tokens, size_t at) {
  const Token& token = tokens[at];
  if (token.pos != Pos::kAdv) return false;
  // An adjective that modifies no verb as an adverb is such a word too: "right on the river".
  if (facts.is_adverb == 0 && token.relation == Relation::kAdvmod && at + 1 < tokens.size() &&
      (tokens[at + 1].pos == Pos::kAdp || IsFollowedBy(tokens, at, "next there here")) &&
      token.head > static_cast<int>(at)) {
    return true;
  }
  if (facts.degree == 0) return false;
  const bool ends_clause = at + 1 == tokens.size() || tokens[at + 1].pos == Pos::kPunct;
  if (facts.adjective_share > 0.2F && ends_clause) return false;
  return facts.is_adverb != 0 || token.relation == Relation::kAdvmod;
}

// Such a word seldom grades anything: "second", "kept".
bool IsCommonButOnNoScale(const Model& model, WordId word) {
  return model.IsBuiltIn(word) && English().facts(word).familiarity > kCommonFamiliarity &&
         English().scales.Senses(model.word(word)).empty();
}

// The tagger takes many adjectives for participles, or for names when they are capitalised.
bool ActsAsGradedWord(const WordFacts& facts, std::span<const Token> tokens, size_t at,
                      Reach reach) {
  const Token& token = tokens[at];
  if (token.pos == Pos::kAdj || token.pos == Pos::kAdv) return true;
  if (facts.is_adverb != 0 || facts.gradability < 0.8F) return false;
  if (facts.adjective_share > (token.pos == Pos::kVerb ? 0.4F : 0.75F)) return true;
  if (at == 0 ||
      (token.pos == Pos::kVerb && !token.word.ends_with("ing") && !token.word.ends_with("ed"))) {
    return false;
  }
  const std::string& before = tokens[at - 1].word;
  if (IsOneOf(before, "very extremely fairly pretty quite rather absolutely so too")) return true;
  // After "was", with no object, an extreme word is a figure of speech: "it was freezing".
  const bool has_object = token.word.ends_with("ing") && at + 1 < tokens.size() &&
                          (tokens[at + 1].pos == Pos::kDet || tokens[at + 1].pos == Pos::kPron ||
                           tokens[at + 1].pos == Pos::kNoun);
  return IsOneOf(before, "am is are was were be been 'm 's 're feel felt") && !has_object &&
         (reach == Reach::kEveryAdjective || (token.pos == Pos::kVerb && Intensity(facts) > 0.65));
}

}  // namespace

std::vector<Mention> FindMentions(const Model& model, std::string_view text,
                                  const Sentence& sentence, Reach reach) {
  const std::span<const Token> tokens = sentence.tokens;
  std::vector<Mention> mentions;
  std::optional<Clauses> clauses;
  // From the right, so that a phrase takes its modifiers before they can count as graded words.
  for (int at = static_cast<int>(tokens.size()) - 1; at >= 0; --at) {
    const Token& token = tokens[at];
    const bool tagged = token.pos == Pos::kAdj || token.pos == Pos::kAdv;
    if (!tagged && token.pos != Pos::kVerb && token.pos != Pos::kNoun && token.pos != Pos::kPropn &&
        token.pos != Pos::kIntj && token.pos != Pos::kX) {
      continue;
    }
    const auto word = FindGradedWord(model, token.word);
    if (!word || (!tagged && word->comparison != Comparison::kPlain)) continue;
    const WordFacts& facts = model.facts(word->base);
    const bool wanted =
        facts.gradable() || (reach == Reach::kEveryAdjective && token.pos == Pos::kAdj);
    if (!wanted || !ActsAsGradedWord(facts, tokens, at, reach) || IsFixedUse(tokens, at)) continue;

    if (IsIdleDegreeWord(facts, tokens, at) || IsPartOfName(facts, text, tokens, at)) continue;

    // The "never" of "never been clean" has done its work in that mention.
    if (IsNegator(token.word) && !mentions.empty() && mentions.back().phrase.head == token.head)
      continue;

    if (!clauses) clauses.emplace(tokens);
    Mention mention;
    mention.phrase = ReadPhrase(model, tokens, at, *word);
    clauses->ApplyScope(mention.phrase);
    mention.pos = token.pos == Pos::kAdv ? Pos::kAdv : Pos::kAdj;
    const int target = clauses->Target(at);
    if (target != kNoHead && (target < mention.phrase.first || target > mention.phrase.last))
      mention.target = tokens[target].word;
    const Sense sense = ChooseSense(model, word->base, mention.target);
    mention.scale = sense.scale;
    mention.position = PhrasePosition(mention.phrase, sense.position);
    const double word_valence = std::abs(sense.valence) < kLeastValence ? 0 : sense.valence;
    if (const double valence = PhraseValence(model, mention.phrase, word_valence); valence != 0) {
      mention.valence = valence;
    }

    if (reach == Reach::kGradableWords && !mention.valence && mention.phrase.plain() &&
        IsCommonButOnNoScale(model, word->base)) {
      continue;
    }
    mention.begin = WordStart(tokens, mention.phrase.first);
    mention.end = tokens[mention.phrase.last].end;
    at = mention.phrase.first;
    // The "enough" of "good enough" was found first, and is no mention of its own.
    while (!mentions.empty() && mentions.back().phrase.head <= mention.phrase.last)
      mentions.pop_back();
    mentions.push_back(std::move(mention));
  }
  std::ranges::reverse(mentions);
  return mentions;
}

}  // namespace scales
