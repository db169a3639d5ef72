#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace scales {

// The indexes of the `count` highest scores above `floor`, best first; among equals, the earliest.
inline std::vector<uint32_t> Top(std::span<const float> scores, size_t count,
                                 float floor = -std::numeric_limits<float>::infinity()) {
  const auto better = [&](uint32_t a, uint32_t b) {
    return scores[a] != scores[b] ? scores[a] > scores[b] : a < b;
  };
  std::vector<uint32_t> best;
  for (uint32_t index = 0; index < scores.size() && count > 0; ++index) {
    if (!(scores[index] > floor)) continue;
    best.push_back(index);
    if (best.size() == 2 * count) {
      std::ranges::nth_element(best, best.begin() + count - 1, better);
      best.resize(count);
      floor = scores[best.back()];
    }
  }
  std::ranges::sort(best, better);
  best.resize(std::min(count, best.size()));
  return best;
}

}  // namespace scales
