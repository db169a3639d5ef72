#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/base/worker_pool.h"
#include "core/text/sentence.h"
#include "core/vectors/matrix.h"

namespace scales {

inline Matrix RandomMatrix(size_t rows, size_t width, uint64_t seed = 1) {
  Random random(seed);
  Matrix matrix(rows, width);
  for (size_t row = 0; row < rows; ++row) {
    for (float& value : matrix[row]) value = 2 * random.Uniform() - 1;
  }
  return matrix;
}

inline double PlainDot(std::span<const float> a, std::span<const float> b) {
  double sum = 0;
  for (size_t i = 0; i < a.size(); ++i) sum += static_cast<double>(a[i]) * b[i];
  return sum;
}

inline double PlainCosine(std::span<const float> a, std::span<const float> b) {
  return PlainDot(a, b) / std::sqrt(PlainDot(a, a) * PlainDot(b, b));
}

inline Token Word(std::string word, int head, Relation relation, Pos pos = Pos::kX) {
  return {.word = std::move(word), .head = head, .pos = pos, .relation = relation};
}

inline std::string TopicWord(char kind, size_t topic, size_t variant) {
  return kind + std::to_string(topic) + "_" + std::to_string(variant);
}

// Sentences such as "a3_0 n3_2 v3_1 .", whose words all belong to one topic.
inline std::vector<Document> TopicCorpus(size_t sentences, uint32_t topics, uint64_t seed = 1) {
  Random random(seed);
  std::vector<Document> corpus(sentences);
  for (Document& document : corpus) {
    const size_t topic = random.Below(topics);
    const auto word = [&](char kind) { return TopicWord(kind, topic, random.Below(3)); };
    document.emplace_back().tokens = {
        Word(word('a'), 1, Relation::kAmod), Word(word('n'), 2, Relation::kNsubj),
        Word(word('v'), kNoHead, Relation::kRoot), Word(".", 2, Relation::kPunct, Pos::kPunct)};
  }
  return corpus;
}

// Records progress, and interrupts at the first poll after `stop_at` is reported.
struct ProgressLog : Monitor {
  void Poll() override {
    if (!fractions.empty() && fractions.back() >= stop_at) throw Interrupted();
  }
  void Report(std::string_view stage, double fraction) override {
    if (stage.starts_with("training")) fractions.push_back(fraction);
  }

  double stop_at = 2;
  std::vector<double> fractions;
};

struct TestPool : ProgressLog, WorkerPool {
  explicit TestPool(size_t threads = 1) : WorkerPool(threads, static_cast<ProgressLog&>(*this)) {}
};

}  // namespace scales
