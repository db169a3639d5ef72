#include "core/consensus/consensus.h"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <functional>

#include "core/base/error.h"
#include "core/base/random.h"

namespace scales {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr double kMaxCompetence = 0.999;

// Multiplies the informants' correlation matrix by its first argument, into its second.
using Correlate = std::function<void(const VectorXd&, VectorXd&)>;

struct Factor {
  VectorXd loadings;
  double eigenvalue_ratio = 0;
};

// The first principal component, by Lanczos iteration: exact up to kSteps informants, and beyond
// that far closer than a ratio needs.
Factor PrincipalComponent(Index size, const Correlate& correlate) {
  constexpr Index kSteps = 24;
  const Index steps = std::min(size, kSteps);
  MatrixXd basis(size, steps);
  VectorXd diagonal(steps);
  VectorXd beside = VectorXd::Zero(steps - 1);
  VectorXd direction(size);
  VectorXd next = VectorXd::Zero(size);
  Random random(1);
  for (Index step = 0; step < steps; ++step) {
    const auto orthogonalize = [&] {
      for (Index i = step - 1; i >= 0; --i) next -= basis.col(i).dot(next) * basis.col(i);
    };
    orthogonalize();
    if (next.norm() > 1e-5) {
      beside[step - 1] = next.norm();
    } else {  // The start, or the space so far is closed: repeated eigenvalues lie outside it.
      for (double& value : next) value = random.Uniform() - 0.5;
    }
    orthogonalize();
    basis.col(step) = direction = next.normalized();
    correlate(direction, next);
    diagonal[step] = direction.dot(next);
  }
  Eigen::SelfAdjointEigenSolver<MatrixXd> solver;
  solver.computeFromTridiagonal(diagonal, beside);
  const double first = solver.eigenvalues()[steps - 1];
  const double second = solver.eigenvalues()[steps - 2];
  return {basis.lazyProduct(solver.eigenvectors().col(steps - 1)) * std::sqrt(first),
          second * kMaxEigenvalueRatio > first ? first / second : kMaxEigenvalueRatio};
}

// One-factor maximum likelihood analysis by Lawley's iteration, which gives the thesis's
// competences. Most informants, or failing that the first, get a positive loading.
Factor FirstFactor(Index size, const Correlate& correlate) {
  if (size == 0) return {};
  if (size == 1) return {VectorXd::Constant(1, kMaxCompetence), kMaxEigenvalueRatio};
  // Without a floor, an informant who explains all the others gets a loading above 1.
  constexpr double kLeastUniqueness = 0.005;
  constexpr double kTolerance = 1e-5;
  const int rounds = size > 1000 ? 60 : 500;
  Factor factor = PrincipalComponent(size, correlate);
  VectorXd& loadings = factor.loadings;
  loadings *= 0.7;  // Components overstate loadings, and one that starts near 1 stays there.
  VectorXd weights(size);
  VectorXd next(size);
  for (int round = 0; round < rounds; ++round) {
    weights = loadings.array() / (1 - loadings.array().square()).max(kLeastUniqueness);
    correlate(weights, next);
    next -= loadings;
    const double explained = weights.dot(next);
    next *= explained > 1e-12 ? 1 / std::sqrt(explained) : 0;
    loadings.swap(next);
    if ((next - loadings).cwiseAbs().maxCoeff() < kTolerance) break;
  }
  const double lean = loadings.sum();
  if ((std::abs(lean) > kTolerance ? lean : loadings[0]) < 0) loadings = -loadings;
  loadings = loadings.cwiseMin(kMaxCompetence).cwiseMax(-kMaxCompetence);
  return factor;
}

void CheckInformantCount(size_t count) {
  if (count <= kMaxInformants) return;
  throw TooBig("a consensus takes at most ", kMaxInformants, " informants, not ", count);
}

// For each item, the informants who have it in one part of their lists, in rising order.
class InformantsByItem {
 public:
  InformantsByItem(std::span<const FreeList> lists, std::vector<uint32_t> FreeList::*part,
                   size_t item_count)
      : starts_(item_count + 1) {
    for (const FreeList& list : lists) {
      for (const uint32_t item : list.*part) ++starts_[item];
    }
    for (size_t item = 0; item < item_count; ++item) starts_[item + 1] += starts_[item];
    informants_.resize(starts_.back());
    for (size_t i = lists.size(); i-- > 0;) {
      for (const uint32_t item : lists[i].*part) informants_[--starts_[item]] = i;
    }
  }

