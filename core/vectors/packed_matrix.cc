#include "core/vectors/packed_matrix.h"

#include <algorithm>
#include <cmath>

#include "core/vectors/kernels.h"
#include "core/vectors/stored_floats.h"

namespace scales {
namespace {

float UnitOf(std::span<const int8_t> codes) {
  const int32_t square = DotCodes(codes, codes);
  return square == 0 ? 0 : 1 / std::sqrt(static_cast<float>(square));
}

}  // namespace

PackedMatrix::PackedMatrix(const Matrix& matrix) : width_(matrix.width()) {
  std::vector<int8_t> codes(matrix.rows() * width_);
  std::vector<float> units(matrix.rows());
  std::vector<float> lengths(matrix.rows());
  std::vector<float> direction;
  for (size_t row = 0; row < matrix.rows(); ++row) {
    direction.assign(matrix[row].begin(), matrix[row].end());
    const float length = Normalize(direction);
    if (length == 0 || !std::isfinite(length)) continue;
    float largest = 0;
    for (const float value : direction) largest = std::max(largest, std::abs(value));
    const float scale = INT8_MAX / largest;
    const std::span<int8_t> out(&codes[row * width_], width_);
    std::ranges::transform(direction, out.begin(), [scale](float value) {
      return static_cast<int8_t>(value * scale + std::copysign(0.5F, value));
    });
    units[row] = UnitOf(out);
    lengths[row] = length;
  }
  codes_ = std::move(codes);
  units_ = std::move(units);
  lengths_ = std::move(lengths);
}

void PackedMatrix::Append(const Matrix& matrix) {
  const PackedMatrix more(matrix);
  const auto extend = [](auto& array, const auto& tail) {
    array.Edit().insert(array.Edit().end(), tail.begin(), tail.end());
  };
  extend(codes_, more.codes_);
  extend(units_, more.units_);
  extend(lengths_, more.lengths_);
}

std::vector<float> PackedMatrix::Row(size_t row) const {
  std::vector<float> values(width_);
  AddDirection(row, lengths_[row], values);
  return values;
}

void PackedMatrix::AddDirection(size_t row, float weight, std::span<float> sum) const {
  AddScaledCodes(weight * units_[row], Codes(row), sum);
}

float PackedMatrix::Cosine(size_t a, size_t b) const {
  const auto dot = static_cast<float>(DotCodes(Codes(a), Codes(b)));
  return std::clamp(dot * (units_[a] * units_[b]), -1.0F, 1.0F);
}

float PackedMatrix::Project(size_t row, std::span<const float> query) const {
  float projection = 0;
  ProjectCodes(Codes(row).data(), &units_[row], query, {&projection, 1});
  return projection;
}

void PackedMatrix::ProjectAll(std::span<const float> query, std::span<float> out) const {
  ProjectCodes(codes_.data(), units_.data(), query, out);
}

void PackedMatrix::Encode(std::string& out) const {
  out.append(codes_.begin(), codes_.end());
  AppendWeights(out, lengths_.Slice(0, rows()));
}

PackedMatrix PackedMatrix::Decode(ByteReader& in, size_t rows, size_t width) {
  if (width > kMaxDimensions || rows > in.remaining()) throw Corrupt("stored vectors are damaged");
  const std::string_view codes = in.Bytes(rows * width);
  PackedMatrix matrix;
  matrix.width_ = width;
  matrix.codes_ = std::vector<int8_t>(codes.begin(), codes.end());
  matrix.lengths_ = ReadWeights(in, rows);
  for (size_t row = 0; row < rows; ++row) matrix.units_.Edit().push_back(UnitOf(matrix.Codes(row)));
  return matrix;
}

}  // namespace scales
