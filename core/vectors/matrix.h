#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace scales {

inline constexpr size_t kMaxDimensions = 4096;
// In size. Sums of squares of such values are still finite.
inline constexpr float kMaxVectorValue = 1e15F;

// A vector a row, as training writes them.
class Matrix {
 public:
  Matrix() = default;
  Matrix(size_t rows, size_t width) : width_(width), values_(rows * width) {}

  size_t rows() const { return width_ == 0 ? 0 : values_.size() / width_; }
  size_t width() const { return width_; }
  std::span<float> operator[](size_t row) { return {values_.data() + row * width_, width_}; }
  std::span<const float> operator[](size_t row) const {
    return {values_.data() + row * width_, width_};
  }

  // The first row sets the width of an empty matrix; the others must have it.
  void Append(std::span<const float> row) {
    width_ = row.size();
    values_.insert(values_.end(), row.begin(), row.end());
  }

  // Makes room for that many rows of the present width.
  void Reserve(size_t rows) { values_.reserve(rows * width_); }

  // Drops the rows after that many.
  void Truncate(size_t rows) { values_.resize(std::min(rows, this->rows()) * width_); }

  bool operator==(const Matrix&) const = default;

 private:
  size_t width_ = 0;
  std::vector<float> values_;
};

}  // namespace scales
