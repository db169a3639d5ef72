#include <gmock/gmock.h>

#include "core/base/error.h"
#include "core/patterns/pattern_set.h"
#include "core/text/analyzer.h"
#include "core/text/penn.h"

namespace scales {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Pattern ButNotTree() {
  return {"ADJP < JJ=x . (but .+(RB) JJ=y) .. not", PatternKind::kWeakStrong, ""};
}

std::vector<PatternMatch> MatchesInText(std::vector<Pattern> patterns, std::string_view text) {
  Monitor monitor;
  return PatternSet(std::move(patterns)).Match(Analyze(text, monitor).at(0), monitor);
}

TEST(TreePatterns, MatchDerivedTrees) {
  EXPECT_THAT(MatchesInText({ButNotTree()}, "The tea was warm but not really hot."),
              ElementsAre(FieldsAre(0, 3, 7)));
  EXPECT_THAT(MatchesInText({ButNotTree()}, "The tea was warm but really weak."), IsEmpty());
}

TEST(TreePatterns, MatchGivenTrees) {
  std::istringstream in("(ODD (JJ Warm) (CC or) (JJ hot)) (ODD (JJ warm) (CC or) (NN ice))");
  const PatternSet set({{"ODD <, __=x <- __=y", PatternKind::kScalemates, ""}});
  Monitor monitor;
  std::vector<std::vector<PatternMatch>> matches;
  ReadPennTrees(in, monitor, [&](const std::string&, const Document& document) {
    matches.push_back(set.Match(document.at(0), monitor));
  });
  EXPECT_THAT(matches, ElementsAre(ElementsAre(FieldsAre(0, 0, 2)), IsEmpty()));
}

TEST(TreePatterns, DropOnlyWhatRepeatsAnEarlierMatch) {
  const std::string_view text = "The tea was warm but not hot.";
  EXPECT_THAT(MatchesInText({ButNotTree(), {"y but not x", PatternKind::kStrongWeak, ""}}, text),
              ElementsAre(FieldsAre(1, 6, 3)));
  EXPECT_THAT(MatchesInText({ButNotTree(), {"x but not y", PatternKind::kScalemates, ""}}, text),
              ElementsAre(FieldsAre(1, 3, 6), FieldsAre(0, 3, 6)));
}

TEST(TreePatterns, NameTheirFaults) {
  for (const auto& fault : {std::pair("JJ=x . JJ", "must capture x and y"),
                            std::pair("JJ=x . (JJ=y", "character 13")}) {
    EXPECT_THAT(
        [&] {
          MatchesInText({{fault.first, PatternKind::kWeakStrong, ""}}, "Fine.");
        },
        testing::ThrowsMessage<Error>(HasSubstr(fault.second)));
  }
}

}  // namespace
}  // namespace scales
