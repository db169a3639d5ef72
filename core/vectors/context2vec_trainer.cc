// A step reads a fixed number of shards of sentences, a task each, against the same parameters.
// Their gradients are then applied in the shards' order: by Adam to the network, and by Adagrad to
// the rows of the words that occurred.
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/vectors/context2vec.h"
#include "core/vectors/context_network.h"
#include "core/vectors/kernels.h"
#include "core/vectors/noise.h"
#include "core/vectors/option_range.h"
#include "core/vectors/weights.h"

namespace scales {
namespace {

constexpr size_t kShardsPerStep = 4;
constexpr size_t kMaxPieceWords = 64;  // Longer sentences are read in pieces.
// A shard's words share their negatives, which together weigh as much as kNegativeMass.
constexpr size_t kSharedNegatives = 256;
constexpr float kNegativeMass = 10;
constexpr float kNetworkRate = 0.003F;

struct AdagradSettings {
  float rate;
  float first_square;
};

constexpr AdagradSettings kInputSettings = {0.5F, 0.01F};
// Targets start slowly. A rare word is seldom a negative, so after a few long steps it would seem
// to fit every slot.
constexpr AdagradSettings kTargetSettings = {0.2F, 10};

// The rows of a sentence's words.
using Piece = std::vector<uint32_t>;

// Vectors for words, with one Adagrad sum a row.
class AdagradRows {
 public:
  AdagradRows(size_t rows, size_t width, AdagradSettings settings, Monitor& monitor)
      : weights_(rows, width, monitor),
        rate_(settings.rate),
        squares_(rows, settings.first_square) {}

  Weights& weights() { return weights_; }

  Matrix Gather(std::span<const uint32_t> rows) const {
    Matrix gathered(rows.size(), weights_.padded_width());
    for (size_t i = 0; i < rows.size(); ++i)
      std::ranges::copy(weights_[rows[i]], gathered[i].begin());
    return gathered;
  }

  void Descend(std::span<const uint32_t> rows, const Matrix& gradient, float share) {
    for (size_t i = 0; i < rows.size(); ++i) {
      squares_[rows[i]] += Dot(gradient[i], gradient[i]) / gradient.width();
      AddScaled(-rate_ * share / std::sqrt(squares_[rows[i]]), gradient[i], weights_[rows[i]]);
    }
  }

 private:
  Weights weights_;
  float rate_;
  std::vector<float> squares_;
};

class Context2VecLearner {
 public:
  Context2VecLearner(std::span<const int64_t> counts, size_t dimensions, Random& random,
                     WorkerPool& pool)
      : pool_(pool),
        random_(random),
        words_(counts.size()),
        width_(PaddedWidth(dimensions)),
        noise_(counts),
        inputs_(words_ + Context2Vec::kMarkerCount, width_, kInputSettings, pool.monitor()),
        targets_(words_ + 1, dimensions, kTargetSettings, pool.monitor()),
        parameters_(ContextNetwork::InitialParameters(dimensions, random)),
        means_(parameters_.size()),
        squares_(parameters_.size()) {
    inputs_.weights().Randomize(0, 0.1F, random, pool.monitor());
    for (size_t i = 0; i < kShardsPerStep; ++i) shards_.emplace_back(width_);
  }

  // Learns from the pieces, as the share of training that is done goes from `begin` to `end`.
  void Learn(std::vector<Piece> pieces, size_t shard_words, double begin, double end) {
    // Pieces of like length make the widest products.
    random_.Shuffle<Piece>(pieces);
    std::ranges::stable_sort(pieces, std::greater(), &Piece::size);
    std::vector<std::span<const Piece>> batches;
    for (size_t first = 0, last = 0; first < pieces.size(); first = last) {
      for (size_t words = 0; last < pieces.size() && words < shard_words;) {
        words += pieces[last++].size();
      }
      batches.emplace_back(&pieces[first], last - first);
    }
    random_.Shuffle<std::span<const Piece>>(batches);
    for (size_t first = 0; first < batches.size(); first += kShardsPerStep) {
      const double done = begin + (end - begin) * first / batches.size();
      pool_.monitor().Report("training context2vec", done);
      const size_t count = std::min(kShardsPerStep, batches.size() - first);
      const uint64_t seed = random_.Next();
      pool_.Run(count, [&](size_t i, size_t) {
        FindGradient(batches[first + i], Random(seed + i), shards_[i]);
      });
      Descend({shards_.data(), count}, 1 - done);
    }
  }

