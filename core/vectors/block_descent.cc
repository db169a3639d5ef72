#include "core/vectors/block_descent.h"

#include <algorithm>
#include <atomic>

#include "core/vectors/kernels.h"

namespace scales {
namespace {

// With fewer contexts, a block would offer too few negatives.
constexpr size_t kMinContextsForBlocks = 256;
// A negative serves this many examples in a row, while it is in the nearest cache.
constexpr size_t kNegativeUses = 8;
constexpr size_t kMinNoiseDraws = 256;
// Floats that the examples of one task may update: about 15 ms.
constexpr size_t kTaskFloats = 64 << 20;
// The steps of a word within one record do not see each other and would overshoot together, so
// they count as at most this many occurrences.
constexpr float kMaxBlindSteps = 16;

}  // namespace

// The outputs for a run of examples: a positive, then negatives that are replaced one at a time.
class BlockDescent::Negatives {
 public:
  Negatives(const Weights& contexts, std::span<const uint32_t> noise, size_t count, uint64_t seed)
      : contexts_(contexts), noise_(noise), count_(noise.empty() ? 0 : count) {
    if (count_ == 0) return;
    next_ = Random(seed).Below(noise.size());
    for (size_t i = 0; i < count_; ++i) Replace();
  }

  std::span<float* const> With(uint32_t positive) {
    for (owed_ += count_; owed_ >= kNegativeUses; owed_ -= kNegativeUses) Replace();
    size_t size = 0;
    outputs_[size++] = contexts_[positive].data();
    for (size_t i = 0; i < count_; ++i) {
      if (rows_[i] != positive) outputs_[size++] = contexts_[rows_[i]].data();
    }
    return {outputs_.data(), size};
  }

 private:
  void Replace() {
    rows_[oldest_] = noise_[next_];
    if (++oldest_ == count_) oldest_ = 0;
    if (++next_ == noise_.size()) next_ = 0;
    contexts_.Prefetch(noise_[std::min(next_ + 2, noise_.size() - 1)]);
  }

