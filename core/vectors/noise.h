#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/random.h"

namespace scales {

// Draws negative examples: row i in proportion to counts[i] to the power 3/4, in constant time by
// Walker's alias method. Thread-safe.
class Noise {
 public:
  // There must be at least one row.
  explicit Noise(std::span<const int64_t> counts);

  uint32_t Draw(Random& random) const {
    const uint64_t bits = random.Next();
    const uint32_t row = ((bits >> 32) * cells_.size()) >> 32;
    const std::array choices = {cells_[row].alias, row};  // A branch would be a toss-up.
    return choices[static_cast<uint32_t>(bits) < cells_[row].keep];
  }

 private:
  struct Cell {
    uint32_t keep;  // The chance of the cell's own row, times 2^32.
    uint32_t alias;
  };

  std::vector<Cell> cells_;
};

}  // namespace scales
