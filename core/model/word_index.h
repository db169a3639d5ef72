#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

#include "core/base/array.h"

namespace scales {

// Entries grouped by their `word` member, found in constant time.
template <typename Entry>
class WordIndex {
 public:
  WordIndex() = default;

  // A word's entries keep their order.
  explicit WordIndex(std::vector<Entry> entries) {
    std::ranges::stable_sort(entries, {}, &Entry::word);
    std::vector<uint32_t> starts(entries.empty() ? 0 : entries.back().word + 2);
    for (const Entry& entry : entries) ++starts[entry.word + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    starts_ = std::move(starts);
    entries_ = std::move(entries);
  }

  std::span<const Entry> Of(uint32_t word) const {
    if (word + size_t{1} >= starts_.size()) return {};
    return entries_.Slice(starts_[word], starts_[word + 1] - starts_[word]);
  }

  const Array<Entry>& all() const { return entries_; }

  template <typename Archive>
  void Visit(Archive& archive) {
    archive(starts_, entries_);
  }

 private:
  Array<uint32_t> starts_;
  Array<Entry> entries_;
};

}  // namespace scales
