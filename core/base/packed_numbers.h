// Numbers for temporary files that are read many times. Their sizes are kept apart from their
// bytes, so reading takes no branch (Stream VByte; Lemire, Kurz and Rupp 2018).
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scales {

std::string PackNumbers(std::span<const uint32_t> numbers);

// `packed` is trusted: it must come from PackNumbers.
void UnpackNumbers(std::string_view packed, std::vector<uint32_t>& numbers);

}  // namespace scales
