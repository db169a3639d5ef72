#include "core/vectors/weights.h"

#include <sys/mman.h>

#include <algorithm>
#include <new>

namespace scales {
namespace {

constexpr size_t kRowsPerPoll = 256;
constexpr size_t kHugePage = 2 << 20;

}  // namespace

Weights::Weights(size_t rows, size_t width, Monitor& monitor, const Matrix& start)
    : rows_(rows), width_(width), padded_width_(PaddedWidth(width)), memory_(nullptr, &std::free) {
  const size_t bytes = rows * padded_width_ * sizeof(float);
  const size_t alignment = bytes < kHugePage ? kLineFloats * sizeof(float) : kHugePage;
  // Large blocks come zeroed from the system, page by page as the threads first use them.
  size_t room = bytes + alignment;
  memory_.reset(std::calloc(room, 1));
  void* aligned = memory_.get();
  if (aligned == nullptr) throw std::bad_alloc();
  values_ = static_cast<float*>(std::align(alignment, bytes, aligned, room));
  // Rows are visited at random, so with small pages most visits would miss the TLB.
  if (alignment == kHugePage) madvise(values_, bytes, MADV_HUGEPAGE);
  for (size_t row = 0; row < std::min(rows, start.rows()); ++row) {
    if (row % kRowsPerPoll == 0) monitor.Poll();
    std::ranges::copy(start[row], (*this)[row].begin());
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
  memory_.reset();
  return matrix;
}

}  // namespace scales
