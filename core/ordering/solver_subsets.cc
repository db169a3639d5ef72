// Dynamic programming over the sets of items that can open an order. A pair's loss is what it gains
// less than in its best relative place. Losses only add up, so a set is dropped once it has lost as
// much as the known order does in all, and on most evidence few sets are ever reached.
#include "core/ordering/solver_subsets.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

namespace scales {
namespace {

class SubsetSearch {
 public:
  SubsetSearch(const Preferences& preferences, const Levels& known)
      : allows_ties_(preferences.allows_ties()), all_((1U << known.size()) - 1) {
    double most = 0;
    for (size_t i = 0; i < known.size(); ++i) {
      for (size_t j = 0; j < known.size(); ++j) {
        const double best = std::max(std::abs(preferences.before(i, j)), preferences.tied(i, j));
        before_losses_[i][j] = best - preferences.before(i, j);
        tied_losses_[i][j] = best - preferences.tied(i, j);
        if (i < j) most += best;
      }
    }
    bound_ = most - preferences.Value(known) - kLeastGain;
    losses_.assign(all_ + 1, bound_);
    last_levels_.resize(all_ + 1);
  }

  void Improve(Levels& levels) {
    Extend(0, 0, all_, 0);
    for (ItemSet placed = 1; placed < all_; ++placed) {
      if (last_levels_[placed] != 0) Extend(placed, 0, all_ ^ placed, losses_[placed]);
    }
    if (last_levels_[all_] == 0) return;
    // An item's level is the number of openings that it is not in.
    std::ranges::fill(levels, 0);
    for (ItemSet placed = all_; placed != 0; placed ^= last_levels_[placed]) {
      for (size_t i = 0; i < levels.size(); ++i) levels[i] += (placed >> i & 1) == 0;
    }
  }

 private:
  using ItemSet = uint32_t;
  using Losses = std::array<double, kMaxSubsetItems>;

  static double Total(const Losses& losses, ItemSet items) {
    double total = 0;
    for (; items != 0; items &= items - 1) total += losses[std::countr_zero(items)];
    return total;
  }

  // Tries each level that can follow `placed` and is `level` with some of the `candidates`. `lost`
  // covers the pairs that have a placed item, and those within `level`.
  void Extend(ItemSet placed, ItemSet level, ItemSet candidates, double lost) {
    for (; candidates != 0; candidates &= candidates - 1) {
      const int item = std::countr_zero(candidates);
      const double lost_within = lost + Total(tied_losses_[item], level);
      if (lost_within >= bound_) continue;
      const ItemSet grown = level | 1U << item, opening = placed | grown;
      double loss = lost_within;
      for (ItemSet rest = grown; rest != 0; rest &= rest - 1) {
        loss += Total(before_losses_[std::countr_zero(rest)], all_ ^ opening);
      }
      if (loss < losses_[opening]) {
        losses_[opening] = loss;
        last_levels_[opening] = grown;
      }
      if (allows_ties_) Extend(placed, grown, candidates & (candidates - 1), lost_within);
    }
  }

  bool allows_ties_;
  ItemSet all_;
  double bound_;
  std::array<Losses, kMaxSubsetItems> before_losses_{};
  std::array<Losses, kMaxSubsetItems> tied_losses_{};
  // By opening set: the least loss of the pairs that have an item in it, and its last level then.
  std::vector<double> losses_;
  std::vector<ItemSet> last_levels_;
};

}  // namespace

void OptimizeBySubsets(const Preferences& preferences, Levels& levels) {
  SubsetSearch(preferences, levels).Improve(levels);
}

}  // namespace scales
