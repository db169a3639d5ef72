#include "core/ordering/evidence.h"

#include "core/base/error.h"

namespace scales {
namespace {

// Fitted with the word-level weights of core/model/strength.cc. A text repeats its writers' habits,
// so matches count by their logarithm.
constexpr double kPatternWeight = 1.9;
// Built-in English has already heard some of what patterns say of its words.
constexpr double kBuiltInPatternWeight = 1.3;
constexpr double kPatternSmoothing = 0.7;
// However far apart two words seem, enough patterns can overrule it.
constexpr double kPriorCeiling = 5;

struct Votes {
  double weight = 0;
  double for_a = 0;
  double for_b = 0;

  double odds() const { return Weight(for_a) - Weight(for_b); }
  double Weight(double count) const { return weight * std::log1p(count / kPatternSmoothing); }
};

bool IsVote(const PatternCounts& counts, const PatternHit& hit) {
  return counts.patterns[hit.pattern].orders() && counts.patterns[hit.pattern].reliable();
}

Votes PatternVotes(const Model& model, WordId a, WordId b) {
  const PatternCounts& counts = model.patterns;
  Votes votes{model.IsBuiltIn(std::max(a, b)) ? kBuiltInPatternWeight : kPatternWeight};
  for (const PatternHit& hit : counts.Between(a, b)) {
    if (IsVote(counts, hit))
      (counts.SaysWordIsWeaker(hit) ? votes.for_b : votes.for_a) += hit.count;
  }
  return votes;
}

std::array<double, kSourceCount> OddsBySource(const Model& model, WordId a, WordId b) {
  std::array<double, kSourceCount> odds{};
  for (size_t source = 0; source < kPatternSource; ++source) {
    odds[source] = model.facts(a).strength_from[source] - model.facts(b).strength_from[source];
  }
  odds[kPatternSource] = PatternVotes(model, a, b).odds();
  if (model.prior != nullptr && std::max(a, b) < model.prior->lexicon.words.size()) {
    odds[kPriorSource] =
        std::clamp(StrongerOdds(*model.prior, a, b), -kPriorCeiling, kPriorCeiling);
  }
  return odds;
}

std::string Describe(const Model& model, Source source, WordId a, WordId b) {
  constexpr std::array<std::string_view, kPatternSource> kMeasures = {
      "built-in English",
      "the slots taken in patterns with any word",
      "degree adverbs",
      "the intensity direction of the vectors",
      "distance from the middle rating",
      "rarity"};
  return Concat(kMeasures[source], ": ", model.word(a), " against ", model.word(b));
}

void AddPatternEvidence(const Model& model, WordId a, WordId b, std::vector<Evidence>& evidence) {
  const PatternCounts& counts = model.patterns;
  const Votes votes = PatternVotes(model, a, b);
  for (const PatternHit& hit : counts.Between(a, b)) {
    if (!IsVote(counts, hit)) continue;
    const bool for_a = !counts.SaysWordIsWeaker(hit);
    const double side = for_a ? votes.for_a : votes.for_b;
    const WordId x = hit.word_is_x != 0 ? a : b;
    Evidence row{kSourceNames[kPatternSource],
                 Concat(counts.texts[counts.patterns[hit.pattern].text], "; x = ", model.word(x),
                        ", y = ", model.word(x == a ? b : a)),
                 (for_a ? 1 : -1) * votes.Weight(side) * hit.count / side,
                 hit.count,
                 {}};
    for (const Exemplar* exemplar : model.exemplars.Between(a, b)) {
      if (exemplar->pattern == hit.pattern && exemplar->words[0] == x) {
        row.exemplars.push_back(exemplar);
      }
    }
    evidence.push_back(std::move(row));
  }
}

}  // namespace

double StrongerOdds(const Model& model, WordId a, WordId b, Sources sources) {
  const auto odds = OddsBySource(model, a, b);
  double total = 0;
  for (size_t source = 0; source < kSourceCount; ++source)
    total += sources[source] ? odds[source] : 0;
  return total;
}

std::vector<Evidence> GatherEvidence(const Model& model, WordId a, WordId b) {
  std::vector<Evidence> evidence;
  const auto odds = OddsBySource(model, a, b);
  for (size_t source = 0; source < kPatternSource; ++source) {
    if (odds[source] == 0) continue;
    evidence.push_back({kSourceNames[source],
                        Describe(model, static_cast<Source>(source), a, b),
                        odds[source],
                        model.facts(a).support_from[source] + model.facts(b).support_from[source],
                        {}});
  }
  AddPatternEvidence(model, a, b, evidence);
  std::ranges::stable_sort(evidence, std::greater(),
                           [](const Evidence& row) { return std::abs(row.weight); });
  return evidence;
}

}  // namespace scales
