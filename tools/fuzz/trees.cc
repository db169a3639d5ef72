// Penn trees, as a file and as an argument.
#include <sstream>

#include "core/text/penn.h"
#include "tools/fuzz/fuzz.h"

namespace scales {
namespace {

void FuzzTrees(std::string_view bytes) {
  Monitor monitor;
  if (bytes.size() % 2 == 0) {
    std::istringstream in{std::string(bytes)};
    ReadPennTrees(in, monitor, CheckDocument);
    return;
  }
  LooksLikePennTree(bytes);
  ParsePennTrees(bytes, monitor, [](const Tree& tree) {
    Require(ParsePennTree(tree.ToPenn()).size() == tree.size(), "a written tree reads back");
  });
}

}  // namespace
}  // namespace scales

SCALES_FUZZ(scales::FuzzTrees)
