// context2vec (Melamud et al. 2016): one LSTM reads a sentence up to a slot and another reads it
// backwards down to the slot. A perceptron turns their states into a vector that lies near those of
// the words that fit there.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/vocabulary.h"
#include "core/base/worker_pool.h"
#include "core/text/sentence.h"
#include "core/vectors/packed_matrix.h"
#include "core/vectors/word_spool.h"

namespace scales {

// A trained model. That of an empty corpus has no words and width 0. Thread-safe.
class Context2Vec {
 public:
  static constexpr size_t kMaxWidth = 512;
  static constexpr size_t kMaxWords = 50'000;
  // Context reads this many words on each side of the slot.
  static constexpr size_t kReach = 40;

  Context2Vec() = default;

  std::string Encode() const;
  // Throws Corrupt.
  static Context2Vec Decode(std::string_view untrusted_bytes);

  // By falling count, with punctuation. Row i of targets() belongs to word i.
  const Vocabulary& words() const { return words_; }
  const PackedMatrix& targets() const { return targets_; }

  // The vector, as wide as the targets, for the place of words[slot], which itself is not read.
  // `words` are a sentence's Token::word, punctuation included. The dot product with a target row
  // is the log odds of that word against noise. Throws Error if the slot is outside the sentence.
  std::vector<float> Context(std::span<const std::string> words, size_t slot) const;

  // The rows of the inputs that follow those of the words.
  enum Marker : uint32_t { kUnknownWord, kStart, kEnd, kMarkerCount };

 private:
  friend class Context2VecTrainer;

  Vocabulary words_;
  PackedMatrix targets_;
  PackedMatrix inputs_;  // What the LSTMs read.
  std::vector<float> network_;
};

struct Context2VecOptions {
  size_t dimensions = 64;  // Up to Context2Vec::kMaxWidth.
  int epochs = 0;          // Up to 1,000. Zero chooses by the corpus: more for a small one.
  // Of a longer corpus, a random sample of about this many words is read in each epoch.
  int64_t max_words = 4'000'000;
  uint64_t seed = 1;
};

// The same documents and options give the same model for any number of threads.
class Context2VecTrainer {
 public:
  // Throws Error for an option out of range.
  Context2VecTrainer(Context2VecOptions options, WorkerPool& pool);

  void Add(std::span<const Document> batch);

  // Call once, after the last Add.
  Context2Vec Train();

 private:
  Context2VecOptions options_;
  WorkerPool& pool_;
  WordSpool spool_;
};

}  // namespace scales
