// Images are the linked-in models' format: a type's fields in order, in native byte order. A number
// is its bytes. An Array is a 64-bit length, padding to a multiple of 64 bytes, then its elements,
// so reading an image only sets pointers. Images are built with the library and trusted; nothing
// that a database stores is one.
//
// A type takes part by listing its fields:
//   template <typename Archive> void Visit(Archive& archive) { archive(width_, values_); }
#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/base/array.h"
#include "core/base/error.h"

namespace scales {

inline constexpr size_t kImageAlignment = 64;

class ImageWriter {
 public:
  template <typename... Fields>
  void operator()(Fields&... fields) {
    (Write(fields), ...);
  }

  const std::string& bytes() const { return bytes_; }

 private:
  template <typename T>
  void Write(Array<T>& array) {
    static_assert(std::is_trivially_copyable_v<T>);
    uint64_t size = array.size();
    Write(size);
    bytes_.append(-bytes_.size() % kImageAlignment, '\0');
    bytes_.append(reinterpret_cast<const char*>(array.data()), size * sizeof(T));
  }

  template <typename T>
  void Write(T& field) {
    if constexpr (std::is_arithmetic_v<T>) {
      bytes_.append(reinterpret_cast<const char*>(&field), sizeof field);
    } else {
      field.Visit(*this);
    }
  }

  std::string bytes_;
};

class ImageReader {
 public:
  // `image` must be aligned for its elements and outlive what is read from it.
  explicit ImageReader(std::string_view image) : image_(image) {}

  template <typename... Fields>
  void operator()(Fields&... fields) {
    (Read(fields), ...);
  }

 private:
  const char* Take(size_t size) {
    if (offset_ + size > image_.size()) throw Error("a linked-in model does not match this build");
    offset_ += size;
    return image_.data() + offset_ - size;
  }

  template <typename T>
  void Read(Array<T>& array) {
    uint64_t size = 0;
    Read(size);
    Take(-offset_ % kImageAlignment);
    array = Array<T>::View({reinterpret_cast<const T*>(Take(size * sizeof(T))), size});
  }

  template <typename T>
  void Read(T& field) {
    if constexpr (std::is_arithmetic_v<T>) {
      std::memcpy(&field, Take(sizeof field), sizeof field);
    } else {
      field.Visit(*this);
    }
  }

  std::string_view image_;
  size_t offset_ = 0;
};

}  // namespace scales
