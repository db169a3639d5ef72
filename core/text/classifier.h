// Linear classifiers over hashed features. A feature selects a row of weights, one for each class.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "core/base/array.h"
#include "core/base/prefetch.h"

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

  template <typename Archive>
  void Visit(Archive& archive) {
    archive(weights);
  }
};

// The rows of weights for one decision. They lie all over a table that is larger than the nearer
// caches, so it pays to do other work between Prepare and Choose.
template <size_t kWidth>
class Decision {
 public:
  void Prepare(const Classifier<kWidth>& classifier, const FeatureList& features) {
    const int8_t* table = classifier.weights.data();
    const size_t table_rows = classifier.weights.size() / kWidth;
    size_ = features.hashes().size();
    const int8_t** row = rows_.data();
#pragma GCC unroll 4
    for (const uint32_t hash : features.hashes()) {
      *row = table + FeatureRow(hash, table_rows) * kWidth;
      PrefetchLine(*row++);
    }
  }

  // BestClass of the rows' sum.
  int Choose(uint64_t allowed) const;

 private:
  std::array<const int8_t*, FeatureList::kCapacity> rows_;
  size_t size_ = 0;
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
