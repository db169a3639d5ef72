#include <gmock/gmock.h>

#include "core/base/error.h"
#include "core/patterns/pattern_set.h"

namespace scales {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// From "word/TAG" pieces. A piece that ends in ">" depends on the next word.
Sentence TaggedSentence(const std::string& text) {
  Sentence sentence;
  std::istringstream in(text);
  for (std::string piece; in >> piece;) {
    Token& token = sentence.tokens.emplace_back();
    if (piece.ends_with('>')) {
      token.head = sentence.tokens.size();
      piece.pop_back();
    }
    const size_t slash = piece.find('/');
    token.word = piece.substr(0, slash);
    token.tag = TagNamed(piece.substr(slash + 1)).value_or(Tag::kXX);
  }
  return sentence;
}

std::vector<std::string> SlotWords(const std::string& pattern, const std::string& text) {
  const Sentence sentence = TaggedSentence(text);
  Monitor monitor;
  std::vector<std::string> pairs;
  for (const PatternMatch& match :
       PatternSet({{pattern, PatternKind::kWeakStrong, ""}}).Match(sentence, monitor)) {
    pairs.push_back(sentence.tokens[match.x].word + " " + sentence.tokens[match.y].word);
  }
  return pairs;
}

TEST(WordPatterns, TakeOptionalPartsAndAlternatives) {
  for (const char* pattern : {"x (,) and|or even y", " X(,) (AND/or)\teven Y "}) {
    EXPECT_THAT(SlotWords(pattern, "warm/JJ , or even/RB hot/JJ"), ElementsAre("warm hot"));
    EXPECT_THAT(SlotWords(pattern, "a big/JJ and even huge/JJ one"), ElementsAre("big huge"));
    EXPECT_THAT(SlotWords(pattern, "big/JJ but even huge/JJ"), IsEmpty());
  }
  EXPECT_THAT(SlotWords("(so) y but x (enough)", "so big/JJ but ok/JJ enough"),
              ElementsAre("ok big"));
  EXPECT_THAT(SlotWords("too x or y enough", "big/JJ or ok/JJ enough"), IsEmpty());
  EXPECT_THAT(SlotWords("too x or y enough", "too big/JJ or ok/JJ"), IsEmpty());
  EXPECT_THAT(SlotWords("x or y", "a/JJ or b/JJ or c/JJ"), ElementsAre("a b", "b c"));
}

TEST(WordPatterns, FillSlotsWithTwoPlainWordsOfOneClass) {
  EXPECT_THAT(SlotWords("x or y", "often/RB or always/RB"), ElementsAre("often always"));
  for (const char* text : {"good/JJ or better/JJR", "good/JJ or well/RB", "good/JJ or good/JJ",
                           "now/RB or not/RB", "tea/NN or milk/NN"}) {
    EXPECT_THAT(SlotWords("x or y", text), IsEmpty()) << text;
  }
}

TEST(WordPatterns, SkipModifiersAndNegatedWords) {
  EXPECT_THAT(SlotWords("x but not y", "well/RB but not very/RB fast/RB"), IsEmpty());
  EXPECT_THAT(SlotWords("x but not y", "here/RB but not too/RB> big/JJ"), IsEmpty());
  EXPECT_THAT(SlotWords("x but not y", "good/JJ but not great/JJ food"), ElementsAre("good great"));
  EXPECT_THAT(SlotWords("x or even y", "not/RB good/JJ or even decent/JJ"), IsEmpty());
  EXPECT_THAT(SlotWords("x but not y", "not/RB very/RB big/JJ but not small/JJ"), IsEmpty());
}

TEST(WordPatterns, MatchOnlyWholeNgrams) {
  const PatternSet set({{"x or y", PatternKind::kOrientation, ""},
                        {"not y (,) just x", PatternKind::kWeakStrong, ""}});
  using Words = std::vector<std::string>;
  EXPECT_THAT(set.MatchNgram(Words{"not", "hot", "just", "warm"}),
              ElementsAre(testing::FieldsAre(1, 3, 1)));
  EXPECT_THAT(set.MatchNgram(Words{"hot", "or", "cold", "tea"}), IsEmpty());
  EXPECT_THAT(set.MatchNgram(Words{"so", "hot", "or", "cold"}), IsEmpty());
}

TEST(WordPatterns, NameTheirFaults) {
  const std::pair<const char*, const char*> faults[] = {
      {"", "x and y once each"},
      {"x or x or y", "x and y once each"},
      {"x (or y", "cannot be optional"},
      {"x|a y", "cannot be optional or an alternative"},
      {"x y (a", "never closed"},
      {"x ) y", "has no '('"},
      {"x () y", "holds no words"},
      {"x ((a) b) y", "nested"},
      {"x y a|", "word on each side"},
      {"x isn't y", "as two words"},
      {"x (a) (a) (a) (a) (a) (a) (a) (a) (a) (a) y", "over 512 wordings"},
      {"x a a a a a a a a a a a a a a a y", "over 16 words"}};
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { SlotWords(fault.first, "a"); },
                testing::ThrowsMessage<Error>(
                    testing::AllOf(HasSubstr(fault.first), HasSubstr(fault.second))));
  }
}

TEST(PatternKinds, HaveNames) {
  EXPECT_EQ(NameOf(PatternKindNamed("opposites")), "opposites");
  EXPECT_THAT([] { PatternKindNamed("weak"); },
              testing::ThrowsMessage<Error>(HasSubstr("weak-strong, strong-weak")));
}

}  // namespace
}  // namespace scales
