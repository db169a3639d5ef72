#include "core/model/scale_book.h"

namespace scales {

ScaleBook::ScaleBook(std::span<const NamedScale> scales) {
  std::vector<Entry>& entries = entries_.Edit();
  for (const NamedScale& scale : scales) {
    const uint32_t number = headings_.size();
    headings_.Edit().push_back({texts_.Add(scale.name), static_cast<uint32_t>(scale.pos),
                                scale.consensus, static_cast<uint32_t>(entries.size()),
                                static_cast<uint32_t>(scale.members.size())});
    for (const NamedScale::Member& member : scale.members) {
      entries.push_back({number, texts_.Add(member.word), member.rank, member.position, member.fit,
                         static_cast<uint32_t>(entries.size())});
    }
  }
  std::vector<Entry> by_fit = entries;
  std::ranges::stable_sort(by_fit, std::greater(), &Entry::fit);
  senses_ = WordIndex(by_fit);
  std::ranges::stable_sort(by_fit, {}, &Entry::scale);
  typical_ = std::move(by_fit);
}

std::span<const ScaleBook::Entry> ScaleBook::Senses(std::string_view word) const {
  const auto id = texts_.Find(word);
  return id ? senses_.Of(*id) : std::span<const Entry>();
}

}  // namespace scales
