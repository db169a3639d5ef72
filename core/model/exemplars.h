// Exemplars are the places where patterns matched.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "core/model/lexicon.h"
#include "core/model/word_index.h"

namespace scales {

// Models keep this many for each pattern and pair of words.
inline constexpr int kExemplarsKept = 5;

// As training finds one and a corpus stores it. Arrays are indexed by slot: x, then y.
struct FoundExemplar {
  int64_t document = 0;
  uint32_t pattern = 0;
  uint32_t begin = 0;  // The snippet's bytes in the document.
  uint32_t end = 0;
  std::array<std::string, 2> words;
  // Dependency contexts, parted by spaces. One that names the other slot stops short of the word
  // ("conj>"), so that any pair can be put in.
  std::array<std::string, 2> contexts;
  // The words around the slots, parted by spaces, with the slots as kSlotMarks.
  std::string window;
};

inline constexpr std::array<std::string_view, 2> kSlotMarks = {"<X>", "<Y>"};

// As a model holds one. Strings are ids in Exemplars::texts.
struct Exemplar {
  int64_t document = 0;
  uint32_t pattern = 0;
  uint32_t begin = 0;
  uint32_t end = 0;
  uint32_t window = 0;
  std::array<WordId, 2> words{};
  std::array<uint32_t, 2> contexts{};
};

struct Exemplars {
  struct Use {
    WordId word = 0;
    uint32_t exemplar = 0;
  };

  Exemplars() = default;
  // Keeps those whose words are both in `words`.
  Exemplars(std::span<const FoundExemplar> found, const Vocabulary& words);

  // Those that hold both words, either way round.
  std::vector<const Exemplar*> Between(WordId a, WordId b) const;

  template <typename Archive>
  void Visit(Archive& archive) {
    archive(texts, all, uses);
  }

  Vocabulary texts;
  Array<Exemplar> all;
  WordIndex<Use> uses;
};

}  // namespace scales
