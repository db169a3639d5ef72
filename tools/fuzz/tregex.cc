// Tregex and word patterns, compiled and then matched.
#include "core/patterns/tregex.h"

#include "core/patterns/pattern_set.h"
#include "core/text/analyzer.h"
#include "tools/fuzz/fuzz.h"

namespace scales {
namespace {

void FuzzPattern(std::string_view pattern) {
  Monitor monitor;
  static const Sentence sentence = Analyze("The tea was good but not very hot.", monitor)[0];
  static const Tree tree = PhraseTree(sentence);
  if (pattern.size() % 4 == 0) {
    const PatternSet set({{std::string(pattern), PatternKind::kWeakStrong, ""}});
    for (const PatternMatch& match : set.Match(sentence, monitor)) {
      Require(std::min(match.x, match.y) >= 0 &&
                  std::max(match.x, match.y) < std::ssize(sentence.tokens),
              "slots are tokens");
    }
    return;
  }
  const Tregex tregex(pattern);
  tregex.RequiredWords();
  for (const TregexMatch& match : tregex.Match(tree, monitor)) {
    Require(match.node >= 0 && match.node < tree.size(), "a match is a node");
    Require(match.captures.size() == tregex.names().size(), "each name has a capture");
  }
}

}  // namespace
}  // namespace scales

SCALES_FUZZ(scales::FuzzPattern)
