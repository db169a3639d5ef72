// The three ways to group words before they are ordered and named.
#pragma once

#include "core/scales/discovery.h"

namespace scales {

struct Group {
  std::vector<WordId> words;
  double consensus = 0;
  std::vector<uint32_t> senses = {};  // By word; empty stands for the usual ones.
};

// `words` are the candidates, most familiar first.
std::vector<Group> GrowGroups(const Model& model, std::span<const WordId> words, WorkerPool& pool);

std::vector<Group> GroupsFromSeedPairs(const Model& model, const DiscoveryOptions& options,
                                       WorkerPool& pool);

std::vector<Group> ClusterGroups(const Model& model, const DiscoveryOptions& options,
                                 WorkerPool& pool, std::vector<size_t>& chosen_dimensions);

}  // namespace scales
