// Turns pairwise evidence into one order (de Melo & Bansal 2013; Wilkinson 2017, eq. 2.8 and 5.7).
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "core/base/monitor.h"

namespace scales {

inline constexpr size_t kMaxOrderWords = 500;
// The largest group of mutually conflicting words that is solved exactly.
inline constexpr size_t kMaxExactOrderWords = 20;

struct OrderProblem {
  size_t size = 0;
  // Antisymmetric, in any unit: scores[i * size + j] > 0 says that i comes before j.
  std::vector<double> scores;
  // De Melo & Bansal's set E: held together when ties are allowed.
  std::vector<std::pair<size_t, size_t>> synonyms;
  // Negative: no ties. Otherwise a pair prefers a tie when |score| <= tie_margin, so 0 ties only
  // pairs with no evidence.
  double tie_margin = -1;
};

struct Ranking {
  std::vector<int> ranks;  // Dense, from 1. Tied words share one.
  bool exact = true;       // Proven optimal, rather than the best that a local search found.
};

// Maximises the sum over pairs of the score (in order), minus the score (reversed) or the margin
// (tied). Deterministic, and keeps the input order where the scores are silent. Throws TooBig
// beyond kMaxOrderWords. Thread-safe.
Ranking SolveOrder(const OrderProblem& problem, Monitor& monitor);

}  // namespace scales
