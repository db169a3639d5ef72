#include "core/vectors/kernels.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/simd.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/vectors/kernels.cc"
#include <hwy/foreach_target.h>
// This must come second.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace scales::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, kLineFloats>;
using Floats = hn::Vec<FloatTag>;
constexpr FloatTag kFloat;
constexpr hn::Rebind<int32_t, FloatTag> kInt;
constexpr hn::Rebind<int8_t, FloatTag> kByte;
constexpr size_t kLanes = hn::MaxLanes(kFloat);

HWY_INLINE auto LoadInts(const int8_t* from) { return hn::PromoteTo(kInt, hn::LoadU(kByte, from)); }
HWY_INLINE Floats Load(const float* from) { return hn::LoadU(kFloat, from); }
HWY_INLINE Floats Load(const int8_t* from) { return hn::ConvertTo(kFloat, LoadInts(from)); }
HWY_INLINE float Total(Floats lanes) { return hn::GetLane(hn::SumOfLanes(kFloat, lanes)); }

// to += weight * x.
HWY_INLINE void Accumulate(Floats weight, Floats x, float* to) {
  hn::StoreU(hn::MulAdd(weight, x, Load(to)), kFloat, to);
}

template <typename T>
HWY_INLINE float DotAny(const T* a, const float* b, size_t size) {
  Floats even = hn::Zero(kFloat);
  Floats odd = even;
  size_t i = 0;
  for (; i + 2 * kLanes <= size; i += 2 * kLanes) {
    even = hn::MulAdd(Load(a + i), Load(b + i), even);
    odd = hn::MulAdd(Load(a + i + kLanes), Load(b + i + kLanes), odd);
  }
  if (i + kLanes <= size) {
    even = hn::MulAdd(Load(a + i), Load(b + i), even);
    i += kLanes;
  }
  float rest = 0;
  for (; i < size; ++i) rest += a[i] * b[i];
  return Total(hn::Add(even, odd)) + rest;
}

template <typename T>
HWY_INLINE void AddScaledAny(float weight, const T* x, float* sum, size_t size) {
  size_t i = 0;
  for (; i + kLanes <= size; i += kLanes) Accumulate(hn::Set(kFloat, weight), Load(x + i), sum + i);
  for (; i < size; ++i) sum[i] += weight * x[i];
}

float Dot(const float* a, const float* b, size_t size) { return DotAny(a, b, size); }

void AddScaled(float weight, const float* x, float* sum, size_t size) {
  AddScaledAny(weight, x, sum, size);
}

void AddScaledCodes(float weight, const int8_t* codes, float* sum, size_t size) {
  AddScaledAny(weight, codes, sum, size);
}

int32_t DotCodes(const int8_t* a, const int8_t* b, size_t size) {
  auto lanes = hn::Zero(kInt);
  size_t i = 0;
  for (; i + kLanes <= size; i += kLanes) {
    lanes = hn::Add(lanes, hn::Mul(LoadInts(a + i), LoadInts(b + i)));
  }
  int32_t sum = hn::GetLane(hn::SumOfLanes(kInt, lanes));
  for (; i < size; ++i) sum += a[i] * b[i];
  return sum;
}

void ProjectCodes(const int8_t* codes, const float* units, std::span<const float> query,
                  std::span<float> out) {
  for (size_t row = 0; row < out.size(); ++row) {
    out[row] = units[row] * DotAny(codes + row * query.size(), query.data(), query.size());
  }
}

float SumOfLarger(const float* a, const float* b, size_t size) {
  Floats lanes = hn::Zero(kFloat);
  for (size_t i = 0; i < size; i += kLanes)
    lanes = hn::Add(lanes, hn::Max(Load(a + i), Load(b + i)));
  return Total(lanes);
}

void KeepLarger(float weight, const float* x, uint32_t label, std::span<float> tops,
                uint32_t* labels) {
  constexpr hn::Rebind<uint32_t, FloatTag> kLabel;
  for (size_t i = 0; i < tops.size(); i += kLanes) {
    const Floats offered = hn::Mul(hn::Set(kFloat, weight), Load(x + i));
    const Floats top = Load(tops.data() + i);
    const auto wins = hn::RebindMask(kLabel, hn::Gt(offered, top));
    hn::StoreU(hn::Max(offered, top), kFloat, tops.data() + i);
    hn::StoreU(hn::IfThenElse(wins, hn::Set(kLabel, label), hn::LoadU(kLabel, labels + i)), kLabel,
               labels + i);
  }
}