  const Weights& contexts_;
  std::span<const uint32_t> noise_;
  size_t count_;
  size_t next_ = 0;
  size_t oldest_ = 0;
  size_t owed_ = 0;
  std::array<uint32_t, kMaxNegatives> rows_;
  std::array<float*, kMaxNegatives + 1> outputs_;
};

BlockDescent::BlockDescent(Weights& words, Weights& contexts, const Noise& noise, Settings settings,
                           WorkerPool& pool)
    : words_(words),
      contexts_(contexts),
      noise_(noise),
      settings_(settings),
      pool_(pool),
      blocks_(contexts.rows() < kMinContextsForBlocks ? 1 : kMaxBlocks),
      random_(settings.seed),
      dealt_(kMaxRecords) {}

void BlockDescent::DealNoise(size_t examples, Random& random, Dealt& dealt) const {
  for (std::vector<uint32_t>& rows : dealt.noise) rows.clear();
  for (size_t i = kMinNoiseDraws + examples * settings_.negatives / kNegativeUses; i > 0; --i) {
    const uint32_t row = noise_.Draw(random);
    dealt.noise[BlockOf(row)].push_back(row);
  }
}

void BlockDescent::LearnPairs(size_t records, const Source<RowPair>& source, Rates rates) {
  salt_ = random_.Next();
  pool_.Run(records, [&](size_t record, size_t) {
    Random random(salt_ + record);
    std::vector<RowPair> pairs;
    source(record, random, pairs);
    Dealt& dealt = dealt_[record];
    for (std::vector<RowPair>& cell : dealt.pairs) cell.clear();
    for (const RowPair pair : pairs) {
      dealt.pairs[BlockOf(pair.word) * blocks_ + BlockOf(pair.context)].push_back(pair);
    }
    DealNoise(pairs.size(), random, dealt);
  });

  // One record has few pairs in a cell. In one list, their rows can be fetched well ahead.
  const auto join = [&](auto& joined, const auto& part_of) {
    joined.clear();
    for (const Dealt& dealt : std::span(dealt_).first(records)) {
      joined.insert(joined.end(), part_of(dealt).begin(), part_of(dealt).end());
    }
  };
  pool_.Run(blocks_, [&](size_t block, size_t) {
    join(joined_.noise[block], [&](const Dealt& dealt) { return std::span(dealt.noise[block]); });
    for (size_t cell = block * blocks_; cell < (block + 1) * blocks_; ++cell) {
      join(joined_.pairs[cell], [&](const Dealt& dealt) { return std::span(dealt.pairs[cell]); });
    }
  });
  LearnCells(rates);
}

void BlockDescent::LearnCells(Rates rates) {
  const size_t task_pairs = kTaskFloats / (words_.padded_width() * (settings_.negatives + 2));
  size_t slices = 1;
  for (const auto& cell : joined_.pairs) slices = std::max(slices, cell.size() / task_pairs + 1);
  // Each block counts the tasks that have had it. A task waits for the two before it that had its
  // blocks, which have begun, and never for a whole round.
  std::array<std::atomic<uint32_t>, kMaxBlocks> word_turns{}, context_turns{};
  pool_.Run(blocks_ * slices * blocks_, [&](size_t task, size_t) noexcept {
    const size_t turn = task / blocks_, round = turn / slices, slice = turn % slices;
    const size_t word_block = task % blocks_, context_block = (word_block + round) % blocks_;
    const std::array turns = {&word_turns[word_block], &context_turns[context_block]};
    for (std::atomic<uint32_t>* taken : turns) {
      for (uint32_t now = *taken; now != turn; now = *taken) taken->wait(now);
    }
    const std::span cell(joined_.pairs[word_block * blocks_ + context_block]);
    const size_t first = cell.size() * slice / slices, last = cell.size() * (slice + 1) / slices;
    Negatives negatives(contexts_, joined_.noise[context_block], settings_.negatives, salt_ + task);
    LearnRun(cell.subspan(first, last - first), negatives, rates.At((round + 0.5) / blocks_));
    for (std::atomic<uint32_t>* taken : turns) {
      ++*taken;
      taken->notify_all();
    }
  });
}

void BlockDescent::LearnRun(std::span<const RowPair> pairs, Negatives& negatives, float rate) {
  constexpr size_t kAhead = 4;
  for (size_t i = 0; i < pairs.size(); ++i) {
    if (i + kAhead < pairs.size()) {
      words_.Prefetch(pairs[i + kAhead].word);
      contexts_.Prefetch(pairs[i + kAhead].context);
    }
    const std::span<float> word = words_[pairs[i].word];
    Contrast(word, negatives.With(pairs[i].context), rate * settings_.old_share,
             rate * ShareOf(pairs[i].word), word.data());
  }
}

void BlockDescent::LearnWindows(size_t records, const Source<WindowedWord>& source, Rates rates) {
  salt_ = random_.Next();
  pool_.Run(records, [&](size_t record, size_t) {
    Random random(salt_ + record);
    Dealt& dealt = dealt_[record];
    dealt.text.clear();
    source(record, random, dealt.text);
    DealWindows(dealt);
    DealNoise(dealt.text.size(), random, dealt);
  });

  size_t longest = 0;
  for (size_t i = 0; i < records; ++i) longest = std::max(longest, dealt_[i].text.size());
  Weights steps(longest, words_.padded_width(), pool_.monitor());
  for (size_t record = 0; record < records; ++record) {
    const Dealt& dealt = dealt_[record];
    const float rate = rates.At((record + 0.5) / records);
    pool_.Run(blocks_, [&](size_t block, size_t) { PredictMiddles(dealt, block, rate, steps); });
    pool_.Run(blocks_, [&](size_t block, size_t) { UpdateWindows(dealt, block, steps); });
  }
}

void BlockDescent::DealWindows(Dealt& dealt) const {
  std::array<uint16_t, 1 << 14> occurrences = {};  // Rare words may share a counter.
  for (std::vector<uint16_t>& positions : dealt.positions) positions.clear();
  for (size_t i = 0; i < dealt.text.size(); ++i) {
    dealt.positions[BlockOf(dealt.text[i].row)].push_back(i);
    ++occurrences[dealt.text[i].row % occurrences.size()];
  }
  dealt.damping.clear();
  for (const WindowedWord& word : dealt.text) {
    dealt.damping.push_back(
        std::min(1.0F, kMaxBlindSteps / occurrences[word.row % occurrences.size()]));
  }
}

void BlockDescent::PredictMiddles(const Dealt& dealt, size_t block, float rate, Weights& steps) {
  const std::vector<uint16_t>& positions = dealt.positions[block];
  Negatives negatives(contexts_, dealt.noise[block], settings_.negatives, salt_ + block);
  alignas(64) std::array<float, kMaxDimensions> buffer;
  const std::span<float> mean(buffer.data(), words_.padded_width());
  std::array<const float*, 2 * kMaxWindow> rows;
  for (const size_t position : positions) {
    const WindowedWord& middle = dealt.text[position];
    contexts_.Prefetch(middle.row);
    size_t count = 0;
    for (size_t i = middle.first; i < middle.last; ++i) {
      if (i != position) rows[count++] = words_[dealt.text[i].row].data();
    }
    if (count == 0) continue;
    std::ranges::fill(mean, 0.0F);
    std::ranges::fill(steps[position], 0.0F);
    AddRows(1.0F / count, {rows.data(), count}, mean);
    Contrast(mean, negatives.With(middle.row), rate * settings_.old_share, rate,
             steps[position].data());
  }
}

void BlockDescent::UpdateWindows(const Dealt& dealt, size_t block, const Weights& steps) {
  const size_t reach = settings_.window;
  std::array<const float*, 2 * kMaxWindow> rows;
  for (const size_t position : dealt.positions[block]) {
    size_t count = 0;
    const size_t end = std::min(dealt.text.size(), position + reach + 1);
    for (size_t i = position - std::min(position, reach); i < end; ++i) {
      if (i != position && dealt.text[i].first <= position && position < dealt.text[i].last) {
        rows[count++] = steps[i].data();
      }
    }
    const uint32_t word = dealt.text[position].row;
    AddRows(dealt.damping[position] * ShareOf(word), {rows.data(), count}, words_[word]);
  }
}

}  // namespace scales
