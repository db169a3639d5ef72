#pragma once

#include <cstdint>
#include <string_view>

#include "core/base/array.h"
#include "core/base/vocabulary.h"

namespace scales {

// What unlabelled text and WordNet say about a word. All zero for an unknown word.
struct WordProfile {
  enum Use : uint8_t { kNoun = 1, kVerb = 2, kAdjective = 4, kAdverb = 8 };

  uint8_t fine_class = 0;  // Classes of words that have like neighbours.
  uint8_t coarse_class = 0;
  uint8_t uses = 0;       // Each Use that WordNet lists for the word or its base form.
  uint8_t main_use = 0;   // The Use that WordNet's sense counts favour, if any.
  uint8_t capitals = 0;   // How often it is capitalised inside a sentence, from 1 to 5.
  uint8_t frequency = 0;  // The number of bits in its count.
};

struct WordList {
  Vocabulary words;
  Array<WordProfile> facts;  // By word id.

  WordProfile Find(std::string_view word) const { return Find(word, Hash(word)); }
  WordProfile Find(std::string_view word, uint32_t hash) const {
    const std::optional<uint32_t> id = words.Find(word, hash);
    return id ? facts[*id] : WordProfile{};
  }

  // Best after words.PrefetchSlot.
  void Prefetch(uint32_t hash) const { PrefetchLine(facts.data() + words.PrefetchText(hash)); }

  template <typename Archive>
  void Visit(Archive& archive) {
    archive(words, facts);
  }
};

}  // namespace scales
