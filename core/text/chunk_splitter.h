// A chunk is a run of text without spaces, with A-Z lowered and plain apostrophes and hyphens.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace scales {

// Replaces `ends` with the end offset of each token of `chunk`. The tokens are ICU's words,
// corrected to the habits of English treebanks except that hyphenated words stay whole.
// `following` is the text after the chunk.
void SplitChunk(std::string_view chunk, std::string_view following, std::vector<uint32_t>& ends);

// Whether a word takes "n't": "is", "could", "wo".
bool TakesContractedNot(std::string_view word);

// Whether a token is an abbreviation such as "dr." that leads on to another word.
bool IsLeadingAbbreviation(std::string_view word);

bool IsEmoticon(std::string_view word);

}  // namespace scales
