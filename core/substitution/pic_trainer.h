#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/base/monitor.h"
#include "core/base/random.h"
#include "core/text/sentence.h"
#include "core/vectors/embedding.h"

namespace scales {

// Learns PIC's matrix and bias (Roller & Erk 2016), which turn a word's context vectors into a
// better guess at the word. It keeps a sample of fixed size from what it is shown.
class PicTrainer {
 public:
  explicit PicTrainer(uint64_t seed) : random_(seed) {}

  void Add(std::span<const Document> batch);

  // As WordSpace::pic holds it.
  std::vector<float> Train(const Embedding& embedding, Monitor& monitor);

 private:
  struct Example {
    std::string word;
    std::vector<std::string> contexts;
  };

  Random random_;
  uint64_t seen_ = 0;
  std::vector<Example> examples_;
};

}  // namespace scales
