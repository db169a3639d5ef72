#pragma once

#include <string_view>
#include <utility>

#include "core/base/error.h"

namespace scales {

inline constexpr int kMaxEpochs = 1000;

// Throws Error unless least <= value <= most.
template <typename Value, typename Most>
void RequireRange(std::string_view option, Value value, int least, Most most) {
  if (std::cmp_less(value, least) || std::cmp_greater(value, most)) {
    throw Error(option, " must be between ", least, " and ", most, ", not ", value);
  }
}

}  // namespace scales
