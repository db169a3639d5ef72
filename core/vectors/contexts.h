// Dependency contexts (Levy and Goldberg 2014). In "a very clean room in Paris", "clean" has the
// contexts "advmod>very" and "amod<room", and "room" has "prep_in>paris" among others.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/sentence.h"

namespace scales {

// The contexts of each token. Punctuation and collapsed prepositions have none and are in none.
std::vector<std::vector<std::string>> DependencyContexts(const Sentence& sentence);

bool IsPunctuation(const Token& token);

// A dependency that gives a context to each of its ends. The numbers index the sentence's tokens.
struct ContextArc {
  static constexpr int kNoPreposition = -1;

  int head;
  int child;
  int preposition;  // If there is one, it names the arc in place of the child's relation.
};

std::vector<ContextArc> FindContextArcs(const Sentence& sentence);

// Which end of its arc the word of a context is.
enum class ArcEnd : uint8_t { kChild, kHead };

std::string ContextName(Relation relation, ArcEnd end, std::string_view word);
std::string ContextName(std::string_view preposition, ArcEnd end, std::string_view word);

}  // namespace scales
