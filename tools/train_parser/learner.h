#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/base/random.h"
#include "core/text/classifier.h"

namespace scales {

// Trains a Classifier as an averaged perceptron with a margin. Each lesson hides some features at
// random, so that no one of them is relied on.
template <size_t kWidth>
class Learner {
 public:
  struct Options {
    size_t rows;
    int margin;
    double dropout;
  };

  explicit Learner(Options options)
      : options_(options), weights_(options.rows * kWidth), timed_sums_(weights_.size()) {}

  // Moves towards the best of the `correct` classes, which are bits like `allowed` and among them.
  // Returns the class it would have chosen.
  int Learn(const FeatureList& features, uint64_t allowed, uint64_t correct) {
    std::array<size_t, FeatureList::kCapacity> kept;
    size_t count = 0;
    for (const uint32_t hash : features.hashes()) {
      kept[count] = FeatureRow(hash, options_.rows) * kWidth;
      __builtin_prefetch(&weights_[kept[count]]);
      count += random_.Uniform() >= options_.dropout;
    }
    const std::span rows(kept.data(), count);
    std::array<int16_t, kWidth> scores{};
    for (const size_t row : rows) {
      for (size_t i = 0; i < kWidth; ++i) scores[i] += weights_[row + i];
    }
    ++time_;
    if (correct != 0 && correct != allowed) {
      const int right = BestClass(scores, correct), wrong = BestClass(scores, allowed & ~correct);
      if (scores[right] - scores[wrong] < options_.margin) {
        for (const size_t row : rows) {
          Change(row + right, 1);
          Change(row + wrong, -1);
        }
      }
    }
    return BestClass(scores, allowed);
  }

  // The weights averaged over all lessons, scaled to a byte.
  Classifier<kWidth> Finish() const {
    std::vector<double> averages(weights_.size());
    double largest = 1;
    for (size_t i = 0; i < averages.size(); ++i) {
      averages[i] = weights_[i] - static_cast<double>(timed_sums_[i]) / time_;
      largest = std::max(largest, std::abs(averages[i]));
    }
    std::vector<int8_t> bytes(averages.size());
    for (size_t i = 0; i < bytes.size(); ++i) bytes[i] = std::lround(averages[i] * 127 / largest);
    return {std::move(bytes)};
  }

 private:
  void Change(size_t index, int step) {
    weights_[index] += step;
    timed_sums_[index] += step * time_;
  }

  Options options_;
  std::vector<int16_t> weights_;
  std::vector<int64_t> timed_sums_;  // Each change times its moment, which gives the average.
  int64_t time_ = 1;
  Random random_{1};
};

}  // namespace scales
