// CoNLL-U files.
#include "core/text/conllu.h"

#include <sstream>

#include "tools/fuzz/fuzz.h"

namespace scales {
namespace {

void FuzzConllu(std::string_view bytes) {
  Monitor monitor;
  std::istringstream in{std::string(bytes)};
  ReadConllu(in, monitor, CheckDocument);
}

}  // namespace
}  // namespace scales

SCALES_FUZZ(scales::FuzzConllu)
