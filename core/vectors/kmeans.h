#pragma once

#include <cstdint>
#include <vector>

#include "core/base/worker_pool.h"
#include "core/vectors/matrix.h"

namespace scales {

inline constexpr size_t kMaxClusteredPoints = 50'000;

struct Clustering {
  // Clusters are numbered from 0 in the order of their first points, and none is empty.
  std::vector<uint32_t> cluster_of;
  // The sum of the cosine distances (1 - cosine) from each point to the centre of its cluster.
  double inertia = 0;
};

// Clusters the directions of the points by greedy k-means++ and Lloyd's iterations. There are fewer
// than k clusters only if there are fewer distinct directions. The result is the same for any
// number of threads. Throws Error if k is 0 and there are points, and TooBig beyond
// kMaxClusteredPoints.
Clustering KMeans(const Matrix& points, size_t k, uint64_t seed, WorkerPool& pool);

}  // namespace scales
