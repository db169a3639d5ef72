#include "core/text/classifier.h"

#include <gmock/gmock.h>

#include "core/base/random.h"
#include "core/base/simd.h"

namespace scales {
namespace {

// Weights from -1 to 1 make many ties.
template <size_t kWidth>
void ExpectPlainChoices(uint32_t weight_range) {
  constexpr size_t kRows = 50;
  Random random(kWidth);
  std::vector<int8_t> weights(kRows * kWidth);
  for (int8_t& weight : weights) weight = random.Below(weight_range) - weight_range / 2;
  const Classifier<kWidth> classifier{weights};
  for (size_t count = 1; count <= FeatureList::kCapacity; ++count) {
    FeatureList features;
    for (size_t i = 0; i < count; ++i) features.Add(random.Next());
    std::array<int, kWidth> scores{};
    for (const uint32_t hash : features.hashes()) {
      for (size_t i = 0; i < kWidth; ++i)
        scores[i] += weights[FeatureRow(hash, kRows) * kWidth + i];
    }
    const uint64_t allowed = (random.Next() | 2) & FirstClasses(kWidth);
    Decision<kWidth> decision;
    decision.Prepare(classifier, features);
    EXPECT_EQ(decision.Choose(allowed), BestClass(scores, allowed));
  }
}

TEST(Decision, MatchesPlainLoopsOnEveryInstructionSet) {
  const Simd widest = simd_in_use;
  for (const Simd simd : {Simd::kBaseline, Simd::kAvx2, Simd::kAvx512}) {
    simd_in_use = std::min(widest, simd);
    for (const uint32_t weight_range : {3, 255}) {
      ExpectPlainChoices<4>(weight_range);
      ExpectPlainChoices<32>(weight_range);
      ExpectPlainChoices<64>(weight_range);
    }
  }
}

}  // namespace
}  // namespace scales
