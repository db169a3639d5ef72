// The exact solver for a few items, which is done before GLPK would have started.
#pragma once

#include "core/ordering/solver_preferences.h"

namespace scales {

// At worst the work is 3 to this power: a few milliseconds.
inline constexpr size_t kMaxSubsetItems = 12;

// Replaces `levels` with an optimal order, unless it is one.
void OptimizeBySubsets(const Preferences& preferences, Levels& levels);

}  // namespace scales
