#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>

#include "core/base/vocabulary.h"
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
  float familiarity = 0;  // log10 of its uses as an adjective or adverb in a billion words.
  float gradability = 0;  // A probability.
  float polarity = 0;     // -1 on the low side of its usual scale, 1 on the high side.
  float valence = 0;      // Blame, -1, to praise, 1.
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
inline double Intensity(const WordFacts& facts) { return Logistic(0.3 * facts.strength()); }

// The adjectives, adverbs and quantifiers that a model can place.
struct Lexicon {
  static constexpr double kKinshipSlope = 14;
  static constexpr double kSideSlope = 8;

  Vocabulary words;
  Array<WordFacts> facts;
  PackedMatrix scale_vectors;  // Close for words on one scale, opposites included.
  PackedMatrix side_vectors;   // Among scalemates: close on one side, opposed across the middle.
  float kinship_threshold = 0;

  // The log-odds that words with this cosine between their scale vectors share a scale.
  double KinshipAt(double cosine) const { return kKinshipSlope * (cosine - kinship_threshold); }
  double Kinship(WordId a, WordId b) const { return KinshipAt(scale_vectors.Cosine(a, b)); }

  // The log-odds that two scalemates lie on the same side.
  double SameSide(WordId a, WordId b) const { return kSideSlope * side_vectors.Cosine(a, b); }

  template <typename Archive>
  void Visit(Archive& archive) {
    archive(words, facts, scale_vectors, side_vectors, kinship_threshold);
  }
};

}  // namespace scales
