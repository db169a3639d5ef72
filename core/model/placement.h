#pragma once

#include <span>

#include "core/model/usage.h"

namespace scales {

// Fills in the model's lexicon, strengths aside: which scale and side each word is on, and its
// facts. A corpus alone takes them from its own vectors, conjunctions and ratings. With a prior,
// known words keep its vectors, and a new word takes after the known words that it is used like.
void PlaceWords(std::span<const Usage> usage, Model& model, Monitor& monitor);

}  // namespace scales
