#pragma once

#include <optional>
#include <string_view>

#include "core/model/model.h"

namespace scales {

struct Sense {
  std::optional<uint32_t> scale;  // Among the model's cached scales.
  double position = 0;
  double valence = 0;
};

// The word's usual scale, unless the other words of another suit the noun `target` clearly better:
// staff are rude or friendly, not chilly or hot, so cold staff are unfriendly.
Sense ChooseSense(const Model& model, WordId word, std::string_view target);

}  // namespace scales
