#pragma once

#include <string>
#include <string_view>

#include "core/text/lexicon.h"

namespace scales {

// Token::word for a token as written: folded, with "n't" as "not" and stretched letters undone.
// Given the form that follows, it also reads the "ca" and "wo" of "can't" and "won't" as "can" and
// "will". Never empty unless `form` is.
std::string NormalizeWord(std::string_view form, std::string_view next_form = {});

// The same, with `lexicon` in place of the built-in one to say which words exist.
std::string NormalizeWord(std::string_view form, std::string_view next_form,
                          const WordList& lexicon);

// Whether a word has the same letter three times in a row.
bool IsStretched(std::string_view word);

}  // namespace scales
