#include "core/ordering/sides.h"

#include "core/base/split.h"
#include "core/base/worker_pool.h"
#include "core/vectors/kmeans.h"

namespace scales {
namespace {

struct Joins {
  double ordered = 0;
  double opposed = 0;
};

Joins CountJoins(const PatternCounts& counts, WordId a, WordId b) {
  Joins joins;
  for (const PatternHit& hit : counts.Between(a, b)) {
    const PatternFacts& pattern = counts.patterns[hit.pattern];
    if (pattern.orders() && pattern.reliable()) joins.ordered += hit.count;
    if (pattern.kind == PatternKind::kOpposites) joins.opposed += hit.count;
  }
  return joins;
}

bool Negates(std::string_view word, std::string_view base) {
  return word.ends_with(base) &&
         IsOneOf(word.substr(0, word.size() - base.size()), "un in im ir il dis non non-");
}

// Built-in English has better witnesses than a few matches, which also join words such as "clean
// but not new". For any other word, matches and spelling may be all there is.
bool BothBuiltIn(const Model& model, WordId a, WordId b) { return model.IsBuiltIn(std::max(a, b)); }

// Flips words one at a time while that helps. Returns the total agreement with `odds`.
double Climb(std::span<const double> odds, std::vector<int>& groups) {
  const size_t size = groups.size();
  for (size_t round = 0;; ++round) {
    double total = 0;
    bool moved = false;
    for (size_t i = 0; i < size; ++i) {
      double agreement = 0;
      for (size_t j = 0; j < size; ++j) agreement += groups[i] * groups[j] * odds[i * size + j];
      total += agreement;
      if (agreement < -1e-9 && round < 20) {
        groups[i] = -groups[i];
        moved = true;
      }
    }
    if (!moved) return total;
  }
}

}  // namespace

double ScalemateOdds(const Model& model, WordId a, WordId b) {
  if (a == b) return Lexicon::kKinshipSlope;
  const Joins joins = CountJoins(model.patterns, a, b);
  const double votes = std::log1p(joins.ordered + joins.opposed);
  const double odds = model.lexicon.Kinship(a, b);
  if (BothBuiltIn(model, a, b)) return odds + 0.5 * votes;
  return (votes > 0 ? std::max(odds, -1.0) : odds) + 2 * votes;
}

double SameSideOdds(const Model& model, WordId a, WordId b) {
  const double odds =
      model.lexicon.SameSide(a, b) + 0.7 * model.facts(a).polarity * model.facts(b).polarity + 0.3;
  if (BothBuiltIn(model, a, b)) return odds;
  if (Negates(model.word(a), model.word(b)) || Negates(model.word(b), model.word(a))) return -8;
  const Joins joins = CountJoins(model.patterns, a, b);
  return odds + 4 * (std::log1p(joins.ordered) - std::log1p(joins.opposed));
}

std::vector<int> GuessGroups(const Model& model, std::span<const WordId> words) {
  constexpr size_t kStarts = 8;
  const size_t size = words.size();
  std::vector<double> odds(size * size);
  for (size_t i = 0; i < size; ++i) {
    for (size_t j = 0; j < i; ++j) {
      odds[i * size + j] = odds[j * size + i] = SameSideOdds(model, words[i], words[j]);
    }
  }
  std::vector<int> best(size, 1);
  double best_total = Climb(odds, best);
  for (size_t start = 0; start < size; start += 1 + size / kStarts) {
    std::vector<int> groups(size);
    for (size_t j = 0; j < size; ++j) groups[j] = odds[start * size + j] < 0 ? -1 : 1;
    if (const double total = Climb(odds, groups); total > best_total + 1e-9) {
      best_total = total;
      best = groups;
    }
  }
  return best;
}

std::vector<int> SplitInTwo(const Model& model, std::span<const WordId> words, uint64_t seed) {
  std::vector<int> groups(words.size(), 1);
  if (words.size() < 2) return groups;
  Matrix points;
  for (const WordId word : words) {
    std::vector<float> direction(model.lexicon.side_vectors.width());
    model.lexicon.side_vectors.AddDirection(word, 1, direction);
    points.Append(direction);
  }
  Monitor quiet;
  WorkerPool pool(1, quiet);
  Clustering best = KMeans(points, 2, seed, pool);
  for (uint64_t restart = 1; restart < 5; ++restart) {
    Clustering other = KMeans(points, 2, seed + restart, pool);
    if (other.inertia < best.inertia) best = std::move(other);
  }
  for (size_t i = 0; i < words.size(); ++i) groups[i] = best.cluster_of[i] == 0 ? 1 : -1;
  return groups;
}

double OrientationVotes(const Model& model, WordId a, WordId b) {
  double votes = 0;
  for (const PatternHit& hit : model.patterns.Between(a, b)) {
    if (model.patterns.patterns[hit.pattern].kind != PatternKind::kOrientation) continue;
    votes += hit.word_is_x != 0 ? hit.count : -hit.count;
  }
  return votes;
}

void Orient(const Model& model, std::span<const WordId> words, std::span<int> groups) {
  double lean = 0;
  double votes = 0;
  for (size_t i = 0; i < words.size(); ++i) {
    lean += groups[i] * model.facts(words[i]).polarity;
    for (size_t j = 0; j < words.size(); ++j) {
      if (groups[i] > groups[j]) votes += OrientationVotes(model, words[i], words[j]);
    }
  }
  lean += 0.2 * std::tanh(votes / 5);
  if (lean < 0 || (lean == 0 && !groups.empty() && groups[0] < 0)) {
    for (int& group : groups) group = -group;
  }
}

}  // namespace scales
