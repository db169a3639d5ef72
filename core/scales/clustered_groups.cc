#include <map>
#include <set>

#include "core/scales/groups.h"
#include "core/vectors/kmeans.h"

namespace scales {
namespace {

constexpr size_t kMeanClusterSize = 3;
using Clusters = std::set<std::vector<WordId>>;

// Adjectives, then adverbs; or the given words as one list.
std::vector<std::vector<WordId>> WordsToCluster(const Model& model,
                                                const DiscoveryOptions& options) {
  if (!options.words.empty()) {
    std::set<WordId> given;
    for (const std::string& word : options.words) {
      if (const auto id = model.lexicon.words.Find(word)) given.insert(*id);
    }
    return {{given.begin(), given.end()}};
  }
  std::vector<std::vector<WordId>> lists(2);
  const auto extracts = [&](const PatternHit& hit) {
    const PatternFacts& pattern = model.patterns.patterns[hit.pattern];
    return pattern.orders() && pattern.reliable();
  };
  for (WordId word = 0; word < model.lexicon.words.size(); ++word) {
    if (model.facts(word).count >= options.min_count.value_or(1) &&
        std::ranges::any_of(model.patterns.hits.Of(word), extracts)) {
      lists[model.facts(word).is_adverb].push_back(word);
    }
  }
  return lists;
}

// `vector_of` gives a word's vector, or an empty one to leave the word out.
template <typename VectorOf>
Clusters Cluster(std::span<const WordId> words, const VectorOf& vector_of,
                 const DiscoveryOptions& options, WorkerPool& pool) {
  std::vector<WordId> placed;
  Matrix points;
  for (const WordId word : words) {
    const std::vector<float> vector = vector_of(word);
    if (vector.empty()) continue;
    placed.push_back(word);
    points.Append(vector);
  }
  if (placed.empty()) return {};
  const size_t k = std::clamp<size_t>(options.clusters.value_or(placed.size() / kMeanClusterSize),
                                      1, placed.size());
  const Clustering clustering = KMeans(points, k, options.seed, pool);
  std::vector<std::vector<WordId>> clusters(k);
  for (size_t i = 0; i < placed.size(); ++i)
    clusters[clustering.cluster_of[i]].push_back(placed[i]);
  return {clusters.begin(), clusters.end()};
}

std::vector<float> OwnVector(const Model& model, WordId word, bool from_lexicon) {
  if (!from_lexicon) {
    const auto row = model.space.words.Find(model.word(word));
    return row ? model.space.word_vectors.Row(*row) : std::vector<float>();
  }
  const Lexicon& lexicon = model.lexicon;
  const size_t width = lexicon.scale_vectors.width();
  std::vector<float> vector(width + lexicon.side_vectors.width());
  lexicon.scale_vectors.AddDirection(lexicon.UsualSense(word), 1, std::span(vector).first(width));
  lexicon.side_vectors.AddDirection(word, 0.7F, std::span(vector).subspan(width));
  return vector;
}

// Section 5.1: the lowest width whose clusters most often recur at the next.
size_t MostStable(std::span<const Clusters> by_width) {
  size_t best = 0;
  ptrdiff_t most = -1;
  for (size_t i = 0; i + 1 < by_width.size(); ++i) {
    const ptrdiff_t same = std::ranges::count_if(
        by_width[i], [&](const auto& cluster) { return by_width[i + 1].contains(cluster); });
    if (same > most) {
      most = same;
      best = i;
    }
  }
  return best;
}

}  // namespace

std::vector<Group> ClusterGroups(const Model& model, const DiscoveryOptions& options,
                                 WorkerPool& pool, std::vector<size_t>& chosen_dimensions) {
  const auto lists = WordsToCluster(model, options);
  std::vector<std::vector<Clusters>> trials(lists.size());
  const auto try_vectors = [&](const auto& vector_of) {
    for (size_t i = 0; i < lists.size(); ++i)
      trials[i].push_back(Cluster(lists[i], vector_of, options, pool));
  };
  if (options.dimensions.empty()) {
    try_vectors([&](WordId word) { return OwnVector(model, word, options.lexicon_vectors); });
  }
  for (const size_t dimensions : options.dimensions) {
    const VectorTable table = options.train_cbow(dimensions).words;
    try_vectors([&](WordId word) {
      const auto row = table.names.Find(model.word(word));
      const auto vector = row ? table.vectors[*row] : std::span<const float>();
      return std::vector<float>(vector.begin(), vector.end());
    });
  }
  std::vector<Group> groups;
  for (const std::vector<Clusters>& by_width : trials) {
    const size_t chosen = MostStable(by_width);
    if (!options.dimensions.empty()) chosen_dimensions.push_back(options.dimensions[chosen]);
    for (const std::vector<WordId>& cluster : by_width[chosen]) {
      if (cluster.size() >= 2) groups.push_back({cluster, 0});
    }
  }
  return groups;
}

}  // namespace scales
