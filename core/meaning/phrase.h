// A graded word with the words that move it along its scale: "not very clean", "a bit too loud".
#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/model/model.h"
#include "core/text/inflection.h"

namespace scales {

struct Phrase {
  WordId word = 0;  // The base form.
  Comparison comparison = Comparison::kPlain;
  int head = 0;  // Tokens of its sentence: the graded word, and the first and last of the phrase.
  int first = 0;
  int last = 0;
  std::string modifier;  // The degree words, as written but folded.

  // Shifts in the log-odds of intensity, inside and outside a negation: "not really good" and
  // "really not good".
  double degree = 0;
  double negation_degree = 0;
  bool negated = false;
  bool lessened = false;   // "less clean"
  bool excessive = false;  // "too warm"
  bool wished = false;     // "could be cleaner", which says that it is not.
  bool exceeded = false;   // "not just good", which grants that it is.
  bool neither = false;    // "neither good nor bad"

  bool plain() const {
    return comparison == Comparison::kPlain && first == last && degree == 0 && !negated && !neither;
  }
};

// The lexicon's word for a token: itself, or the base of a comparative or superlative.
std::optional<Inflected> FindGradedWord(const Model& model, std::string_view word);

// The adjective of a noun or verb: "doubtful" for "doubt".
std::optional<WordId> AdjectiveOf(const Model& model, std::string_view word);

// Reads the degree words and negations next to the graded word at `head`.
Phrase ReadPhrase(const Model& model, std::span<const Token> tokens, int head, Inflected word);

// Reads a user's label, such as "fairly good" or "not at all likely". Absent if it has no graded
// word, or one that the model does not know.
std::optional<Phrase> ParsePhrase(const Model& model, std::string_view folded_text,
                                  Monitor& monitor);

bool IsNegator(std::string_view word);

}  // namespace scales
