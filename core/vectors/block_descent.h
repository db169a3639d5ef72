// Gradient descent with negative sampling that is parallel, yet free of locks and races and the
// same for any number of threads.
//
// For each chunk of the corpus the rows are dealt at random into a fixed number of blocks. A task
// writes only to the blocks it owns, and takes its negatives from the block of its positives.
// Leaving out a negative that equals the positive keeps the expected number of times that a word
// meets each negative close to what it is without blocks.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/base/random.h"
#include "core/base/worker_pool.h"
#include "core/vectors/noise.h"
#include "core/vectors/weights.h"

namespace scales {

inline constexpr int kMaxNegatives = 50;
inline constexpr int kMaxWindow = 50;

struct RowPair {
  uint32_t word;
  uint32_t context;
};

// A word of running text. The words in [first, last) of the same record are its window.
struct WindowedWord {
  uint32_t row;
  uint16_t first;
  uint16_t last;
};

class BlockDescent {
 public:
  static constexpr size_t kMaxRecords = 64;

  struct Settings {
    int negatives;
    int window;  // No window reaches further from its middle.
    uint64_t seed;
    // The share of the rate for all contexts, and for the words before `old_words`.
    float old_share;
    size_t old_words;
  };

  // The learning rate falls from `begin` to `end` during a chunk.
  struct Rates {
    float begin;
    float end;

    float At(double share) const { return begin + (end - begin) * share; }
  };

  // Fills an empty vector with the examples of a record. Called from several threads at once.
  template <typename Example>
  using Source = std::function<void(size_t record, Random&, std::vector<Example>&)>;

  BlockDescent(Weights& words, Weights& contexts, const Noise& noise, Settings settings,
               WorkerPool& pool);

  // Each word predicts its context. In each round every task owns one block of words and one of
  // contexts, and after as many rounds as blocks all have met (Gemulla et al. 2011).
  void LearnPairs(size_t records, const Source<RowPair>& source, Rates rates);

  // The mean of each window predicts its middle word (CBOW). A window spans blocks, so a record
  // takes two rounds: the first reads words and updates contexts, and the second updates words.
  void LearnWindows(size_t records, const Source<WindowedWord>& source, Rates rates);

 private:
  static constexpr size_t kMaxBlocks = 8;

  class Negatives;

  // One record's examples, sorted by block.
  struct alignas(64) Dealt {
    std::array<std::vector<uint32_t>, kMaxBlocks> noise;
    std::array<std::vector<RowPair>, kMaxBlocks * kMaxBlocks> pairs;
    std::vector<WindowedWord> text;
    std::array<std::vector<uint16_t>, kMaxBlocks> positions;  // In `text`.
    std::vector<float> damping;                               // For each word of `text`.
  };

  size_t BlockOf(uint32_t row) const { return Mix(row + salt_) & (blocks_ - 1); }
  float ShareOf(uint32_t word) const {
    return word < settings_.old_words ? settings_.old_share : 1;
  }

  void DealNoise(size_t examples, Random& random, Dealt& dealt) const;
  void DealWindows(Dealt& dealt) const;
  void LearnCells(Rates rates);
  void LearnRun(std::span<const RowPair> pairs, Negatives& negatives, float rate);
  void PredictMiddles(const Dealt& dealt, size_t block, float rate, Weights& steps);
  void UpdateWindows(const Dealt& dealt, size_t block, const Weights& steps);

  Weights& words_;
  Weights& contexts_;
  const Noise& noise_;
  Settings settings_;
  WorkerPool& pool_;
  size_t blocks_;
  Random random_;
  uint64_t salt_ = 0;  // New for each chunk.
  std::vector<Dealt> dealt_;
  Dealt joined_;  // The pairs and the noise of all records.
};

}  // namespace scales