  // Counts, for each informant before `end`, how many of `items` it has.
  void Count(std::span<const uint32_t> items, uint32_t end, std::vector<uint32_t>& counts) const {
    counts.assign(end, 0);
    for (const uint32_t item : items) {
      for (size_t i = starts_[item]; i < starts_[item + 1] && informants_[i] < end; ++i) {
        ++counts[informants_[i]];
      }
    }
  }

 private:
  std::vector<size_t> starts_;
  std::vector<uint32_t> informants_;
};

// Pearson's r for two sets of the given sizes that have `shared` of `all` items in common.
double SetCorrelation(double a, double b, double shared, double all) {
  if (a == shared && b == shared) return 1;
  const double variances = a * (all - a) * b * (all - b);
  return variances > 0 ? (all * shared - a * b) / std::sqrt(variances) : 0;
}

// Fills only what lies above the diagonal.
MatrixXd ListCorrelations(std::span<const FreeList> lists, size_t item_count, Monitor& monitor) {
  const InformantsByItem listers(lists, &FreeList::items, item_count);
  const InformantsByItem prompted(lists, &FreeList::prompts, item_count);
  MatrixXd correlations(lists.size(), lists.size());
  std::vector<uint32_t> shared;
  std::vector<uint32_t> credit_a;
  std::vector<uint32_t> credit_b;
  for (uint32_t a = 0; a < lists.size(); ++a) {
    if (a % 16 == 0) monitor.Poll();
    listers.Count(lists[a].items, a, shared);
    listers.Count(lists[a].prompts, a, credit_a);
    prompted.Count(lists[a].items, a, credit_b);
    for (uint32_t b = 0; b < a; ++b) {
      correlations(b, a) =
          SetCorrelation(lists[a].items.size() + credit_a[b], lists[b].items.size() + credit_b[b],
                         shared[b] + credit_a[b] + credit_b[b], item_count);
    }
  }
  return correlations;
}

// Without repeats, and without prompts that the informant listed all the same.
FreeList Tidied(FreeList list, size_t item_count) {
  for (std::vector<uint32_t>* ids : {&list.items, &list.prompts}) {
    std::ranges::sort(*ids);
    ids->erase(std::unique(ids->begin(), ids->end()), ids->end());
    if (!ids->empty() && ids->back() >= item_count) throw Error("a list holds an unknown item");
  }
  std::erase_if(list.prompts,
                [&](uint32_t item) { return std::ranges::binary_search(list.items, item); });
  return list;
}

// Eq. 3.1 with Batchelder and Romney's numerator, which the thesis misprints.
std::vector<double> ItemLogOdds(std::span<const FreeList> lists, const VectorXd& competences,
                                size_t item_count) {
  std::vector<double> scores(item_count);
  if (lists.empty()) return scores;
  double listed = 0;
  for (const FreeList& list : lists) listed += list.items.size();
  const double bias = std::min(listed / lists.size() / item_count, 0.999);
  double all_silent = 0;
  for (size_t i = 0; i < lists.size(); ++i) {
    const double competence = std::max(competences[i], 0.0);
    const double mention = std::log1p(competence / ((1 - competence) * bias));
    const double silence = -std::log1p(competence / ((1 - competence) * (1 - bias)));
    all_silent += silence;
    for (const uint32_t item : lists[i].items) scores[item] += mention - silence;
    for (const uint32_t item : lists[i].prompts) scores[item] -= silence;
  }
  for (double& score : scores) score += all_silent;
  return scores;
}

// Centres the ranks and gives them length 1. False when they are all the same.
bool Standardize(Eigen::Ref<VectorXd> ranks) {
  if (!ranks.allFinite()) throw Error("ranks must be finite numbers");
  if (ranks.size() == 0 || ranks.minCoeff() == ranks.maxCoeff()) return false;
  ranks /= ranks.cwiseAbs().maxCoeff();
  ranks.array() -= ranks.mean();
  ranks /= ranks.norm();
  return true;
}

}  // namespace

