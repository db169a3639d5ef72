#pragma once

#include <string>
#include <vector>

#include "core/model/counts.h"
#include "core/model/model.h"
#include "core/vectors/embedding.h"

namespace scales {

// What a trained corpus stores. It owes nothing to built-in English, so a release may change that
// model without making stored corpora stale.
struct Learned {
  std::vector<Pattern> patterns;
  Counts counts;
  std::vector<FoundExemplar> exemplars;
  Embedding embedding;
  std::vector<float> pic;
  std::string context2vec;
};

// The model of a corpus, without its cached scales. `prior` may be null, and must outlive the
// model.
Model BuildModel(const Learned& learned, const Model* prior, Monitor& monitor);

}  // namespace scales
