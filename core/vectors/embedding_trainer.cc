#include "core/vectors/embedding_trainer.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/vectors/block_descent.h"
#include "core/vectors/context_index.h"
#include "core/vectors/option_range.h"

namespace scales {
namespace {

// The share of the learning rate for vectors that are already trained.
constexpr float kGentleShare = 0.1F;

// What differs between the architectures.
struct Recipe {
  size_t record_size;
  WordSpool::Describe describe;
  float rate;
  double common_share;  // Names with more than this share of the corpus are thinned out.
};

Recipe RecipeFor(Architecture architecture) {
  if (architecture == Architecture::kDependency)
    return {3 * size_t{8'192}, DescribeArcs, 0.05F, 1e-4};
  if (architecture == Architecture::kCbow) return {6'144, WordSpool::DescribeText, 0.05F, 1e-3};
  return {4'096, WordSpool::DescribeText, 0.025F, 1e-3};
}

int EpochsFor(int64_t words) {
  return std::clamp<int>(std::lround(20'000 / std::sqrt(words + 1.0)), 2, 30);
}

int64_t TotalCount(const VectorTable& table) {
  return std::accumulate(table.counts.begin(), table.counts.end(), int64_t{0});
}

// Skips occurrences of common names at random (Mikolov et al. 2013).
class Thinning {
 public:
  Thinning(const VectorTable& table, double common_share) {
    constexpr double kNeverCommon = 50;  // A small corpus has no occurrences to spare.
    const double common = std::max(kNeverCommon, common_share * TotalCount(table));
    for (const int64_t count : table.counts) {
      const double ratio = common / std::max<double>(count, 1);
      chances_.push_back(std::sqrt(ratio) + ratio);
    }
  }

  bool Keeps(uint32_t row, Random& random) const { return random.Uniform() < chances_[row + 1]; }

 private:
  std::vector<float> chances_ = {0};  // Of kNoRow, then of each row.
};

// Turns spooled records into examples.
struct ExampleMaker {
  // In passes that do not branch on the draws, which no processor could predict.
  void DependencyPairs(std::span<const uint32_t> record, Random& random,
                       std::vector<RowPair>& pairs) const {
    std::vector<ContextKey> keys(record.size());
    pairs.resize(record.size());
    size_t count = 0;
    ForEachContext(record, [&](uint32_t code, ContextKey key) {
      keys[count] = key;
      pairs[count].word = word_rows[code];
      count += words.Keeps(word_rows[code], random);
    });
    keys.resize(count);
    context_rows.FindRows(keys, [&](size_t i, uint32_t row) { pairs[i].context = row; });
    count = 0;
    for (size_t i = 0; i < keys.size(); ++i) {
      pairs[count] = pairs[i];
      count += contexts.Keeps(pairs[i].context, random);
    }
    pairs.resize(count);
  }

  // Each window has a random reach, so that nearer words count for more.
  void Windows(std::span<const uint32_t> record, Random& random,
               std::vector<WindowedWord>& text) const {
    size_t first = 0;
    const auto end_sentence = [&] {
      for (size_t i = first; i < text.size(); ++i) {
        const size_t reach = 1 + random.Below(window);
        text[i].first = i - std::min(reach, i - first);
        text[i].last = std::min(i + reach + 1, text.size());
      }
      first = text.size();
    };
    for (const uint32_t code : record) {
      if (code == WordSpool::kSentenceEnd) end_sentence();
      if (words.Keeps(word_rows[code], random)) text.push_back({word_rows[code], 0, 0});
    }
    end_sentence();
  }

  void SkipGramPairs(std::span<const uint32_t> record, Random& random,
                     std::vector<RowPair>& pairs) const {
    std::vector<WindowedWord> text;
    Windows(record, random, text);
    for (size_t middle = 0; middle < text.size(); ++middle) {
      for (size_t i = text[middle].first; i < text[middle].last; ++i) {
        if (i != middle) pairs.push_back({text[i].row, text[middle].row});
      }
    }
  }

  void Teach(const WordSpool::Chunk& chunk, BlockDescent::Rates rates,
             BlockDescent& descent) const {
    const auto source = [&](auto make) {
      return [this, make, &chunk](size_t record, Random& random, auto& examples) {
        (this->*make)(chunk.records[record], random, examples);
      };
    };
    const size_t records = chunk.records.size();
    switch (architecture) {
      case Architecture::kDependency:
        return descent.LearnPairs(records, source(&ExampleMaker::DependencyPairs), rates);
      case Architecture::kCbow:
        return descent.LearnWindows(records, source(&ExampleMaker::Windows), rates);
      case Architecture::kSkipGram:
        return descent.LearnPairs(records, source(&ExampleMaker::SkipGramPairs), rates);
    }
  }

  Architecture architecture;
  int window;
  std::vector<uint32_t> word_rows;
  ContextMap context_rows;
  Thinning words;
  Thinning contexts;
};

// Extends the names and counts of `embedding` with those of the spool.
ExampleMaker IndexSpool(WordSpool& spool, const EmbeddingOptions& options, Embedding& embedding,
                        WorkerPool& pool) {
  std::vector<uint32_t> word_rows = spool.AssignWordRows(
      {options.min_count, EmbeddingTrainer::kMaxWords}, embedding.words, pool.monitor());
  ContextMap context_rows;
  if (options.architecture == Architecture::kDependency) {
    context_rows =
        IndexContexts(spool, word_rows, {options.min_count, EmbeddingTrainer::kMaxContexts},
                      embedding.contexts, pool);
  } else {
    embedding.contexts.names = embedding.words.names;
    embedding.contexts.counts = embedding.words.counts;
  }
  const double common_share = RecipeFor(options.architecture).common_share;
  return {options.architecture,
          options.window,
          std::move(word_rows),
          std::move(context_rows),
          Thinning(embedding.words, common_share),
          Thinning(embedding.contexts, common_share)};
}

// Moves the table's vectors out, with a row of zeros for each new name.
Weights TakeWeights(VectorTable& table, size_t width, Monitor& monitor) {
  const Matrix old = std::exchange(table.vectors, {});
  if (old.rows() > table.names.size() || (old.rows() > 0 && old.width() != width)) {
    throw Error("the vectors to continue from were trained with other options");
  }
  return {table.names.size(), width, monitor, old};
}

}  // namespace

EmbeddingTrainer::EmbeddingTrainer(EmbeddingOptions options, WorkerPool& pool)
    : options_(options),
      pool_(pool),
      spool_(RecipeFor(options.architecture).record_size, RecipeFor(options.architecture).describe,
             /*with_punctuation=*/false) {
  RequireRange("dimensions", options.dimensions, 1, kMaxDimensions);
  RequireRange("epochs", options.epochs, 0, kMaxEpochs);
  RequireRange("window", options.window, 1, kMaxWindow);
  RequireRange("negatives", options.negatives, 1, kMaxNegatives);
  RequireRange("min_count", options.min_count, 0, INT32_MAX);
}

void EmbeddingTrainer::Add(std::span<const Document> batch) { spool_.Add(batch, pool_); }

Embedding EmbeddingTrainer::Train(Embedding start) {
  constexpr std::string_view kStage = "training vectors";
  Monitor& monitor = pool_.monitor();
  Embedding embedding = std::move(start);
  const size_t old_words = embedding.words.vectors.rows();
  const size_t width = old_words > 0 ? embedding.words.vectors.width() : options_.dimensions;
  const int64_t corpus_size = TotalCount(embedding.words) + spool_.total();
  if (options_.epochs == 0) options_.epochs = EpochsFor(corpus_size);
  if (options_.min_count == 0) options_.min_count = MinCountFor(corpus_size);

  const ExampleMaker maker = IndexSpool(spool_, options_, embedding, pool_);
  Weights words = TakeWeights(embedding.words, width, monitor);
  Weights contexts = TakeWeights(embedding.contexts, width, monitor);
  Random random(options_.seed);
  words.Randomize(old_words, 1.0F / width, random, monitor);

  if (contexts.rows() > 0) {
    const Noise noise(embedding.contexts.counts);
    const float old_share = old_words > 0 ? kGentleShare : 1;
    BlockDescent descent(words, contexts, noise,
                         {options_.negatives, options_.window, random.Next(), old_share, old_words},
                         pool_);
    const BlockDescent::Rates schedule = {RecipeFor(options_.architecture).rate, 0};
    for (int epoch = 0; epoch < options_.epochs; ++epoch) {
      spool_.Read(BlockDescent::kMaxRecords, pool_, [&](const WordSpool::Chunk& chunk) {
        const double begin = (epoch + chunk.begin) / options_.epochs;
        const double end = (epoch + chunk.end) / options_.epochs;
        monitor.Report(kStage, begin);
        maker.Teach(chunk, {schedule.At(begin), schedule.At(end)}, descent);
      });
    }
  }
  embedding.words.vectors = std::move(words).Finish(monitor);
  embedding.contexts.vectors = std::move(contexts).Finish(monitor);
  monitor.Report(kStage, 1);
  return embedding;
}

}  // namespace scales
