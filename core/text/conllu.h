#pragma once

#include <functional>
#include <istream>
#include <string>

#include "core/base/monitor.h"
#include "core/text/sentence.h"

namespace scales {

inline constexpr size_t kMaxConlluSentenceBytes = 16 << 20;

// Calls `take` for each sentence of a CoNLL-U file, with its text rebuilt from the forms and
// SpaceAfter. The words of a multiword token are written without spaces if that spells the token.
// Empty nodes and relation subtypes are dropped; an unknown XPOS is XX, and an unknown relation is
// dep. Throws an Error that names the line if one is malformed or the heads are not a tree.
void ReadConllu(std::istream& in, Monitor& monitor,
                const std::function<void(std::string text, Document)>& take);

}  // namespace scales
