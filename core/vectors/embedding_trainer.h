#pragma once

#include <cstdint>
#include <span>

#include "core/base/worker_pool.h"
#include "core/text/sentence.h"
#include "core/vectors/embedding.h"
#include "core/vectors/word_spool.h"

namespace scales {

enum class Architecture { kDependency, kCbow, kSkipGram };

struct EmbeddingOptions {
  Architecture architecture = Architecture::kDependency;
  size_t dimensions = 100;  // Up to kMaxDimensions.
  int epochs = 0;           // Up to 1,000. Zero chooses by the corpus: more for a small one.
  int window = 5;           // Up to 50 words each way, within a sentence. Not for kDependency.
  int negatives = 5;        // Up to 50.
  int min_count = 0;        // Zero chooses by the corpus: from 1 for a tiny one up to 5.
  uint64_t seed = 1;
};

// Trains word vectors by negative sampling. The same documents and options give the same bits for
// any number of threads and any division into batches. Memory grows with the vocabulary only.
class EmbeddingTrainer {
 public:
  static constexpr size_t kMaxWords = 200'000;
  static constexpr size_t kMaxContexts = 300'000;

  // Throws Error for an option out of range.
  EmbeddingTrainer(EmbeddingOptions options, WorkerPool& pool);

  void Add(std::span<const Document> batch);

  // Call once, after the last Add. Words are Token::word, without punctuation. Contexts are named
  // as in contexts.h for kDependency, and are words otherwise.
  //
  // With an empty `start`, rows are ordered by falling count. Otherwise training goes on from it,
  // gently and on the added documents alone: its rows keep their places and their width, its counts
  // grow, and new frequent names follow. It must come from the same architecture.
  Embedding Train(Embedding start);

 private:
  EmbeddingOptions options_;
  WorkerPool& pool_;
  WordSpool spool_;
};

}  // namespace scales
