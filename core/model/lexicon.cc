#include "core/model/lexicon.h"

namespace scales {

Lexicon::Meeting Lexicon::Meet(WordId a, WordId b) const {
  if (a == b) {
    const uint32_t usual = UsualSense(a);
    return {usual, usual, scale_vectors.Cosine(usual, usual)};
  }
  Meeting nearest;
  for (const WordSense& first : senses.Of(a)) {
    for (const WordSense& second : senses.Of(b)) {
      const float cosine = scale_vectors.Cosine(first.row, second.row);
      if (cosine > nearest.cosine) nearest = {first.row, second.row, cosine};
    }
  }
  return nearest;
}

void Lexicon::SetSenses(std::span<const WordId> word_of_row) {
  std::vector<WordSense> all;
  for (uint32_t row = 0; row < word_of_row.size(); ++row) all.push_back({word_of_row[row], row});
  senses = WordIndex(std::move(all));
}

}  // namespace scales
