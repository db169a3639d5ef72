// Linear classifiers over hashed features. A feature selects a row of weights, one for each class.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "core/base/array.h"

namespace scales {

// The features of one decision. A feature's identity includes its place in the list, so every
// decision of a classifier must add the same templates in the same order.
class FeatureList {
 public:
  static constexpr size_t kCapacity = 96;

  [[gnu::always_inline]] void Add(uint64_t a = 0, uint64_t b = 0, uint64_t c = 0, uint64_t d = 0) {
    hashes_[size_] = (size_ * 0x9E3779B97F4A7C15 + a * 0xBF58476D1CE4E5B9 + b * 0x94D049BB133111EB +
                      c * 0xD6E8FEB86659FD93 + d * 0x2545F4914F6CDD1D) >>
                     32;
    ++size_;
  }

  std::span<const uint32_t> hashes() const { return {hashes_.data(), size_}; }

 private:
  std::array<uint32_t, kCapacity> hashes_;
  size_t size_ = 0;
};

constexpr size_t FeatureRow(uint32_t hash, size_t rows) { return (hash * uint64_t{rows}) >> 32; }

template <size_t kWidth>
struct Classifier {
  Array<int8_t> weights;  // Rows of kWidth.

  std::array<int16_t, kWidth> Scores(const FeatureList& features) const {
    const int8_t* table = weights.data();
    const size_t rows = weights.size() / kWidth;
    std::array<int16_t, kWidth> scores{};
    if constexpr (kWidth >= 32) {
      for (const uint32_t hash : features.hashes()) {
        __builtin_prefetch(table + FeatureRow(hash, rows) * kWidth);
      }
    }
    for (const uint32_t hash : features.hashes()) {
      const int8_t* row = table + FeatureRow(hash, rows) * kWidth;
#pragma GCC unroll 64
      for (size_t i = 0; i < kWidth; ++i) scores[i] += row[i];
    }
    return scores;
  }

  template <typename Archive>
  void Visit(Archive& archive) {
    archive(weights);
  }
};

// The first class with the top score, among those whose bits are set in `allowed`.
template <typename Score, size_t kWidth>
int BestClass(const std::array<Score, kWidth>& scores, uint64_t allowed) {
  int best = __builtin_ctzll(allowed);
  Score top = scores[best];
  for (; allowed != 0; allowed &= allowed - 1) {
    const int candidate = __builtin_ctzll(allowed);
    best = scores[candidate] > top ? candidate : best;
    top = std::max(top, scores[candidate]);
  }
  return best;
}

constexpr uint64_t FirstClasses(size_t count) { return ~uint64_t{0} >> (64 - count); }

}  // namespace scales
