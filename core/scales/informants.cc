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
constexpr size_t kListedPerSide = 3;
// People asked for a scale name its everyday words, so familiarity counts beside fit.
constexpr double kFamiliarityWeight = 2;
constexpr double kFamiliarEnough = 5.2;
constexpr double kUnusualSenseCost = 2;
constexpr double kAppealRange = 3;  // From the most appealing word to the least that is listed.
constexpr double kLeastFit = -1;
// A side is listed out to a word of this strength, even a rather rare one, if it fits well.
constexpr double kEndStrength = 2;
constexpr double kLeastEndFit = 2.5;
constexpr double kLeastEndFamiliarity = 2.9;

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
  batch.reserve(pairs.size());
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

struct Candidate {
  WordId word = 0;
  uint32_t sense = 0;
  double fit = 0;  // The log-odds that it shares the seeds' scale.
  double appeal = 0;
  bool on_seeds_side = false;  // The first seed's.
};

// The most appealing first.
std::vector<Candidate> RankCandidates(const Model& model, WordId first_seed,
                                      const Lexicon::Meeting& scale, size_t count) {
  const Lexicon& lexicon = model.lexicon;
  std::vector<Candidate> candidates;
  for (const Neighbour& near :
       NearestOnScale(model, std::array{scale.first, scale.second}, count)) {
    const double fit = lexicon.Fit(scale, near.sense);
    if (fit < kLeastFit) continue;
    const double familiarity =
        std::min<double>(model.facts(near.word).familiarity, kFamiliarEnough);
    const double cost = near.sense == lexicon.UsualSense(near.word) ? 0 : kUnusualSenseCost;
    candidates.push_back({near.word, near.sense, fit, fit + kFamiliarityWeight * familiarity - cost,
                          AreOnOneSide(model, first_seed, near.word)});
  }
  std::ranges::stable_sort(candidates, std::greater(), &Candidate::appeal);
  return candidates;
}

// Adds to `listed` what one informant, itself a sense, would name on one side.
void ListSide(const Model& model, std::span<const WordId> seeds,
              std::span<const Candidate> candidates, uint32_t informant, bool seeds_side,
              std::optional<size_t> wanted, std::vector<WordId>& listed) {
  const auto is_end = [&](WordId word) { return model.facts(word).strength() > kEndStrength; };
  bool has_end = std::ranges::any_of(seeds, [&](WordId seed) {
    return is_end(seed) && AreOnOneSide(model, seeds.front(), seed) == seeds_side;
  });
  std::vector<float> scores(candidates.size(), Substituter::kUnknown);
  for (size_t i = 0; i < candidates.size(); ++i) {
    if (candidates[i].on_seeds_side != seeds_side) continue;
    const double own_fit = model.lexicon.SenseKinship(informant, candidates[i].sense);
    if (own_fit > kLeastFit) scores[i] = candidates[i].appeal + 0.3 * std::min(4.0, own_fit);
  }
  size_t room = wanted.value_or(kListedPerSide + 2 - seeds.size());
  for (const uint32_t i : Top(scores, scores.size())) {
    const Candidate& candidate = candidates[i];
    const bool appeals = wanted || candidate.appeal > candidates[0].appeal - kAppealRange;
    if (room > 0 && appeals) {
      --room;
    } else if (has_end || !is_end(candidate.word) || candidate.fit < kLeastEndFit ||
               model.facts(candidate.word).familiarity < kLeastEndFamiliarity) {
      continue;
    }
    listed.push_back(candidate.word);
    has_end = has_end || is_end(candidate.word);
  }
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
  const Lexicon::Meeting meeting = model.lexicon.Meet(seeds.front(), seeds.back());
  std::vector<uint32_t> informants = {meeting.first, meeting.second};
  const std::vector<Candidate> candidates =
      RankCandidates(model, seeds.front(), meeting, kShortlist + 2 * wanted.value_or(0));
  Panel panel;
  for (const Candidate& candidate : candidates) {
    panel.words.push_back(candidate.word);
    if (informants.size() < 2 + kNeighbourInformants) informants.push_back(candidate.sense);
  }
  for (const uint32_t informant : informants) {
    std::vector<WordId> listed;
    for (const bool seeds_side : {true, false}) {
      ListSide(model, seeds, candidates, informant, seeds_side, wanted, listed);
    }
    panel.AddList(listed);
  }
  return panel;
}

Panel AskExemplars(const Model& model, std::span<const WordId> seeds, const MemberOptions& options,
                   Monitor& monitor) {
  const std::vector<Neighbour> near = NearestInSpace(model, seeds, kSubstitutionShortlist);
  std::vector<std::string_view> candidates;
  candidates.reserve(near.size());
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
