// Tregex patterns that capture the slots x and y (Shivade et al. 2015).
#pragma once

#include <span>
#include <vector>

#include "core/base/vocabulary.h"
#include "core/patterns/pattern_set.h"
#include "core/patterns/tregex.h"

namespace scales {

// Builds a sentence's tree only when it holds the words that some pattern requires.
class TreePatterns {
 public:
  // Longer sentences are lists or run-on text, whose trees mean little.
  static constexpr size_t kMaxTokens = 200;

  // Throws an Error that names the fault.
  void Add(uint32_t index, const Pattern& pattern);

  // A capture fills a slot when it spans one word.
  std::vector<PatternMatch> Match(const Sentence& sentence, Monitor& monitor) const;

 private:
  struct Entry {
    uint32_t pattern;
    Tregex tregex;
    size_t x, y;                                  // Among the captures.
    std::vector<std::vector<uint32_t>> required;  // One word from each list.
  };

  Vocabulary words_;
  std::vector<Entry> entries_;
};

}  // namespace scales
