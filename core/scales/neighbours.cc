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

std::vector<float> ScaleDirection(const Lexicon& lexicon, std::span<const uint32_t> senses) {
  std::vector<float> direction(lexicon.scale_vectors.width());
  for (const uint32_t sense : senses) lexicon.scale_vectors.AddDirection(sense, 1, direction);
  Normalize(direction);
  return direction;
}

std::vector<Neighbour> NearestOnScale(const Model& model, std::span<const uint32_t> seed_senses,
                                      size_t count) {
  const Lexicon& lexicon = model.lexicon;
  const WordSense* senses = lexicon.senses.all().data();
  std::vector<float> by_sense(lexicon.senses.all().size());
  lexicon.scale_vectors.ProjectAll(ScaleDirection(lexicon, seed_senses), by_sense);
  std::vector<float> cosines(lexicon.words.size());
  for (size_t row = 0; row < by_sense.size(); ++row) {
    cosines[senses[row].word] = std::max(cosines[senses[row].word], by_sense[row]);
  }
  const std::array seeds = {senses[seed_senses.front()].word, senses[seed_senses.back()].word};
  std::vector<Neighbour> nearest = BestCandidates(model, seeds, cosines, count);
  for (Neighbour& neighbour : nearest) {
    neighbour.sense = lexicon.UsualSense(neighbour.word);
    while (by_sense[neighbour.sense] != neighbour.cosine) ++neighbour.sense;
  }
  return nearest;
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
