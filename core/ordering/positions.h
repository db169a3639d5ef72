#pragma once

#include <span>

namespace scales {

// Moves estimates between -1 and 1 as little as it takes for them to rise with the dense ranks:
// equal ranks get equal values, and a higher rank a higher one.
void AgreeWithRanks(std::span<const int> ranks, std::span<double> values);

}  // namespace scales