// AddRows for kVectors vectors from `first` on.
template <size_t kVectors>
HWY_INLINE void AddRowParts(float weight, std::span<const float* const> rows, size_t first,
                            float* sum) {
  Floats parts[kVectors];
#pragma GCC unroll 8
  for (Floats& part : parts) part = hn::Zero(kFloat);
  for (const float* row : rows) {
#pragma GCC unroll 8
    for (size_t i = 0; i < kVectors; ++i)
      parts[i] = hn::Add(parts[i], Load(row + first + i * kLanes));
  }
#pragma GCC unroll 8
  for (size_t i = 0; i < kVectors; ++i)
    Accumulate(hn::Set(kFloat, weight), parts[i], sum + first + i * kLanes);
}

void AddRows(float weight, std::span<const float* const> rows, std::span<float> sum) {
  constexpr size_t kWide = 6;
  size_t i = 0;
  for (; i + kWide * kLanes <= sum.size(); i += kWide * kLanes)
    AddRowParts<kWide>(weight, rows, i, sum.data());
  for (; i < sum.size(); i += kLanes) AddRowParts<1>(weight, rows, i, sum.data());
}

// The logistic function of each lane, as 1 / (1 + (1 - x / 256)^256): within 0.002.
HWY_INLINE Floats Logistic(Floats x) {
  const Floats one = hn::Set(kFloat, 1);
  const Floats bound = hn::Set(kFloat, 12);
  Floats power =
      hn::NegMulAdd(hn::Min(hn::Max(x, hn::Neg(bound)), bound), hn::Set(kFloat, 1.0F / 256), one);
#pragma GCC unroll 8
  for (int i = 0; i < 8; ++i) power = hn::Mul(power, power);
  return hn::Div(one, hn::Add(one, power));
}

// Contrast for a number of outputs that fits the registers. `label` is that of the first.
template <size_t kCount>
void ContrastGroup(std::span<const float> input, float* const* outputs, float label, float rate,
                   float input_rate, float* input_step) {
  float* rows[kCount];
  Floats lanes[kCount];
#pragma GCC unroll 8
  for (size_t k = 0; k < kCount; ++k) {
    rows[k] = outputs[k];
    lanes[k] = hn::Zero(kFloat);
  }
  for (size_t i = 0; i < input.size(); i += kLanes) {
    const Floats x = Load(input.data() + i);
#pragma GCC unroll 8
    for (size_t k = 0; k < kCount; ++k) lanes[k] = hn::MulAdd(x, Load(rows[k] + i), lanes[k]);
  }
#pragma GCC unroll 8
  for (size_t k = 0; k < kCount; ++k) {
    lanes[k] =
        hn::Sub(hn::Set(kFloat, k == 0 ? label : 0), Logistic(hn::SumOfLanes(kFloat, lanes[k])));
  }
  for (size_t i = 0; i < input.size(); i += kLanes) {
    const Floats x = hn::Mul(Load(input.data() + i), hn::Set(kFloat, rate));
    Floats step = hn::Zero(kFloat);
#pragma GCC unroll 8
    for (size_t k = 0; k < kCount; ++k) {
      const Floats output = Load(rows[k] + i);
      step = hn::MulAdd(lanes[k], output, step);
      hn::StoreU(hn::MulAdd(lanes[k], x, output), kFloat, rows[k] + i);
    }
    Accumulate(hn::Set(kFloat, input_rate), step, input_step + i);
  }
}

void Contrast(std::span<const float> input, std::span<float* const> outputs, float rate,
              float input_rate, float* input_step) {
  static constexpr std::array kGroups = {&ContrastGroup<1>, &ContrastGroup<2>, &ContrastGroup<3>,
                                         &ContrastGroup<4>, &ContrastGroup<5>, &ContrastGroup<6>};
  for (size_t first = 0; first < outputs.size(); first += kGroups.size()) {
    const size_t count = std::min(kGroups.size(), outputs.size() - first);
    kGroups[count - 1](input, &outputs[first], first == 0 ? 1 : 0, rate, input_rate, input_step);
  }
}

