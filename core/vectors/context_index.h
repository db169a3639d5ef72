// Dependency contexts as training handles them: by number. A WordSpool holds each arc as the code
// of its head, the code of its child and a label.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/prefetch.h"
#include "core/base/random.h"
#include "core/vectors/contexts.h"
#include "core/vectors/word_spool.h"

namespace scales {

// A WordSpool::Describe. The size of a record must be a multiple of 3.
void DescribeArcs(const Sentence& sentence, std::span<const uint32_t> codes,
                  std::vector<uint32_t>& numbers);

// The label, end and word of a context. Never 0.
using ContextKey = uint64_t;

// Calls visit(word's code, key of its context) for both ends of each arc in a record.
template <typename Visit>
void ForEachContext(std::span<const uint32_t> record, const Visit& visit) {
  for (size_t i = 0; i < record.size(); i += 3) {
    const auto key = [&](ArcEnd end, uint32_t code) {
      return ContextKey{record[i + 2]} << 33 | static_cast<ContextKey>(end) << 32 | code;
    };
    visit(record[i], key(ArcEnd::kChild, record[i + 1]));
    visit(record[i + 1], key(ArcEnd::kHead, record[i]));
  }
}

// A number for each context, by open addressing.
class ContextMap {
 public:
  struct Entry {
    ContextKey key = 0;  // 0 in a free slot.
    int64_t value = 0;
  };

  size_t size() const { return size_; }
  std::span<const Entry> slots() const { return slots_; }

  // Calls take(i, row) with the value of each keys[i], or with kNoRow.
  template <typename Take>
  void FindRows(std::span<const ContextKey> keys, const Take& take) const {
    constexpr size_t kAhead = 16;
    for (size_t i = 0; i < keys.size(); ++i) {
      if (i + kAhead < keys.size()) PrefetchLine(&slots_[FirstSlotOf(keys[i + kAhead])]);
      const Entry& entry = slots_[SlotOf(keys[i])];
      take(i, entry.key == 0 ? kNoRow : entry.value);
    }
  }

  // Starts at 0.
  int64_t& operator[](ContextKey key);

  void DropBelow(int64_t least) { Rebuild(slots_.size(), least); }

 private:
  size_t FirstSlotOf(ContextKey key) const { return Mix(key) & (slots_.size() - 1); }

  size_t SlotOf(ContextKey key) const {
    size_t slot = FirstSlotOf(key);
    // One test for "neither this key nor free" is easier to predict than two.
    while (std::min(slots_[slot].key ^ key, slots_[slot].key) != 0) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    return slot;
  }

  void Rebuild(size_t slots, int64_t least);

  std::vector<Entry> slots_ = std::vector<Entry>(16);
  size_t size_ = 0;
};

// Counts the contexts in `spool` whose word has a row, gives them rows in `table` as AssignRows
// does, and returns those rows. To bound memory, the rarest contexts are forgotten whenever about
// 4 million are held, so the counts of a large corpus can be a little low.
ContextMap IndexContexts(WordSpool& spool, std::span<const uint32_t> word_rows, RowLimits limits,
                         VectorTable& table, WorkerPool& pool);

}  // namespace scales
