// Patterns of words around two slots, such as "x (,) and|or even y". sql/patterns.sql explains the
// syntax.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/base/vocabulary.h"
#include "core/patterns/pattern_set.h"

namespace scales {

// Holds every wording of every pattern in a trie that starts at the first slot, so that words are
// looked up only after an adjective or adverb.
class WordPatterns {
 public:
  static constexpr size_t kMaxWords = 16;      // In one pattern, with its slots.
  static constexpr size_t kMaxWordings = 512;  // Of one pattern.

  // Throws an Error that names the fault.
  void Add(uint32_t index, const Pattern& pattern);

  std::vector<PatternMatch> Match(const Sentence& sentence) const;
  std::vector<PatternMatch> MatchNgram(std::span<const std::string> words) const;

 private:
  // A wording that ends at a node.
  struct Ending {
    uint32_t pattern = 0;
    bool y_first = false;
    bool orders = false;            // It says which word is the stronger.
    std::vector<std::string> lead;  // The words before the first slot.
  };
  struct Node {
    std::vector<std::pair<uint32_t, uint32_t>> by_word;  // Word and node, sorted.
    uint32_t by_slot = 0;                                // 0, the root, for none.
    std::vector<Ending> endings;
  };

  uint32_t AddChild(uint32_t node, const std::string& word);
  uint32_t Child(uint32_t node, std::string_view word) const;

  // Calls take(ending, second slot, end) for each wording with its first slot at `first`.
  template <typename WordAt, typename Take>
  void Walk(int first, int size, WordAt word_at, Take take) const;

  Vocabulary words_;
  std::vector<Node> nodes_{1};
};

// Whether the token may fill a slot: a plain adjective or adverb.
inline bool FitsSlot(const Token& token) {
  return token.tag == Tag::kJJ || (token.tag == Tag::kRB && token.word != "not");
}

// Whether the tokens are two different adjectives, or two different adverbs.
inline bool FitSlots(const Token& a, const Token& b) {
  return a.tag == b.tag && FitsSlot(a) && FitsSlot(b) && a.word != b.word;
}

}  // namespace scales
