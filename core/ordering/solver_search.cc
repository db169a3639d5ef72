#include "core/ordering/solver_search.h"

#include <algorithm>
#include <utility>

#include "core/base/random.h"

namespace scales {
namespace {

constexpr int kMaxSweeps = 200;

int LevelCount(const Levels& levels) { return std::ranges::max(levels) + 1; }

// A place is 2k for the gap before level k, and 2k + 1 for level k itself.
void MoveToPlace(Levels& levels, size_t item, int place) {
  const int target = place / 2;
  if (place % 2 == 0) {
    for (int& level : levels) level += level >= target;
  }
  const int left = std::exchange(levels[item], target);
  if (std::ranges::find(levels, left) != levels.end()) return;
  for (int& level : levels) level -= level > left;
}

// `steps` is scratch space for the gain of going from each place to the next.
bool MoveToBestPlace(const Preferences& preferences, Levels& levels, size_t item,
                     std::vector<double>& steps) {
  steps.assign(2 * LevelCount(levels), 0);
  for (size_t other = 0; other < levels.size(); ++other) {
    const double before = preferences.before(item, other);
    const double tied = preferences.tied(item, other);
    steps[2 * levels[other]] += tied - before;
    steps[2 * levels[other] + 1] -= tied + before;
  }
  double value = 0;
  double present = 0;
  double best = 0;
  int best_place = 0;
  for (int place = 1; place <= std::ssize(steps); ++place) {
    value += steps[place - 1];
    if (place == 2 * levels[item] + 1) present = value;
    if (value > best && (place % 2 == 0 || preferences.allows_ties())) {
      best = value;
      best_place = place;
    }
  }
  if (best <= present + kLeastGain) return false;
  MoveToPlace(levels, item, best_place);
  return true;
}

// Ties each level to the next when that loses nothing.
bool TieNeighbours(const Preferences& preferences, Levels& levels) {
  bool changed = false;
  for (int upper = LevelCount(levels) - 1; upper > 0; --upper) {
    double gain = 0;
    for (size_t i = 0; i < levels.size(); ++i) {
      if (levels[i] != upper - 1) continue;
      for (size_t j = 0; j < levels.size(); ++j) {
        if (levels[j] == upper) gain += preferences.tied(i, j) - preferences.before(i, j);
      }
    }
    if (gain < 0) continue;
    for (int& level : levels) level -= level >= upper;
    changed = true;
  }
  return changed;
}

}  // namespace

void ImproveOrder(const Preferences& preferences, Levels& levels, Monitor& monitor) {
  std::vector<double> steps;
  bool changed = true;
  for (int sweep = 0; changed && sweep < kMaxSweeps; ++sweep) {
    monitor.Poll();
    changed = preferences.allows_ties() && TieNeighbours(preferences, levels);
    for (size_t item = 0; item < levels.size(); ++item) {
      changed |= MoveToBestPlace(preferences, levels, item, steps);
    }
  }
}

Levels GuessOrder(const Preferences& preferences, Monitor& monitor) {
  const size_t size = preferences.size();
  std::vector<std::pair<double, size_t>> totals(size);
  for (size_t i = 0; i < size; ++i) {
    totals[i].second = i;
    for (size_t j = 0; j < size; ++j) totals[i].first -= preferences.before(i, j);
  }
  std::ranges::sort(totals);
  Levels levels(size);
  for (size_t i = 0; i < size; ++i) levels[totals[i].second] = i;
  ImproveOrder(preferences, levels, monitor);
  return levels;
}

void SearchOrder(const Preferences& preferences, Levels& levels, Monitor& monitor) {
  constexpr size_t kPairBudget = 500'000;
  constexpr size_t kMaxRounds = 100;
  const size_t size = levels.size();
  Random random(size);
  double best = preferences.Value(levels);
  for (size_t round = std::min(kMaxRounds, kPairBudget / (size * size)); round > 0; --round) {
    Levels trial = levels;
    for (size_t move = 0; move <= size / 4; ++move) {
      const size_t item = random.Below(size);
      MoveToPlace(trial, item, 2 * random.Below(LevelCount(trial) + 1));
    }
    ImproveOrder(preferences, trial, monitor);
    const double value = preferences.Value(trial);
    if (value <= best + kLeastGain) continue;
    best = value;
    levels = std::move(trial);
  }
}

}  // namespace scales
