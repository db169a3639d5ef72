// One speaker's turn in a dialogue, reduced to what bears on a yes/no question.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/meaning/mentions.h"

namespace scales {

struct Claim {
  Mention mention;
  std::string text;          // The phrase as written.
  bool attributive = false;  // It stands before its noun.
  double salience = 1;       // Higher for the main predicate than for a word in passing.
};

struct Turn {
  std::vector<Claim> claims;
  std::vector<std::string> content_words;  // Nouns, verbs, adjectives and adverbs.
  std::optional<bool> direct;              // It opens with a yes or a no.
  bool hedged = false;                     // It opens with "I don't know" or the like.
  bool denies = false;                     // Its first clause is negated.
};

// Reads only the question in a long turn: its last one that has a graded word. A question's own
// "not" ("Isn't it big?") negates nothing.
Turn ReadQuestionTurn(const Model& model, std::string_view text, Monitor& monitor);

Turn ReadAnswerTurn(const Model& model, const Turn& question, std::string_view text,
                    Monitor& monitor);

}  // namespace scales
