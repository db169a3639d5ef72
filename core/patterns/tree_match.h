#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/monitor.h"
#include "core/patterns/tregex.h"

namespace scales {

inline constexpr size_t kMaxTreeMatchBytes = 128 << 20;

struct TreeMatch {
  std::string match;  // In Penn brackets.
  // Each name that was bound, with its node in Penn brackets.
  std::vector<std::pair<std::string, std::string>> captures;
};

// Matches in Penn trees, or in the phrase trees of raw text. Input that opens as a tree does but is
// malformed is an Error. Throws TooBig when the results pass kMaxTreeMatchBytes.
std::vector<TreeMatch> MatchTrees(std::string_view text_or_trees, const Tregex& pattern,
                                  Monitor& monitor);

}  // namespace scales
