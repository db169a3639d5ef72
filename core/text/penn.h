// Penn Treebank brackets. A tree may span lines, a line may hold several, and a root without a
// label is called ROOT.
#pragma once

#include <functional>
#include <istream>
#include <string>
#include <string_view>

#include "core/base/monitor.h"
#include "core/text/sentence.h"
#include "core/text/tree.h"

namespace scales {

inline constexpr size_t kMaxPennTreeBytes = 16 << 20;

// Whether the text opens as a tree does, rather than as prose in brackets.
bool LooksLikePennTree(std::string_view text);

// Exactly one tree. An Error gives the position of the fault, in characters from 1.
Tree ParsePennTree(std::string_view text);

// Any number of trees, with errors as above.
void ParsePennTrees(std::string_view text, Monitor& monitor, const std::function<void(Tree)>& take);

// Calls `take` for each tree of a file, with a text joined from its leaves and one parsed sentence.
// Empty elements (-NONE-) are dropped, and so are lines between trees that start with "#" or "*x*".
// An unknown tag is XX. An Error names the line.
void ReadPennTrees(std::istream& in, Monitor& monitor,
                   const std::function<void(std::string text, Document)>& take);

}  // namespace scales
