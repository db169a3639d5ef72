// From a corpus's counts to how it uses each word.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/model/counts.h"
#include "core/model/model.h"

namespace scales {

struct Usage {
  double uses = 0;  // Under any part of speech.
  double as_adjective = 0;
  double as_adverb = 0;
  double as_predicate = 0;
  double graded = 0;     // After "very", "fairly" and the like.
  double maximized = 0;  // After "absolutely", "utterly" and the like (Ruppenhofer et al. 2014).
  double as_weaker = 0;  // In patterns, with any other word.
  double as_stronger = 0;
  double rated = 0;
  // The expected rating (de Marneffe et al. 2010) in standard deviations, shrunk towards 0.
  double rating = 0;
  std::optional<uint32_t> vector;  // Its row in the model's space.
};

// Whether this adverb's liking for a word says how strong the word is.
bool TellsOfIntensity(std::string_view adverb);

// Adds the corpus's adjectives and adverbs to `words`, commonest first.
void AddGradedWords(std::span<const CountRow> rows, std::span<const Pattern> patterns,
                    Vocabulary& words);

// One for each word of the model's lexicon. The model needs its words, patterns and space.
std::vector<Usage> GatherUsage(std::span<const CountRow> rows, const Model& model);

}  // namespace scales
