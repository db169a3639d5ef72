#include "core/text/classifier.h"

#include "core/base/simd.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/text/classifier.cc"
#include <hwy/foreach_target.h>
// This must come second.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace scales::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <size_t kWidth>
int ChooseClass(std::span<const int8_t* const> rows, uint64_t allowed) {
  constexpr hn::CappedTag<int16_t, kWidth> kScore;
  constexpr hn::Rebind<int8_t, decltype(kScore)> kWeight;
  constexpr size_t kLanes = hn::MaxLanes(kScore);
  constexpr size_t kVectors = kWidth / kLanes;
  hn::Vec<decltype(kScore)> sums[kVectors];
#pragma GCC unroll 8
  for (auto& sum : sums) sum = hn::Zero(kScore);
#pragma GCC unroll 4
  for (const int8_t* row : rows) {
#pragma GCC unroll 8
    for (size_t i = 0; i < kVectors; ++i) {
      sums[i] = hn::Add(sums[i], hn::PromoteTo(kScore, hn::LoadU(kWeight, row + i * kLanes)));
    }
  }
  auto top = hn::Set(kScore, INT16_MIN);
#pragma GCC unroll 8
  for (size_t i = 0; i < kVectors; ++i) {
    const uint64_t bits = allowed >> i * kLanes;
    const auto open = hn::LoadMaskBits(kScore, reinterpret_cast<const uint8_t*>(&bits));
    sums[i] = hn::IfThenElse(open, sums[i], hn::Set(kScore, INT16_MIN));
    top = hn::Max(top, sums[i]);
  }
  top = hn::MaxOfLanes(kScore, top);
  uint64_t winners = 0;
#pragma GCC unroll 8
  for (size_t i = 0; i < kVectors; ++i) {
    uint64_t bits = 0;
    hn::StoreMaskBits(kScore, hn::Eq(sums[i], top), reinterpret_cast<uint8_t*>(&bits));
    winners |= bits << i * kLanes;
  }
  return __builtin_ctzll(winners);
}

}  // namespace
}  // namespace scales::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scales {

template <size_t kWidth>
int Decision<kWidth>::Choose(uint64_t allowed) const {
  return SCALES_DISPATCH(ChooseClass<kWidth>)({rows_.data(), size_}, allowed);
}

template class Decision<4>;
template class Decision<32>;
template class Decision<64>;

}  // namespace scales
#endif
