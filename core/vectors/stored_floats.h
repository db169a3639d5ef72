// Floats in files and blobs: IEEE single precision, lowest byte first.
#pragma once

#include <bit>
#include <cmath>
#include <cstring>
#include <span>
#include <string>
#include <vector>

#include "core/base/bytes.h"

namespace scales {

static_assert(std::endian::native == std::endian::little);

inline void AppendWeights(std::string& out, std::span<const float> weights) {
  out.append(reinterpret_cast<const char*>(weights.data()), weights.size_bytes());
}

// Throws Corrupt for a value that no training gives, so that sums of products stay finite.
inline std::vector<float> ReadWeights(ByteReader& in, size_t count) {
  const std::string_view bytes = in.Bytes(count * sizeof(float));
  std::vector<float> weights(count);
  for (size_t i = 0; i < count; ++i) {
    std::memcpy(&weights[i], &bytes[i * sizeof(float)], sizeof(float));
    if (!(std::abs(weights[i]) < 1e6F)) throw Corrupt("a stored weight is out of range");
  }
  return weights;
}

}  // namespace scales
