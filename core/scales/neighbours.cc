#include "core/scales/neighbours.h"

#include "core/base/top.h"
#include "core/vectors/kernels.h"

namespace scales {
namespace {

constexpr float kRuledOut = -2;

std::vector<Neighbour> BestCandidates(const Model& model, std::span<const WordId> seeds,
                                      std::vector<float>& cosines, size_t count) {
  const WordFacts* facts = model.lexicon.facts.data();
  const uint32_t first = facts[seeds.front()].is_adverb;
  const uint32_t last = facts[seeds.back()].is_adverb;
  for (WordId word = 0; word < cosines.size(); ++word) {
    if (cosines[word] <= 0) continue;
    const uint32_t is_adverb = facts[word].is_adverb;
    if (!facts[word].gradable() || (is_adverb != first && is_adverb != last))
      cosines[word] = kRuledOut;
  }
  for (const WordId seed : seeds) cosines[seed] = kRuledOut;
  std::vector<Neighbour> nearest;
  for (const WordId word : Top(cosines, count, 0)) nearest.push_back({word, cosines[word]});
  return nearest;
}

}  // namespace

std::vector<float> ScaleDirection(const Lexicon& lexicon, std::span<const WordId> words) {
  std::vector<float> direction(lexicon.scale_vectors.width());
  for (const WordId word : words) lexicon.scale_vectors.AddDirection(word, 1, direction);
  Normalize(direction);
  return direction;
}

std::vector<Neighbour> NearestOnScale(const Model& model, std::span<const WordId> seeds,
                                      size_t count) {
  std::vector<float> cosines(model.lexicon.words.size());
  model.lexicon.scale_vectors.ProjectAll(ScaleDirection(model.lexicon, seeds), cosines);
  return BestCandidates(model, seeds, cosines, count);
}

std::vector<Neighbour> NearestInSpace(const Model& model, std::span<const WordId> seeds,
                                      size_t count) {
  const WordSpace& space = model.space;
  std::vector<float> direction(space.word_vectors.width());
  for (const WordId seed : seeds) {
    if (const auto row = space.words.Find(model.word(seed))) {
      space.word_vectors.AddDirection(*row, 1, direction);
    }
  }
  Normalize(direction);
  std::vector<float> cosines(model.lexicon.words.size());
  for (WordId word = 0; word < cosines.size(); ++word) {
    if (!model.facts(word).gradable()) continue;
    if (const auto row = space.words.Find(model.word(word))) {
      cosines[word] = space.word_vectors.Project(*row, direction);
    }
  }
  return BestCandidates(model, seeds, cosines, count);
}

}  // namespace scales
