#include "core/vectors/noise.h"

#include <algorithm>
#include <cmath>

namespace scales {

Noise::Noise(std::span<const int64_t> counts) : cells_(counts.size()) {
  std::vector<double> shares;
  double total = 0;
  for (const int64_t count : counts) {
    const double root = std::sqrt(std::max<double>(count, 1));
    total += shares.emplace_back(root * std::sqrt(root));
  }
  std::vector<uint32_t> under;
  std::vector<uint32_t> over;
  for (uint32_t row = 0; row < shares.size(); ++row) {
    shares[row] *= shares.size() / total;
    cells_[row] = {0, row};
    (shares[row] < 1 ? under : over).push_back(row);
  }
  while (!under.empty() && !over.empty()) {
    const uint32_t row = under.back();
    const uint32_t donor = over.back();
    under.pop_back();
    cells_[row] = {static_cast<uint32_t>(shares[row] * 0x1p32), donor};
    shares[donor] -= 1 - shares[row];
    if (shares[donor] < 1) {
      over.pop_back();
      under.push_back(donor);
    }
  }
}

}  // namespace scales
