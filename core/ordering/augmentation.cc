#include "core/ordering/augmentation.h"

#include <map>

#include "core/base/random.h"

namespace scales {
namespace {

constexpr size_t kMostSentences = 2000;

// A slot to fill, in a sentence whose other slot keeps a word of the side.
struct Opening {
  size_t sentence = 0;
  const Exemplar* exemplar = nullptr;
  size_t slot = 0;
  size_t kept = 0;  // An index into the side.
  std::vector<float> scores;
};

std::vector<Opening> FindOpenings(const Model& model, std::span<const WordId> words,
                                  const std::vector<bool>& used) {
  std::vector<Opening> attested;
  std::vector<Opening> wildcards;
  for (size_t kept = 0; kept < words.size(); ++kept) {
    for (const Exemplars::Use& use : model.exemplars.uses.Of(words[kept])) {
      const Exemplar& exemplar = model.exemplars.all[use.exemplar];
      if (!used[exemplar.pattern]) continue;
      const size_t slot = exemplar.words[0] == words[kept] ? 1 : 0;
      auto& openings = std::ranges::count(words, exemplar.words[slot]) > 0 ? attested : wildcards;
      if (openings.size() < kMostSentences)
        openings.push_back({use.exemplar, &exemplar, slot, kept, {}});
    }
  }
  return attested.empty() ? wildcards : attested;
}

void ScoreOpenings(const Model& model, std::span<const WordId> words, Substitution method,
                   Monitor& monitor, std::vector<Opening>& openings) {
  std::vector<std::string_view> candidates;
  for (const WordId word : words) candidates.push_back(model.word(word));
  const Substituter substituter(model, method, candidates);
  for (Opening& opening : openings) {
    monitor.Poll();
    const auto [x, y] = opening.exemplar->words;
    opening.scores = substituter.Score(
        FillExemplar(model, *opening.exemplar, opening.slot, model.word(x), model.word(y)));
    for (size_t i = 0; i < words.size(); ++i) {
      const bool present = words[i] == x || words[i] == y;
      opening.scores[i] = present ? 0 : std::max(0.0F, opening.scores[i]);
    }
  }
}

// Turns scores into chances. A column is one word over the sentences of one pair of words; a row is
// one sentence over the words.
void NormalizeOpenings(const AugmentationOptions& options, std::vector<Opening>& openings) {
  const auto group = [&](const Opening& opening, size_t word) -> std::array<size_t, 4> {
    const size_t slot = options.joint_slots ? 0 : opening.slot;
    if (!options.by_column) return {opening.sentence, slot, 0, 0};
    return {opening.exemplar->words[0], opening.exemplar->words[1], slot, word};
  };
  std::map<std::array<size_t, 4>, double> totals;
  for (const Opening& opening : openings) {
    for (size_t i = 0; i < opening.scores.size(); ++i)
      totals[group(opening, i)] += opening.scores[i];
  }
  for (Opening& opening : openings) {
    for (size_t i = 0; i < opening.scores.size(); ++i) {
      if (opening.scores[i] > 0) opening.scores[i] /= totals[group(opening, i)];
    }
  }
}

}  // namespace

void Augment(const Model& model, std::span<const WordId> words, const std::vector<bool>& used,
             const OrderOptions& options, Monitor& monitor, std::vector<SideMatch>& matches) {
  const size_t size = words.size();
  std::vector<double> attested(size * size);
  double most = 0;
  for (const SideMatch& match : matches) {
    const auto [x, y] = match.words;
    attested[y * size + x] = attested[x * size + y] += match.count;
    most = std::max(most, attested[x * size + y]);
  }
  std::vector<Opening> openings = FindOpenings(model, words, used);
  ScoreOpenings(model, words, options.augmentation.substitution, monitor, openings);
  NormalizeOpenings(options.augmentation, openings);
  Random random(options.seed);
  for (const Opening& opening : openings) {
    for (size_t word = 0; word < size; ++word) {
      const double need =
          options.augmentation.balance ? 1 - attested[word * size + opening.kept] / (most + 1) : 1;
      if (random.Uniform() >= opening.scores[word] * need) continue;
      SideMatch match{{opening.kept, opening.kept}, opening.exemplar->pattern, 1};
      match.words[opening.slot] = word;
      matches.push_back(match);
    }
  }
}

}  // namespace scales
