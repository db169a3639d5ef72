#pragma once

#include "core/meaning/phrase.h"

namespace scales {

// Where the phrase lies on a scale that has its bare word at `word_position`.
double PhrasePosition(const Phrase& phrase, double word_position);

// Praise or blame, from the bare word's valence.
double PhraseValence(const Model& model, const Phrase& phrase, double word_valence);

// The bare word's position on its usual scale.
double UsualPosition(const Model& model, WordId word);

}  // namespace scales
