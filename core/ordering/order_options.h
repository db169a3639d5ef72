#pragma once

#include <optional>

#include "core/ordering/evidence.h"
#include "core/substitution/substituter.h"

namespace scales {

enum class OrderMethod : uint8_t {
  kCombined,
  kWilkinson,  // Thesis chapter 5.
  kDeMelo,     // de Melo & Bansal 2013.
  kShivade,    // The same, with structural patterns too.
};

enum class ScaleKind : uint8_t { kGuess, kHalf, kFull };

// Thesis 5.1.2. The defaults are its best settings, but for a substituter that every model has.
struct AugmentationOptions {
  Substitution substitution = Substitution::kBalAdd;
  bool by_column = true;     // Normalise a word over sentences, rather than a sentence over words.
  bool joint_slots = false;  // Normalise the two slots together.
  bool balance = true;       // Favour pairs with little evidence.
};

struct OrderOptions {
  OrderMethod method = OrderMethod::kCombined;
  ScaleKind kind = ScaleKind::kGuess;
  std::optional<bool> ties;  // Absent: as the method has it.
  Sources sources = kAllSources;
  uint64_t seed = 1;

  // For the papers' methods.
  std::optional<bool> augment;  // Absent: only the thesis does.
  AugmentationOptions augmentation;
  bool penalty = true;    // Equation 5.6 rather than 5.4.
  bool naive = false;     // Order the sides apart, then join them.
  bool synonyms = false;  // de Melo & Bansal's WordNet constraint.
};

}  // namespace scales
