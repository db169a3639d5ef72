#include "core/ordering/positions.h"

#include <algorithm>
#include <vector>

namespace scales {

// Isotonic regression by pooling adjacent violators, on the values less a small slope.
void AgreeWithRanks(std::span<const int> ranks, std::span<double> values) {
  if (ranks.empty()) return;
  struct Pool {
    double sum = 0;
    double size = 0;
    int last_rank = 0;
    double mean() const { return sum / size; }
  };
  const int top = std::ranges::max(ranks);
  const double step = std::min(0.01, 0.05 / top);
  std::vector<Pool> by_rank(top);
  for (size_t i = 0; i < ranks.size(); ++i) {
    Pool& pool = by_rank[ranks[i] - 1];
    pool = {pool.sum + values[i] - step * ranks[i], pool.size + 1, ranks[i]};
  }
  std::vector<Pool> pools;
  for (Pool pool : by_rank) {
    while (!pools.empty() && pools.back().mean() > pool.mean()) {
      pool.sum += pools.back().sum;
      pool.size += pools.back().size;
      pools.pop_back();
    }
    pools.push_back(pool);
  }
  for (size_t i = 0; i < ranks.size(); ++i) {
    const Pool& pool = *std::ranges::lower_bound(pools, ranks[i], {}, &Pool::last_rank);
    values[i] = std::clamp(pool.mean(), -1 - step, 1 - step * top) + step * ranks[i];
  }
}

}  // namespace scales
