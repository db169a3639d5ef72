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
constexpr int kMaxLloydIterations = 100;
// Points nearer than this differ only by rounding.
constexpr float kSameDirection = 1e-5F;

using Members = std::vector<uint32_t>;

size_t SeedTrials(size_t k) { return 2 + static_cast<size_t>(std::log(k)); }

// The nearest centre of each point so far. Both lists are padded.
struct NearestCentres {
  explicit NearestCentres(size_t points)
      : cluster(PaddedWidth(points)), cosine(PaddedWidth(points), -2) {}

  // Offers a centre whose cosines with the points from `first` on are scale * sums.
  void Offer(uint32_t candidate, std::span<const float> sums, float scale, size_t first = 0) {
    const size_t count = std::min(sums.size(), cosine.size() - first);
    KeepLarger(scale, sums, candidate, {&cosine[first], count}, {&cluster[first], count});
  }

  std::vector<uint32_t> cluster;
  std::vector<float> cosine;
};

// Measures all points against centres. With many clusters, the cosines of all pairs of points are
// computed once, and neither seeding nor Lloyd's iterations look at a coordinate again.
class CosineTable {
 public:
  CosineTable(const Matrix& points, size_t k, WorkerPool& pool)
      : pool_(pool),
        width_(points.width()),
        directions_(points.rows(), width_, pool.monitor(), points),
        panels_((size() + kPanel - 1) / kPanel * width_, kPanel, pool.monitor()),
        sums_(SeedTrials(k), size(), pool.monitor()) {
    for (size_t i = 0; i < size(); ++i) {
      if (i % kPanel == 0) pool.monitor().Poll();
      const float length = Normalize(directions_[i]);
      if (!std::isfinite(length)) throw Error("cannot cluster a vector that is not finite");
      has_direction_.push_back(length > 0);
      for (size_t j = 0; j < width_; ++j) {
        panels_[i / kPanel * width_ + j][i % kPanel] = directions_[i][j];
      }
    }
    if (size() <= kMaxTabulatedPoints && 4 * k * SeedTrials(k) >= size()) Tabulate();
  }

  size_t size() const { return directions_.rows(); }
  bool HasDirection(size_t point) const { return has_direction_[point]; }

  // The cosines of each of up to SeedTrials(k) points with all points, padded with zeros. Valid
  // until the next call on the table.
  std::vector<std::span<const float>> CosinesOf(std::span<const uint32_t> points) {
    pool_.monitor().Poll();
    std::vector<std::span<const float>> cosines(points.size());
    for (size_t i = 0; i < points.size(); ++i)
      cosines[i] = pairs_ ? (*pairs_)[points[i]] : sums_[i];
    if (pairs_) return cosines;
    const Weights rows(points.size(), width_, pool_.monitor());
    for (size_t i = 0; i < points.size(); ++i)
      std::ranges::copy(directions_[points[i]], rows[i].begin());
    ForEachProduct(rows, [&](size_t row, size_t first, std::span<const float> products) {
      const size_t count = std::min(kPanel, sums_.padded_width() - first);
      std::copy_n(products.begin(), count, &sums_[row][first]);
    });
    return cosines;
  }

  // Offers each group's centre to all points, and returns the sum of the points' cosines with the
  // centres of their present groups.
  double OfferCentres(std::span<const Members> groups, NearestCentres& nearest) {
    double fit = 0;
    // A sum of directions is as long as the sum of their cosines with it.
    const auto scale_for = [&](double square) {
      const double length = std::sqrt(std::max(square, 0.0));
      fit += length;
      return square > kSameDirection ? 1 / length : 0;
    };
    if (pairs_) {
      for (size_t cluster = 0; cluster < groups.size(); ++cluster) {
        if (cluster % kPanel == 0) pool_.monitor().Poll();
        const std::span<const float> sums = LookUp(groups[cluster]);
        double square = 0;
        for (const uint32_t member : groups[cluster]) square += sums[member];
        nearest.Offer(cluster, sums, scale_for(square));
      }
      return fit;
    }
    const Weights centres(groups.size(), width_, pool_.monitor());
    pool_.Run(groups.size(), [&](size_t i, size_t) { AddUp(directions_, groups[i], centres[i]); });
    std::vector<float> scales(groups.size());
    for (size_t i = 0; i < groups.size(); ++i) scales[i] = scale_for(Dot(centres[i], centres[i]));
    ForEachProduct(centres, [&](size_t cluster, size_t first, std::span<const float> sums) {
      nearest.Offer(cluster, sums, scales[cluster], first);
    });
    return fit;
  }

