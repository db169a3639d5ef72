#pragma once

#include <string_view>

#include "core/text/sentence.h"
#include "core/text/tree.h"

namespace scales {

// The sentence's given tree, or else a Penn-style tree derived from its dependencies, with the
// phrases ROOT, S, SBAR, NP, VP, PP, ADJP, ADVP, INTJ and X. Each conjunct is a phrase, and a
// sister of the conjunction and of a "not" that follows it. Leaf i is token i. A derived leaf is
// spelled as in `document`, the text that the tokens point into, or as Token::word when that is
// empty.
Tree PhraseTree(const Sentence& sentence, std::string_view document = {});

}  // namespace scales
