// Finds a model's scales with no seeds from the user.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/base/worker_pool.h"
#include "core/ordering/order_options.h"
#include "core/scales/members.h"
#include "core/vectors/embedding.h"

namespace scales {

enum class DiscoveryMethod : uint8_t {
  kCombined,   // Grows groups round the familiar words, in the lexicon's scale vectors.
  kWilkinson,  // Thesis chapter 6: the members of seed pairs.
  kShivade,    // k-means++ on the words that patterns found.
};

enum class SeedSource : uint8_t { kAntonyms, kVanMiltenburg, kGiven };

struct DiscoveryOptions {
  DiscoveryMethod method = DiscoveryMethod::kCombined;
  uint64_t seed = 1;
  std::optional<double> min_count;  // Absent: by the size of the corpus.

  // The thesis's.
  SeedSource seed_source = SeedSource::kAntonyms;
  std::vector<std::pair<std::string, std::string>> seed_pairs;
  double min_consensus = 3;

  // Shivade et al.'s.
  std::vector<std::string> words;  // Empty: those that patterns found.
  std::optional<size_t> clusters;  // Absent: a third of the words.
  bool lexicon_vectors = false;    // Cluster scale and side vectors rather than the embedding.
  // Widths of CBOW vectors to choose among by the stability rule, and what trains them. Empty: the
  // model's own embedding.
  std::vector<size_t> dimensions;
  std::function<Embedding(size_t dimensions)> train_cbow;
};

struct Discovery {
  std::vector<NamedScale> scales;
  std::vector<size_t> chosen_dimensions;  // By the stability rule: for adjectives, then adverbs.
};

Discovery Discover(const Model& model, const DiscoveryOptions& options, WorkerPool& pool);

}  // namespace scales
