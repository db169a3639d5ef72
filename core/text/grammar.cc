#include "core/text/grammar.h"

#include "core/base/embed.h"
#include "core/base/image.h"

SCALES_EMBED(ParserImage, "model/parser.bin")

namespace scales {

const Grammar& BuiltInGrammar() {
  static const Grammar grammar = [] {
    Grammar viewed;
    ImageReader reader(ParserImage());
    reader(viewed);
    return viewed;
  }();
  return grammar;
}

}  // namespace scales
