#include "core/ordering/pattern_scores.h"

#include "core/ordering/augmentation.h"
#include "core/ordering/sides.h"

namespace scales {
namespace {

double CountProduct(const Model& model, WordId a, WordId b) {
  return std::max<double>(1, model.facts(a).count) * std::max<double>(1, model.facts(b).count);
}

std::vector<bool> MethodPatterns(const PatternCounts& counts, OrderMethod method) {
  std::vector<bool> used;
  for (const PatternFacts& pattern : counts.patterns) {
    used.push_back(
        pattern.orders() &&
        (pattern.family == PatternFamily::kDeMelo || pattern.family == PatternFamily::kOther ||
         (pattern.family == PatternFamily::kShivade && method == OrderMethod::kShivade)));
  }
  return used;
}

}  // namespace

std::vector<double> IntensityScores(const Model& model, std::span<const WordId> words,
                                    const OrderOptions& options, Monitor& monitor) {
  const PatternCounts& counts = model.patterns;
  const std::vector<bool> used = MethodPatterns(counts, options.method);
  const size_t size = words.size();
  std::vector<SideMatch> matches;
  for (size_t x = 0; x < size; ++x) {
    for (size_t y = 0; y < size; ++y) {
      for (const PatternHit& hit : counts.Between(words[x], words[y])) {
        if (used[hit.pattern] && hit.word_is_x != 0)
          matches.push_back({{x, y}, hit.pattern, hit.count});
      }
    }
  }
  if (options.augment.value_or(options.method == OrderMethod::kWilkinson)) {
    Augment(model, words, used, options, monitor, matches);
  }

  double weak_strong_total = 0;
  double strong_weak_total = 0;
  for (size_t i = 0; i < used.size(); ++i) {
    const bool weak_strong = counts.patterns[i].kind == PatternKind::kWeakStrong;
    if (used[i]) (weak_strong ? weak_strong_total : strong_weak_total) += counts.patterns[i].total;
  }
  std::vector<double> scores(size * size);
  for (const SideMatch& match : matches) {
    const auto [x, y] = match.words;
    const bool weak_strong = counts.patterns[match.pattern].kind == PatternKind::kWeakStrong;
    const double share = weak_strong ? match.count / std::max(1.0, weak_strong_total)
                                     : -match.count / std::max(1.0, strong_weak_total);
    const double score = share / CountProduct(model, words[x], words[y]);
    scores[x * size + y] += score;
    scores[y * size + x] -= score;
  }
  return scores;
}

double MiddleScore(const Model& model, WordId a, WordId b) {
  double total = 0;
  for (const PatternFacts& pattern : model.patterns.patterns) {
    if (pattern.kind == PatternKind::kOrientation) total += pattern.total;
  }
  return OrientationVotes(model, b, a) / std::max(1.0, total) / CountProduct(model, a, b);
}

}  // namespace scales
