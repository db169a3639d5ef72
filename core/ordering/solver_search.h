// Local search for an order: the start of the exact solver, and its stand-in on large problems.
#pragma once

#include "core/base/monitor.h"
#include "core/ordering/solver_preferences.h"

namespace scales {

// Moves one item at a time to its best place, and ties neighbouring levels, while that gains.
void ImproveOrder(const Preferences& preferences, Levels& levels, Monitor& monitor);

// Sorts the items by their total gain and improves the result.
Levels GuessOrder(const Preferences& preferences, Monitor& monitor);

// Disturbs and improves the order for a fixed amount of work, and keeps the best.
void SearchOrder(const Preferences& preferences, Levels& levels, Monitor& monitor);

}  // namespace scales
