#include <set>

#include "core/base/error.h"
#include "core/scales/groups.h"

namespace scales {
namespace {

using SeedPairs = std::set<std::pair<WordId, WordId>>;

SeedPairs ChooseSeedPairs(const Model& model, const DiscoveryOptions& options) {
  SeedPairs pairs;
  const auto add = [&](WordId a, WordId b) {
    const double least = std::min(model.facts(a).count, model.facts(b).count);
    if (a != b && least >= options.min_count.value_or(1))
      pairs.emplace(std::min(a, b), std::max(a, b));
  };
  switch (options.seed_source) {
    case SeedSource::kAntonyms:
      if (model.links().antonyms.all().empty()) {
        throw Error("antonyms come from built-in English; without the prior, give other seeds");
      }
      for (const WordLink& link : model.links().antonyms.all()) add(link.word, link.other);
      break;
    case SeedSource::kVanMiltenburg:
      // He filters his pairs through a thesaurus; kinship stands in for it.
      for (const PatternHit& hit : model.patterns.hits.all()) {
        if (model.patterns.patterns[hit.pattern].kind == PatternKind::kScalemates &&
            model.lexicon.Kinship(hit.word, hit.other) > 0) {
          add(hit.word, hit.other);
        }
      }
      break;
    case SeedSource::kGiven:
      for (const auto& [first, second] : options.seed_pairs) {
        const auto a = model.lexicon.words.Find(first);
        const auto b = model.lexicon.words.Find(second);
        if (!a || !b) throw Error("the seed ", Quoted(a ? second : first), " is not a known word");
        pairs.emplace(std::min(*a, *b), std::max(*a, *b));
      }
      break;
  }
  return pairs;
}

// Drops duplicates and subsets (thesis 6.4), and merges a group into an earlier one that shares
// more than half of their words.
std::vector<Group> MergeOverlaps(std::vector<Group> groups) {
  std::ranges::stable_sort(groups, std::greater(),
                           [](const Group& group) { return group.words.size(); });
  std::vector<Group> kept;
  for (Group& group : groups) {
    std::ranges::sort(group.words);
    const auto absorbs = [&](Group& earlier) {
      std::vector<WordId> both;
      std::ranges::set_union(earlier.words, group.words, std::back_inserter(both));
      const size_t shared = earlier.words.size() + group.words.size() - both.size();
      if (shared < group.words.size() && 2 * shared <= both.size()) return false;
      earlier.words = std::move(both);
      return true;
    };
    if (std::ranges::none_of(kept, absorbs)) kept.push_back(std::move(group));
  }
  return kept;
}

}  // namespace

std::vector<Group> GroupsFromSeedPairs(const Model& model, const DiscoveryOptions& options,
                                       WorkerPool& pool) {
  const SeedPairs chosen = ChooseSeedPairs(model, options);
  const std::vector<std::pair<WordId, WordId>> pairs(chosen.begin(), chosen.end());
  MemberOptions thesis;
  thesis.method = MemberMethod::kWilkinson;
  thesis.seed = options.seed;
  std::vector<Group> groups(pairs.size());
  pool.Run(pairs.size(), [&](size_t index, size_t worker) {
    if (worker == 0)
      pool.monitor().Report("finding members", static_cast<double>(index) / pairs.size());
    Group& group = groups[index];
    group.words = {pairs[index].first, pairs[index].second};
    const Membership found =
        FindMembers(model, group.words, thesis, pool.MonitorFor(worker)).value_or(Membership());
    group.consensus = found.consensus.value_or(0);
    std::erase_if(group.words, [&](WordId word) { return !model.facts(word).gradable(); });
    if (group.words.size() < 2) return;
    for (const Membership::Member& member : found.members) group.words.push_back(member.word);
  });
  std::erase_if(groups, [&](const Group& group) {
    return group.words.size() < 2 || group.consensus < options.min_consensus;
  });
  return MergeOverlaps(std::move(groups));
}

}  // namespace scales
