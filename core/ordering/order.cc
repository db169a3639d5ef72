#include "core/ordering/order.h"

#include "core/ordering/pattern_scores.h"
#include "core/ordering/positions.h"
#include "core/ordering/sides.h"
#include "core/ordering/solver.h"

namespace scales {
namespace {

// The words of one side, and how they rank from weak to strong.
struct Side {
  std::vector<size_t> members;  // Indexes into the scale's words.
  std::vector<WordId> words;
  OrderProblem problem;
  Ranking ranking;
};

OrderProblem PoseProblem(const Model& model, std::span<const WordId> words,
                         const OrderOptions& options) {
  const bool combined = options.method == OrderMethod::kCombined;
  OrderProblem problem;
  problem.size = words.size();
  problem.scores.resize(words.size() * words.size());
  if (options.ties.value_or(options.method != OrderMethod::kWilkinson)) {
    problem.tie_margin = combined ? kTieMargin : 0;
  }
  for (size_t i = 0; options.synonyms && i < words.size(); ++i) {
    for (const WordLink& link : model.links().synonyms.Of(words[i])) {
      const size_t j = std::ranges::find(words, link.other) - words.begin();
      if (j < i) problem.synonyms.emplace_back(j, i);
    }
  }
  return problem;
}

Side OrderSide(const Model& model, std::span<const WordId> words, std::span<const int> groups,
               int group, const OrderOptions& options, Monitor& monitor) {
  Side side;
  for (size_t i = 0; i < words.size(); ++i) {
    if (groups[i] != group) continue;
    side.members.push_back(i);
    side.words.push_back(words[i]);
  }
  const size_t size = side.words.size();
  side.problem = PoseProblem(model, side.words, options);
  if (options.method != OrderMethod::kCombined) {
    side.problem.scores = IntensityScores(model, side.words, options, monitor);
  } else {
    for (size_t i = 0; i < size; ++i) {
      for (size_t j = 0; j < i; ++j) {
        const double odds = StrongerOdds(model, side.words[j], side.words[i], options.sources);
        side.problem.scores[i * size + j] = odds;
        side.problem.scores[j * size + i] = -odds;
      }
    }
  }
  side.ranking = SolveOrder(side.problem, monitor);
  return side;
}

// The low side from strong to weak, then the high side from weak to strong.
Ranking JoinSides(const Side& low, const Side& high) {
  Ranking joined{std::vector<int>(low.words.size() + high.words.size()),
                 low.ranking.exact && high.ranking.exact};
  const int depth = low.words.empty() ? 0 : std::ranges::max(low.ranking.ranks);
  for (size_t i = 0; i < low.words.size(); ++i) {
    joined.ranks[low.members[i]] = depth + 1 - low.ranking.ranks[i];
  }
  for (size_t i = 0; i < high.words.size(); ++i) {
    joined.ranks[high.members[i]] = depth + high.ranking.ranks[i];
  }
  return joined;
}

// Thesis 5.1.3: the M scores orient the sides, and unless the method is naive they join the sides'
// own scores in one program.
Ranking JoinByMiddleScores(const Model& model, std::span<const WordId> words, Side& low, Side& high,
                           std::span<int> groups, const OrderOptions& options, Monitor& monitor) {
  const size_t size = words.size();
  OrderProblem whole = PoseProblem(model, words, options);
  double total = 0;
  for (size_t i = 0; i < low.words.size(); ++i) {
    for (size_t j = 0; j < high.words.size(); ++j) {
      double score = MiddleScore(model, low.words[i], high.words[j]);
      if (options.penalty) score /= low.ranking.ranks[i] * high.ranking.ranks[j];
      whole.scores[low.members[i] * size + high.members[j]] = score;
      whole.scores[high.members[j] * size + low.members[i]] = -score;
      total += score;
    }
  }
  if (total < 0) {
    std::swap(low, high);
    for (int& group : groups) group = -group;
  }
  if (options.naive) return JoinSides(low, high);
  for (const Side* side : {&low, &high}) {
    const size_t count = side->words.size();
    for (size_t cell = 0; cell < count * count; ++cell) {
      whole.scores[side->members[cell / count] * size + side->members[cell % count]] =
          side == &low ? -side->problem.scores[cell] : side->problem.scores[cell];
    }
  }
  return SolveOrder(whole, monitor);
}

std::vector<int> ChooseGroups(const Model& model, std::span<const WordId> words,
                              const OrderOptions& options) {
  std::vector<int> groups(words.size(), 1);
  const bool thesis = options.method == OrderMethod::kWilkinson;
  if (options.kind != ScaleKind::kHalf) {
    if (!thesis) groups = GuessGroups(model, words);
    const bool one_group = std::ranges::adjacent_find(groups, std::not_equal_to()) == groups.end();
    if (one_group && (thesis || options.kind == ScaleKind::kFull)) {
      // Words that all lie on one side stay there, unless the method is the thesis's.
      if (thesis || model.links().nouns.size() == 0)
        groups = SplitInTwo(model, words, options.seed);
    }
  }
  Orient(model, words, groups);
  return groups;
}

void AddConfidence(const Model& model, std::span<const int> groups, const OrderOptions& options,
                   Ordering& ordering) {
  std::vector<Placed>& placed = ordering.words;
  if (placed.size() == 1) placed[0].confidence = 1;
  std::vector<double> belonging(placed.size());
  for (size_t i = 0; i < placed.size(); ++i) {
    for (size_t j = 0; j < i; ++j) {
      const WordId a = placed[i].word;
      const WordId b = placed[j].word;
      const double together = Logistic(SameSideOdds(model, a, b));
      double right = 1 - together;
      if (groups[i] == groups[j]) {
        const bool a_is_stronger =
            (placed[i].rank > placed[j].rank) != (ordering.full && groups[i] < 0);
        const double odds = StrongerOdds(model, a, b, options.sources);
        right = placed[i].rank == placed[j].rank ? 0.5 : Logistic(a_is_stronger ? odds : -odds);
      }
      const double kin = Logistic(ScalemateOdds(model, a, b) + 2);
      for (const size_t end : {i, j}) {
        placed[end].confidence += right / static_cast<double>(placed.size() - 1);
        belonging[end] = std::max(belonging[end], kin);
      }
    }
  }
  // A word with no scalemate in the list has no right place in it.
  for (size_t i = 0; placed.size() > 1 && i < placed.size(); ++i)
    placed[i].confidence *= belonging[i];
}

}  // namespace

Ordering OrderWords(const Model& model, std::vector<WordId> words, const OrderOptions& options,
                    Monitor& monitor) {
  std::ranges::sort(words, {}, [&](WordId word) { return model.word(word); });
  std::vector<int> groups = ChooseGroups(model, words, options);
  Side low = OrderSide(model, words, groups, -1, options, monitor);
  Side high = OrderSide(model, words, groups, 1, options, monitor);
  const bool both_sides = !low.words.empty() && !high.words.empty();

  Ordering ordering;
  ordering.full = both_sides || options.kind == ScaleKind::kFull;
  Ranking ranking = high.words.empty() && !ordering.full ? low.ranking : JoinSides(low, high);
  if (both_sides && options.method != OrderMethod::kCombined) {
    ranking = JoinByMiddleScores(model, words, low, high, groups, options, monitor);
  }
  ordering.exact = ranking.exact;

  std::vector<double> positions;
  for (size_t i = 0; i < words.size(); ++i) {
    positions.push_back((ordering.full ? groups[i] : 1) * Intensity(model.facts(words[i])));
  }
  AgreeWithRanks(ranking.ranks, positions);
  for (size_t i = 0; i < words.size(); ++i) {
    ordering.words.push_back(
        {words[i], ranking.ranks[i], (ordering.full ? 1 : groups[i]) * positions[i]});
  }
  AddConfidence(model, groups, options, ordering);
  std::ranges::stable_sort(ordering.words, {}, &Placed::rank);
  return ordering;
}

}  // namespace scales
