#include "core/model/strength.h"

#include <Eigen/Cholesky>

namespace scales {
namespace {

// Log-odds for one unit of each source's signal, fitted by scripts/english/fit_weights.py.
constexpr std::array<float, kPatternSource> kSourceWeights = {0, 0.19F, 0.23F, 0.3F, 0.9F, 0.09F};
// The prior has already heard most of what a corpus can say of a common word.
constexpr float kKnownWordTrust = 0.1F;

// Signals that a corpus gives with no help from vectors. Each is 0 when it has no support.
void ObserveSignals(const Usage& usage, double typical_maximized, double corpus_words,
                    WordFacts& facts) {
  auto& signal = facts.strength_from;
  auto& support = facts.support_from;
  support[kAugmentationSource] = usage.as_weaker + usage.as_stronger;
  signal[kAugmentationSource] = std::log((usage.as_stronger + 2) / (usage.as_weaker + 2));

  support[kAdverbSource] = usage.graded + usage.maximized;
  const double typical_graded = 1 - typical_maximized;
  signal[kAdverbSource] = std::log1p(usage.maximized / (2 * typical_maximized)) -
                          std::log1p(usage.graded / (2 * typical_graded));

  support[kRatingSource] = usage.rated;
  signal[kRatingSource] = std::abs(usage.rating) - 0.2 * usage.rated / (usage.rated + 20);

  // Against a word of middling frequency: five in a million.
  support[kFrequencySource] = usage.uses;
  signal[kFrequencySource] = -std::log((usage.uses + 2) / (5e-6 * corpus_words + 2));
}

double TypicalMaximizedShare(std::span<const Usage> usage) {
  double share = 0.2;
  double words = 1;
  for (const Usage& word : usage) {
    if (word.graded + word.maximized < 3) continue;
    share += word.maximized / (word.graded + word.maximized);
    ++words;
  }
  return std::clamp(share / words, 0.05, 0.5);
}

// The direction in the corpus's vectors along which words grow stronger (after Kim & de Marneffe
// 2013), by ridge regression on the strengths known so far. It carries them to rare words.
void AddDirection(std::span<const Usage> usage, const WordSpace& space,
                  std::span<const float> weights, std::vector<WordFacts>& facts) {
  std::vector<WordId> teachers;
  for (WordId word = 0; word < usage.size(); ++word) {
    if (usage[word].vector && usage[word].graded + usage[word].maximized >= 3) {
      teachers.push_back(word);
    }
  }
  if (teachers.size() < 20) return;
  const size_t width = space.word_vectors.width();
  Eigen::MatrixXf vectors = Eigen::MatrixXf::Zero(width, teachers.size());
  Eigen::VectorXf strengths(teachers.size());
  for (size_t i = 0; i < teachers.size(); ++i) {
    space.word_vectors.AddDirection(*usage[teachers[i]].vector, 1, {&vectors(0, i), width});
    strengths[i] = facts[teachers[i]].strength();
  }
  const Eigen::VectorXf mean = vectors.rowwise().mean();
  vectors.colwise() -= mean;
  Eigen::MatrixXf gram = vectors * vectors.transpose();
  gram.diagonal().array() += 3;
  const Eigen::VectorXf direction = gram.llt().solve(vectors * strengths);
  for (WordId word = 0; word < usage.size(); ++word) {
    if (!usage[word].vector) continue;
    const float along = space.word_vectors.Project(*usage[word].vector, {direction.data(), width});
    const double trust = usage[word].uses / (usage[word].uses + 10);
    facts[word].strength_from[kDirectionSource] =
        weights[word] * trust * (along - direction.dot(mean));
    facts[word].support_from[kDirectionSource] = usage[word].uses;
  }
}

}  // namespace

void WeighStrengths(std::span<const Usage> usage, Model& model) {
  std::vector<WordFacts>& facts = model.lexicon.facts.Edit();
  const size_t known_words = model.prior != nullptr ? model.prior->lexicon.words.size() : 0;
  const double typical_maximized = TypicalMaximizedShare(usage);
  std::vector<float> direction_weights;
  for (WordId word = 0; word < usage.size(); ++word) {
    const float trust = word < known_words ? kKnownWordTrust : 1;
    ObserveSignals(usage[word], typical_maximized, model.corpus_words, facts[word]);
    for (size_t source = kAugmentationSource; source < kPatternSource; ++source) {
      facts[word].strength_from[source] *= trust * kSourceWeights[source];
    }
    direction_weights.push_back(trust * kSourceWeights[kDirectionSource]);
  }
  AddDirection(usage, model.space, direction_weights, facts);
}

}  // namespace scales
