// Reads an indirect answer to a yes/no question.
#pragma once

#include <optional>
#include <string>

#include "core/meaning/phrase.h"

namespace scales {

enum class Answer : uint8_t { kYes, kNo, kUncertain };

enum class AnswerMethod : uint8_t {
  kCombined,   // Compares intensity on the questioned word's own side.
  kWilkinson,  // Thesis 6.6: further right on the scale is yes.
};

struct Reading {
  struct Term {
    std::string word;
    std::string phrase;
    double position = 0;
    bool negated = false;
  };

  Answer answer = Answer::kUncertain;
  double confidence =
      0;  // How firmly the rule decides: 0.5 is a toss-up, and 0 goes with uncertain.
  std::string_view rule;
  std::optional<Term> asked;
  std::optional<Term> said;
};

Reading ReadAnswer(const Model& model, std::string_view question, std::string_view answer,
                   AnswerMethod method, Monitor& monitor);

}  // namespace scales
