#include "tools/train_parser/word_classes.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace scales {
namespace {

constexpr int kExchangeRounds = 8;

struct Tally {
  uint32_t id;
  int count;
};

// For each word, the other words that stand `step` places from it.
std::vector<std::vector<Tally>> Neighbours(std::span<const uint32_t> text, uint32_t word_count,
                                           int step) {
  std::vector<std::vector<uint32_t>> seen(word_count);
  for (size_t i = 1; i + 1 < text.size(); ++i) {
    if (text[i] != text[i + step]) seen[text[i]].push_back(text[i + step]);
  }
  std::vector<std::vector<Tally>> neighbours(word_count);
  for (uint32_t word = 0; word < word_count; ++word) {
    std::ranges::sort(seen[word]);
    std::vector<Tally>& tallies = neighbours[word];
    for (const uint32_t other : seen[word]) {
      if (tallies.empty() || tallies.back().id != other) tallies.push_back({other, 0});
      ++tallies.back().count;
    }
  }
  return neighbours;
}

class Exchange {
 public:
  Exchange(std::span<const uint32_t> text, uint32_t word_count, uint32_t class_count)
      : width_(class_count),
        neighbours_{Neighbours(text, word_count, 1), Neighbours(text, word_count, -1)},
        classes_(word_count),
        counts_(word_count),
        class_counts_(width_),
        small_entropies_(1 << 16) {
    for (size_t n = 1; n < small_entropies_.size(); ++n) small_entropies_[n] = n * std::log(n);
    for (const uint32_t word : text) ++counts_[word];
    for (uint32_t word = 0; word < word_count; ++word) {
      classes_[word] = std::min(word, width_ - 1);
      class_counts_[classes_[word]] += counts_[word];
    }
    for (int side = 0; side < 2; ++side) {
      pairs_[side].resize(width_ * width_);
      for (uint32_t word = 0; word < word_count; ++word) {
        for (const auto [other, count] : neighbours_[side][word]) {
          pairs_[side][classes_[word] * width_ + classes_[other]] += count;
        }
      }
    }
  }

  const std::vector<uint8_t>& classes() const { return classes_; }

  void MoveToBestClass(uint32_t word) {
    const std::array<std::vector<Tally>, 2> beside = {ClassesBeside(word, 0),
                                                      ClassesBeside(word, 1)};
    Count(word, beside, -1);
    std::vector<double> gains(width_);
    for (uint32_t c = 0; c < width_; ++c) gains[c] = -2 * Growth(class_counts_[c], counts_[word]);
    for (int side = 0; side < 2; ++side) {
      for (const auto [other, count] : beside[side]) {
        const int* row = &pairs_[1 - side][other * width_];
        for (uint32_t c = 0; c < width_; ++c) gains[c] += Growth(row[c], count);
      }
    }
    classes_[word] = std::ranges::max_element(gains) - gains.begin();
    Count(word, beside, 1);
  }

 private:
  // How much n log n grows when `more` is added to n.
  double Growth(int n, int more) const {
    if (n + more < std::ssize(small_entropies_)) {
      return small_entropies_[n + more] - small_entropies_[n];
    }
    return (n + more) * std::log(n + more) - n * std::log(std::max(n, 1));
  }

  std::vector<Tally> ClassesBeside(uint32_t word, int side) const {
    std::vector<Tally> tallies(width_);
    for (const auto [other, count] : neighbours_[side][word]) {
      tallies[classes_[other]].id = classes_[other];
      tallies[classes_[other]].count += count;
    }
    std::erase_if(tallies, [](Tally tally) { return tally.count == 0; });
    return tallies;
  }

  void Count(uint32_t word, const std::array<std::vector<Tally>, 2>& beside, int sign) {
    const uint32_t own = classes_[word];
    class_counts_[own] += sign * counts_[word];
    for (int side = 0; side < 2; ++side) {
      for (const auto [other, count] : beside[side]) {
        pairs_[side][own * width_ + other] += sign * count;
        pairs_[1 - side][other * width_ + own] += sign * count;
      }
    }
  }

  uint32_t width_;
  std::array<std::vector<std::vector<Tally>>, 2> neighbours_;  // After, then before.
  std::array<std::vector<int>, 2> pairs_;  // Counts of adjacent classes, and their transpose.
  std::vector<uint8_t> classes_;
  std::vector<int> counts_;
  std::vector<int> class_counts_;
  std::vector<double> small_entropies_;
};

}  // namespace

std::vector<uint8_t> FindWordClasses(std::span<const uint32_t> text, uint32_t word_count,
                                     uint32_t class_count) {
  Exchange exchange(text, word_count, class_count);
  for (int round = 0; round < kExchangeRounds; ++round) {
    // Common words settle the classes, so the first rounds leave the rest alone.
    const uint32_t moved = word_count >> std::max(0, kExchangeRounds - 3 - round);
    for (uint32_t word = 0; word < moved; ++word) exchange.MoveToBestClass(word);
  }
  return exchange.classes();
}

}  // namespace scales
