#pragma once

#include <filesystem>

#include "core/text/lexicon.h"
#include "tools/train_parser/wordnet.h"

namespace scales {

// The commonest words of a sample of the corpora, and WordNet's adjectives and adverbs.
WordList BuildLexicon(const std::filesystem::path& corpora, const WordNet& wordnet);

}  // namespace scales
