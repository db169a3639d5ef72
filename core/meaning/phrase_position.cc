#include "core/meaning/phrase_position.h"

#include <algorithm>

namespace scales {
namespace {

constexpr double kComparativeShift = 0.25;
constexpr double kSuperlativeShift = 1.6;
constexpr double kExcessShift = 0.7;

double Shift(double size, double log_odds) {
  size = std::clamp(size, 0.001, 0.999);
  return Logistic(std::log(size / (1 - size)) + log_odds);
}

}  // namespace

double PhrasePosition(const Phrase& phrase, double word_position) {
  if (phrase.neither) return 0;
  const double sign = word_position < 0 ? -1 : 1;
  double shift = phrase.degree + (phrase.excessive && !phrase.negated ? kExcessShift / 2 : 0);
  if (phrase.comparison == Comparison::kComparative) shift += kComparativeShift;
  if (phrase.comparison == Comparison::kSuperlative) shift += kSuperlativeShift;
  const double size = shift == 0 ? std::abs(word_position) : Shift(std::abs(word_position), shift);
  if (phrase.negated || phrase.wished) {
    // Denying a mild word claims a little of its opposite; denying an extreme one claims next to
    // nothing. "Not bad" claims less than "not good".
    const double opposite = (sign > 0 ? 0.45 : 0.3) * (1 - size) + 0.02;
    const double position = -sign * Shift(opposite, phrase.negation_degree);
    return phrase.lessened ? -position : position;
  }
  // "Less clean" leans dirty, but "less awful" is still bad.
  if (phrase.lessened) return sign > 0 ? -Shift(0.2, shift) : -0.4 * std::abs(word_position);
  return sign * size;
}

double PhraseValence(const Model& model, const Phrase& phrase, double word_valence) {
  if (phrase.excessive && !phrase.negated)
    return -Shift(std::max(0.35, std::abs(word_valence)), phrase.degree / 2);
  if (word_valence == 0) return 0;
  // How much a denial says depends on how mild the word is, however much it praises: "not clean"
  // is a plain complaint, and "not the best" hardly one.
  if (phrase.negated || phrase.wished) {
    const double position = std::copysign(Intensity(model.facts(phrase.word)), word_valence);
    return std::tanh((word_valence > 0 ? 2.5 : 1.2) * std::abs(word_valence) *
                     PhrasePosition(phrase, position));
  }
  // "A bit noisy" is a polite complaint, not a faint one.
  Phrase meant = phrase;
  if (word_valence < 0 && meant.degree < 0) meant.degree /= 3;
  return PhrasePosition(meant, word_valence);
}

double UsualPosition(const Model& model, WordId word) {
  const auto senses = model.scales.Senses(model.word(word));
  const double side = senses.empty() ? model.facts(word).polarity : senses[0].position;
  return (side < 0 ? -1 : 1) * Intensity(model.facts(word));
}

}  // namespace scales
