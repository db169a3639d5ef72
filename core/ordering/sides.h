// Which side of a scale's middle each word lies on.
#pragma once

#include <span>
#include <vector>

#include "core/model/model.h"

namespace scales {

// The log-odds that two words share a scale, from their vectors and the patterns that join them.
double ScalemateOdds(const Model& model, WordId a, WordId b);

// For two words that a user has put together. The far ends of a scale are less alike than its
// neighbours, so this gives them the benefit of the doubt.
inline bool MayShareScale(const Model& model, WordId a, WordId b) {
  return ScalemateOdds(model, a, b) > -3;
}

// The log-odds that two scalemates lie on one side.
double SameSideOdds(const Model& model, WordId a, WordId b);

inline bool AreOnOneSide(const Model& model, WordId a, WordId b) {
  return a == b || SameSideOdds(model, a, b) > 0;
}

// The likeliest grouping, as 1 or -1 for each word. A half-scale has one group.
std::vector<int> GuessGroups(const Model& model, std::span<const WordId> words);

// Two groups by k-means, whatever the words (thesis 5.1.1).
std::vector<int> SplitInTwo(const Model& model, std::span<const WordId> words, uint64_t seed);

// Flips the groups if need be, so that 1 is the positive side.
void Orient(const Model& model, std::span<const WordId> words, std::span<int> groups);

// How much more often `a` than `b` stands first in the orientation patterns of thesis table 5.1.
double OrientationVotes(const Model& model, WordId a, WordId b);

}  // namespace scales
