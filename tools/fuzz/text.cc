// Running text: the segmenter, tagger and parser, and folding.
#include "core/text/analyzer.h"
#include "core/text/unicode.h"
#include "tools/fuzz/fuzz.h"

namespace scales {
namespace {

void FuzzText(std::string_view text) {
  Monitor monitor;
  const Document document = Analyze(text, monitor);
  CheckDocument(text, document);
  for (const Sentence& sentence : document) {
    for (const Token& token : sentence.tokens) {
      Require(!token.word.empty() && IsUtf8(token.word), "a word is UTF-8");
      size_t offset = token.begin;
      Require(NextCodePoint(text, offset) >= 0, "a token starts with a whole character");
    }
  }
  Fold(text);
}

}  // namespace
}  // namespace scales

SCALES_FUZZ(scales::FuzzText)