Consensus FreeListConsensus(std::span<const FreeList> lists, size_t item_count, Monitor& monitor) {
  CheckInformantCount(lists.size());
  std::vector<FreeList> answers;
  std::vector<size_t> informants;
  for (size_t i = 0; i < lists.size(); ++i) {
    if (i % 16 == 0) monitor.Poll();
    if (lists[i].items.empty()) continue;
    answers.push_back(Tidied(lists[i], item_count));
    informants.push_back(i);
  }
  const MatrixXd correlations = ListCorrelations(answers, item_count, monitor);
  const Factor factor = FirstFactor(correlations.cols(), [&](const VectorXd& in, VectorXd& out) {
    monitor.Poll();
    for (Index a = 0; a < in.size(); ++a) {
      const auto earlier = correlations.col(a).head(a);
      out[a] = in[a] + earlier.dot(in.head(a));
      out.head(a) += in[a] * earlier;
    }
  });
  Consensus consensus{ItemLogOdds(answers, factor.loadings, item_count),
                      std::vector<double>(lists.size()), factor.eigenvalue_ratio};
  for (size_t i = 0; i < informants.size(); ++i) {
    consensus.competences[informants[i]] = factor.loadings[i];
  }
  return consensus;
}

Consensus RankingConsensus(const std::vector<std::vector<double>>& ranks_by_informant,
                           Monitor& monitor) {
  CheckInformantCount(ranks_by_informant.size());
  if (ranks_by_informant.empty()) return {};
  const size_t item_count = ranks_by_informant[0].size();
  MatrixXd ranks(item_count, ranks_by_informant.size());
  std::vector<size_t> informants;
  for (size_t i = 0; i < ranks_by_informant.size(); ++i) {
    if (i % 16 == 0) monitor.Poll();
    if (ranks_by_informant[i].size() != item_count) {
      throw Error("informant ", i + 1, " ranks ", ranks_by_informant[i].size(),
                  " items, but the first ranks ", item_count);
    }
    std::ranges::copy(ranks_by_informant[i], ranks.col(informants.size()).data());
    if (Standardize(ranks.col(informants.size()))) informants.push_back(i);
  }
  const Index count = informants.size();
  VectorXd blend(item_count);
  const auto blend_by = [&](const VectorXd& weights) {
    blend.setZero();
    for (Index i = 0; i < count; ++i) blend += weights[i] * ranks.col(i);
  };
  const Factor factor = FirstFactor(count, [&](const VectorXd& in, VectorXd& out) {
    monitor.Poll();
    blend_by(in);
    for (Index i = 0; i < count; ++i) out[i] = ranks.col(i).dot(blend);
  });
  // Reversing an informant only turns the sign of its loading, so one analysis is enough.
  blend_by(factor.loadings);
  blend *= std::sqrt(item_count);  // From length 1 to standard deviation 1.
  Consensus consensus{{blend.begin(), blend.end()},
                      std::vector<double>(ranks_by_informant.size()),
                      factor.eigenvalue_ratio};
  for (Index i = 0; i < count; ++i) {
    consensus.competences[informants[i]] = std::abs(factor.loadings[i]);
  }
  return consensus;
}

}  // namespace scales
