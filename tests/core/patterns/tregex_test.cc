#include "core/patterns/tregex.h"

#include <gmock/gmock.h>

#include "core/base/error.h"
#include "core/patterns/tree_match.h"
#include "core/text/penn.h"

namespace scales {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;
using testing::ThrowsMessage;

constexpr std::string_view kLetterTree = "(S (A-1 (B b) (C c) (D d)) (E (F (G g))) (H h))";

std::string MatchedLabels(std::string_view pattern, std::string_view brackets = kLetterTree) {
  const Tree tree = ParsePennTree(brackets);
  Monitor monitor;
  std::string labels;
  for (const TregexMatch& match : Tregex(pattern).Match(tree, monitor)) {
    labels += BasicCategory(tree[match.node].label);
  }
  return labels;
}

void ExpectLabels(std::initializer_list<std::pair<const char*, const char*>> cases) {
  for (const auto& [pattern, labels] : cases) EXPECT_EQ(MatchedLabels(pattern), labels) << pattern;
}

std::vector<TreeMatch> TreeMatches(std::string_view input, std::string_view pattern) {
  Monitor monitor;
  return MatchTrees(input, Tregex(pattern), monitor);
}

std::string Repeated(std::string_view text, int count) {
  std::string out;
  while (count-- > 0) out += text;
  return out;
}

TEST(Tregex, FollowsDominance) {
  ExpectLabels(
      {{"__ < C", "A"},        {"__ > S", "AEH"},   {"__ << G", "SEF"}, {"__ >> E", "FGg"},
       {"__ <, B", "A"},       {"__ <, C", ""},     {"__ <- D", "A"},   {"__ <2 C", "A"},
       {"__ <-3 B", "A"},      {"__ <4 __", ""},    {"__ >2 S", "E"},   {"__ >-1 S", "H"},
       {"__ >, S", "A"},       {"__ <: F|B", "E"},  {"__ >: E|S", "F"}, {"__ <<, b", "SAB"},
       {"__ <<- d", "AD"},     {"__ >>, S", "ABb"}, {"__ >>- S", "Hh"}, {"__ <<: g", "EFG"},
       {"__ >>: E", "FGg"},    {"__ <= C", "AC"},   {"__ == C", "C"},   {"__ <+(F) G", "EF"},
       {"__ >+(F|G) E", "FGg"}});
}

TEST(Tregex, FollowsSisterhoodAndPrecedence) {
  ExpectLabels({{"__ $ C", "BD"},
                {"__ $+ D", "C"},
                {"__ $- B", "C"},
                {"__ $++ D", "BC"},
                {"__ $-- B", "CD"},
                {"__ . G", "ADd"},
                {"__ , D", "EFGg"},
                {"__ .. D", "BbCc"},
                {"__ ,, G", "Hh"},
                {"__ . B", ""},
                {"__ , H", ""},
                {"B .+(C|D) G", "B"},
                {"B .+(C) G", ""},
                {"H ,+(E) d", "H"}});
}

TEST(Tregex, CombinesRelationsAndLabels) {
  ExpectLabels({{"A", ""},
                {"@A", "A"},
                {"B | \"C\"|/^[Dd]$/", "BCDd"},
                {"!/[A-Z]/ >> @A", "bcd"},
                {"__ > S !< B", "EH"},
                {"__ > S & < !B", "AEH"},
                {"__ < B | < G", "AF"},
                {"__ > S [< B | < G]", "A"},
                {"__ > S ![< B | < F]", "H"},
                {"S < E < F", ""},
                {"S < (E < F)", "S"},
                {"(S < E) < H", "S"},
                {"__ > S ?< F", "AEH"}});
  EXPECT_EQ(MatchedLabels("PRP$ < my $+ (RB < not)", "(X (PRP$ My) (RB N'T))"), "PRP$");
}

TEST(Tregex, CapturesAndRefersBack) {
  const std::vector<TreeMatch> matches = TreeMatches(kLetterTree, "E|H=top ?<< (G < __=leaf)");
  ASSERT_EQ(matches.size(), 2);
  EXPECT_THAT(matches[0].captures, ElementsAre(Pair("top", "(E (F (G g)))"), Pair("leaf", "g")));
  EXPECT_THAT(matches[1].captures, ElementsAre(Pair("top", "(H h)")));
  ExpectLabels({{"@A < __=child", "AAA"},
                {"@A < __", "A"},
                {"__ <, __=one <- =one > S", "EH"},
                {"__ > S [< B=n | < F=n]", "AE"}});
  EXPECT_EQ(MatchedLabels("__ < (__=w . ~w)", "(S (A so) (B so) (C good))"), "A");
}

TEST(Tregex, KnowsWhichWordsItRequires) {
  EXPECT_THAT(Tregex("JJ . (but|yet . not) !. too ?. so [. a | . b] [. c | . DT]").RequiredWords(),
              ElementsAre(ElementsAre("but", "yet"), ElementsAre("not"), ElementsAre("a", "b")));
}

TEST(Tregex, GivesThePositionOfAFault) {
  const std::pair<const char*, const char*> faults[] = {
      {"", "character 1: expected a label"},
      {"é <", "character 4: expected a label but found the end"},
      {"A B", "character 3: expected a relation"},
      {"A < (B", "character 7: expected ')'"},
      {"A < /b", "character 5: '/' is never closed"},
      {"A < /(/", "character 5: the regular expression is malformed"},
      {"A < =b", "character 6: no earlier node is named 'b'"},
      {"A !< B=b", "character 8: a node cannot be named inside a negation"},
      {"A <0 B", "character 4: a child's number"},
      {"A <# B", "character 4: head relations"}};
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { MatchedLabels(fault.first); }, ThrowsMessage<Error>(HasSubstr(fault.second)));
  }
}

