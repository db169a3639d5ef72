#include "core/substitution/substitutes.h"

#include "core/base/error.h"
#include "core/base/top.h"
#include "core/text/analyzer.h"
#include "core/text/unicode.h"
#include "core/vectors/contexts.h"

namespace scales {
namespace {

constexpr size_t kOpenCandidates = 1000;

Slot FindSlot(std::string_view text, std::string_view word, size_t occurrence, Monitor& monitor) {
  const std::string wanted = Fold(word);
  size_t seen = 0;
  for (const Sentence& sentence : Analyze(text, monitor)) {
    for (size_t i = 0; i < sentence.tokens.size(); ++i) {
      const Token& token = sentence.tokens[i];
      const bool same =
          token.word == wanted || Fold(text.substr(token.begin, token.end - token.begin)) == wanted;
      if (!same || ++seen < occurrence) continue;
      Slot slot{{}, i, DependencyContexts(sentence)[i]};
      for (const Token& each : sentence.tokens) slot.words.push_back(each.word);
      return slot;
    }
  }
  if (seen == 0) throw Error(Quoted(word), " is not a word of the sentence");
  throw Error("the sentence has no occurrence ", occurrence, " of ", Quoted(word));
}

std::vector<std::string_view> NearestWords(const WordSpace& space, uint32_t row, size_t count) {
  std::vector<float> closeness(space.words.size());
  space.word_vectors.ProjectAll(space.word_vectors.Row(row), closeness);
  std::vector<std::string_view> words;
  for (const uint32_t near : Top(closeness, count)) words.push_back(space.words[near]);
  return words;
}

}  // namespace

std::vector<Substitute> FindSubstitutes(const Model& model, std::string_view sentence,
                                        std::string_view word, const SubstituteOptions& options,
                                        Monitor& monitor) {
  const Slot slot = FindSlot(sentence, word, options.occurrence, monitor);
  std::vector<std::string_view> candidates(options.candidates.begin(), options.candidates.end());
  const auto row = model.space.words.Find(slot.target());
  if (!row && candidates.empty() && model.prior != nullptr &&
      options.method == Substitution::kCombined) {
    return FindSubstitutes(*model.prior, sentence, word, options, monitor);
  }
  if (row && candidates.empty()) {
    candidates = NearestWords(model.space, *row, options.limit + kOpenCandidates);
  }
  std::ranges::sort(candidates);
  candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
  const std::vector<float> scores = Substituter(model, options.method, candidates).Score(slot);
  std::vector<Substitute> best;
  for (const uint32_t i : Top(scores, options.limit)) {
    best.push_back({std::string(candidates[i]), scores[i]});
  }
  return best;
}

}  // namespace scales
