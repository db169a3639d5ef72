#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace scales {

// Gives each word a class below `class_count`, so that the classes predict one another well in
// `text` (the exchange algorithm of Kneser and Ney 1993). Words are numbered from the commonest.
std::vector<uint8_t> FindWordClasses(std::span<const uint32_t> text, uint32_t word_count,
                                     uint32_t class_count);

}  // namespace scales
