// Why one word is stronger than another, source by source, in log-odds that add up.
#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "core/model/model.h"

namespace scales {

using Sources = std::bitset<kSourceCount>;
inline constexpr Sources kAllSources = ~0ULL;

inline constexpr std::array<std::string_view, kSourceCount> kSourceNames = {
    "prior", "augmentation", "adverbs", "direction", "ratings", "frequency", "patterns"};

// The log-odds that `a` is more intense than `b`.
double StrongerOdds(const Model& model, WordId a, WordId b, Sources sources = kAllSources);

struct Evidence {
  std::string_view source;
  std::string detail;
  double weight = 0;  // For `a` being the stronger.
  double count = 0;
  std::vector<const Exemplar*> exemplars;
};

// The parts of StrongerOdds, weightiest first.
std::vector<Evidence> GatherEvidence(const Model& model, WordId a, WordId b);

}  // namespace scales
