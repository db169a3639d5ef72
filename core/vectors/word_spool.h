#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/spool.h"
#include "core/base/vocabulary.h"
#include "core/base/worker_pool.h"
#include "core/text/sentence.h"
#include "core/vectors/embedding.h"

namespace scales {

inline constexpr uint32_t kNoRow = UINT32_MAX;

// Which names get a vector: the most frequent, while there is room.
struct RowLimits {
  int64_t min_count;
  size_t max_rows;
};

// Adds counts[i] to the count of name(i) in `table`, whose vectors it leaves alone. New names
// within the limits are appended by falling count. Returns the row of each i, or kNoRow.
std::vector<uint32_t> AssignRows(std::span<const int64_t> counts,
                                 const std::function<std::string(size_t)>& name, RowLimits limits,
                                 VectorTable& table, Monitor& monitor);

// The least count of a word that gets a vector, by the size of the corpus.
int MinCountFor(int64_t words);

// A corpus as the trainers pass over it: its words are counted in memory, and numbers that describe
// its text wait on disk, in records small enough to be one task each.
class WordSpool {
 public:
  // Codes that no word has.
  static constexpr uint32_t kSentenceEnd = 0;
  static constexpr uint32_t kUnknown = 1;
  static constexpr uint32_t kSkipped = 2;  // Punctuation, unless it counts as words.

  // Longer words, and those first seen after this many others, are kUnknown.
  static constexpr size_t kMaxWordBytes = 100;
  static constexpr size_t kMaxDistinctWords = 4'000'000;

  // Consecutive records, and the shares of the corpus before their start and their end.
  struct Chunk {
    std::span<const std::vector<uint32_t>> records;
    double begin;
    double end;
  };

  // Appends the numbers for a sentence whose tokens have `codes`. Called from several threads.
  using Describe = void (*)(const Sentence&, std::span<const uint32_t> codes,
                            std::vector<uint32_t>& numbers);

  // Describes a sentence as the codes of its words, then kSentenceEnd.
  static void DescribeText(const Sentence&, std::span<const uint32_t> codes,
                           std::vector<uint32_t>& numbers);

  // Each record but the last has `record_size` numbers.
  WordSpool(size_t record_size, Describe describe, bool with_punctuation)
      : record_size_(record_size), describe_(describe), with_punctuation_(with_punctuation) {}

  // Not allowed after Read.
  void Add(std::span<const Document> batch, WorkerPool& pool);

  int64_t total() const { return total_; }
  std::string_view Word(uint32_t code) const { return words_[code - kFirstWord]; }

  // AssignRows for the words. The result is indexed by code.
  std::vector<uint32_t> AssignWordRows(RowLimits limits, VectorTable& table,
                                       Monitor& monitor) const;

  // Passes over all that was added.
  void Read(size_t records_per_chunk, WorkerPool& pool,
            const std::function<void(const Chunk&)>& visit);

 private:
  static constexpr uint32_t kFirstWord = 3;
  static constexpr uint32_t kNewWord = UINT32_MAX;

  // The sentences of one task.
  struct alignas(64) Group {
    std::vector<const Sentence*> sentences;
    size_t tokens = 0;
    std::vector<uint32_t> codes;
    std::vector<uint32_t> numbers;
  };

  void AddGroups(std::span<Group> groups, WorkerPool& pool);
  uint32_t FindCode(const Token& token) const;
  uint32_t AddWord(std::string_view word);
  void CountWords(Group& group);
  void EndRecord();

  size_t record_size_;
  Describe describe_;
  bool with_punctuation_;
  Vocabulary words_;
  std::vector<int64_t> counts_;
  int64_t total_ = 0;
  Spool spool_;
  std::vector<uint32_t> record_;
  size_t written_ = 0;  // Numbers in spool_.
};

}  // namespace scales
