#include "core/text/unicode.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>

#include "core/base/error.h"

namespace scales {
namespace {

// ICU reorders a run of combining marks in quadratic time, so long words go to it in pieces.
constexpr size_t kMaxNormalizedBytes = 1024;

bool IsAscii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return U8_IS_SINGLE(c); });
}

// Makes punctuation and separators plain, and drops the separators that are not between words.
std::string Tidy(std::string_view text) {
  std::string tidy;
  bool space_due = false;
  for (size_t offset = 0; offset < text.size();) {
    const size_t begin = offset;
    const int32_t code_point = NextCodePoint(text, offset);
    if (IsSeparator(code_point)) {
      space_due = !tidy.empty();
      continue;
    }
    if (space_due) tidy += ' ';
    space_due = false;
    if (const char plain = PlainPunctuation(code_point)) {
      tidy += plain;
    } else {
      for (size_t i = begin; i < offset; ++i) tidy += AsciiLower(text[i]);
    }
  }
  return tidy;
}

std::string NfkcCasefold(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normalizer = icu::Normalizer2::getNFKCCasefoldInstance(status);
  std::string folded;
  icu::StringByteSink<std::string> sink(&folded);
  while (U_SUCCESS(status) && !text.empty()) {
    size_t size = std::min(text.size(), kMaxNormalizedBytes);
    while (size < text.size() && U8_IS_TRAIL(text[size])) ++size;
    const size_t space = text.substr(size, kMaxNormalizedBytes).find(' ');
    if (space != std::string_view::npos) size += space;
    normalizer->normalizeUTF8(0, {text.data(), static_cast<int32_t>(size)}, sink, nullptr, status);
    text.remove_prefix(size);
  }
  if (U_FAILURE(status)) throw Error("ICU cannot normalise text: ", u_errorName(status));
  return folded;
}

}  // namespace

int32_t NextCodePoint(std::string_view text, size_t& offset) {
  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
  UChar32 code_point = 0;
  U8_NEXT(bytes, offset, text.size(), code_point);
  return code_point;
}

void AppendCodePoint(std::string& text, int32_t code_point) {
  char bytes[U8_MAX_LENGTH];
  size_t size = 0;
  U8_APPEND_UNSAFE(bytes, size, code_point);
  text.append(bytes, size);
}

bool IsSeparator(int32_t code_point) {
  if (code_point < 0x7F) return code_point <= ' ';
  return code_point <= 0xA0 || code_point == U'\u200B' || code_point == U'\uFEFF' ||
         code_point == U'\uFFFD' || u_isUWhiteSpace(code_point);
}

char PlainPunctuation(int32_t code_point) {
  switch (code_point) {
    case U'`':
    case U'´':
    case U'‘':
    case U'’':
    case U'‛':
    case U'ʼ':
    case U'′':
    case U'＇':
      return '\'';
    case U'“':
    case U'”':
    case U'„':
      return '"';
    case U'\u2010':
    case U'\u2011':
    case U'\u2212':
      return '-';
    default:
      return 0;
  }
}

bool IsUtf8(std::string_view text) {
  for (size_t offset = 0; offset < text.size();) {
    if (NextCodePoint(text, offset) < 0) return false;
  }
  return true;
}

size_t CountCharacters(std::string_view text) {
  size_t count = 0;
  bool after_lead = false;  // SQLite counts a stray continuation byte as a character.
  for (const char c : text) {
    if (after_lead && U8_IS_TRAIL(c)) continue;
    after_lead = static_cast<uint8_t>(c) >= 0xC0;
    ++count;
  }
  return count;
}

std::string Fold(std::string_view text) {
  if (std::ranges::all_of(text, IsAsciiLower)) return std::string(text);
  // Tidying comes first because NFKC turns an acute accent into a space and a combining mark.
  std::string tidy = Tidy(text);
  if (IsAscii(tidy)) return tidy;
  return Tidy(NfkcCasefold(tidy));
}

}  // namespace scales
