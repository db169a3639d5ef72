// Lexical substitution (thesis 2.7): a word in context goes in, scored candidates come out.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/model/model.h"

namespace scales {

enum class Substitution : uint8_t {
  kCombined,  // BalAdd, and for graded words the lexicon, which knows synonyms from opposites.
  kAdd,
  kBalAdd,
  kMult,
  kBalMult,
  kNpic,
  kPic,
  kContext2Vec,
  kCosine,  // Ignores the context.
  kRandom,  // Scores every candidate alike.
};

// A word in its sentence.
struct Slot {
  std::vector<std::string> words;
  size_t index = 0;
  std::vector<std::string> contexts;  // The word's dependency contexts.

  const std::string& target() const { return words[index]; }
};

// One slot (0 for x, 1 for y) of an exemplar, with `x` and `y` put in place of its own words.
Slot FillExemplar(const Model& model, const Exemplar& exemplar, size_t slot, std::string_view x,
                  std::string_view y);

class Substituter {
 public:
  static constexpr float kUnknown = -std::numeric_limits<float>::infinity();

  // Throws an Error that says how to train what the model lacks. The candidates' text must outlive
  // the substituter.
  Substituter(const Model& model, Substitution method, std::vector<std::string_view> candidates);

  // A score for each candidate: kUnknown for the target itself and for words without a vector.
  // nPIC's and PIC's add up to 1; the others lie between -1 and 1.
  std::vector<float> Score(const Slot& slot) const;

 private:
  // Each candidate's cosine with a vector of length 1.
  std::vector<float> Cosines(const PackedMatrix& vectors, std::span<const float> direction) const;
  std::vector<float> ScoreByCosines(const Slot& slot, std::span<const uint32_t> contexts) const;
  std::vector<float> ScoreByProbability(const Slot& slot, std::span<const uint32_t> contexts) const;
  std::vector<float> ScoreByContext2Vec(const Slot& slot) const;
  void AddLexicon(const Slot& slot, std::span<float> scores) const;

  const Model& model_;
  Substitution method_;
  std::vector<std::string_view> candidates_;
  std::vector<std::optional<uint32_t>> rows_;
};

}  // namespace scales
