// Ordering and comparing what users type, which may be phrases as well as words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/meaning/phrase.h"
#include "core/ordering/order.h"

namespace scales {

struct PhraseOrdering {
  struct Item {
    std::string text;
    int rank = 0;
    double position = 0;
    double confidence = 0;
  };

  std::vector<Item> items;           // By rank, then by spelling.
  std::vector<std::string> unknown;  // By spelling.
  bool exact = true;
};

// The phrases' words are ordered as a scale, and their modifiers then move them along it. The texts
// are folded; repeats count once.
PhraseOrdering OrderPhrases(const Model& model, std::vector<std::string> texts,
                            const OrderOptions& options, Monitor& monitor);

// -1, 0 or 1 as `a` ranks below, with or above `b`. Absent if either is unknown or they share no
// scale.
std::optional<int> ComparePhrases(const Model& model, const std::string& a, const std::string& b,
                                  Monitor& monitor);

// Why ComparePhrases says what it does: the weights add up to the score for `a` ranking above `b`.
std::vector<Evidence> ExplainComparison(const Model& model, const std::string& a,
                                        const std::string& b, Monitor& monitor);

}  // namespace scales
