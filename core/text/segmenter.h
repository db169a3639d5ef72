#pragma once

#include <functional>
#include <string_view>

#include "core/base/monitor.h"
#include "core/text/lexicon.h"
#include "core/text/sentence.h"

namespace scales {

// A longer sentence is cut, after a comma or the like if there is one in its second half.
inline constexpr size_t kMaxSentenceTokens = 256;

// Calls `take` with each sentence of `text`, whose tokens have only their words and offsets.
void Segment(std::string_view text, const WordList& lexicon, Monitor& monitor,
             const std::function<void(Sentence)>& take);

}  // namespace scales
