#include "core/substitution/substituter.h"

#include "core/base/error.h"
#include "core/base/split.h"
#include "core/vectors/context2vec.h"
#include "core/vectors/kernels.h"

namespace scales {
namespace {

// Zero for a word that has no vector.
std::vector<float> DirectionOf(std::string_view word, const Vocabulary& words,
                               const PackedMatrix& vectors) {
  std::vector<float> direction(vectors.width());
  if (const auto row = words.Find(word)) vectors.AddDirection(*row, 1, direction);
  return direction;
}

float Positive(float cosine) { return std::max(1e-6F, (cosine + 1) / 2); }

}  // namespace

Slot FillExemplar(const Model& model, const Exemplar& exemplar, size_t slot, std::string_view x,
                  std::string_view y) {
  const std::array fillers = {x, y};
  const Vocabulary& texts = model.exemplars.texts;
  Slot filled;
  std::vector<std::string_view> window = Split(texts[exemplar.window], " ");
  if (std::ranges::count(window, kSlotMarks[slot]) == 0) window = {kSlotMarks[slot]};
  for (const std::string_view word : window) {
    if (word == kSlotMarks[slot]) filled.index = filled.words.size();
    filled.words.emplace_back(word == kSlotMarks[0] ? x : word == kSlotMarks[1] ? y : word);
  }
  for (const std::string_view context : Split(texts[exemplar.contexts[slot]], " ")) {
    filled.contexts.emplace_back(context);
    if (context.ends_with('<') || context.ends_with('>'))
      filled.contexts.back() += fillers[1 - slot];
  }
  return filled;
}

Substituter::Substituter(const Model& model, Substitution method,
                         std::vector<std::string_view> candidates)
    : model_(model), method_(method), candidates_(std::move(candidates)) {
  if (method == Substitution::kContext2Vec && !model.context2vec) {
    throw Error("context2vec needs a corpus trained with {\"context2vec\": true}");
  }
  if (method == Substitution::kPic && model.space.pic.empty()) {
    throw Error("PIC needs a corpus trained with {\"pic\": true}");
  }
  const Vocabulary& words =
      method == Substitution::kContext2Vec ? model.context2vec->words() : model.space.words;
  for (const std::string_view candidate : candidates_) rows_.push_back(words.Find(candidate));
}

std::vector<float> Substituter::Cosines(const PackedMatrix& vectors,
                                        std::span<const float> direction) const {
  std::vector<float> cosines(rows_.size());
  for (size_t i = 0; i < rows_.size(); ++i) {
    if (rows_[i]) cosines[i] = vectors.Project(*rows_[i], direction);
  }
  return cosines;
}

// Equations 2.10 to 2.13: the arithmetic or geometric mean of the cosines with the target and with
// each context. The balanced forms give the target half of the weight.
std::vector<float> Substituter::ScoreByCosines(const Slot& slot,
                                               std::span<const uint32_t> contexts) const {
  const WordSpace& space = model_.space;
  const bool geometric = method_ == Substitution::kMult || method_ == Substitution::kBalMult;
  const bool balanced = method_ != Substitution::kAdd && method_ != Substitution::kMult;
  const float target_weight = balanced && !contexts.empty() ? 0.5F : 1.0F / (contexts.size() + 1);
  std::vector<float> scores(rows_.size());
  const auto add = [&](std::span<const float> direction, float weight) {
    const std::vector<float> cosines = Cosines(space.word_vectors, direction);
    for (size_t i = 0; i < scores.size(); ++i) {
      scores[i] += weight * (geometric ? std::log(Positive(cosines[i])) : cosines[i]);
    }
  };
  add(DirectionOf(slot.target(), space.words, space.word_vectors), target_weight);
  for (const uint32_t context : contexts) {
    std::vector<float> direction = space.context_vectors.Row(context);
    Normalize(direction);
    add(direction, (1 - target_weight) / contexts.size());
  }
  if (geometric)
    std::ranges::transform(scores, scores.begin(), [](float s) { return std::exp(s); });
  return scores;
}

// Equations 2.14 and 2.15, as logarithms: the product of two softmaxes is one softmax of a sum.
std::vector<float> Substituter::ScoreByProbability(const Slot& slot,
                                                   std::span<const uint32_t> contexts) const {
  const WordSpace& space = model_.space;
  const size_t width = space.word_vectors.width();
  std::vector<float> query(width);
  for (const uint32_t context : contexts) AddScaled(1, space.context_vectors.Row(context), query);
  if (method_ == Substitution::kPic) {
    const std::vector<float> sum = query;
    for (size_t i = 0; i < width; ++i) {
      query[i] = Dot(space.pic.Slice(i * width, width), sum) +
                 contexts.size() * space.pic[width * width + i];
    }
  }
  if (const auto target = space.words.Find(slot.target())) {
    AddScaled(1, space.word_vectors.Row(*target), query);
  }
  std::vector<float> scores = Cosines(space.word_vectors, query);
  for (size_t i = 0; i < scores.size(); ++i) {
    if (rows_[i]) scores[i] *= space.word_vectors.Length(*rows_[i]);
  }
  return scores;
}

std::vector<float> Substituter::ScoreByContext2Vec(const Slot& slot) const {
  const Context2Vec& network = *model_.context2vec;
  std::vector<float> context = network.Context(slot.words, slot.index);
  Normalize(context);
  std::vector<float> scores = Cosines(network.targets(), context);
  const std::vector<float> likeness =
      Cosines(network.targets(), DirectionOf(slot.target(), network.words(), network.targets()));
  for (size_t i = 0; i < scores.size(); ++i)
    scores[i] = Positive(scores[i]) * Positive(likeness[i]);
  return scores;
}

void Substituter::AddLexicon(const Slot& slot, std::span<float> scores) const {
  const Lexicon& lexicon = model_.lexicon;
  const auto target = lexicon.words.Find(slot.target());
  if (!target || lexicon.facts[*target].familiarity < 3) return;
  for (size_t i = 0; i < scores.size(); ++i) {
    const auto word = lexicon.words.Find(candidates_[i]);
    if (!word) {
      scores[i] *= 0.7F;
      continue;
    }
    const double gap = lexicon.facts[*word].strength() - lexicon.facts[*target].strength();
    const double alike = lexicon.Meet(*target, *word).cosine *
                         Logistic(lexicon.SameSide(*target, *word)) / (1 + 0.02 * std::abs(gap));
    scores[i] = 0.7F * scores[i] + 0.3F * alike;
  }
}

std::vector<float> Substituter::Score(const Slot& slot) const {
  if (method_ == Substitution::kRandom) return std::vector<float>(candidates_.size(), 1);
  std::vector<uint32_t> contexts;
  for (const std::string& context : slot.contexts) {
    const auto row = model_.space.contexts.Find(context);
    if (row && method_ != Substitution::kCosine) contexts.push_back(*row);
  }
  const bool softmax = method_ == Substitution::kNpic || method_ == Substitution::kPic;
  std::vector<float> scores = softmax ? ScoreByProbability(slot, contexts)
                              : method_ == Substitution::kContext2Vec
                                  ? ScoreByContext2Vec(slot)
                                  : ScoreByCosines(slot, contexts);
  if (method_ == Substitution::kCombined) AddLexicon(slot, scores);
  float best = kUnknown;
  for (size_t i = 0; i < scores.size(); ++i) {
    if (!rows_[i] || candidates_[i] == slot.target()) scores[i] = kUnknown;
    best = std::max(best, scores[i]);
  }
  if (softmax) {
    double total = 0;
    for (const float score : scores) total += score == kUnknown ? 0 : std::exp(score - best);
    for (float& score : scores) score = score == kUnknown ? score : std::exp(score - best) / total;
  }
  return scores;
}

}  // namespace scales
