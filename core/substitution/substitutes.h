#pragma once

#include "core/substitution/substituter.h"

namespace scales {

struct SubstituteOptions {
  Substitution method = Substitution::kCombined;
  std::vector<std::string> candidates;  // Folded. Empty: every word of the model.
  size_t limit = 10;
  size_t occurrence = 1;  // Which use of the word in the sentence.
};

struct Substitute {
  std::string word;
  float score = 0;
};

// The best stand-ins for `word` in `sentence`, best first; none if the model does not know the
// word. Throws an Error if the word is not in the sentence.
std::vector<Substitute> FindSubstitutes(const Model& model, std::string_view sentence,
                                        std::string_view word, const SubstituteOptions& options,
                                        Monitor& monitor);

}  // namespace scales
