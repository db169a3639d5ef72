// Reads and writes what a corpus has learned. Whatever is read is checked, and throws Corrupt.
#pragma once

#include "core/model/learned.h"
#include "extension/corpus.h"
#include "extension/json.h"

namespace scales {

inline constexpr size_t kMaxStoredPatterns = 10'000;

// Everything but the exemplars.
Learned ReadLearned(const Corpus& corpus);
// The first kExemplarsKept of each pattern and pair of words.
std::vector<FoundExemplar> ReadExemplars(const Corpus& corpus, size_t pattern_count);
std::vector<Pattern> ReadPatterns(const Corpus& corpus);
// Compiling is slow, so only those who will match the patterns check that they compile.
void CheckStoredPatterns(const std::vector<Pattern>& patterns);
Counts ReadCounts(const Corpus& corpus, size_t pattern_count);
std::vector<NamedScale> ReadScales(const Corpus& corpus);
// The remembered training options, as an object.
Json ReadSettings(const Corpus& corpus);
// The bytes of a word's vector, by its row in the model's space.
std::string ReadVector(const Corpus& corpus, uint32_t row);

// Every exemplar of one document at a time.
class ExemplarReader {
 public:
  ExemplarReader(const Corpus& corpus, size_t pattern_count);
  std::vector<FoundExemplar> Of(int64_t document);

 private:
  Statement select_;
  size_t pattern_count_;
};

Blob FloatBytes(std::span<const float> floats);

void WritePatterns(Corpus& corpus, std::span<const Pattern> patterns);
void AddCounts(Corpus& corpus, const Counts& changes);
void WriteEmbedding(Corpus& corpus, const Embedding& embedding);
void WriteNetworks(Corpus& corpus, std::span<const float> pic, std::string_view context2vec);
void WriteScales(Corpus& corpus, std::span<const NamedScale> scales);

}  // namespace scales
