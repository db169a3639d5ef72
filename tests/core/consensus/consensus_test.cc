#include "core/consensus/consensus.h"

#include <gmock/gmock.h>

#include <cmath>

#include "core/base/error.h"
#include "core/base/random.h"

namespace scales {
namespace {

using testing::DoubleNear;
using testing::Each;
using testing::ElementsAre;
using testing::Gt;
using testing::Lt;
using testing::Pointwise;

Consensus OfLists(const std::vector<std::vector<uint32_t>>& items, size_t item_count) {
  std::vector<FreeList> lists(items.size());
  for (size_t i = 0; i < items.size(); ++i) lists[i].items = items[i];
  Monitor monitor;
  return FreeListConsensus(lists, item_count, monitor);
}

Consensus OfRanks(const std::vector<std::vector<double>>& ranks) {
  Monitor monitor;
  return RankingConsensus(ranks, monitor);
}

TEST(FreeLists, ReproduceTheThesisToyExample) {
  const Consensus toy = OfLists({{1, 2, 4, 6, 7}, {1, 3, 4}, {2, 3, 7}, {0, 5, 8}}, 9);
  EXPECT_THAT(toy.competences, Pointwise(DoubleNear(0.005), {0.79, 0.498, 0.498, -0.998}));
  EXPECT_NEAR(toy.item_scores[1], 2.67, 0.02);
  EXPECT_LT(toy.item_scores[0], 0);
}

TEST(FreeLists, CreditPromptsThatTheOtherInformantListed) {
  // Corrected, the lists are {1, 2} and {1, 2, 3, 4} of 6 items: r = 0.5, eigenvalues 1.5 and 0.5.
  const std::vector<FreeList> lists = {{{1, 2}, {0}}, {{2, 3, 4}, {0, 1, 5}}};
  Monitor monitor;
  const Consensus consensus = FreeListConsensus(lists, 6, monitor);
  EXPECT_NEAR(consensus.eigenvalue_ratio, 3, 1e-9);
  EXPECT_EQ(consensus.item_scores[0], 0);
  EXPECT_GT(consensus.item_scores[1], consensus.item_scores[3]);
}

TEST(FreeLists, RecoverAPlantedAnswerAmongGuessers) {
  Random random(7);
  std::vector<std::vector<uint32_t>> lists(120);
  for (size_t i = 0; i < lists.size(); ++i) {
    for (uint32_t item = 0; item < 80; ++item) {
      if (random.Uniform() < (i % 3 > 0 && item < 8 ? 0.8 : 0.05)) lists[i].push_back(item);
    }
  }
  const Consensus consensus = OfLists(lists, 80);
  EXPECT_GT(consensus.eigenvalue_ratio, 3);
  for (size_t item = 0; item < 80; ++item) EXPECT_EQ(consensus.item_scores[item] > 0, item < 8);
}

TEST(FreeLists, FindNoConsensusBetweenEqualCamps) {
  std::vector<std::vector<uint32_t>> lists(40, {0, 1});
  lists.resize(80, {0, 2});
  EXPECT_NEAR(OfLists(lists, 4).eigenvalue_ratio, 1, 1e-6);
}

TEST(FreeLists, SurviveDegenerateInput) {
  EXPECT_THAT(OfLists({}, 2).item_scores, ElementsAre(0, 0));
  EXPECT_THAT(OfLists({{}, {}}, 0).competences, ElementsAre(0, 0));
  EXPECT_THAT(OfLists({{}, {1, 1}}, 2).item_scores, ElementsAre(Lt(0), Gt(0)));
  const Consensus same = OfLists({{0, 1}, {1, 0}, {0, 1}}, 2);
  EXPECT_THAT(same.item_scores, Each(testing::AllOf(Gt(0), Lt(100))));
  EXPECT_EQ(same.eigenvalue_ratio, kMaxEigenvalueRatio);
  EXPECT_THROW(OfLists({{2}}, 2), Error);
  EXPECT_THROW(OfLists(std::vector<std::vector<uint32_t>>(kMaxInformants + 1), 1), TooBig);
}

TEST(FreeLists, StayFiniteOnSmallRandomInput) {
  Random random(3);
  Monitor monitor;
  for (int trial = 0; trial < 2000; ++trial) {
    const uint32_t item_count = 1 + random.Below(6);
    std::vector<FreeList> lists(random.Below(7));
    for (FreeList& list : lists) {
      for (int i = random.Below(5); i > 0; --i) list.items.push_back(random.Below(item_count));
      for (int i = random.Below(3); i > 0; --i) list.prompts.push_back(random.Below(item_count));
    }
    const Consensus consensus = FreeListConsensus(lists, item_count, monitor);
    double sum = consensus.eigenvalue_ratio;
    for (const double score : consensus.item_scores) sum += score;
    for (const double competence : consensus.competences) sum += competence;
    ASSERT_TRUE(std::isfinite(sum)) << trial;
  }
}

TEST(Rankings, ReverseInformantsWhoRankTheOtherWay) {
  const Consensus mixed = OfRanks({{4, 3, 2, 1}, {1, 2, 3, 4}, {2, 1, 3, 4}, {1, 2, 4, 3}});
  const Consensus aligned = OfRanks({{1, 2, 3, 4}, {1, 2, 3, 4}, {2, 1, 3, 4}, {1, 2, 4, 3}});
  EXPECT_TRUE(std::ranges::is_sorted(mixed.item_scores));
  EXPECT_THAT(mixed.item_scores, Pointwise(DoubleNear(1e-3), aligned.item_scores));
  EXPECT_THAT(mixed.competences, Each(Gt(0.7)));
  EXPECT_NEAR(mixed.eigenvalue_ratio, aligned.eigenvalue_ratio, 1e-6);
}

TEST(Rankings, SurviveDegenerateInput) {
  EXPECT_THAT(OfRanks({}).item_scores, ElementsAre());
  EXPECT_THAT(OfRanks({{}, {}}).competences, ElementsAre(0, 0));
  EXPECT_THAT(OfRanks({{1, 1}, {2, 1}}).item_scores, Pointwise(DoubleNear(0.01), {1.0, -1.0}));
  EXPECT_THAT(OfRanks({{1, 2}, {2, 1}}).item_scores, ElementsAre(Lt(0), Gt(0)));
  EXPECT_THROW(OfRanks({{1, 2}, {1}}), Error);
  EXPECT_THROW(OfRanks({{1, NAN}}), Error);
}

}  // namespace
}  // namespace scales
