#pragma once

#include "core/meaning/phrase_order.h"

namespace scales {

inline constexpr int kMaxLabels = 11;

struct LabelOptions {
  bool phrases = true;  // Allow "fairly good" and "neither good nor bad" beside single words.
};

// `count` familiar, evenly spaced labels from `low` to `high`, which are the first and the last.
// None if either is unknown or they share no scale. Throws if too few labels lie between them.
std::vector<PhraseOrdering::Item> ChooseLabels(const Model& model, const std::string& low,
                                               const std::string& high, int count,
                                               const LabelOptions& options, Monitor& monitor);

}  // namespace scales
