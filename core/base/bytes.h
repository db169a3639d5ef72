// Numbers and strings in stored blobs. Numbers are LEB128; a string is its length, then its bytes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/error.h"

namespace scales {

inline void AppendNumber(std::string& out, uint64_t number) {
  for (; number >= 0x80; number >>= 7) out.push_back(static_cast<char>(number | 0x80));
  out.push_back(static_cast<char>(number));
}

inline void AppendString(std::string& out, std::string_view text) {
  AppendNumber(out, text.size());
  out.append(text);
}

// Reads untrusted bytes: whatever is cut short or out of range throws Corrupt.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  bool done() const { return rest_.empty(); }
  size_t remaining() const { return rest_.size(); }

  std::string_view Bytes(uint64_t size) {
    if (size > rest_.size()) throw Corrupt("a stored blob is cut short");
    const std::string_view bytes = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return bytes;
  }

  uint64_t Number(uint64_t most = UINT64_MAX) {
    uint64_t number = 0;
    for (int shift = 0; shift < 64; shift += 7) {
      const auto byte = static_cast<uint8_t>(Bytes(1)[0]);
      number |= static_cast<uint64_t>(byte & 0x7F) << shift;
      if (byte < 0x80 && number <= most) return number;
      if (byte < 0x80) break;
    }
    throw Corrupt("a stored number is out of range");
  }

  std::string_view String() { return Bytes(Number()); }

 private:
  std::string_view rest_;
};

}  // namespace scales
