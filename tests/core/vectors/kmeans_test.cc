#include "core/vectors/kmeans.h"

#include <gmock/gmock.h>

#include <cmath>

#include "core/vectors/kernels.h"
#include "tests/core/vectors/fixtures.h"

namespace scales {
namespace {

Clustering ClusterRows(const std::vector<std::vector<float>>& rows, size_t k) {
  Matrix points;
  for (const std::vector<float>& row : rows) points.Append(row);
  TestPool pool;
  return KMeans(points, k, 1, pool);
}

TEST(KMeansTest, GroupsByDirectionNotLength) {
  EXPECT_THAT(ClusterRows({{1, 0}, {0, 1}, {90, 5}, {1, 70}}, 2).cluster_of,
              testing::ElementsAre(0, 1, 0, 1));
}

TEST(KMeansTest, TakesDegenerateInput) {
  EXPECT_THAT(ClusterRows({}, 0).cluster_of, testing::IsEmpty());
  EXPECT_THAT(ClusterRows({{1, 2}, {2, 4}, {1, 0}}, 9).cluster_of, testing::ElementsAre(0, 0, 1));
  EXPECT_THAT(ClusterRows({{0, 0}, {0, 0}}, 2).cluster_of, testing::ElementsAre(0, 0));
  EXPECT_FLOAT_EQ(ClusterRows({{0, 0}, {1, 0}, {0, 1}}, 2).inertia, 1);
  EXPECT_FLOAT_EQ(ClusterRows({{1, 0}, {-1, 0}}, 1).inertia, 2);
  EXPECT_THROW(ClusterRows({{1, 0}}, 0), Error);
  EXPECT_THROW(ClusterRows({{1, NAN}}, 1), Error);
  TestPool pool;
  EXPECT_THROW(KMeans(Matrix(kMaxClusteredPoints + 1, 1), 2, 1, pool), TooBig);
}

// Three clusters are measured directly, and a hundred through the table of all pairs.
TEST(KMeansTest, EndsAtAFixedPointForAnyNumberOfThreads) {
  Matrix points = RandomMatrix(300, 10);
  for (size_t i = 0; i < points.rows(); ++i) Normalize(points[i]);
  TestPool one;
  TestPool three(3);
  for (const size_t k : {3, 100}) {
    const Clustering clustering = KMeans(points, k, 1, one);
    EXPECT_EQ(KMeans(points, k, 1, three).cluster_of, clustering.cluster_of);
    Matrix centres(k, points.width());
    for (size_t i = 0; i < points.rows(); ++i) {
      AddScaled(1, points[i], centres[clustering.cluster_of[i]]);
    }
    for (size_t c = 0; c < k; ++c) EXPECT_GT(Normalize(centres[c]), 0);
    double inertia = 0;
    for (size_t i = 0; i < points.rows(); ++i) {
      float nearest = -1;
      for (size_t c = 0; c < k; ++c) nearest = std::max(nearest, Dot(points[i], centres[c]));
      EXPECT_NEAR(Dot(points[i], centres[clustering.cluster_of[i]]), nearest, 1e-5);
      inertia += 1 - nearest;
    }
    EXPECT_NEAR(clustering.inertia, inertia, 1e-3);
  }
}

TEST(KMeansTest, RecoversPlantedClusters) {
  const Matrix centres = RandomMatrix(40, 50, 2);
  Matrix points = RandomMatrix(200, 50);
  for (size_t i = 0; i < points.rows(); ++i) AddScaled(20, centres[i % 40], points[i]);
  TestPool pool;
  const Clustering clustering = KMeans(points, 40, 1, pool);
  for (size_t i = 0; i < points.rows(); ++i) EXPECT_EQ(clustering.cluster_of[i], i % 40);
}

}  // namespace
}  // namespace scales
