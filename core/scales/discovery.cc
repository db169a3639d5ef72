#include "core/scales/discovery.h"

#include <map>
#include <set>

#include "core/base/error.h"
#include "core/ordering/order.h"
#include "core/ordering/solver.h"
#include "core/scales/groups.h"
#include "core/scales/neighbours.h"

namespace scales {
namespace {

std::vector<WordId> CandidatesByFamiliarity(const Model& model, const DiscoveryOptions& options) {
  const double least = options.min_count.value_or(std::clamp(model.corpus_words / 2e6, 1.0, 10.0));
  std::vector<WordId> words;
  for (WordId word = 0; word < model.lexicon.words.size(); ++word) {
    if (model.facts(word).gradable() && model.facts(word).count >= least) words.push_back(word);
  }
  std::ranges::stable_sort(words, std::greater(), [&](WordId word) {
    return model.facts(word).familiarity + 2 * model.facts(word).gradability;
  });
  return words;
}

// Names in order of merit: the noun that WordNet says the scale's everyday words grade, then the
// most typical word of each side.
std::vector<std::string> ProposeNames(const Model& model, const NamedScale& scale,
                                      const Ordering& ordering) {
  std::map<uint32_t, double> votes;
  std::array<std::pair<double, std::string_view>, 2> heads{};
  double total = 0;
  for (size_t i = 0; i < ordering.words.size(); ++i) {
    const WordId word = ordering.words[i].word;
    const double weight = std::exp(1.5 * model.facts(word).familiarity + 8 * scale.members[i].fit);
    total += weight;
    for (const WordLink& link : model.links().attributes.Of(word)) votes[link.other] += weight;
    auto& head = heads[ordering.words[i].position < 0 ? 0 : 1];
    head = std::max(head, {weight, model.word(word)});
  }
  std::vector<std::string> names;
  const auto best =
      std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
  if (best != votes.end() && best->second > 0.3 * total)
    names.emplace_back(model.links().nouns[best->first]);
  const bool two_sides = !heads[0].second.empty() && !heads[1].second.empty();
  names.push_back(two_sides
                      ? Concat(heads[0].second, " to ", heads[1].second)
                      : Concat(scale.members.front().word, " to ", scale.members.back().word));
  return names;
}

NamedScale Describe(const Model& model, const Group& group, const Ordering& ordering) {
  NamedScale scale;
  const auto adverbs = std::ranges::count_if(
      group.words, [&](WordId word) { return model.facts(word).is_adverb != 0; });
  scale.pos = 2 * adverbs > std::ssize(group.words) ? Pos::kAdv : Pos::kAdj;
  scale.consensus = group.consensus;
  const std::vector<float> centre = ScaleDirection(model.lexicon, group.words);
  for (const Placed& placed : ordering.words) {
    scale.members.push_back({std::string(model.word(placed.word)), placed.rank,
                             static_cast<float>(placed.position),
                             model.lexicon.scale_vectors.Project(placed.word, centre)});
  }
  return scale;
}

}  // namespace

Discovery Discover(const Model& model, const DiscoveryOptions& options, WorkerPool& pool) {
  pool.monitor().Report("finding scales", 0);
  Discovery discovery;
  std::vector<Group> groups;
  OrderOptions order;
  order.seed = options.seed;
  switch (options.method) {
    case DiscoveryMethod::kCombined:
      groups = GrowGroups(model, CandidatesByFamiliarity(model, options), pool);
      break;
    case DiscoveryMethod::kWilkinson:
      groups = GroupsFromSeedPairs(model, options, pool);
      order.method = OrderMethod::kWilkinson;
      break;
    case DiscoveryMethod::kShivade:
      groups = ClusterGroups(model, options, pool, discovery.chosen_dimensions);
      order.method = OrderMethod::kShivade;
      order.kind = ScaleKind::kHalf;
      break;
  }
  discovery.scales.resize(groups.size());
  std::vector<std::vector<std::string>> names(groups.size());
  pool.Run(groups.size(), [&](size_t index, size_t worker) {
    Group& group = groups[index];
    group.words.resize(std::min(group.words.size(), kMaxOrderWords));
    const Ordering ordering = OrderWords(model, group.words, order, pool.MonitorFor(worker));
    discovery.scales[index] = Describe(model, group, ordering);
    names[index] = ProposeNames(model, discovery.scales[index], ordering);
  });
  std::set<std::string> taken;
  for (size_t index = 0; index < groups.size(); ++index) {
    names[index].push_back(Concat(names[index].back(), " (", index + 1, ")"));
    discovery.scales[index].name = *std::ranges::find_if(
        names[index], [&](const std::string& name) { return taken.insert(name).second; });
  }
  return discovery;
}

}  // namespace scales
