#pragma once

#include <string>
#include <string_view>

namespace scales {

// Token::word for a token as written: folded, with "n't" as "not" and stretched letters undone.
// Given the form that follows, it also reads the "ca" and "wo" of "can't" and "won't" as "can" and
// "will". Never empty unless `form` is.
std::string NormalizeWord(std::string_view form, std::string_view next_form = {});

}  // namespace scales
