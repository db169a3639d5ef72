#include "core/patterns/tree_match.h"

#include "core/base/error.h"
#include "core/text/analyzer.h"
#include "core/text/penn.h"
#include "core/text/phrase_tree.h"

namespace scales {

std::vector<TreeMatch> MatchTrees(std::string_view text_or_trees, const Tregex& pattern,
                                  Monitor& monitor) {
  std::vector<TreeMatch> results;
  size_t bytes = 0;
  const auto search = [&](const Tree& tree) {
    const auto print = [&](int node) {
      monitor.Poll();
      std::string brackets = tree.ToPenn(node);
      bytes += sizeof(TreeMatch) + brackets.size();
      if (bytes > kMaxTreeMatchBytes) throw TooBig("the tree pattern's matches are over 128 MB");
      return brackets;
    };
    for (const TregexMatch& match : pattern.Match(tree, monitor)) {
      TreeMatch& result = results.emplace_back();
      result.match = print(match.node);
      for (size_t i = 0; i < match.captures.size(); ++i) {
        if (match.captures[i] == kNoNode) continue;
        bytes += pattern.names()[i].size();
        result.captures.emplace_back(pattern.names()[i], print(match.captures[i]));
      }
    }
  };
  if (LooksLikePennTree(text_or_trees)) {
    ParsePennTrees(text_or_trees, monitor, search);
    return results;
  }
  for (const Sentence& sentence : Analyze(text_or_trees, monitor)) {
    monitor.Poll();
    search(PhraseTree(sentence, text_or_trees));
  }
  return results;
}

}  // namespace scales
