#include "core/scales/informants.h"

#include <map>

#include "core/base/random.h"
#include "core/base/top.h"
#include "core/ordering/sides.h"
#include "core/scales/neighbours.h"

namespace scales {
namespace {

constexpr size_t kShortlist = 80;
constexpr size_t kNeighbourInformants = 8;
constexpr size_t kListedPerSide = 4;
// People asked for a scale name its everyday words, so familiarity counts beside fit.
constexpr double kFamiliarityWeight = 1.0;
constexpr double kFamiliarEnough = 5.2;

constexpr size_t kSubstitutionShortlist = 400;
constexpr size_t kBatchPairs = 8;
constexpr double kRandomExpansion = 0.2;

bool FindsExemplars(const PatternFacts& pattern) {
  return pattern.orders() && pattern.family != PatternFamily::kShivade &&
         pattern.family != PatternFamily::kOurs;
}

std::vector<const Exemplar*> PairExemplars(const Model& model, WordId a, WordId b) {
  std::vector<const Exemplar*> exemplars = model.exemplars.Between(a, b);
  std::erase_if(exemplars, [&](const Exemplar* exemplar) {
    return !FindsExemplars(model.patterns.patterns[exemplar->pattern]);
  });
  return exemplars;
}

// The thesis borrows sentences from the other seed pairs of a batch. Here the batch is the stored
// pairs of scalemates with the most sentences among those near the seeds.
std::vector<std::vector<const Exemplar*>> BorrowBatch(const Model& model,
                                                      std::span<const Neighbour> near) {
  std::map<std::pair<WordId, WordId>, size_t> sentences;
  for (const Neighbour& neighbour : near.first(std::min(near.size(), kShortlist))) {
    for (const Exemplars::Use& use : model.exemplars.uses.Of(neighbour.word)) {
      const Exemplar& exemplar = model.exemplars.all[use.exemplar];
      const auto [x, y] = exemplar.words;
      if (FindsExemplars(model.patterns.patterns[exemplar.pattern]) &&
          model.lexicon.Kinship(x, y) > 0) {
        ++sentences[{std::min(x, y), std::max(x, y)}];
      }
    }
  }
  std::vector<std::pair<std::pair<WordId, WordId>, size_t>> pairs(sentences.begin(),
                                                                  sentences.end());
  std::ranges::stable_sort(pairs, std::greater(), [](const auto& pair) { return pair.second; });
  pairs.resize(std::min(pairs.size(), kBatchPairs));
  std::vector<std::vector<const Exemplar*>> batch;
  for (const auto& [pair, count] : pairs)
    batch.push_back(PairExemplars(model, pair.first, pair.second));
  return batch;
}

std::vector<Slot> SeedSlots(const Model& model, std::span<const WordId> seeds,
                            std::span<const Neighbour> near, Expansion expansion, Random& random) {
  std::vector<Slot> slots;
  const auto add = [&](const Exemplar& exemplar, WordId x, WordId y) {
    for (size_t slot = 0; slot < 2; ++slot) {
      slots.push_back(FillExemplar(model, exemplar, slot, model.word(x), model.word(y)));
    }
  };
  const std::vector<const Exemplar*> own = PairExemplars(model, seeds.front(), seeds.back());
  for (const Exemplar* exemplar : own) add(*exemplar, exemplar->words[0], exemplar->words[1]);
  if (expansion == Expansion::kNone) return slots;
  const auto batch = BorrowBatch(model, near);
  size_t most = std::max<size_t>(1, own.size());
  for (const auto& exemplars : batch) most = std::max(most, exemplars.size());
  const double chance = expansion == Expansion::kRandom
                            ? kRandomExpansion
                            : 1 - static_cast<double>(own.size()) / static_cast<double>(most);
  for (const auto& exemplars : batch) {
    for (const Exemplar* exemplar : exemplars) {
      if (random.Uniform() < chance) add(*exemplar, seeds.front(), seeds.back());
    }
  }
  return slots;
}

}  // namespace

void Panel::AddList(std::span<const WordId> listed) {
  if (listed.empty()) return;
  FreeList& list = lists.emplace_back();
  for (const WordId word : listed) {
    const size_t item = std::ranges::find(words, word) - words.begin();
    if (item == words.size()) words.push_back(word);
    list.items.push_back(item);
  }
}

Panel AskNeighbours(const Model& model, std::span<const WordId> seeds,
                    std::optional<size_t> wanted) {
  const size_t per_side = wanted.value_or(kListedPerSide);
  std::vector<WordId> near;
  std::vector<float> appeal;
  std::vector<bool> with_first_seed;
  for (const Neighbour& neighbour : NearestOnScale(model, seeds, kShortlist + 2 * per_side)) {
    const double first = ScalemateOdds(model, seeds.front(), neighbour.word);
    const double last = ScalemateOdds(model, seeds.back(), neighbour.word);
    const double fit = 0.25 * std::max(first, last) + 0.75 * std::min(first, last);
    if (fit < -1) continue;
    near.push_back(neighbour.word);
    appeal.push_back(
        fit + kFamiliarityWeight *
                  std::min<double>(model.facts(neighbour.word).familiarity, kFamiliarEnough));
    with_first_seed.push_back(SameSideOdds(model, seeds.front(), neighbour.word) > 0);
  }
  std::vector<WordId> informants(seeds.begin(), seeds.end());
  for (const uint32_t i : Top(appeal, kNeighbourInformants)) informants.push_back(near[i]);

  Panel panel;
  panel.words = near;
  for (const WordId informant : informants) {
    std::vector<WordId> listed;
    for (const bool side : {true, false}) {
      std::vector<float> scores(near.size(), Substituter::kUnknown);
      for (size_t i = 0; i < near.size(); ++i) {
        const double kinship = std::min(4.0, model.lexicon.Kinship(informant, near[i]));
        if (with_first_seed[i] == side && kinship > -1) scores[i] = appeal[i] + 0.3 * kinship;
      }
      for (const uint32_t i : Top(scores, per_side)) listed.push_back(near[i]);
    }
    panel.AddList(listed);
  }
  return panel;
}

Panel AskExemplars(const Model& model, std::span<const WordId> seeds, const MemberOptions& options,
                   Monitor& monitor) {
  const std::vector<Neighbour> near = NearestInSpace(model, seeds, kSubstitutionShortlist);
  std::vector<std::string_view> candidates;
  for (const Neighbour& neighbour : near) candidates.push_back(model.word(neighbour.word));
  Random random(options.seed);
  std::vector<Slot> slots = SeedSlots(model, seeds, near, options.expansion, random);
  slots.resize(std::min(slots.size(), kMaxInformants / 8));
  Panel panel;
  for (const Listing& listing : options.listings) {
    const Substituter substituter(model, listing.substitution, candidates);
    for (const Slot& slot : slots) {
      monitor.Poll();
      const size_t length =
          listing.length == Listing::kRandomLength ? 3 + random.Below(8) : listing.length;
      std::vector<WordId> listed;
      for (const uint32_t i : Top(substituter.Score(slot), length, listing.threshold)) {
        listed.push_back(near[i].word);
      }
      panel.AddList(listed);
    }
  }
  return panel;
}

}  // namespace scales