// A tile of the product, kRows by kVectors vectors, that stays in registers.
template <size_t kRows, size_t kVectors>
HWY_INLINE void AddTile(const Factor& left, size_t row, const float* right, size_t width,
                        float* sum) {
  Floats tile[kRows * kVectors];
  const auto cell = [=](size_t t) {
    return sum + (row + t / kVectors) * width + t % kVectors * kLanes;
  };
#pragma GCC unroll 16
  for (size_t t = 0; t < kRows * kVectors; ++t) tile[t] = Load(cell(t));
  const float* values = left.values + row * left.row_step;
  for (size_t j = 0; j < left.columns; ++j) {
#pragma GCC unroll 16
    for (size_t t = 0; t < kRows * kVectors; ++t) {
      const float weight = values[t / kVectors * left.row_step + j * left.column_step];
      tile[t] = hn::MulAdd(hn::Set(kFloat, weight), Load(right + j * width + t % kVectors * kLanes),
                           tile[t]);
    }
  }
#pragma GCC unroll 16
  for (size_t t = 0; t < kRows * kVectors; ++t) hn::StoreU(tile[t], kFloat, cell(t));
}

template <size_t kVectors>
void AddStrip(const Factor& left, const float* right, size_t width, float* sum) {
  size_t row = 0;
  for (; row + 4 <= left.rows; row += 4) AddTile<4, kVectors>(left, row, right, width, sum);
  for (; row < left.rows; ++row) AddTile<1, kVectors>(left, row, right, width, sum);
}

void AddProduct(const Factor& left, const float* right, size_t width, float* sum) {
  constexpr size_t kWide = kLanes == 16 ? 4 : 2;  // AVX-512 has twice the registers.
  size_t i = 0;
  for (; i + kWide * kLanes <= width; i += kWide * kLanes) {
    AddStrip<kWide>(left, right + i, width, sum + i);
  }
  for (; i < width; i += kLanes) AddStrip<1>(left, right + i, width, sum + i);
}

}  // namespace
}  // namespace scales::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scales {

float Dot(std::span<const float> a, std::span<const float> b) {
  return SCALES_DISPATCH(Dot)(a.data(), b.data(), a.size());
}

void AddScaled(float weight, std::span<const float> x, std::span<float> sum) {
  SCALES_DISPATCH(AddScaled)(weight, x.data(), sum.data(), x.size());
}

float Normalize(std::span<float> x) {
  double square = Dot(x, x);
  if (square < 1e-30 || square > 1e30) {  // The squares may have left the range of a float.
    square = 0;
    for (const double value : x) square += value * value;
  }
  if (square == 0) return 0;
  const double length = std::sqrt(square);
  const double scale = 1 / length;
  for (float& value : x) value = static_cast<float>(value * scale);
  return static_cast<float>(length);
}

int32_t DotCodes(std::span<const int8_t> a, std::span<const int8_t> b) {
  return SCALES_DISPATCH(DotCodes)(a.data(), b.data(), a.size());
}

void AddScaledCodes(float weight, std::span<const int8_t> codes, std::span<float> sum) {
  SCALES_DISPATCH(AddScaledCodes)(weight, codes.data(), sum.data(), codes.size());
}

void ProjectCodes(const int8_t* codes, const float* units, std::span<const float> query,
                  std::span<float> out) {
  SCALES_DISPATCH(ProjectCodes)(codes, units, query, out);
}

float SumOfLarger(std::span<const float> a, std::span<const float> b) {
  return SCALES_DISPATCH(SumOfLarger)(a.data(), b.data(), a.size());
}

void KeepLarger(float weight, std::span<const float> x, uint32_t label, std::span<float> tops,
                std::span<uint32_t> labels) {
  SCALES_DISPATCH(KeepLarger)(weight, x.data(), label, tops, labels.data());
}

void AddRows(float weight, std::span<const float* const> rows, std::span<float> sum) {
  SCALES_DISPATCH(AddRows)(weight, rows, sum);
}

void Contrast(std::span<const float> input, std::span<float* const> outputs, float rate,
              float input_rate, float* input_step) {
  SCALES_DISPATCH(Contrast)(input, outputs, rate, input_rate, input_step);
}

void AddProduct(const Factor& left, const float* right, size_t width, float* sum) {
  SCALES_DISPATCH(AddProduct)(left, right, width, sum);
}

}  // namespace scales
#endif
