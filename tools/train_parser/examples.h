#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/text/lexicon.h"
#include "core/text/sentence.h"

namespace scales {

struct Example {
  std::string text;
  Sentence gold;
};

// Appends the sentences of a .conllu.xz file, with hyphenated words joined as our tokenizer has
// them and words normalised by `lexicon`.
void ReadExamples(const std::filesystem::path& path, const WordList& lexicon,
                  std::vector<Example>& examples);

// Appends the verbless style of reviews and replies, which the treebanks have little of: copies of
// short examples without the copula ("room clean"), and participles alone as adjectives.
void AddFragments(const WordList& lexicon, std::vector<Example>& examples);

}  // namespace scales
