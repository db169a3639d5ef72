// What the fuzz targets share. A target may refuse its input with an Error; any other exception,
// a sanitizer report or a broken promise is a finding.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string_view>

#include "core/base/error.h"
#include "core/text/phrase_tree.h"
#include "core/text/stored_parse.h"

#define SCALES_FUZZ(function)                                               \
  extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) { \
    try {                                                                   \
      function({reinterpret_cast<const char*>(data), size});                \
    } catch (const scales::Error&) {                                        \
    }                                                                       \
    return 0;                                                               \
  }

namespace scales {

inline void Require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

// What every reader promises of a parse, and training relies on.
inline void CheckDocument(std::string_view text, const Document& document) try {
  size_t end = 0;
  for (const Sentence& sentence : document) {
    Require(!sentence.tokens.empty(), "a sentence has tokens");
    for (const Token& token : sentence.tokens) {
      Require(end <= token.begin && token.begin <= token.end && token.end <= text.size(),
              "tokens lie in order inside the text");
      Require(token.head >= kNoHead && token.head < std::ssize(sentence.tokens),
              "a head is in its sentence");
      end = token.end;
    }
    Require(!FindHeadCycle(sentence), "heads form a tree");
    Require(PhraseTree(sentence, text).leaves().size() == sentence.tokens.size(),
            "a tree has a leaf for each token");
  }
  const std::string stored = EncodeParse(text, document);
  Require(EncodeParse(text, DecodeParse(text, stored)) == stored, "a stored parse reads back");
} catch (const Error& error) {
  throw std::logic_error(error.what());
}

}  // namespace scales
