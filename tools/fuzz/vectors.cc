// word2vec and GloVe files.
#include <sstream>

#include "core/vectors/packed_matrix.h"
#include "core/vectors/vector_file.h"
#include "tools/fuzz/fuzz.h"

namespace scales {
namespace {

void FuzzVectors(std::string_view bytes) {
  Monitor monitor;
  std::istringstream in{std::string(bytes)};
  const VectorTable table = ReadVectorFile(in, monitor);
  Require(table.names.size() == table.vectors.rows(), "each name has a vector");
  const PackedMatrix packed(table.vectors);
  for (size_t row = 0; row < table.vectors.rows(); ++row) {
    for (const float value : table.vectors[row]) {
      Require(std::abs(value) <= kMaxVectorValue, "a value can be stored");
    }
    Require(std::abs(packed.Cosine(0, row)) < 1.1, "a cosine is a number");
  }
}

}  // namespace
}  // namespace scales

SCALES_FUZZ(scales::FuzzVectors)
