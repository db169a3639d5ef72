#pragma once

#include <optional>
#include <string_view>

#include "core/base/vocabulary.h"

namespace scales {

enum class Comparison : uint8_t { kPlain, kComparative, kSuperlative };

struct Inflected {
  uint32_t base = 0;
  Comparison comparison = Comparison::kPlain;
};

// The word among `bases` that `word` is the comparative or superlative of, judged by its spelling.
std::optional<Inflected> FindInflected(std::string_view word, const Vocabulary& bases);

}  // namespace scales
