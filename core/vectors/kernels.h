// Inner loops, in the widest SIMD that the processor has. Results are the same from run to run, but
// their last bits differ between instruction sets. Spans in one call have the same size unless a
// comment says otherwise.
#pragma once

#include <cstdint>
#include <span>

namespace scales {

float Dot(std::span<const float> a, std::span<const float> b);

// sum += weight * x.
void AddScaled(float weight, std::span<const float> x, std::span<float> sum);

// Scales x to length 1 and returns its old length. Zero stays zero.
float Normalize(std::span<float> x);

int32_t DotCodes(std::span<const int8_t> a, std::span<const int8_t> b);
void AddScaledCodes(float weight, std::span<const int8_t> codes, std::span<float> sum);

// out[i] = units[i] * the dot product of `query` with row i of `codes`.
void ProjectCodes(const int8_t* codes, const float* units, std::span<const float> query,
                  std::span<float> out);

// The floats in a cache line. The kernels below take rows whose width is a multiple of it.
inline constexpr size_t kLineFloats = 16;

constexpr size_t PaddedWidth(size_t width) {
  return (width + kLineFloats - 1) / kLineFloats * kLineFloats;
}

// The sum of max(a[i], b[i]).
float SumOfLarger(std::span<const float> a, std::span<const float> b);

// Wherever weight * x[i] is above tops[i], puts it there and sets labels[i] to `label`.
void KeepLarger(float weight, std::span<const float> x, uint32_t label, std::span<float> tops,
                std::span<uint32_t> labels);

// sum += weight * each of the rows.
void AddRows(float weight, std::span<const float* const> rows, std::span<float> sum);

// One step of logistic regression that draws outputs[0] to `input` and pushes the other outputs
// away, at `rate`. Adds the input's own step, at `input_rate`, to `input_step`, which may be the
// input itself.
void Contrast(std::span<const float> input, std::span<float* const> outputs, float rate,
              float input_rate, float* input_step);

// The left side of a product: element (i, j) is values[i * row_step + j * column_step].
struct Factor {
  const float* values;
  size_t rows;
  size_t columns;
  size_t row_step;
  size_t column_step;

  Factor Transposed() const { return {values, columns, rows, column_step, row_step}; }
};

// sum += left * right, where `right` and `sum` are stored by rows of `width` floats.
void AddProduct(const Factor& left, const float* right, size_t width, float* sum);

}  // namespace scales
