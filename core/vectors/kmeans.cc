#include "core/vectors/kmeans.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>
#include <utility>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/vectors/kernels.h"
#include "core/vectors/weights.h"

namespace scales {
namespace {

constexpr size_t kMaxTabulatedPoints = 8192;  // 256 MB.
constexpr size_t kCentresAtOnce = 16;
constexpr int kMaxLloydIterations = 100;
// Points nearer than this differ only by rounding.
constexpr float kSameDirection = 1e-5F;

using Members = std::vector<uint32_t>;

size_t SeedTrials(size_t k) { return 2 + static_cast<size_t>(std::log(k)); }

// Measures all points against centres. With many clusters, the cosines of all pairs of points are
// computed once, and neither seeding nor Lloyd's iterations look at a coordinate again.
class CosineTable {
 public:
  CosineTable(const Matrix& points, size_t k, WorkerPool& pool)
      : pool_(pool),
        directions_(points.rows(), points.width(), pool.monitor(), points),
        sums_(kCentresAtOnce, points.rows(), pool.monitor()) {
    for (size_t i = 0; i < size(); ++i) {
      if (i % kPanel == 0) pool.monitor().Poll();
      const float length = Normalize(directions_[i]);
      if (!std::isfinite(length)) throw Error("cannot cluster a vector that is not finite");
      has_direction_.push_back(length > 0);
    }
    // A product of matrices is about ten times as fast as the dot products it replaces.
    if (size() <= kMaxTabulatedPoints && 20 * k * SeedTrials(k) >= size()) Tabulate();
  }

  size_t size() const { return directions_.rows(); }
  bool HasDirection(size_t point) const { return has_direction_[point]; }

  // Calls visit(i, sums) for each group in order, where sums[p] adds up the cosines of point p with
  // the members of group i. `sums` is padded with zeros.
  template <typename Visit>
  void ForEachSum(std::span<const Members> groups, const Visit& visit) {
    for (size_t first = 0; first < groups.size(); first += kCentresAtOnce) {
      const size_t count = std::min(kCentresAtOnce, groups.size() - first);
      if (pairs_) {
        pool_.monitor().Poll();
        for (size_t i = first; i < first + count; ++i) visit(i, LookUp(groups[i]));
      } else {
        pool_.Run(count, [&](size_t i, size_t) { Measure(groups[first + i], sums_[i]); });
        for (size_t i = 0; i < count; ++i) visit(first + i, sums_[i]);
      }
    }
  }

 private:
  static constexpr size_t kPanel = 64;

  static void AddUp(const Weights& rows, const Members& members, std::span<float> sum) {
    std::ranges::fill(sum, 0.0F);
    for (const uint32_t member : members) AddScaled(1, rows[member], sum);
  }

  std::span<const float> LookUp(const Members& members) {
    if (members.size() == 1) return (*pairs_)[members[0]];
    AddUp(*pairs_, members, sums_[0]);
    return sums_[0];
  }

  void Measure(const Members& members, std::span<float> sums) const {
    std::vector<float> centre(directions_.padded_width());
    AddUp(directions_, members, centre);
    for (size_t i = 0; i < size(); ++i) sums[i] = Dot(directions_[i], centre);
  }

  void Tabulate() {
    pairs_.emplace(size(), size(), pool_.monitor());
    const size_t panels = (size() + kPanel - 1) / kPanel;
    pool_.Run(panels, [&](size_t task, size_t) { TabulatePanel((panels - 1 - task) * kPanel); });
  }

  // Fills in the cosines of kPanel points with themselves and all earlier points.
  void TabulatePanel(size_t first) {
    const size_t width = directions_.padded_width();
    const size_t count = std::min(kPanel, size() - first);
    std::vector<float> panel(width * kPanel);
    for (size_t i = 0; i < count; ++i) {
      for (size_t j = 0; j < width; ++j) panel[j * kPanel + i] = directions_[first + i][j];
    }
    for (size_t top = 0; top <= first; top += kPanel) {
      const size_t rows = std::min(kPanel, size() - top);
      alignas(64) float tile[kPanel][kPanel] = {};
      AddProduct({directions_[top].data(), rows, width, width, 1}, panel.data(), kPanel, tile[0]);
      for (size_t i = 0; i < rows; ++i) std::copy_n(tile[i], count, &(*pairs_)[top + i][first]);
      for (size_t j = 0; j < count; ++j) {
        float* mirror = &(*pairs_)[first + j][top];
        for (size_t i = 0; i < rows; ++i) mirror[i] = tile[i][j];
      }
    }
  }

  WorkerPool& pool_;
  Weights directions_;
  Weights sums_;
  std::vector<bool> has_direction_;
  std::optional<Weights> pairs_;
};

// The nearest centre of each point so far.
struct NearestCentres {
  explicit NearestCentres(size_t points) : cluster(points), cosine(PaddedWidth(points), -2) {}

