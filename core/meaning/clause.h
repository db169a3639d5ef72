// What the rest of a sentence says of a graded word: what it describes, and whether it is denied.
#pragma once

#include <vector>

#include "core/meaning/phrase.h"

namespace scales {

// A sentence's tree, walkable downwards too.
class Clauses {
 public:
  // The tokens must outlive this.
  explicit Clauses(std::span<const Token> tokens);

  // The token that the word at `head` describes, or kNoHead.
  int Target(int head) const;

  // Applies negations and wishes that reach the phrase from further off: "I don't think it was
  // clean", "not a clean room", "could be better".
  void ApplyScope(Phrase& phrase) const;

 private:
  template <typename Test>
  int FindChild(int parent, const Test& test) const;
  int ChildBy(int parent, Relation relation) const;
  int Subject(int predicate) const;
  // The word that carries the clause's verbs and negation for the word at `index`.
  int Predicate(int index) const;
  bool IsDenied(int predicate, int outside_first, int outside_last) const;
  bool IsDeniedFromAbove(int predicate) const;
  bool IsWished(int predicate) const;

  std::span<const Token> tokens_;
  std::vector<int> first_child_;
  std::vector<int> next_sibling_;
};

}  // namespace scales