  PackedMatrix TakeInputs() { return Pack(inputs_, words_ + Context2Vec::kMarkerCount); }
  PackedMatrix TakeTargets() { return Pack(targets_, words_); }
  std::vector<float> TakeParameters() { return std::move(parameters_); }

 private:
  struct alignas(64) Shard {
    explicit Shard(size_t width) : network(width) {}

    ContextNetwork network;
    std::vector<uint32_t> input_rows;
    std::vector<uint32_t> target_rows;
    Matrix input_gradient;
    Matrix target_gradient;
    std::vector<float> parameter_gradient;
  };

  PackedMatrix Pack(AdagradRows& rows, size_t count) {
    Matrix matrix = std::move(rows.weights()).Finish(pool_.monitor());
    matrix.Truncate(count);
    return PackedMatrix(matrix);
  }

  void FindGradient(std::span<const Piece> batch, Random random, Shard& shard) const {
    std::vector<uint32_t> lengths;
    shard.input_rows.clear();
    shard.target_rows.clear();
    for (const Piece& piece : batch) {
      lengths.push_back(piece.size());
      shard.input_rows.push_back(words_ + Context2Vec::kStart);
      shard.input_rows.insert(shard.input_rows.end(), piece.begin(), piece.end());
      shard.input_rows.push_back(words_ + Context2Vec::kEnd);
      shard.target_rows.insert(shard.target_rows.end(), piece.begin(), piece.end());
    }
    for (size_t i = 0; i < kSharedNegatives; ++i) shard.target_rows.push_back(noise_.Draw(random));

    const Matrix contexts =
        shard.network.Forward(parameters_, lengths, inputs_.Gather(shard.input_rows));
    ContrastGradient gradient = ContrastContexts(contexts, targets_.Gather(shard.target_rows),
                                                 kNegativeMass / kSharedNegatives);
    for (size_t i = 0; i < contexts.rows(); ++i) {
      if (shard.target_rows[i] == words_ + Context2Vec::kUnknownWord) {
        std::ranges::fill(gradient.contexts[i], 0.0F);  // An unknown word teaches nothing.
      }
    }
    shard.target_gradient = std::move(gradient.targets);
    shard.input_gradient = Matrix(shard.input_rows.size(), width_);
    shard.parameter_gradient.assign(parameters_.size(), 0);
    shard.network.Backward(parameters_, gradient.contexts, shard.parameter_gradient,
                           shard.input_gradient);
  }

  void Descend(std::span<Shard> shards, float share) {
    constexpr size_t kSlice = 1 << 14;
    ++steps_;
    const size_t slices = (parameters_.size() + kSlice - 1) / kSlice;
    pool_.Run(2 + slices, [&](size_t task, size_t) {
      if (task >= 2) {
        const size_t first = (task - 2) * kSlice;
        DescendNetwork(shards, first, std::min(kSlice, parameters_.size() - first), share);
        return;
      }
      for (const Shard& shard : shards) {
        if (task == 0) inputs_.Descend(shard.input_rows, shard.input_gradient, share);
        if (task == 1) targets_.Descend(shard.target_rows, shard.target_gradient, share);
      }
    });
  }

  void DescendNetwork(std::span<Shard> shards, size_t first, size_t count, float share) {
    constexpr float kMeanDecay = 0.9F;
    constexpr float kSquareDecay = 0.99F;
    // Keeps the averages of idle parameters clear of subnormal numbers, which are slow.
    constexpr float kFloor = 1e-12F;
    const std::span<float> sum(&shards[0].parameter_gradient[first], count);
    for (const Shard& shard : shards.subspan(1)) {
      AddScaled(1, {&shard.parameter_gradient[first], count}, sum);
    }
    const float rate = kNetworkRate * share * std::sqrt(1 - std::pow(kSquareDecay, steps_)) /
                       (1 - std::pow(kMeanDecay, steps_));
    for (size_t i = first; i < first + count; ++i) {
      const float gradient = sum[i - first];
      const float mean = kMeanDecay * means_[i] + (1 - kMeanDecay) * gradient;
      means_[i] = std::abs(mean) < kFloor ? 0 : mean;
      squares_[i] = kSquareDecay * squares_[i] + (1 - kSquareDecay) * gradient * gradient + kFloor;
      parameters_[i] -= rate * means_[i] / std::sqrt(squares_[i]);
    }
  }

