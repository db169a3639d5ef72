#include "core/vectors/weights.h"

#include <sys/mman.h>

#include <algorithm>
#include <new>

namespace scales {
namespace {

constexpr size_t kRowsPerPoll = 256;

float* AllocateLines(size_t floats) {
  constexpr size_t kHugePage = 2 << 20;
  const size_t bytes = floats * sizeof(float);
  const size_t alignment = bytes < kHugePage ? kLineFloats * sizeof(float) : kHugePage;
  const size_t rounded = (bytes / alignment + 1) * alignment;
  void* memory = std::aligned_alloc(alignment, rounded);
  if (memory == nullptr) throw std::bad_alloc();
  // Rows are visited at random, so with small pages most visits would miss the TLB.
  if (alignment == kHugePage) madvise(memory, rounded, MADV_HUGEPAGE);
  return static_cast<float*>(memory);
}

}  // namespace

Weights::Weights(size_t rows, size_t width, Monitor& monitor, const Matrix& start)
    : rows_(rows),
      width_(width),
      padded_width_(PaddedWidth(width)),
      values_(AllocateLines(rows * padded_width_), &std::free) {
  for (size_t row = 0; row < rows; ++row) {
    if (row % kRowsPerPoll == 0) monitor.Poll();
    std::ranges::fill((*this)[row], 0.0F);
    if (row < start.rows()) std::ranges::copy(start[row], (*this)[row].begin());
  }
}

void Weights::Randomize(size_t first, float bound, Random& random, Monitor& monitor) {
  for (size_t row = first; row < rows_; ++row) {
    if (row % kRowsPerPoll == 0) monitor.Poll();
    for (float& value : (*this)[row].first(width_)) value = (2 * random.Uniform() - 1) * bound;
  }
}

Matrix Weights::Finish(Monitor& monitor) && {
  Matrix matrix(0, width_);
  matrix.Reserve(rows_);
  for (size_t row = 0; row < rows_; ++row) {
    if (row % kRowsPerPoll == 0) monitor.Poll();
    matrix.Append((*this)[row].first(width_));
  }
  values_.reset();
  return matrix;
}

}  // namespace scales
