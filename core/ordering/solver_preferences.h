// The form of an ordering problem that the solver's parts share.
#pragma once

#include <cstddef>
#include <vector>

namespace scales {

// Each item's place, dense from 0. Tied items share one.
using Levels = std::vector<int>;

// Gains below this are rounding errors, and chasing them could go round in circles.
inline constexpr double kLeastGain = 1e-12;

// What each pair of items gains from its relative place. Magnitudes are at most about 1.
class Preferences {
 public:
  Preferences(size_t size, bool allows_ties)
      : size_(size), allows_ties_(allows_ties), pairs_(size * size) {}

  size_t size() const { return size_; }
  bool allows_ties() const { return allows_ties_; }

  // The gain when i comes before j, and the loss when it comes after.
  double before(size_t i, size_t j) const { return pairs_[i * size_ + j].before; }
  double tied(size_t i, size_t j) const { return pairs_[i * size_ + j].tied; }

  void Add(size_t i, size_t j, double gain_before, double gain_tied) {
    pairs_[i * size_ + j].before += gain_before;
    pairs_[j * size_ + i].before -= gain_before;
    pairs_[i * size_ + j].tied += gain_tied;
    pairs_[j * size_ + i].tied += gain_tied;
  }

  double Value(const Levels& levels) const {
    double value = 0;
    for (size_t i = 0; i < size_; ++i) {
      for (size_t j = i + 1; j < size_; ++j) {
        value +=
            levels[i] == levels[j] ? tied(i, j) : before(i, j) * (levels[i] < levels[j] ? 1 : -1);
      }
    }
    return value;
  }

 private:
  struct Gains {
    double before = 0;
    double tied = 0;
  };

  size_t size_;
  bool allows_ties_;
  std::vector<Gains> pairs_;
};

}  // namespace scales
