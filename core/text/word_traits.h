#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/text/lexicon.h"
#include "core/text/sentence.h"

namespace scales {

// A token as the tagger and the parser see it. All zero beyond the ends of a sentence.
struct WordTraits {
  uint32_t word = 0;       // A hash.
  uint32_t ending = 0;     // Its last four bytes, the last one lowest.
  uint32_t beginning = 0;  // Its first three.
  uint32_t shape = 0;      // Its runs of letters, digits and signs, and whether it is title case.
  WordProfile facts;
  WordProfile last_part;  // Of a hyphenated word.
  uint16_t tag = 0;       // Stands for a Pos and a Tag together.
  uint8_t pos = 0;
  bool title_case = false;

  void SetTags(Pos new_pos, Tag new_tag) {
    pos = static_cast<uint8_t>(new_pos) + 1;
    tag = pos * 64 + static_cast<uint16_t>(new_tag);
  }
};

// A sentence's traits, which may be read up to kMargin places beyond either end.
class SentenceTraits {
 public:
  static constexpr int kMargin = 4;

  // `text` only supplies capitals, and may be empty. The first word's capital is ignored, as are
  // words all in capitals, so that shouting changes nothing.
  SentenceTraits(const Sentence& sentence, std::string_view text, const WordList& lexicon);

  int size() const { return static_cast<int>(words_.size()) - 2 * kMargin; }
  WordTraits& operator[](int index) { return words_[index + kMargin]; }
  const WordTraits& operator[](int index) const { return words_[index + kMargin]; }

 private:
  std::vector<WordTraits> words_;
};

// Whether the token is written with a capital and then some lower case.
bool IsTitleCase(const Token& token, std::string_view text);

}  // namespace scales
