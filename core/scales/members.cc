#include "core/scales/members.h"

#include <map>

#include "core/base/top.h"
#include "core/ordering/sides.h"
#include "core/scales/informants.h"
#include "core/scales/neighbours.h"

namespace scales {
namespace {

Membership PairedWithEverySeed(const Model& model, std::span<const WordId> seeds) {
  std::map<WordId, std::array<double, 2>> paired;
  for (size_t i = 0; i < seeds.size(); ++i) {
    for (const PatternHit& hit : model.patterns.hits.Of(seeds[i])) {
      if (model.patterns.patterns[hit.pattern].kind == PatternKind::kScalemates) {
        paired[hit.other][i] += hit.count;
      }
    }
  }
  Membership found;
  for (const auto& [word, counts] : paired) {
    const double count = std::min(counts[0], counts[seeds.size() - 1]);
    if (count > 0) found.members.push_back({word, count});
  }
  std::ranges::stable_sort(found.members, std::greater(), &Membership::Member::score);
  return found;
}

Membership NearestVectors(const Model& model, std::span<const WordId> seeds, size_t count) {
  Membership found;
  for (const Neighbour& neighbour : NearestInSpace(model, seeds, count)) {
    found.members.push_back({neighbour.word, neighbour.cosine});
  }
  return found;
}

Membership TakeConsensus(const Panel& panel, std::span<const WordId> seeds, bool accepted_only,
                         Monitor& monitor) {
  Membership found;
  if (panel.lists.empty()) return found;
  const Consensus consensus = FreeListConsensus(panel.lists, panel.words.size(), monitor);
  found.consensus = consensus.eigenvalue_ratio;
  for (size_t item = 0; item < panel.words.size(); ++item) {
    const double score = consensus.item_scores[item];
    if (std::ranges::count(seeds, panel.words[item]) > 0 || (accepted_only && score <= 0)) continue;
    found.members.push_back({panel.words[item], score});
  }
  std::ranges::stable_sort(found.members, std::greater(), &Membership::Member::score);
  return found;
}

}  // namespace

std::optional<Membership> FindMembers(const Model& model, std::vector<WordId> seeds,
                                      const MemberOptions& options, Monitor& monitor) {
  std::ranges::sort(seeds, {}, [&](WordId word) { return model.word(word); });
  seeds.erase(std::unique(seeds.begin(), seeds.end()), seeds.end());
  Membership found;
  switch (options.method) {
    case MemberMethod::kCombined:
      if (!MayShareScale(model, seeds.front(), seeds.back())) return std::nullopt;
      if (std::ranges::none_of(seeds,
                               [&](WordId w) { return model.facts(w).gradability > 0.2F; })) {
        return std::nullopt;
      }
      found =
          TakeConsensus(AskNeighbours(model, seeds, options.limit), seeds, !options.limit, monitor);
      if (found.members.empty() && seeds.size() == 1) return std::nullopt;
      break;
    case MemberMethod::kWilkinson:
      found = TakeConsensus(AskExemplars(model, seeds, options, monitor), seeds, true, monitor);
      break;
    case MemberMethod::kVanMiltenburg:
      found = PairedWithEverySeed(model, seeds);
      break;
    case MemberMethod::kNearest:
      found = NearestVectors(model, seeds, options.limit.value_or(4));
      break;
  }
  found.members.resize(std::min(found.members.size(), options.limit.value_or(kMostMembers)));
  return found;
}

}  // namespace scales
