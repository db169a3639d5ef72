// Cultural consensus theory (Wilkinson 2017, chapter 3): informants who agree with the others are
// competent, and the answers of the competent count for more.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/monitor.h"

namespace scales {

inline constexpr size_t kMaxInformants = 5000;
inline constexpr double kMaxEigenvalueRatio = 100;

struct FreeList {
  std::vector<uint32_t> items;  // Ids below item_count. Repeats count once.
  // Items that the informant was shown, and so had no chance to list. When two informants are
  // compared, one is taken to have listed those of its prompts that the other listed. It casts no
  // vote on them.
  std::vector<uint32_t> prompts;
};

// Every number is finite.
struct Consensus {
  std::vector<double> item_scores;
  // Within -0.999 and 0.999, and 0 for an informant who says nothing.
  std::vector<double> competences;
  // Of the informants' correlations, first to second; 3 or more is taken for a consensus. It is 0
  // when nobody says anything, and at most kMaxEigenvalueRatio.
  double eigenvalue_ratio = 0;
};

// The scores are G (eq. 3.1), the log odds that an item belongs: above 0 is accepted. Informants of
// negative competence have no say. Throws TooBig beyond kMaxInformants.
Consensus FreeListConsensus(std::span<const FreeList> lists, size_t item_count, Monitor& monitor);

// Every informant ranks every item. The scores are tau (eq. 3.2), which rises with the rank.
// Informants who rank against the majority's direction are reversed, so no competence is negative.
// Throws TooBig beyond kMaxInformants.
Consensus RankingConsensus(const std::vector<std::vector<double>>& ranks_by_informant,
                           Monitor& monitor);

}  // namespace scales
