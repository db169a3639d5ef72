#pragma once

#include <span>
#include <vector>

namespace scales {

// Elements that are either owned or viewed in place in a linked-in image (image.h), so that one
// type serves a model built at run time and one that was never loaded.
template <typename T>
class Array {
 public:
  Array() = default;
  Array(std::vector<T> owned) : owned_(std::move(owned)) {}

  // The viewed memory must outlive the array.
  static Array View(std::span<const T> elements) {
    Array array;
    array.viewed_ = elements;
    return array;
  }

  const T* data() const { return viewed_.empty() ? owned_.data() : viewed_.data(); }
  size_t size() const { return viewed_.empty() ? owned_.size() : viewed_.size(); }
  bool empty() const { return size() == 0; }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size(); }
  const T& operator[](size_t index) const { return data()[index]; }
  std::span<const T> Slice(size_t first, size_t count) const { return {data() + first, count}; }

  // Copies viewed elements first.
  std::vector<T>& Edit() {
    if (!viewed_.empty()) {
      owned_.assign(viewed_.begin(), viewed_.end());
      viewed_ = {};
    }
    return owned_;
  }

 private:
  std::vector<T> owned_;
  std::span<const T> viewed_;
};

}  // namespace scales
