#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace scales {

bool IsUtf8(std::string_view text);

// Characters as SQLite's length() and substr() count them.
size_t CountCharacters(std::string_view text);

// A word or phrase as models store it: NFKC, case folded, with plain apostrophes and hyphens,
// single spaces inside and none outside.
std::string Fold(std::string_view text);

constexpr bool IsAsciiUpper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool IsAsciiLower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool IsAsciiLetter(char c) { return IsAsciiUpper(c) || IsAsciiLower(c); }
constexpr bool IsAsciiDigit(char c) { return c >= '0' && c <= '9'; }
constexpr char AsciiLower(char c) { return IsAsciiUpper(c) ? static_cast<char>(c + 32) : c; }

// Returns the code point at `offset`, which must be inside the text, and steps over it. Negative
// for bytes that are not UTF-8.
int32_t NextCodePoint(std::string_view text, size_t& offset);

void AppendCodePoint(std::string& text, int32_t code_point);

// Whether a result of NextCodePoint parts words: white space, a control or a bad byte.
bool IsSeparator(int32_t code_point);

// The ASCII apostrophe, double quote or hyphen that a code point is typed for, or 0.
char PlainPunctuation(int32_t code_point);

}  // namespace scales
