#pragma once

#include <span>
#include <vector>

#include "core/model/counts.h"
#include "core/model/lexicon.h"
#include "core/model/word_index.h"
#include "core/patterns/pattern_set.h"

namespace scales {

// The default patterns' sources, which the papers' methods choose among. A user's are kOther.
enum class PatternFamily : uint8_t { kVanMiltenburg, kSheinman, kDeMelo, kShivade, kOurs, kOther };

struct PatternFacts {
  float total = 0;
  uint32_t text = 0;  // In PatternCounts::texts.
  PatternKind kind = PatternKind::kWeakStrong;
  PatternFamily family = PatternFamily::kOther;
  uint16_t source = 0;  // In PatternCounts::texts.

  bool orders() const {
    return kind == PatternKind::kWeakStrong || kind == PatternKind::kStrongWeak;
  }
  // Sheinman's patterns ("y very x") were made for web queries and mostly match lists.
  bool reliable() const { return family != PatternFamily::kSheinman; }
};

// How often a pattern joined `word` and `other`. Each count stands once for each of its words.
struct PatternHit {
  WordId word = 0;
  WordId other = 0;
  float count = 0;
  uint16_t pattern = 0;
  uint16_t word_is_x = 0;
};

struct PatternCounts {
  PatternCounts() = default;
  // Keeps the rows whose words are both in `words`.
  PatternCounts(std::span<const Pattern> specs, std::span<const CountRow> rows,
                const Vocabulary& words);

  std::span<const PatternHit> Between(WordId word, WordId other) const;

  // For a hit of an ordering pattern.
  bool SaysWordIsWeaker(const PatternHit& hit) const {
    return (patterns[hit.pattern].kind == PatternKind::kWeakStrong) == (hit.word_is_x != 0);
  }

  template <typename Archive>
  void Visit(Archive& archive) {
    archive(texts, patterns, hits);
  }

  Vocabulary texts;
  Array<PatternFacts> patterns;
  WordIndex<PatternHit> hits;  // A word's are sorted by `other`.
};

}  // namespace scales