  WorkerPool& pool_;
  Random& random_;
  uint32_t words_;
  size_t width_;
  Noise noise_;
  AdagradRows inputs_;
  AdagradRows targets_;  // With a spare row for the unknown word.
  std::vector<float> parameters_;
  std::vector<float> means_;
  std::vector<float> squares_;
  int64_t steps_ = 0;
  std::vector<Shard> shards_;
};

// Keeps each piece of the chunk with the given chance.
std::vector<Piece> SamplePieces(const WordSpool::Chunk& chunk, std::span<const uint32_t> rows,
                                double chance, Random& random) {
  std::vector<Piece> pieces;
  Piece piece;
  const auto end_piece = [&] {
    if (!piece.empty() && random.Uniform() < chance) pieces.push_back(piece);
    piece.clear();
  };
  for (const std::vector<uint32_t>& record : chunk.records) {
    for (const uint32_t code : record) {
      if (code != WordSpool::kSentenceEnd) piece.push_back(rows[code]);
      if (code == WordSpool::kSentenceEnd || piece.size() == kMaxPieceWords) end_piece();
    }
  }
  end_piece();
  return pieces;
}

}  // namespace

Context2VecTrainer::Context2VecTrainer(Context2VecOptions options, WorkerPool& pool)
    : options_(options),
      pool_(pool),
      spool_(/*record_size=*/8192, WordSpool::DescribeText, /*with_punctuation=*/true) {
  RequireRange("dimensions", options.dimensions, 1, Context2Vec::kMaxWidth);
  RequireRange("epochs", options.epochs, 0, kMaxEpochs);
  RequireRange("max_words", options.max_words, 1, INT64_MAX);
}

void Context2VecTrainer::Add(std::span<const Document> batch) { spool_.Add(batch, pool_); }

Context2Vec Context2VecTrainer::Train() {
  if (spool_.total() == 0) return {};
  const int64_t epoch_words = std::min(spool_.total(), options_.max_words);
  const double chance = static_cast<double>(epoch_words) / spool_.total();
  VectorTable table;
  // A word must be frequent enough in the sample, not just in the corpus.
  const int64_t min_count = std::llround(MinCountFor(epoch_words) / chance);
  std::vector<uint32_t> rows =
      spool_.AssignWordRows({min_count, Context2Vec::kMaxWords}, table, pool_.monitor());
  if (table.names.size() == 0) return {};
  std::ranges::replace(rows, kNoRow, table.names.size() + Context2Vec::kUnknownWord);

  const int epochs = options_.epochs > 0
                         ? options_.epochs
                         : std::clamp<int>(std::lround(4000 / std::sqrt(epoch_words)), 2, 30);
  // Small shards give a small corpus enough steps, and keep the tasks of a wide network short.
  const size_t width = PaddedWidth(options_.dimensions);
  const size_t shard_words =
      std::clamp<size_t>(std::min<size_t>(epoch_words / 256, (8 << 20) / (width * width)), 16, 256);
  Random random(options_.seed);
  Context2VecLearner learner(table.counts, options_.dimensions, random, pool_);
  for (int epoch = 0; epoch < epochs; ++epoch) {
    spool_.Read(/*records_per_chunk=*/64, pool_, [&](const WordSpool::Chunk& chunk) {
      learner.Learn(SamplePieces(chunk, rows, chance, random), shard_words,
                    (epoch + chunk.begin) / epochs, (epoch + chunk.end) / epochs);
    });
  }
  Context2Vec model;
  model.words_ = std::move(table.names);
  model.targets_ = learner.TakeTargets();
  model.inputs_ = learner.TakeInputs();
  model.network_ = learner.TakeParameters();
  return model;
}

}  // namespace scales
