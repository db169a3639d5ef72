#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/meaning/phrase.h"

namespace scales {

// A graded word in a text.
struct Mention {
  Phrase phrase;
  Pos pos = Pos::kAdj;
  std::string target;  // Empty if it describes nothing that was found.
  std::optional<uint32_t> scale;
  double position = 0;
  std::optional<double> valence;
  uint32_t begin = 0;  // The phrase's bytes in the text.
  uint32_t end = 0;
};

enum class Reach : uint8_t { kGradableWords, kEveryAdjective };

// In the order of their graded words. `text` is the sentence's document.
std::vector<Mention> FindMentions(const Model& model, std::string_view text,
                                  const Sentence& sentence, Reach reach = Reach::kGradableWords);

}  // namespace scales
