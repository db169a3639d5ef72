#pragma once

#include <span>
#include <vector>

#include "core/ordering/order_options.h"

namespace scales {

// Pairs whose evidence is weaker than this, in log-odds, are tied.
inline constexpr double kTieMargin = 0.12;

struct Placed {
  WordId word = 0;
  int rank = 0;
  double position = 0;
  double confidence = 0;  // The expected share of this word's pairs that are the right way round.
};

struct Ordering {
  std::vector<Placed> words;  // By rank, then by spelling.
  bool full = false;          // It crosses the middle.
  bool exact = true;          // False if the solver fell back on its heuristic.
};

// Orders up to kMaxOrderWords distinct words as one scale. Their order in `words` does not matter.
Ordering OrderWords(const Model& model, std::vector<WordId> words, const OrderOptions& options,
                    Monitor& monitor);

}  // namespace scales
