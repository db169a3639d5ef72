#pragma once

#include <span>

#include "core/model/usage.h"

namespace scales {

// Gives each word of the model's lexicon its strength from every corpus source. A source's share
// grows with its support, and is smaller for a word that the prior already knows.
void WeighStrengths(std::span<const Usage> usage, Model& model);

}  // namespace scales
