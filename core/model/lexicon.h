#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>

#include "core/base/vocabulary.h"
#include "core/model/word_index.h"
#include "core/text/sentence.h"
#include "core/vectors/packed_matrix.h"

namespace scales {

using WordId = uint32_t;

// The sources of evidence for intensity. All but the last speak of one word at a time.
enum Source : uint8_t {
  kPriorSource,
  kAugmentationSource,  // Patterns with the other slot as a wildcard.
  kAdverbSource,
  kDirectionSource,
  kRatingSource,
  kFrequencySource,
  kPatternSource,
  kSourceCount,
};

inline double Logistic(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

struct WordFacts {
  // Each source's share of the word's strength. The difference of two words' strengths is the
  // log-odds that the first is the more intense.
  std::array<float, kPatternSource> strength_from{};
  std::array<float, kPatternSource> support_from{};  // The observations behind each share.
  float count = 0;                                   // In the model's own corpus.
  // log10 of its uses as an adjective or adverb in a billion words; 0 for a misspelling.
  float familiarity = 0;
  float gradability = 0;  // A probability.
  float polarity = 0;     // -1 on the low side of its usual scale, 1 on the high side.
  float valence = 0;      // Blame, -1, to praise, 1.
  float approval = 0;     // The same, as the word means it, whatever stars go with it ("okay").
  float degree = 0;  // As a modifier: below 0 it softens, above 0 it sharpens; 0 if it is none.
  float adjective_share = 0;  // Of its uses.
  uint32_t is_adverb = 0;

  double strength() const {
    return std::accumulate(strength_from.begin(), strength_from.end(), 0.0);
  }
  bool gradable() const { return gradability >= 0.5F; }
  Pos pos() const { return is_adverb != 0 ? Pos::kAdv : Pos::kAdj; }
};

// The size of a word's position, between 0 and 1.
inline double Intensity(const WordFacts& facts) { return Logistic(0.35 * facts.strength()); }

// One meaning of a word. "Light" has a sense on the scale of weight and another on that of colour.
struct WordSense {
  WordId word = 0;
  uint32_t row = 0;  // In the lexicon's scale vectors, and in its list of all senses.
};

// The adjectives, adverbs and quantifiers that a model can place.
struct Lexicon {
  static constexpr double kKinshipSlope = 14;
  static constexpr double kSideSlope = 8;

  Vocabulary words;
  Array<WordFacts> facts;
  WordIndex<WordSense> senses;  // At least one for each word, the usual one first.
  PackedMatrix scale_vectors;   // By sense: close for those on one scale, opposites included.
  PackedMatrix side_vectors;    // By word. Among scalemates: close on a side, opposed across it.
  float kinship_threshold = 0;

  uint32_t UsualSense(WordId word) const { return senses.Of(word)[0].row; }

  // The two words' senses that are nearest to each other, and the cosine between them. A word meets
  // itself in its usual sense.
  struct Meeting {
    uint32_t first = 0;
    uint32_t second = 0;
    float cosine = -2;
  };
  Meeting Meet(WordId a, WordId b) const;

  // The log-odds that senses with this cosine between their vectors share a scale.
  double KinshipAt(double cosine) const { return kKinshipSlope * (cosine - kinship_threshold); }
  double SenseKinship(uint32_t a, uint32_t b) const {
    return KinshipAt(scale_vectors.Cosine(a, b));
  }
  double Kinship(WordId a, WordId b) const { return KinshipAt(Meet(a, b).cosine); }
  // The log-odds that the sense lies on the scale where two words meet.
  double Fit(const Meeting& scale, uint32_t sense) const {
    return std::midpoint(SenseKinship(scale.first, sense), SenseKinship(scale.second, sense));
  }

  // The log-odds that two scalemates lie on the same side.
  double SameSide(WordId a, WordId b) const { return kSideSlope * side_vectors.Cosine(a, b); }

  // Sets the senses from each row's word. The rows must be in the order of their words.
  void SetSenses(std::span<const WordId> word_of_row);

  template <typename Archive>
  void Visit(Archive& archive) {
    archive(words, facts, senses, scale_vectors, side_vectors, kinship_threshold);
  }
};

}  // namespace scales
