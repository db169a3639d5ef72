#include "core/base/turns.h"

#include <gmock/gmock.h>

#include "core/base/error.h"

namespace scales {
namespace {

Job CountTo(size_t end, size_t& count) {
  for (count = 0; count < end; ++count) co_await kNextTurn;
}

Job FailOrHold(bool fail, std::shared_ptr<int> held) {
  co_await kNextTurn;
  if (fail) throw Error("failed");
  for (;; ++*held) co_await kNextTurn;
}

TEST(Turns, FinishJobsOfAnyLength) {
  std::vector<size_t> counts(9, 99);
  RunInTurns(counts.size(), [&](size_t i) { return CountTo(i * 3 % 5, counts[i]); });
  EXPECT_THAT(counts, testing::ElementsAre(0, 3, 1, 4, 2, 0, 3, 1, 4));
}

TEST(Turns, PassOnAFailureAndFreeTheOtherJobs) {
  const auto held = std::make_shared<int>();
  EXPECT_THROW(RunInTurns(3, [&](size_t i) { return FailOrHold(i == 1, held); }), Error);
  EXPECT_EQ(held.use_count(), 1);
}

}  // namespace
}  // namespace scales
