#pragma once

#include <cstdlib>
#include <memory>
#include <span>

#include "core/base/monitor.h"
#include "core/base/prefetch.h"
#include "core/base/random.h"
#include "core/vectors/kernels.h"
#include "core/vectors/matrix.h"

namespace scales {

// A matrix in training. Each row is padded with zeros to whole cache lines, so that the kernels
// need no remainder loop and threads that write different rows never share a line.
class Weights {
 public:
  // Holds the rows of `start`, then zeros.
  Weights(size_t rows, size_t width, Monitor& monitor, const Matrix& start = {});

  size_t rows() const { return rows_; }
  size_t padded_width() const { return padded_width_; }
  std::span<float> operator[](size_t row) const {
    return {values_ + row * padded_width_, padded_width_};
  }

  void Prefetch(size_t row) const {
    for (size_t i = 0; i < padded_width_; i += kLineFloats) PrefetchLine(&(*this)[row][i]);
  }

  // Fills the rows from `first` on with values between -bound and bound.
  void Randomize(size_t first, float bound, Random& random, Monitor& monitor);

  // Frees the padded rows.
  Matrix Finish(Monitor& monitor) &&;

 private:
  size_t rows_;
  size_t width_;
  size_t padded_width_;
  std::unique_ptr<void, void (*)(void*)> memory_;
  float* values_;
};

}  // namespace scales
