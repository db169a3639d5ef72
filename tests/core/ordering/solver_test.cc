#include "core/ordering/solver.h"

#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/ordering/glpk_order.h"
#include "core/ordering/solver_subsets.h"
#include "tests/reference/printed_program.h"

namespace scales {
namespace {

using testing::ElementsAre;

OrderProblem ProblemOf(size_t size, const std::vector<std::tuple<size_t, size_t, double>>& scores,
                       double margin = -1) {
  OrderProblem problem{size, std::vector<double>(size * size), {}, margin};
  for (const auto& [i, j, score] : scores) {
    problem.scores[i * size + j] = score;
    problem.scores[j * size + i] = -score;
  }
  return problem;
}

OrderProblem RandomProblem(size_t size, uint64_t seed, double margin, double unit = 1) {
  Random random(seed);
  std::vector<std::tuple<size_t, size_t, double>> scores;
  for (size_t i = 0; i < size; ++i) {
    for (size_t j = i + 1; j < size; ++j) {
      if (random.Below(5) > 0) scores.emplace_back(i, j, (2 * random.Uniform() - 1) * unit);
    }
  }
  return ProblemOf(size, scores, margin * unit);
}

double Objective(const OrderProblem& problem, const std::vector<int>& ranks) {
  double value = 0;
  for (size_t i = 0; i < problem.size; ++i) {
    for (size_t j = 0; j < problem.size; ++j) {
      if (ranks[i] < ranks[j]) value += problem.scores[i * problem.size + j];
      if (ranks[i] == ranks[j] && i < j) value += problem.tie_margin;
    }
  }
  return value;
}

// Tries every first level of every subset of the words.
double BestObjective(const OrderProblem& problem) {
  std::vector<double> best(1U << problem.size, -1e300);
  best[0] = 0;
  for (uint32_t set = 1; set < best.size(); ++set) {
    for (uint32_t first = set; first > 0; first = (first - 1) & set) {
      const int count = std::popcount(first);
      if (problem.tie_margin < 0 && count > 1) continue;
      double value = best[set ^ first] + problem.tie_margin * count * (count - 1) / 2;
      for (uint32_t i = first; i > 0; i &= i - 1) {
        for (uint32_t j = set ^ first; j > 0; j &= j - 1) {
          value += problem.scores[std::countr_zero(i) * problem.size + std::countr_zero(j)];
        }
      }
      best[set] = std::max(best[set], value);
    }
  }
  return best.back();
}

Ranking Solved(const OrderProblem& problem) {
  Monitor monitor;
  return SolveOrder(problem, monitor);
}

TEST(Solver, MatchesExhaustiveSearchAtAnyMagnitude) {
  for (uint64_t seed = 0; seed < 80; ++seed) {
    for (const double margin : {-1.0, 0.0, 0.2, 0.5}) {
      const double unit = seed % 3 == 0 ? 1e-15 : 1;
      const OrderProblem problem = RandomProblem(2 + seed % 8, seed, margin, unit);
      const Ranking ranking = Solved(problem);
      EXPECT_TRUE(ranking.exact);
      EXPECT_NEAR(Objective(problem, ranking.ranks), BestObjective(problem), 1e-6 * unit) << seed;
      const std::set<int> used(ranking.ranks.begin(), ranking.ranks.end());
      EXPECT_EQ(*used.begin(), 1);
      EXPECT_EQ(*used.rbegin(), margin < 0 ? problem.size : used.size());
    }
  }
}

TEST(Solver, MatchesThePrintedProgram) {
  for (uint64_t seed = 0; seed < 10; ++seed) {
    OrderProblem problem = RandomProblem(5, seed, seed % 2 == 0 ? -1 : 0, 1e-15);
    problem.synonyms = {{1, 3}};
    const std::vector<int> printed = PrintedProgram(problem).Solve().value_or(std::vector<int>());
    ASSERT_EQ(printed.size(), 5);
    EXPECT_NEAR(Objective(problem, Solved(problem).ranks), Objective(problem, printed), 1e-21);
  }
}

TEST(Solver, KeepsTheInputOrderWhereScoresAreSilent) {
  EXPECT_THAT(Solved(ProblemOf(0, {})).ranks, ElementsAre());
  EXPECT_THAT(Solved(ProblemOf(3, {})).ranks, ElementsAre(1, 2, 3));
  EXPECT_THAT(Solved(ProblemOf(4, {{2, 1, 1}})).ranks, ElementsAre(1, 3, 2, 4));
}

TEST(Solver, HeedsFaintScoresBesideStrongOnes) {
  EXPECT_THAT(Solved(ProblemOf(4, {{3, 0, 1}, {2, 1, 3e-20}, {1, 0, 2e-20}, {0, 2, 1e-20}})).ranks,
              ElementsAre(4, 2, 1, 3));
}

TEST(Solver, TiesPairsWithinTheMarginAndSynonyms) {
  EXPECT_THAT(Solved(ProblemOf(3, {{0, 2, 1}, {1, 2, 1}}, 0)).ranks, ElementsAre(1, 1, 2));
  EXPECT_THAT(Solved(ProblemOf(2, {{1, 0, 0.5}}, 0.5)).ranks, ElementsAre(1, 1));
  EXPECT_THAT(Solved(ProblemOf(2, {{1, 0, 0.6}}, 0.5)).ranks, ElementsAre(2, 1));
  OrderProblem problem = ProblemOf(3, {{0, 1, 1}, {1, 2, 2}, {0, 2, 9}}, 0);
  problem.synonyms = {{2, 0}};
  EXPECT_THAT(Solved(problem).ranks, ElementsAre(2, 1, 2));
  problem.tie_margin = -1;
  EXPECT_THAT(Solved(problem).ranks, ElementsAre(1, 2, 3));
}

TEST(Solver, IsExactUpToTheLimitAndGoodBeyond) {
  EXPECT_TRUE(Solved(RandomProblem(kMaxExactOrderWords, 1, -1)).exact);
  OrderProblem noisy = RandomProblem(60, 1, -1);
  std::vector<int> planted(noisy.size);
  for (size_t i = 0; i < noisy.size; ++i) {
    planted[i] = noisy.size - i;
    for (size_t j = 0; j < noisy.size; ++j) {
      noisy.scores[i * noisy.size + j] += 0.3 * ((i > j) - (i < j));
    }
  }
  const Ranking ranking = Solved(noisy);
  EXPECT_FALSE(ranking.exact);
  EXPECT_GT(Objective(noisy, ranking.ranks), Objective(noisy, planted));
  EXPECT_EQ(ranking.ranks, Solved(noisy).ranks);
}

TEST(Solver, RefusesBadProblems) {
  EXPECT_THROW(Solved(ProblemOf(kMaxOrderWords + 1, {})), TooBig);
  EXPECT_THROW(Solved(ProblemOf(2, {{0, 1, NAN}})), Error);
  EXPECT_THROW(Solved({2, {0}, {}, -1}), Error);
  EXPECT_THROW(Solved({1, {0}, {{0, 1}}, 0}), Error);
}

Preferences RandomPreferences(size_t size, uint64_t seed, double margin) {
  Random random(seed);
  Preferences preferences(size, margin > 0);
  for (size_t i = 0; i < size; ++i) {
    for (size_t j = 0; j < i; ++j) preferences.Add(i, j, 2 * random.Uniform() - 1, margin);
  }
  return preferences;
}

TEST(Glpk, AgreesWithTheSearchOverSubsets) {
  Monitor monitor;
  for (uint64_t seed = 0; seed < 44; ++seed) {
    for (const double margin : {0.0, 0.2, 0.5}) {
      const size_t size = 2 + seed % (kMaxSubsetItems - 1);
      const Preferences preferences = RandomPreferences(size, seed, margin);
      Levels by_glpk(size);
      std::iota(by_glpk.begin(), by_glpk.end(), 0);
      Levels by_subsets = by_glpk;
      ASSERT_TRUE(OptimizeWithGlpk(preferences, by_glpk, monitor));
      OptimizeBySubsets(preferences, by_subsets);
      EXPECT_NEAR(preferences.Value(by_glpk), preferences.Value(by_subsets), 1e-6) << seed;
    }
  }
}

TEST(Glpk, StopsWhenInterrupted) {
  struct Impatient : Monitor {
    void Poll() override { throw Interrupted(); }
  } monitor;
  const Preferences preferences = RandomPreferences(kMaxExactOrderWords, 1, 0.2);
  Levels levels(preferences.size());
  EXPECT_THROW(OptimizeWithGlpk(preferences, levels, monitor), Interrupted);
}

TEST(Glpk, NeitherAbortsNorPrintsOnItsOwnErrors) {
  Monitor monitor;
  Levels levels(1);  // One item makes no columns, which GLPK takes for a fatal error.
  testing::internal::CaptureStdout();
  EXPECT_FALSE(OptimizeWithGlpk(Preferences(1, false), levels, monitor));
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "");
}

}  // namespace
}  // namespace scales
