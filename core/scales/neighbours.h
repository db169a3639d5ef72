#pragma once

#include <span>
#include <vector>

#include "core/model/model.h"

namespace scales {

struct Neighbour {
  WordId word = 0;
  float cosine = 0;
  uint32_t sense = 0;  // The one that is near, for NearestOnScale.
};

// The direction, of length 1, of the senses' vectors together.
std::vector<float> ScaleDirection(const Lexicon& lexicon, std::span<const uint32_t> senses);

// Both give the nearest gradable words of the seeds' part of speech, without the seeds, nearest
// first: to the seeds' senses by scale vectors, and to the seeds in the embedding of the model's
// corpus.
std::vector<Neighbour> NearestOnScale(const Model& model, std::span<const uint32_t> seed_senses,
                                      size_t count);
std::vector<Neighbour> NearestInSpace(const Model& model, std::span<const WordId> seeds,
                                      size_t count);

}  // namespace scales
