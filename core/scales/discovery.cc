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

// Low enough that a word's usual scale comes first.
constexpr float kUnusualSenseFit = 0.6F;

uint32_t SenseIn(const Model& model, const Group& group, WordId word) {
  if (group.senses.empty()) return model.lexicon.UsualSense(word);
  return group.senses[std::ranges::find(group.words, word) - group.words.begin()];
}

std::vector<WordId> CandidatesByFamiliarity(const Model& model, const DiscoveryOptions& options) {
  const double least = options.min_count.value_or(std::clamp(model.corpus_words / 2e6, 1.0, 10.0));
  std::vector<WordId> words;
  for (WordId word = 0; word < model.lexicon.words.size(); ++word) {
    const WordFacts& facts = model.facts(word);
    if (facts.gradable() && facts.count >= least && facts.familiarity > 0) words.push_back(word);
  }
  std::ranges::stable_sort(words, std::greater(), [&](WordId word) {
    return model.facts(word).familiarity + 2 * model.facts(word).gradability;
  });
  return words;
}

struct NameClaim {
  std::vector<std::string> names;  // In order of merit.
  double weight = 0;               // The scale with the most gets its choice.
};

// A scale is named by the noun that its everyday words grade, or by the most typical word of each
// side, or by both.
NameClaim ProposeNames(const Model& model, const Group& group, const NamedScale& scale,
                       const Ordering& ordering) {
  std::map<uint32_t, double> votes;
  std::array<std::pair<double, std::string_view>, 2> heads{};
  double total = 0;
  for (size_t i = 0; i < ordering.words.size(); ++i) {
    const WordId word = ordering.words[i].word;
    const double weight = std::exp(1.5 * model.facts(word).familiarity + 8 * scale.members[i].fit);
    total += weight;
    for (const WordLink& link : model.links().attributes.Of(SenseIn(model, group, word)))
      votes[link.other] += weight;
    auto& head = heads[ordering.words[i].position < 0 ? 0 : 1];
    head = std::max(head, {weight, model.word(word)});
  }
  const bool two_sides = !heads[0].second.empty() && !heads[1].second.empty();
  const std::string ends =
      two_sides ? Concat(heads[0].second, " to ", heads[1].second)
                : Concat(scale.members.front().word, " to ", scale.members.back().word);
  const auto best =
      std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
  if (best == votes.end() || best->second < 0.3 * total) return {{ends}};
  const std::string noun(model.links().nouns[best->first]);
  return {{noun, Concat(noun, ": ", ends)}, best->second};
}

void NameScales(std::vector<NameClaim> claims, std::vector<NamedScale>& scales) {
  std::vector<size_t> order(claims.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](size_t i) { return claims[i].weight; });
  std::set<std::string> taken;
  for (const size_t index : order) {
    std::vector<std::string>& names = claims[index].names;
    names.push_back(Concat(names.back(), " (", index + 1, ")"));
    scales[index].name = *std::ranges::find_if(
        names, [&](const std::string& name) { return taken.insert(name).second; });
  }
}

NamedScale Describe(const Model& model, const Group& group, const Ordering& ordering) {
  NamedScale scale;
  const auto adverbs = std::ranges::count_if(
      group.words, [&](WordId word) { return model.facts(word).is_adverb != 0; });
  scale.pos = 2 * adverbs > std::ssize(group.words) ? Pos::kAdv : Pos::kAdj;
  scale.consensus = group.consensus;
  std::vector<uint32_t> senses;
  for (const WordId word : group.words) senses.push_back(SenseIn(model, group, word));
  const std::vector<float> centre = ScaleDirection(model.lexicon, senses);
  for (const Placed& placed : ordering.words) {
    const uint32_t sense = SenseIn(model, group, placed.word);
    const bool usual = sense == model.lexicon.UsualSense(placed.word);
    scale.members.push_back(
        {std::string(model.word(placed.word)), placed.rank, static_cast<float>(placed.position),
         model.lexicon.scale_vectors.Project(sense, centre) * (usual ? 1 : kUnusualSenseFit)});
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
  std::vector<NameClaim> names(groups.size());
  pool.Run(groups.size(), [&](size_t index, size_t worker) {
    Group& group = groups[index];
    group.words.resize(std::min(group.words.size(), kMaxOrderWords));
    const Ordering ordering = OrderWords(model, group.words, order, pool.MonitorFor(worker));
    discovery.scales[index] = Describe(model, group, ordering);
    names[index] = ProposeNames(model, group, discovery.scales[index], ordering);
  });
  NameScales(std::move(names), discovery.scales);
  return discovery;
}

}  // namespace scales
