#pragma once

#include <cstdint>
#include <vector>

#include "core/base/vocabulary.h"
#include "core/vectors/matrix.h"

namespace scales {

// Named vectors. Row i belongs to names[i], which training saw counts[i] times.
struct VectorTable {
  Vocabulary names;
  std::vector<int64_t> counts;
  Matrix vectors;
};

// Words and the contexts that predict them, in one space. Imported vectors have no contexts.
struct Embedding {
  VectorTable words;
  VectorTable contexts;
};

}  // namespace scales
