#pragma once

#include <istream>

#include "core/base/monitor.h"
#include "core/vectors/embedding.h"

namespace scales {

// Reads word2vec text, word2vec binary or GloVe from a seekable stream. Names are folded, and the
// first of equal names wins. Rows keep the file's order, and counts are 0. Throws Error, naming the
// line or the binary entry, for what is malformed, and TooBig beyond kMaxDimensions.
VectorTable ReadVectorFile(std::istream& in, Monitor& monitor);

}  // namespace scales