  void Offer(uint32_t candidate, std::span<const float> sums, float scale) {
    for (size_t i = 0; i < cluster.size(); ++i) {
      if (sums[i] * scale <= cosine[i]) continue;
      cosine[i] = sums[i] * scale;
      cluster[i] = candidate;
    }
  }

  std::vector<uint32_t> cluster;
  std::vector<float> cosine;
};

// Groups the points by their nearest centre. An empty cluster takes the worst placed point.
std::vector<Members> GroupByCentre(NearestCentres nearest, size_t k, const CosineTable& table) {
  std::vector<Members> groups(k);
  for (uint32_t i = 0; i < table.size(); ++i) groups[nearest.cluster[i]].push_back(i);
  for (uint32_t cluster = 0; cluster < k; ++cluster) {
    if (!groups[cluster].empty()) continue;
    const auto fit = [&](uint32_t i) {
      return std::tuple(groups[nearest.cluster[i]].size() == 1, !table.HasDirection(i),
                        nearest.cosine[i]);
    };
    uint32_t worst = 0;
    for (uint32_t i = 1; i < table.size(); ++i) worst = fit(i) < fit(worst) ? i : worst;
    std::erase(groups[std::exchange(nearest.cluster[worst], cluster)], worst);
    groups[cluster].push_back(worst);
  }
  return groups;
}

// Each new centre is the best of a few points, drawn in proportion to their distance from the
// centres so far (Arthur and Vassilvitskii 2007).
std::vector<Members> SeedClusters(CosineTable& table, size_t k, Random& random) {
  NearestCentres nearest(table.size());
  std::vector<double> running(table.size());
  std::vector<Members> trials(SeedTrials(k), Members(1));
  std::vector<float> best;
  uint32_t centres = 0;
  for (; centres < k; ++centres) {
    double total = 0;
    for (size_t i = 0; i < table.size(); ++i) {
      const float distance = 1 - nearest.cosine[i];
      running[i] = total += distance > kSameDirection && table.HasDirection(i) ? distance : 0;
    }
    if (total == 0) break;
    for (Members& trial : trials) {
      trial[0] =
          std::ranges::lower_bound(running, (1 - random.Uniform()) * total) - running.begin();
    }
    float best_fit = 0;
    // The first centre is drawn evenly: the best single one lies between the clusters.
    table.ForEachSum({trials.data(), centres == 0 ? 1 : trials.size()},
                     [&](size_t trial, std::span<const float> cosines) {
                       const float fit = SumOfLarger(cosines, nearest.cosine);
                       if (trial > 0 && fit <= best_fit) return;
                       best_fit = fit;
                       best.assign(cosines.begin(), cosines.end());
                     });
    nearest.Offer(centres, best, 1);
  }
  return GroupByCentre(std::move(nearest), std::max(centres, 1U), table);
}

Clustering RunLloyd(CosineTable& table, std::vector<Members> groups) {
  Clustering clustering;
  for (int iteration = 1;; ++iteration) {
    NearestCentres nearest(table.size());
    clustering.inertia = table.size();
    table.ForEachSum(groups, [&](size_t cluster, std::span<const float> sums) {
      double square = 0;
      for (const uint32_t member : groups[cluster]) square += sums[member];
      // The length of the members' sum, which is also the sum of their cosines with it.
      const double length = std::sqrt(std::max(square, 0.0));
      clustering.inertia -= length;
      nearest.Offer(cluster, sums, square > kSameDirection ? 1 / length : 0);
    });
    std::vector<Members> next = GroupByCentre(std::move(nearest), groups.size(), table);
    if (next == groups || iteration == kMaxLloydIterations) break;
    groups = std::move(next);
  }
  clustering.inertia = std::max(clustering.inertia, 0.0);
  clustering.cluster_of.resize(table.size());
  std::ranges::sort(groups, {}, [](const Members& members) { return members.front(); });
  for (size_t cluster = 0; cluster < groups.size(); ++cluster) {
    for (const uint32_t member : groups[cluster]) clustering.cluster_of[member] = cluster;
  }
  return clustering;
}

}  // namespace

Clustering KMeans(const Matrix& points, size_t k, uint64_t seed, WorkerPool& pool) {
  if (points.rows() == 0) return {};
  if (k == 0) throw Error("the number of clusters must be at least 1");
  if (points.rows() > kMaxClusteredPoints) {
    throw TooBig("cannot cluster ", points.rows(), " points; the limit is ", kMaxClusteredPoints);
  }
  k = std::min(k, points.rows());
  CosineTable table(points, k, pool);
  Random random(seed);
  Clustering best;
  // On a few points one unlucky draw decides the result, and more starts cost next to nothing.
  const int starts = points.rows() <= 128 ? 10 : 1;
  for (int start = 0; start < starts; ++start) {
    Clustering clustering = RunLloyd(table, SeedClusters(table, k, random));
    if (start == 0 || clustering.inertia < best.inertia) best = std::move(clustering);
  }
  return best;
}

}  // namespace scales
