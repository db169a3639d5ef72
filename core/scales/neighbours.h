#pragma once

#include <span>
#include <vector>

#include "core/model/model.h"

namespace scales {

struct Neighbour {
  WordId word = 0;
  float cosine = 0;
};

// The direction, of length 1, of the words' scale vectors together.
std::vector<float> ScaleDirection(const Lexicon& lexicon, std::span<const WordId> words);

// Both give the gradable words nearest to the seeds, of the seeds' part of speech and without the
// seeds, nearest first: by scale vectors, and by the embedding of the model's corpus.
std::vector<Neighbour> NearestOnScale(const Model& model, std::span<const WordId> seeds,
                                      size_t count);
std::vector<Neighbour> NearestInSpace(const Model& model, std::span<const WordId> seeds,
                                      size_t count);

}  // namespace scales
