#include "core/patterns/tree_patterns.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/patterns/word_patterns.h"
#include "core/text/phrase_tree.h"

namespace scales {
namespace {

size_t CaptureNamed(const Tregex& tregex, std::string_view name) {
  const auto found = std::ranges::find(tregex.names(), name);
  if (found == tregex.names().end()) {
    throw Error("a tree pattern must capture x and y, as in 'JJ=x $++ JJ=y'");
  }
  return found - tregex.names().begin();
}

bool HasTwoSlotWords(std::span<const Token> tokens) {
  int adjectives = 0;
  int adverbs = 0;
  for (const Token& token : tokens) {
    if (FitsSlot(token)) ++(token.tag == Tag::kJJ ? adjectives : adverbs);
  }
  return adjectives > 1 || adverbs > 1;
}

std::optional<int> SoleToken(const Tree& tree, int node) {
  if (node == kNoNode || tree[node].leaf_end != tree[node].first_leaf + 1) return std::nullopt;
  return tree[node].first_leaf;
}

}  // namespace

void TreePatterns::Add(uint32_t index, const Pattern& pattern) {
  const Tregex tregex(pattern.text);
  Entry entry{index, tregex, CaptureNamed(tregex, "x"), CaptureNamed(tregex, "y"), {}};
  for (const std::vector<std::string>& list : tregex.RequiredWords()) {
    std::vector<uint32_t>& ids = entry.required.emplace_back();
    for (const std::string& word : list) ids.push_back(words_.Add(word));
  }
  // Short lists are the quickest to rule a sentence out.
  std::ranges::sort(entry.required, {}, &std::vector<uint32_t>::size);
  entries_.push_back(std::move(entry));
}

std::vector<PatternMatch> TreePatterns::Match(const Sentence& sentence, Monitor& monitor) const {
  const std::span<const Token> tokens = sentence.tokens;
  if (entries_.empty() || tokens.size() > kMaxTokens || !HasTwoSlotWords(tokens)) return {};
  std::vector<char> present(words_.size());
  for (const Token& token : tokens) {
    if (const std::optional<uint32_t> id = words_.Find(token.word)) present[*id] = true;
  }
  const auto has_one = [&](const std::vector<uint32_t>& ids) {
    return std::ranges::any_of(ids, [&](uint32_t id) { return present[id]; });
  };
  std::vector<PatternMatch> matches;
  Tree tree;
  for (const Entry& entry : entries_) {
    if (!std::ranges::all_of(entry.required, has_one)) continue;
    if (tree.size() == 0) tree = PhraseTree(sentence);
    for (const TregexMatch& match : entry.tregex.Match(tree, monitor)) {
      const std::optional<int> x = SoleToken(tree, match.captures[entry.x]);
      const std::optional<int> y = SoleToken(tree, match.captures[entry.y]);
      if (x && y && FitSlots(tokens[*x], tokens[*y])) matches.push_back({entry.pattern, *x, *y});
    }
  }
  return matches;
}

}  // namespace scales
