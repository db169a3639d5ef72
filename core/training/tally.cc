#include "core/training/tally.h"

#include <charconv>

#include "core/base/split.h"
#include "core/text/unicode.h"
#include "core/vectors/contexts.h"

namespace scales {
namespace {

constexpr int kWindowReach = 8;
constexpr int kSnippetReach = 30;
constexpr size_t kLongestWord = 60;

// Three digits bound the number of distinct ratings, and so the size of the counts.
std::string RatingKey(double rating) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), rating + 0.0,
                                     std::chars_format::general, 3)
                           .ptr};
}

// The tagger takes "absolutely freezing" for a verb.
Pos CountedPos(std::span<const Token> tokens, size_t index) {
  const bool graded_participle =
      (tokens[index].tag == Tag::kVBG || tokens[index].tag == Tag::kVBN) && index > 0 &&
      IsOneOf(tokens[index - 1].word, "very extremely fairly pretty absolutely utterly downright");
  return graded_participle ? Pos::kAdj : tokens[index].pos;
}

bool FollowsNegation(std::span<const Token> tokens, size_t index) {
  for (size_t back = 1; back <= std::min<size_t>(3, index); ++back) {
    const Token& token = tokens[index - back];
    if (IsOneOf(token.word, "not never no nothing hardly")) return true;
    if (token.pos != Pos::kAdv && token.pos != Pos::kDet && token.pos != Pos::kAux) break;
  }
  return false;
}

// Returns the number of words.
int64_t TallyWords(std::span<const Token> tokens, const std::string& rating, int sign,
                   Counts& counts) {
  int64_t words = 0;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (IsPunctuation(token) || token.word.size() > kLongestWord) continue;
    ++words;
    const Pos pos = CountedPos(tokens, i);
    counts.Add({kWordCount, token.word, NameOf(pos), sign});
    if (pos != Pos::kAdj && pos != Pos::kAdv) continue;
    if (pos == Pos::kAdj && token.relation != Relation::kAmod) {
      counts.Add({kPredicateCount, token.word, "", sign});
    }
    if (i > 0 && tokens[i - 1].pos == Pos::kAdv && tokens[i - 1].head == static_cast<int>(i)) {
      counts.Add({kModifierCount, token.word, tokens[i - 1].word, sign});
    }
    if (!rating.empty() && !FollowsNegation(tokens, i)) {
      counts.Add({kRatingCount, token.word, rating, sign});
    }
  }
  return words;
}

void AppendWord(std::string& words, std::string_view word) {
  if (!words.empty()) words += ' ';
  words += word;
}

FoundExemplar MakeExemplar(int64_t document, const Sentence& sentence, const PatternMatch& match,
                           std::span<const std::vector<std::string>> contexts) {
  const std::vector<Token>& tokens = sentence.tokens;
  const std::array slots = {match.x, match.y};
  const auto first = [&](int reach) { return std::max(0, std::min(match.x, match.y) - reach); };
  const auto last = [&](int reach) {
    return std::min<int>(tokens.size() - 1, std::max(match.x, match.y) + reach);
  };
  FoundExemplar exemplar{document,
                         match.pattern,
                         tokens[first(kSnippetReach)].begin,
                         tokens[last(kSnippetReach)].end,
                         {},
                         {},
                         {}};
  for (size_t slot = 0; slot < 2; ++slot) {
    exemplar.words[slot] = tokens[slots[slot]].word;
    for (const std::string_view context : contexts[slots[slot]]) {
      const size_t word_at = context.find_first_of("<>") + 1;
      const bool names_partner = context.substr(word_at) == tokens[slots[1 - slot]].word;
      AppendWord(exemplar.contexts[slot], names_partner ? context.substr(0, word_at) : context);
    }
  }
  for (int i = first(kWindowReach); i <= last(kWindowReach); ++i) {
    AppendWord(exemplar.window, i == match.x   ? kSlotMarks[0]
                                : i == match.y ? kSlotMarks[1]
                                               : tokens[i].word);
  }
  return exemplar;
}

}  // namespace

std::vector<FoundExemplar> Tally(const StoredDocument& stored, const Document& document,
                                 const PatternSet& patterns, int sign, Counts& counts,
                                 Monitor& monitor) {
  const std::string rating = stored.rating ? RatingKey(*stored.rating) : "";
  std::vector<FoundExemplar> exemplars;
  int64_t words = 0;
  for (const Sentence& sentence : document) {
    monitor.Poll();
    words += TallyWords(sentence.tokens, rating, sign, counts);
    std::vector<std::vector<std::string>> contexts;
    for (const PatternMatch& match : patterns.Match(sentence, monitor)) {
      counts.Add({static_cast<uint16_t>(kFirstPatternCount + match.pattern),
                  sentence.tokens[match.x].word, sentence.tokens[match.y].word, sign});
      // "x and y" is everywhere, and nothing reads its sentences.
      if (patterns.patterns()[match.pattern].kind == PatternKind::kOrientation) continue;
      if (contexts.empty()) contexts = DependencyContexts(sentence);
      exemplars.push_back(MakeExemplar(stored.id, sentence, match, contexts));
    }
  }
  const auto total = [&](std::string_view name, int64_t count) {
    if (count != 0) counts.Add({kTotalCount, name, "", sign * count});
  };
  total(kDocumentTotal, 1);
  total(kRatedTotal, stored.rating ? 1 : 0);
  total(kEmptyTotal, document.empty() ? 1 : 0);
  total(kInvalidTotal, IsUtf8(stored.text) ? 0 : 1);
  total(kSentenceTotal, static_cast<int64_t>(document.size()));
  total(kWordTotal, words);
  return exemplars;
}

}  // namespace scales
