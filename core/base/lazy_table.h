#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace scales {

// Values that are each made once, when first asked for. Thread-safe.
template <typename T>
class LazyTable {
 public:
  // `size` must be the same in every call.
  template <typename Make>
  const T& Get(size_t index, size_t size, const Make& make) const {
    const std::lock_guard lock(*mutex_);
    values_.resize(size);
    if (!values_[index]) values_[index] = std::make_unique<T>(make());
    return *values_[index];
  }

 private:
  std::unique_ptr<std::mutex> mutex_ = std::make_unique<std::mutex>();
  mutable std::vector<std::unique_ptr<T>> values_;
};

}  // namespace scales
