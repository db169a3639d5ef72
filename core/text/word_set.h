#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "core/base/random.h"

namespace scales {

// A set of up to 127 words, hashed at compile time from a list with single spaces between them.
class WordSet {
 public:
  consteval explicit WordSet(std::string_view list) {
    for (size_t count = 1; !list.empty(); ++count) {
      const std::string_view word = list.substr(0, list.find(' '));
      list.remove_prefix(std::min(list.size(), word.size() + 1));
      words_.at(count) = word;
      slots_[SlotOf(word)] = count;
    }
  }

  constexpr bool Has(std::string_view word) const { return slots_[SlotOf(word)] != 0; }

 private:
  // Three bytes tell so few words apart well enough, and reading them takes no loop.
  static constexpr uint64_t Glance(std::string_view word) {
    if (word.empty()) return 0;
    return Mix(((word.size() * 256 + word.front()) * 256 + word[word.size() / 2]) * 256 +
               word.back());
  }

  constexpr size_t SlotOf(std::string_view word) const {
    size_t slot = Glance(word) % slots_.size();
    while (slots_[slot] != 0 && words_[slots_[slot]] != word) slot = (slot + 1) % slots_.size();
    return slot;
  }

  std::array<std::string_view, 128> words_{};
  std::array<uint8_t, 1024> slots_{};
};

}  // namespace scales
