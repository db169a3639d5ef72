#pragma once

#include <span>
#include <vector>

#include "core/ordering/order_options.h"

namespace scales {

// Sentences in which a pattern joins two words of one side.
struct SideMatch {
  std::array<size_t, 2> words{};  // x and y, as indexes into the side.
  uint32_t pattern = 0;
  double count = 0;
};

// Adds artificial sentences to `matches` by substituting the side's other words into its exemplars
// (thesis 5.1.2). If no exemplar joins two of the words, any that holds one of them serves, its
// other slot a wildcard. `used` says which of the model's patterns count.
void Augment(const Model& model, std::span<const WordId> words, const std::vector<bool>& used,
             const OrderOptions& options, Monitor& monitor, std::vector<SideMatch>& matches);

}  // namespace scales
