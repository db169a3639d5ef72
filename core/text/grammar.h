#pragma once

#include "core/text/lexicon.h"
#include "core/text/parser.h"
#include "core/text/tagger.h"

namespace scales {

// The contents of model/parser.bin, which tools/train_parser writes. The weights hold only for the
// features they were trained with: train again after changing any.
struct Grammar {
  WordList lexicon;
  Tagger tagger;
  Parser parser;

  template <typename Archive>
  void Visit(Archive& archive) {
    archive(lexicon, tagger, parser);
  }
};

const Grammar& BuiltInGrammar();

}  // namespace scales
