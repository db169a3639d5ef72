#pragma once

#include <vector>

#include "core/text/grammar.h"
#include "tools/train_parser/examples.h"

namespace scales {

// The same arguments always give the same grammar.
Grammar TrainGrammar(WordList lexicon, const std::vector<Example>& examples);

}  // namespace scales
