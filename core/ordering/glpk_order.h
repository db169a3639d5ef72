// The only use of GLPK, which is under the GPL.
#pragma once

#include "core/base/monitor.h"
#include "core/ordering/solver_preferences.h"

namespace scales {

// Replaces `levels`, a feasible order of two or more items, with an optimal one. Returns false when
// GLPK fails or runs out of its work allowance; `levels` is then the best order known.
bool OptimizeWithGlpk(const Preferences& preferences, Levels& levels, Monitor& monitor);

}  // namespace scales
