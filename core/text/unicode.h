#pragma once

#include <string>
#include <string_view>

namespace scales {

bool IsUtf8(std::string_view text);

// Characters as SQLite's length() and substr() count them.
size_t CountCharacters(std::string_view text);

// A word or phrase as models store it: NFKC, case folded, with plain apostrophes and hyphens,
// single spaces inside and none outside.
std::string Fold(std::string_view text);

}  // namespace scales