 private:
  static constexpr size_t kPanel = 64;

  struct alignas(64) Tile {
    float rows[kPanel][kPanel];
  };

  static void AddUp(const Weights& rows, const Members& members, std::span<float> sum) {
    std::ranges::fill(sum, 0.0F);
    for (const uint32_t member : members) AddScaled(1, rows[member], sum);
  }

  std::span<const float> LookUp(const Members& members) {
    if (members.size() == 1) return (*pairs_)[members[0]];
    AddUp(*pairs_, members, sums_[0]);
    return sums_[0];
  }

  size_t panel_count() const { return (size() + kPanel - 1) / kPanel; }

  // Multiplies up to kPanel rows, from `top` on, with the kPanel points from `first` on.
  size_t Multiply(const Weights& left, size_t top, size_t first, Tile& tile) const {
    const size_t rows = std::min(kPanel, left.rows() - top);
    std::fill_n(tile.rows[0], rows * kPanel, 0.0F);
    AddProduct({left[top].data(), rows, width_, left.padded_width(), 1},
               panels_[first / kPanel * width_].data(), kPanel, tile.rows[0]);
    return rows;
  }

  // Calls visit(row, first, products) with each row's products with the kPanel points from `first`
  // on. Panels are visited at once by several threads, each with its rows in order.
  template <typename Visit>
  void ForEachProduct(const Weights& left, const Visit& visit) const {
    constexpr size_t kTaskProducts = 1 << 20;
    const size_t step = std::max<size_t>(1, kTaskProducts / (left.rows() * width_ * kPanel));
    pool_.Run((panel_count() + step - 1) / step, [&](size_t task, size_t) {
      Tile tile;
      const size_t end = std::min(size(), (task + 1) * step * kPanel);
      for (size_t first = task * step * kPanel; first < end; first += kPanel) {
        for (size_t top = 0; top < left.rows(); top += kPanel) {
          const size_t rows = Multiply(left, top, first, tile);
          for (size_t i = 0; i < rows; ++i) visit(top + i, first, tile.rows[i]);
        }
      }
    });
  }

  void Tabulate() {
    pairs_.emplace(size(), size(), pool_.monitor());
    pool_.Run(panel_count(),
              [&](size_t task, size_t) { TabulatePanel((panel_count() - 1 - task) * kPanel); });
  }

  // Fills in the cosines of kPanel points with themselves and all earlier points.
  void TabulatePanel(size_t first) {
    const size_t count = std::min(kPanel, size() - first);
    Tile tile;
    for (size_t top = 0; top <= first; top += kPanel) {
      const size_t rows = Multiply(directions_, top, first, tile);
      for (size_t i = 0; i < rows; ++i) {
        std::copy_n(tile.rows[i], count, &(*pairs_)[top + i][first]);
      }
      for (size_t j = 0; j < count; ++j) {
        float* mirror = &(*pairs_)[first + j][top];
        for (size_t i = 0; i < rows; ++i) mirror[i] = tile.rows[i][j];
      }
    }
  }

  WorkerPool& pool_;
  size_t width_;
  Weights directions_;
  Weights panels_;  // Each run of kPanel directions, transposed.
  Weights sums_;
  std::vector<bool> has_direction_;
  std::optional<Weights> pairs_;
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
  Members trials(SeedTrials(k));
  uint32_t centres = 0;
  for (; centres < k; ++centres) {
    double total = 0;
    for (size_t i = 0; i < table.size(); ++i) {
      const float distance = 1 - nearest.cosine[i];
      running[i] = total += distance > kSameDirection && table.HasDirection(i) ? distance : 0;
    }
    if (total == 0) break;
    for (uint32_t& trial : trials) {
      trial = std::ranges::lower_bound(running, (1 - random.Uniform()) * total) - running.begin();
    }
    std::span<const float> best;
    float best_fit = 0;
    // The first centre is drawn evenly: the best single one lies between the clusters.
    for (const auto cosines : table.CosinesOf({trials.data(), centres == 0 ? 1 : trials.size()})) {
      const float fit = SumOfLarger(cosines, nearest.cosine);
      if (!best.empty() && fit <= best_fit) continue;
      best_fit = fit;
      best = cosines;
    }
    nearest.Offer(centres, best, 1);
  }
  return GroupByCentre(std::move(nearest), std::max(centres, 1U), table);
}

Clustering RunLloyd(CosineTable& table, std::vector<Members> groups) {
  Clustering clustering;
  for (int iteration = 1;; ++iteration) {
    NearestCentres nearest(table.size());
    clustering.inertia = table.size() - table.OfferCentres(groups, nearest);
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
