#pragma once

#include <optional>

#include "core/model/learned.h"
#include "core/training/counted_spool.h"
#include "core/training/documents.h"
#include "core/vectors/embedding_trainer.h"

namespace scales {

struct TrainOptions {
  std::optional<EmbeddingOptions> vectors;  // Absent: leave the vectors as they are.
  bool pic = false;
  bool context2vec = false;
  uint64_t seed = 1;
  bool recount = false;        // The patterns have changed.
  bool fresh_vectors = false;  // Train them from scratch, however little has changed.
  // Documents added or removed since the vectors were last trained from scratch.
  int64_t drift = 0;
};

// What a training changed, beside the Learned that it updated in place.
struct Training {
  CountedSpool counted;
  Counts count_changes;  // On a recount, the whole of the counts.
  int64_t added = 0;
  int64_t removed = 0;
  int64_t drift = 0;
  bool vectors_changed = false;
  bool networks_changed = false;  // PIC and context2vec.
};

// Brings `learned`, exemplars aside, up to date with the documents. Counts always equal those of a
// fresh build. Vectors go on from where they were until a tenth of the corpus has changed, and are
// then trained anew from the stored parses.
Training Train(DocumentSource& source, const TrainOptions& options, WorkerPool& pool,
               Learned& learned);

// Vectors from the counted documents, for comparing settings.
Embedding TrainEmbedding(DocumentSource& source, const EmbeddingOptions& options, WorkerPool& pool);

}  // namespace scales
