#include "core/base/vocabulary.h"

#include <algorithm>
#include <limits>

#include "core/base/error.h"

namespace scales {

size_t Vocabulary::SlotOf(std::string_view word, uint32_t hash) const {
  const uint32_t* slots = slots_.data();
  const size_t mask = slots_.size() - 1;
  size_t slot = hash & mask;
  while (slots[slot] != 0 && (*this)[slots[slot] - 1] != word) slot = (slot + 1) & mask;
  return slot;
}

std::optional<uint32_t> Vocabulary::Find(std::string_view word, uint32_t hash) const {
  const uint32_t entry = slots_.empty() ? 0 : slots_[SlotOf(word, hash)];
  return entry == 0 ? std::nullopt : std::optional(entry - 1);
}

// The words are distinct, so none needs comparing.
void Vocabulary::Grow() {
  std::vector<uint32_t> slots(std::max<size_t>(16, 2 * slots_.size()));
  const size_t mask = slots.size() - 1;
  for (uint32_t id = 0; id < size(); ++id) {
    size_t slot = Hash((*this)[id]) & mask;
    while (slots[slot] != 0) slot = (slot + 1) & mask;
    slots[slot] = id + 1;
  }
  slots_ = std::move(slots);
}

uint32_t Vocabulary::Add(std::string_view word) {
  if (2 * (ends_.size() + 1) > slots_.size()) Grow();
  const size_t slot = SlotOf(word, Hash(word));
  if (slots_[slot] == 0) {
    if (text_.size() + word.size() > std::numeric_limits<uint32_t>::max()) {
      throw TooBig("the vocabulary is over 4 GB");
    }
    text_.Edit().insert(text_.Edit().end(), word.begin(), word.end());
    ends_.Edit().push_back(text_.size());
    slots_.Edit()[slot] = size();
  }
  return slots_[slot] - 1;
}

}  // namespace scales
