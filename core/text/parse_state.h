#pragma once

#include <vector>

#include "core/text/classifier.h"
#include "core/text/word_traits.h"

namespace scales {

// A parse in progress under the arc-hybrid transitions (Kuhlmann et al. 2011). The one word left
// on the stack at the end is the root.
class ParseState {
 public:
  enum Move {
    kShift,   // Pushes the next word.
    kToNext,  // Pops a word and makes the next word its head.
    kToBelow  // Pops a word and makes the word below it its head.
  };

  // `words` must be tagged, and outlive the state.
  explicit ParseState(const SentenceTraits& words);

  // A bit for each Move that can be made. None when the parse is complete.
  uint64_t AllowedMoves() const;

  // The word `depth` places below the top of the stack, or -1.
  int Stacked(size_t depth) const {
    return depth < stack_.size() ? stack_[stack_.size() - 1 - depth] : -1;
  }
  const std::vector<int>& stack() const { return stack_; }
  int next() const { return next_; }

  // The head that a popping move gives to the top word.
  int HeadAfter(Move move) const { return move == kToNext ? next_ : Stacked(1); }

  FeatureList MoveFeatures() const;
  FeatureList RelationFeatures(Move move) const;

  void Shift() { stack_.push_back(next_++); }
  void Attach(Move move, Relation relation);

 private:
  // A word's dependents on one side.
  struct Side {
    int outermost = -1;
    uint8_t relation = 0;  // Of the outermost, plus 1.
    uint8_t inner_relation = 0;
    uint32_t relations = 0;  // A hash of the set.
  };

  struct Node {
    Side left, right;
    int first = 0;  // The first word of its subtree.
  };

  const Node& node(int index) const { return nodes_[index + 1]; }

  const SentenceTraits& words_;
  std::vector<Node> nodes_;  // With an empty one at each end.
  std::vector<int> stack_;
  int next_ = 0;
};

}  // namespace scales
