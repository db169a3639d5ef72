#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/base/array.h"
#include "core/base/prefetch.h"
#include "core/base/random.h"

namespace scales {

// Numbers distinct strings from 0 in the order they were added. Const calls are thread-safe.
class Vocabulary {
 public:
  uint32_t size() const { return ends_.size(); }

  // Valid until the next Add.
  std::string_view operator[](uint32_t id) const {
    const uint32_t begin = id == 0 ? 0 : ends_[id - 1];
    return {text_.data() + begin, ends_[id] - begin};
  }

  std::optional<uint32_t> Find(std::string_view word) const { return Find(word, Hash(word)); }
  std::optional<uint32_t> Find(std::string_view word, uint32_t hash) const;

  // These start to fetch what Find will read for the word with this Hash. Calling the first for
  // many words and then the second waits for memory twice in all, and not three times a word.
  void PrefetchSlot(uint32_t hash) const {
    if (!slots_.empty()) PrefetchLine(&FirstSlot(hash));
  }
  // Returns the id that the word most likely has.
  uint32_t PrefetchText(uint32_t hash) const {
    if (size() < 2) return 0;
    const uint32_t id = std::max(FirstSlot(hash), 2U) - 1;
    PrefetchLine(text_.data() + ends_[id - 1]);
    return id;
  }

  // The word's id, new or old.
  uint32_t Add(std::string_view word);

  template <typename Archive>
  void Visit(Archive& archive) {
    archive(text_, ends_, slots_);
  }

 private:
  const uint32_t& FirstSlot(uint32_t hash) const { return slots_[hash & (slots_.size() - 1)]; }
  // The slot that holds the word, or the free one where it belongs.
  size_t SlotOf(std::string_view word, uint32_t hash) const;
  void Grow();

  Array<char> text_;
  Array<uint32_t> ends_;
  Array<uint32_t> slots_;  // Open addressing, at most half full: id + 1, or 0 when free.
};

}  // namespace scales
