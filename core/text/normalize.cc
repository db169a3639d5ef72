#include "core/text/normalize.h"

#include <algorithm>
#include <bit>

#include "core/text/grammar.h"
#include "core/text/unicode.h"

namespace scales {
namespace {

constexpr size_t kMaxStretches = 5;

// In bits of frequency. A doubled letter that makes a common word wins even if the single one makes
// a commoner: "tooo" is "too" and "goood" is "good", but "sooo" is "so" and "hooot" is "hot".
constexpr int kCommonWord = 11;
constexpr int kDoubleLetterBonus = 6;

bool IsContractedNot(std::string_view word) {
  return word == "n't" || word == "nt" || word == "'nt";
}

std::string Unstretch(std::string word, const WordList& lexicon) {
  const auto made_of = [&](std::string_view letters) {
    return word.find_first_not_of(letters) == std::string::npos;
  };
  // "www" and "viii" are meant as written.
  if (made_of({word.data(), 1}) || made_of("ivx")) return word;
  std::string doubled;
  std::vector<size_t> stretches;
  for (size_t at = 0, end = 0; at < word.size(); at = end) {
    end = std::min(word.find_first_not_of(word[at], at), word.size());
    const bool stretched = end - at > 2 && IsAsciiLetter(word[at]);
    if (stretched) stretches.push_back(doubled.size());
    doubled.append(stretched ? 2 : end - at, word[at]);
  }
  if (stretches.size() > kMaxStretches) return word;
  int best_score = 0;
  for (uint32_t doubles = 1U << stretches.size(); doubles-- > 0;) {
    std::string candidate = doubled;
    for (size_t i = stretches.size(); i-- > 0;) {
      if ((doubles >> i & 1) == 0) candidate.erase(stretches[i], 1);
    }
    const WordProfile facts = lexicon.Find(candidate);
    if (facts.frequency == 0 && facts.uses == 0) continue;
    const int bonus =
        std::popcount(doubles) * (facts.frequency < kCommonWord ? 1 : kDoubleLetterBonus);
    if (const int score = 1 + facts.frequency + bonus; score > best_score) {
      best_score = score;
      word = std::move(candidate);
    }
  }
  return word;
}

}  // namespace

bool IsStretched(std::string_view word) {
  for (size_t i = 2; i < word.size(); ++i) {
    if (word[i] == word[i - 1] && word[i] == word[i - 2] && IsAsciiLetter(word[i])) return true;
  }
  return false;
}

std::string NormalizeWord(std::string_view form, std::string_view next_form,
                          const WordList& lexicon) {
  std::string word = Fold(form);
  if (word.empty()) return std::string(form);
  if (IsStretched(word)) return Unstretch(std::move(word), lexicon);
  if (word.size() > 3) return word;
  if (IsContractedNot(word)) return "not";
  static constexpr std::pair<std::string_view, std::string_view> kBeforeNot[] = {
      {"ca", "can"}, {"wo", "will"}, {"sha", "shall"}, {"ai", "is"}};
  for (const auto& [stem, verb] : kBeforeNot) {
    if (word == stem && IsContractedNot(Fold(next_form))) return std::string(verb);
  }
  return word;
}

std::string NormalizeWord(std::string_view form, std::string_view next_form) {
  return NormalizeWord(form, next_form, BuiltInGrammar().lexicon);
}

}  // namespace scales
