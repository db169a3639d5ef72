// Options that more than one function takes.
#pragma once

#include "core/ordering/order_options.h"
#include "extension/model_cache.h"
#include "extension/options.h"

namespace scales {

View ReadView(Options& options);

// Absent if the key is.
std::optional<Substitution> ReadSubstitution(Options& options, std::string_view key);

}  // namespace scales
