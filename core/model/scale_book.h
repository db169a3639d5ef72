#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/base/vocabulary.h"
#include "core/model/word_index.h"
#include "core/text/sentence.h"

namespace scales {

// A discovered scale, its members in order.
struct NamedScale {
  struct Member {
    std::string word;
    int rank = 0;
    float position = 0;
    float fit = 0;  // How well the scale suits the word; its best fit is its usual sense.
  };

  std::string name;
  Pos pos = Pos::kAdj;
  float consensus = 0;  // The eigenvalue ratio; 0 where no consensus was taken.
  std::vector<Member> members;
};

// The cached scales, indexed by scale and by word. Scales are numbered from 0.
class ScaleBook {
 public:
  struct Heading {
    uint32_t name = 0;
    uint32_t pos = 0;
    float consensus = 0;
    uint32_t first_entry = 0;
    uint32_t entry_count = 0;
  };

  struct Entry {
    uint32_t scale = 0;
    uint32_t word = 0;
    int32_t rank = 0;
    float position = 0;
    float fit = 0;
    uint32_t number = 0;  // Among all entries.
  };

  ScaleBook() = default;
  explicit ScaleBook(std::span<const NamedScale> scales);

  size_t size() const { return headings_.size(); }
  const Heading& operator[](size_t scale) const { return headings_[scale]; }
  std::string_view Text(uint32_t name_or_word) const { return texts_[name_or_word]; }

  std::span<const Entry> entries() const { return entries_.Slice(0, entries_.size()); }
  std::span<const Entry> Members(size_t scale) const {
    return entries_.Slice(headings_[scale].first_entry, headings_[scale].entry_count);
  }
  // The same members, those that the scale suits best first.
  std::span<const Entry> Typical(size_t scale) const {
    return typical_.Slice(headings_[scale].first_entry, headings_[scale].entry_count);
  }
  // The word's entries, usual sense first.
  std::span<const Entry> Senses(std::string_view word) const;

  template <typename Archive>
  void Visit(Archive& archive) {
    archive(texts_, headings_, entries_, typical_, senses_);
  }

 private:
  Vocabulary texts_;
  Array<Heading> headings_;
  Array<Entry> entries_;
  Array<Entry> typical_;
  WordIndex<Entry> senses_;
};

}  // namespace scales
