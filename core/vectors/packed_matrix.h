#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/base/array.h"
#include "core/base/bytes.h"
#include "core/vectors/matrix.h"

namespace scales {

// Vectors as queries read them: a direction in signed bytes and a length, a quarter of the size of
// floats. The cosine with a zero vector is 0. Thread-safe.
class PackedMatrix {
 public:
  PackedMatrix() = default;
  explicit PackedMatrix(const Matrix& matrix);

  // The rows must be as wide as those already here.
  void Append(const Matrix& matrix);

  size_t rows() const { return lengths_.size(); }
  size_t width() const { return width_; }
  float Length(size_t row) const { return lengths_[row]; }

  std::vector<float> Row(size_t row) const;
  // sum += weight * the row scaled to length 1.
  void AddDirection(size_t row, float weight, std::span<float> sum) const;

  float Cosine(size_t a, size_t b) const;
  // The dot product of `query` with the row scaled to length 1: a cosine if `query` has length 1.
  float Project(size_t row, std::span<const float> query) const;
  // Project for each of the first out.size() rows.
  void ProjectAll(std::span<const float> query, std::span<float> out) const;

  // For a stored blob. Decode throws Corrupt.
  void Encode(std::string& out) const;
  static PackedMatrix Decode(ByteReader& in, size_t rows, size_t width);

  template <typename Archive>
  void Visit(Archive& archive) {
    archive(width_, codes_, units_, lengths_);
  }

 private:
  std::span<const int8_t> Codes(size_t row) const { return codes_.Slice(row * width_, width_); }

  uint64_t width_ = 0;
  Array<int8_t> codes_;
  Array<float> units_;  // Times a row's codes, gives length 1.
  Array<float> lengths_;
};

}  // namespace scales
