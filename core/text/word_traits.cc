#include "core/text/word_traits.h"

#include <unicode/uchar.h>

#include <algorithm>

#include "core/base/random.h"
#include "core/text/unicode.h"

namespace scales {
namespace {

uint32_t ShapeOf(std::string_view word) {
  uint32_t shape = 0;
  char previous = 0;
  int runs = 0;
  for (const char c : word) {
    char kind = c;
    if (IsAsciiLetter(c)) kind = 'a';
    if (IsAsciiDigit(c)) kind = '0';
    if ((c & 0x80) != 0) kind = 'u';
    if (kind != previous && ++runs <= 4) shape = shape * 128 + kind;
    previous = kind;
  }
  return shape;
}

// The treebanks have emoticons but no emoji.
std::string_view WithoutEmoji(std::string_view word) {
  if (word.size() < 3 || (word[0] & 0x80) == 0) return word;
  size_t offset = 0;
  return u_hasBinaryProperty(NextCodePoint(word, offset), UCHAR_EMOJI) ? ":)" : word;
}

uint32_t PackBytes(std::string_view bytes) {
  uint32_t packed = 0;
  for (const char c : bytes) packed = packed << 8 | static_cast<uint8_t>(c);
  return packed;
}

}  // namespace

bool IsTitleCase(const Token& token, std::string_view text) {
  if (token.begin >= text.size() || !IsAsciiUpper(text[token.begin])) return false;
  return std::ranges::any_of(text.substr(token.begin, token.end - token.begin), IsAsciiLower);
}

SentenceTraits::SentenceTraits(const Sentence& sentence, std::string_view text,
                               const WordList& lexicon)
    : words_(sentence.tokens.size() + 2 * kMargin) {
  for (int i = 0; i < size(); ++i) {
    (*this)[i].word = Hash(WithoutEmoji(sentence.tokens[i].word));
    lexicon.words.PrefetchSlot((*this)[i].word);
  }
  for (int i = 0; i < size(); ++i) lexicon.Prefetch((*this)[i].word);
  bool seen_word = false;
  for (int i = 0; i < size(); ++i) {
    const Token& token = sentence.tokens[i];
    const std::string_view word = WithoutEmoji(token.word);
    WordTraits& traits = (*this)[i];
    traits.ending = PackBytes(word.substr(word.size() - std::min<size_t>(word.size(), 4)));
    traits.beginning = PackBytes(word.substr(0, 3));
    traits.title_case = IsTitleCase(token, text);
    traits.shape = ShapeOf(word) * 4 + (seen_word ? traits.title_case : 2);
    traits.facts = lexicon.Find(word, traits.word);
    if (const size_t hyphen = word.rfind('-'); hyphen != std::string_view::npos) {
      traits.last_part = lexicon.Find(word.substr(hyphen + 1));
    }
    traits.SetTags(token.pos, token.tag);
    seen_word = seen_word || (!word.empty() && IsAsciiLetter(word.back()));
  }
}

}  // namespace scales
