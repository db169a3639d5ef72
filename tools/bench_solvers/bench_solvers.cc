// Times the solvers that no SQL function runs alone. scripts/bench sends one JSON request on stdin
// and reads one JSON reply.
#include <chrono>
#include <iostream>
#include <nlohmann/json.hpp>

#include "core/vectors/kmeans.h"
#include "tests/reference/printed_program.h"

namespace scales {
namespace {

using nlohmann::json;

template <typename Work>
double Seconds(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

json TimeClustering(const json& request) {
  Matrix points;
  for (const json& point : request.at("points")) points.Append(point.get<std::vector<float>>());
  Monitor monitor;
  WorkerPool pool(request.at("threads"), monitor);
  json runs = json::array();
  for (const uint64_t seed : request.at("seeds")) {
    Clustering found;
    const double seconds = Seconds([&] { found = KMeans(points, request.at("k"), seed, pool); });
    runs.push_back({{"seconds", seconds}, {"clusters", found.cluster_of}});
  }
  return runs;
}

json TimeOrdering(const json& request) {
  Monitor monitor;
  json runs = json::array();
  for (const json& scores : request.at("problems")) {
    const OrderProblem problem{request.at("size"), scores, {}, request.at("ties") ? 0.0 : -1.0};
    Ranking ours;
    const double seconds = Seconds([&] { ours = SolveOrder(problem, monitor); });
    std::optional<std::vector<int>> printed;
    const double printed_seconds =
        Seconds([&] { printed = PrintedProgram(problem).Solve(request.at("milliseconds")); });
    runs.push_back({{"seconds", seconds},
                    {"ranks", ours.ranks},
                    {"printed_seconds", printed_seconds},
                    {"printed_ranks", printed ? json(*printed) : json()}});
  }
  return runs;
}

}  // namespace
}  // namespace scales

int main() {
  try {
    const auto request = nlohmann::json::parse(std::cin);
    const bool clustering = request.contains("points");
    std::cout << (clustering ? scales::TimeClustering(request) : scales::TimeOrdering(request));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "bench_solvers: " << error.what() << '\n';
    return 1;
  }
}
