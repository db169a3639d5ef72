#include "core/vectors/context_index.h"

#include <array>
#include <utility>

namespace scales {
namespace {

// A label below this is a Relation. Any other is this plus the code of a preposition.
constexpr uint32_t kPrepositionLabels = 64;

constexpr size_t kCountShards = 32;
constexpr size_t kMaxShardSize = (1 << 17) - 1;

uint32_t WordCodeOf(ContextKey key) { return static_cast<uint32_t>(key); }

std::string NameOfKey(ContextKey key, const WordSpool& spool) {
  const uint32_t label = key >> 33;
  const auto end = static_cast<ArcEnd>(key >> 32 & 1);
  const std::string_view word = spool.Word(WordCodeOf(key));
  return label < kPrepositionLabels
             ? ContextName(static_cast<Relation>(label), end, word)
             : ContextName(spool.Word(label - kPrepositionLabels), end, word);
}

void CountInShard(ContextKey key, ContextMap& shard) {
  ++shard[key];
  if (shard.size() < kMaxShardSize) return;
  for (int64_t least = 2; shard.size() > kMaxShardSize * 3 / 4; least *= 2) shard.DropBelow(least);
}

std::vector<ContextMap> CountContexts(WordSpool& spool, std::span<const uint32_t> word_rows,
                                      WorkerPool& pool) {
  constexpr size_t kRecords = 64;
  std::vector<ContextMap> shards(kCountShards);
  std::vector<std::array<std::vector<ContextKey>, kCountShards>> dealt(kRecords);
  spool.Read(kRecords, pool, [&](const WordSpool::Chunk& chunk) {
    pool.monitor().Report("counting contexts", chunk.begin);
    pool.Run(chunk.records.size(), [&](size_t record, size_t) {
      for (std::vector<ContextKey>& keys : dealt[record]) keys.clear();
      ForEachContext(chunk.records[record], [&](uint32_t, ContextKey key) {
        if (word_rows[WordCodeOf(key)] == kNoRow) return;
        dealt[record][(Mix(key) >> 32) % kCountShards].push_back(key);
      });
    });
    pool.Run(kCountShards, [&](size_t shard, size_t) {
      for (size_t record = 0; record < chunk.records.size(); ++record) {
        for (const ContextKey key : dealt[record][shard]) CountInShard(key, shards[shard]);
      }
    });
  });
  return shards;
}

}  // namespace

void DescribeArcs(const Sentence& sentence, std::span<const uint32_t> codes,
                  std::vector<uint32_t>& numbers) {
  for (const ContextArc& arc : FindContextArcs(sentence)) {
    auto label = static_cast<uint32_t>(sentence.tokens[arc.child].relation);
    if (arc.preposition != ContextArc::kNoPreposition) {
      if (codes[arc.preposition] == WordSpool::kUnknown) continue;
      label = kPrepositionLabels + codes[arc.preposition];
    }
    numbers.insert(numbers.end(), {codes[arc.head], codes[arc.child], label});
  }
}

int64_t& ContextMap::operator[](ContextKey key) {
  if (2 * size_ >= slots_.size()) Rebuild(2 * slots_.size(), 0);
  Entry& entry = slots_[SlotOf(key)];
  if (entry.key == 0) {
    entry.key = key;
    ++size_;
  }
  return entry.value;
}

void ContextMap::Rebuild(size_t slots, int64_t least) {
  const std::vector<Entry> old = std::exchange(slots_, std::vector<Entry>(slots));
  size_ = 0;
  for (const Entry& entry : old) {
    if (entry.key == 0 || entry.value < least) continue;
    slots_[SlotOf(entry.key)] = entry;
    ++size_;
  }
}

ContextMap IndexContexts(WordSpool& spool, std::span<const uint32_t> word_rows, RowLimits limits,
                         VectorTable& table, WorkerPool& pool) {
  std::vector<ContextKey> keys;
  std::vector<int64_t> counts;
  for (const ContextMap& shard : CountContexts(spool, word_rows, pool)) {
    pool.monitor().Poll();
    for (const ContextMap::Entry& entry : shard.slots()) {
      if (entry.key == 0) continue;
      keys.push_back(entry.key);
      counts.push_back(entry.value);
    }
  }
  const std::vector<uint32_t> rows = AssignRows(
      counts, [&](size_t i) { return NameOfKey(keys[i], spool); }, limits, table, pool.monitor());
  ContextMap index;
  for (size_t i = 0; i < keys.size(); ++i) {
    if (rows[i] != kNoRow) index[keys[i]] = rows[i];
  }
  return index;
}

}  // namespace scales
