#include "core/ordering/solver.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "core/base/error.h"
#include "core/ordering/glpk_order.h"
#include "core/ordering/solver_search.h"
#include "core/ordering/solver_subsets.h"

namespace scales {
namespace {

void CheckOrderProblem(const OrderProblem& problem) {
  if (problem.size > kMaxOrderWords) {
    throw TooBig("cannot order ", problem.size, " words; the limit is ", kMaxOrderWords);
  }
  if (problem.scores.size() != problem.size * problem.size) {
    throw Error("ordering ", problem.size, " words takes a score for each pair of them");
  }
  if (std::isnan(problem.tie_margin) ||
      !std::ranges::all_of(problem.scores, [](double score) { return std::isfinite(score); })) {
    throw Error("the scores and the tie margin of an order must be finite numbers");
  }
  for (const auto& [a, b] : problem.synonyms) {
    if (std::max(a, b) >= problem.size) throw Error("a synonym is not among the words to order");
  }
}

// The item that stands for each word, numbered in input order. Synonyms share one.
std::vector<size_t> MergeSynonyms(const OrderProblem& problem) {
  std::vector<size_t> items(problem.size);
  std::iota(items.begin(), items.end(), 0);
  if (problem.tie_margin < 0) return items;
  for (const auto& [a, b] : problem.synonyms) {
    const size_t kept = std::min(items[a], items[b]);
    const size_t dropped = std::max(items[a], items[b]);
    if (kept == dropped) continue;
    for (size_t& item : items) item = item == dropped ? kept : item - (item > dropped);
  }
  return items;
}

// A tie that gains nothing never beats a strict order, so a margin of 0 is solved without ties.
Preferences PreferencesOf(const OrderProblem& problem, std::span<const size_t> items) {
  double unit = 0;
  for (const double score : problem.scores) unit = std::max(unit, std::abs(score));
  if (unit == 0) unit = 1;
  const double margin = std::clamp(problem.tie_margin / unit, 0.0, 1.0);
  Preferences preferences(std::ranges::max(items) + 1, margin > 0);
  for (size_t i = 0; i < problem.size; ++i) {
    for (size_t j = i + 1; j < problem.size; ++j) {
      if (items[i] == items[j]) continue;
      preferences.Add(items[i], items[j], problem.scores[i * problem.size + j] / unit, margin);
    }
  }
  return preferences;
}

// Appends the unseen items that `start` reaches, each after those that it reaches itself.
template <typename Linked>
void AppendReached(size_t start, Linked linked, std::vector<char>& seen, std::vector<size_t>& out) {
  seen[start] = true;
  std::vector<std::pair<size_t, size_t>> path = {{start, 0}};
  while (!path.empty()) {
    auto& [item, next] = path.back();
    while (next < seen.size() && (seen[next] || !linked(item, next))) ++next;
    if (next == seen.size()) {
      out.push_back(item);
      path.pop_back();
    } else {
      seen[next] = true;
      path.emplace_back(size_t{next}, 0);
    }
  }
}

// The strongly connected components of "would lose by coming after", earliest first (Kosaraju).
// Every pair that spans two of them gets its wish, so each can be solved alone.
std::vector<std::vector<size_t>> ConflictGroups(const Preferences& preferences) {
  const auto not_after = [&](size_t i, size_t j) {
    const double gain = preferences.before(i, j) + preferences.tied(i, j);
    return preferences.allows_ties() ? gain >= 0 : gain > 0;
  };
  std::vector<char> seen(preferences.size());
  std::vector<size_t> finished;
  for (size_t item = 0; item < seen.size(); ++item) {
    if (!seen[item]) AppendReached(item, not_after, seen, finished);
  }
  std::ranges::fill(seen, false);
  std::ranges::reverse(finished);
  std::vector<std::vector<size_t>> groups;
  for (const size_t item : finished) {
    if (seen[item]) continue;
    AppendReached(
        item, [&](size_t i, size_t j) { return not_after(j, i); }, seen, groups.emplace_back());
    std::ranges::sort(groups.back());
  }
  return groups;
}

bool AllPreferTies(const Preferences& preferences, std::span<const size_t> group) {
  for (const size_t i : group) {
    for (const size_t j : group) {
      if (preferences.before(i, j) > preferences.tied(i, j)) return false;
    }
  }
  return true;
}

// Scaled to magnitude 1, since GLPK takes small coefficients for zero.
Preferences PreferencesWithin(const Preferences& all, std::span<const size_t> group) {
  double unit = 0;
  for (const size_t i : group) {
    for (const size_t j : group) unit = std::max({unit, all.before(i, j), all.tied(i, j)});
  }
  Preferences within(group.size(), all.allows_ties());
  for (size_t i = 0; i < group.size(); ++i) {
    for (size_t j = i + 1; j < group.size(); ++j) {
      within.Add(i, j, all.before(group[i], group[j]) / unit, all.tied(group[i], group[j]) / unit);
    }
  }
  return within;
}

// Clears `exact` unless the result is proven optimal.
Levels OrderGroup(const Preferences& all, std::span<const size_t> group, bool& exact,
                  Monitor& monitor) {
  if (AllPreferTies(all, group)) return Levels(group.size());
  const Preferences preferences = PreferencesWithin(all, group);
  Levels levels = GuessOrder(preferences, monitor);
  if (group.size() <= kMaxSubsetItems) {
    OptimizeBySubsets(preferences, levels);
  } else if (group.size() > kMaxExactOrderWords ||
             !OptimizeWithGlpk(preferences, levels, monitor)) {
    exact = false;
    SearchOrder(preferences, levels, monitor);
  }
  // Settles what lies within GLPK's tolerances: faint scores, and scores right on the margin.
  ImproveOrder(preferences, levels, monitor);
  return levels;
}

// Rearranges a strict order without turning any pair that has a score. Items go in input order
// as far as they can, or with `tie_silent` all those that are free to go next go together.
Levels SettleSilentPairs(const Preferences& preferences, const Levels& levels, bool tie_silent) {
  const size_t size = levels.size();
  const auto holds_back = [&](size_t i, size_t j) {
    return levels[i] < levels[j] && preferences.before(i, j) != 0;
  };
  std::vector<int> waiting(size);
  for (size_t i = 0; i < size; ++i) {
    for (size_t j = 0; j < size; ++j) waiting[j] += holds_back(i, j);
  }
  constexpr int kUnplaced = -1;
  Levels settled(size, kUnplaced);
  std::vector<size_t> free;
  for (size_t level = 0, placed = 0; placed < size; ++level, placed += free.size()) {
    free.clear();
    for (size_t i = 0; i < size && (tie_silent || free.empty()); ++i) {
      if (settled[i] == kUnplaced && waiting[i] == 0) free.push_back(i);
    }
    for (const size_t i : free) {
      settled[i] = level;
      for (size_t j = 0; j < size; ++j) waiting[j] -= holds_back(i, j);
    }
  }
  return settled;
}

}  // namespace

Ranking SolveOrder(const OrderProblem& problem, Monitor& monitor) {
  CheckOrderProblem(problem);
  Ranking ranking;
  if (problem.size == 0) return ranking;
  const std::vector<size_t> items = MergeSynonyms(problem);
  const Preferences preferences = PreferencesOf(problem, items);

  Levels levels(preferences.size());
  int first_level = 0;
  for (const std::vector<size_t>& group : ConflictGroups(preferences)) {
    const Levels within = OrderGroup(preferences, group, ranking.exact, monitor);
    for (size_t i = 0; i < group.size(); ++i) levels[group[i]] = first_level + within[i];
    first_level += std::ranges::max(within) + 1;
  }
  if (!preferences.allows_ties()) {
    levels = SettleSilentPairs(preferences, levels, problem.tie_margin >= 0);
  }
  ranking.ranks.reserve(items.size());
  for (const size_t item : items) ranking.ranks.push_back(levels[item] + 1);
  return ranking;
}

}  // namespace scales