TEST(Tregex, RefusesPatternsBeyondItsLimits) {
  EXPECT_THROW(MatchedLabels(Repeated("(", 1000)), TooBig);
  EXPECT_THROW(MatchedLabels("A " + Repeated("!", 1000)), TooBig);
  EXPECT_THROW(MatchedLabels("A" + Repeated(" < B", 200)), TooBig);
  EXPECT_THROW(MatchedLabels(Repeated("A", Tregex::kMaxBytes + 1)), TooBig);
  EXPECT_THROW(MatchedLabels("/(a+)+b/", "(X " + Repeated("a", 60) + ")"), TooBig);
}

TEST(Tregex, NeitherHangsNorIgnoresAnInterrupt) {
  const std::string wide = "(S" + Repeated(" (A a)", 60) + ")";
  EXPECT_EQ(MatchedLabels(Repeated("__ .. (", 20) + "Z" + Repeated(")", 20), wide), "");
  const Tregex explosive("S < __=a < __=b < __=c < __=d < __=e < __=f < Z");
  struct Impatient : Monitor {
    void Poll() override { throw Interrupted(); }
  } impatient;
  EXPECT_THROW(explosive.Match(ParsePennTree(wide), impatient), Interrupted);
  EXPECT_THROW(Tregex("/(a+)+b/").Match(ParsePennTree("(X " + Repeated("a", 60) + ")"), impatient),
               Interrupted);
  Monitor patient;
  EXPECT_THROW(explosive.Match(ParsePennTree(wide), patient), TooBig);
}

TEST(MatchTrees, TakesRawTextOrTrees) {
  const std::string_view shivade = "ADJP< ((ADJP<JJ) $ (CC<but)$(RB<not)$ (ADJP<JJ))";
  for (const char* text :
       {"The food was good but not great.", "(Sigh.) The food was good but not great."}) {
    const std::vector<TreeMatch> matches = TreeMatches(text, shivade);
    ASSERT_EQ(matches.size(), 1) << text;
    EXPECT_EQ(matches[0].match, "(ADJP (ADJP (JJ good)) (CC but) (RB not) (ADJP (JJ great)))");
  }
  EXPECT_EQ(TreeMatches("(NP (JJ big))\n(NP (JJ small))", "JJ").size(), 2);
  EXPECT_EQ(TreeMatches("", "__").size(), 0);
  EXPECT_THROW(TreeMatches("(NP (JJ big)", "JJ"), Error);
}

}  // namespace
}  // namespace scales
