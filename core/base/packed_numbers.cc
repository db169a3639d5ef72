// The layout is the count, two bits for each number's size, the numbers' low bytes, and padding
// that lets the last one be read whole.
#include "core/base/packed_numbers.h"

#include <bit>
#include <cstring>

namespace scales {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr size_t kWhole = sizeof(uint32_t);

size_t HeaderBytes(size_t count) { return kWhole + (count + 3) / 4; }

}  // namespace

std::string PackNumbers(std::span<const uint32_t> numbers) {
  const uint32_t count = numbers.size();
  size_t at = HeaderBytes(count);
  std::string packed(at + kWhole * (count + 1), '\0');
  std::memcpy(packed.data(), &count, kWhole);
  for (size_t i = 0; i < count; ++i) {
    const int spare_bytes = std::countl_zero(numbers[i] | 1) / 8;
    packed[kWhole + i / 4] |= static_cast<char>(spare_bytes << i % 4 * 2);
    std::memcpy(&packed[at], &numbers[i], kWhole);
    at += kWhole - spare_bytes;
  }
  packed.resize(at + kWhole);
  return packed;
}

void UnpackNumbers(std::string_view packed, std::vector<uint32_t>& numbers) {
  uint32_t count = 0;
  std::memcpy(&count, packed.data(), kWhole);
  numbers.resize(count);
  const char* at = &packed[HeaderBytes(count)];
  for (size_t i = 0; i < count; ++i) {
    const int spare_bytes = static_cast<uint8_t>(packed[kWhole + i / 4]) >> i % 4 * 2 & 3;
    uint32_t whole = 0;
    std::memcpy(&whole, at, kWhole);
    numbers[i] = whole & UINT32_MAX >> 8 * spare_bytes;
    at += kWhole - spare_bytes;
  }
}

}  // namespace scales
