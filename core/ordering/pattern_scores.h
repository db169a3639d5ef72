// The papers' pair scores, from patterns alone.
#pragma once

#include <span>
#include <vector>

#include "core/ordering/order_options.h"

namespace scales {

// de Melo & Bansal's score (thesis equation 2.7) for one side of a scale, laid out as
// OrderProblem::scores, with augmented sentences counted in if the options ask for them.
std::vector<double> IntensityScores(const Model& model, std::span<const WordId> words,
                                    const OrderOptions& options, Monitor& monitor);

// The M score (equation 5.4): above 0 if `a` lies to the left of `b`, across the middle.
double MiddleScore(const Model& model, WordId a, WordId b);

}  // namespace scales
