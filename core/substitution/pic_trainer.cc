#include "core/substitution/pic_trainer.h"

#include <algorithm>
#include <cmath>

#include "core/vectors/contexts.h"
#include "core/vectors/kernels.h"

namespace scales {
namespace {

constexpr size_t kPicExamples = 200'000;
constexpr int kPicEpochs = 2;
constexpr size_t kPicRivals = 100;

// The gradient, with respect to `guess`, of the log-probability of the first of `words` in a
// softmax over them.
std::vector<float> SoftmaxGradient(const Matrix& vectors, std::span<const uint32_t> words,
                                   std::span<const float> guess) {
  std::vector<float> odds;
  for (const uint32_t word : words) odds.push_back(Dot(vectors[word], guess));
  const float best = std::ranges::max(odds);
  float total = 0;
  for (float& value : odds) total += value = std::exp(value - best);
  std::vector<float> gradient(vectors[words[0]].begin(), vectors[words[0]].end());
  for (size_t i = 0; i < words.size(); ++i)
    AddScaled(-odds[i] / total, vectors[words[i]], gradient);
  return gradient;
}

}  // namespace

void PicTrainer::Add(std::span<const Document> batch) {
  for (const Document& document : batch) {
    for (const Sentence& sentence : document) {
      const size_t index = random_.Below(sentence.tokens.size());
      const Pos pos = sentence.tokens[index].pos;
      if (pos != Pos::kAdj && pos != Pos::kAdv && pos != Pos::kNoun && pos != Pos::kVerb) continue;
      const uint64_t place = seen_ < kPicExamples ? seen_ : random_.Next() % seen_;
      ++seen_;
      if (place >= kPicExamples) continue;
      if (place == examples_.size()) examples_.emplace_back();
      examples_[place] = {sentence.tokens[index].word, DependencyContexts(sentence)[index]};
    }
  }
}

std::vector<float> PicTrainer::Train(const Embedding& embedding, Monitor& monitor) {
  const size_t width = embedding.words.vectors.width();
  std::vector<float> weights(width * (width + 1));
  const auto row = [&](size_t i) { return std::span(weights).subspan(i * width, width); };
  for (size_t i = 0; i < width; ++i) row(i)[i] = 1;  // Untrained, PIC is nPIC.
  const size_t steps = kPicEpochs * examples_.size();
  for (size_t step = 0; step < steps; ++step) {
    monitor.Poll();
    monitor.Report("training PIC", static_cast<double>(step) / steps);
    const Example& example = examples_[step % examples_.size()];
    const auto word = embedding.words.names.Find(example.word);
    std::vector<float> sum(width);
    float contexts = 0;
    for (const std::string& context : example.contexts) {
      if (const auto found = embedding.contexts.names.Find(context)) {
        AddScaled(1, embedding.contexts.vectors[*found], sum);
        ++contexts;
      }
    }
    if (!word || contexts == 0) continue;
    std::vector<float> guess(width);
    for (size_t i = 0; i < width; ++i) guess[i] = Dot(row(i), sum) + contexts * row(width)[i];
    std::vector<uint32_t> words = {*word};
    while (words.size() <= kPicRivals) words.push_back(random_.Below(embedding.words.names.size()));
    const std::vector<float> gradient = SoftmaxGradient(embedding.words.vectors, words, guess);
    const float rate = 0.02F * (steps - step) / steps / (Dot(sum, sum) + contexts * contexts);
    for (size_t i = 0; i < width; ++i) AddScaled(rate * gradient[i], sum, row(i));
    AddScaled(rate * contexts, gradient, row(width));
  }
  return weights;
}

}  // namespace scales
