#include "core/text/unicode.h"

#include <gtest/gtest.h>

#include "core/text/normalize.h"

namespace scales {
namespace {

TEST(Unicode, RefusesCutOverlongAndSurrogateSequences) {
  EXPECT_TRUE(IsUtf8("café 😍"));
  for (const char* bad : {"caf\xC3", "\xC0\x80", "\xED\xA0\x80", "\x80"}) EXPECT_FALSE(IsUtf8(bad));
}

TEST(Unicode, CountsCharactersAsSqliteDoes) {
  EXPECT_EQ(CountCharacters("café 😍"), 6);
  EXPECT_EQ(CountCharacters("a\x80\x80"), 3);
}

TEST(Unicode, FoldsCaseWidthSpacesAndPunctuation) {
  EXPECT_EQ(Fold("  Very\t\u00A0GOOD\r\n"), "very good");
  EXPECT_EQ(Fold("CAFE\u0301 ﬁne Ｏｋ"), "café fine ok");
  EXPECT_EQ(Fold("isn’t isn´t so\u2011so"), "isn't isn't so-so");
}

TEST(NormalizeWord, UndoesStretchingByKnownWords) {
  const std::pair<const char*, const char*> cases[] = {
      {"sooo", "so"},   {"goooood", "good"}, {"GOOOD", "good"}, {"tooo", "too"},  {"baaad", "bad"},
      {"hooot", "hot"}, {"cooool", "cool"},  {"www", "www"},    {"viii", "viii"}, {"1000", "1000"}};
  for (const auto& [form, word] : cases) EXPECT_EQ(NormalizeWord(form), word);
}

TEST(NormalizeWord, RestoresAuxiliariesOnlyBeforeNot) {
  EXPECT_EQ(NormalizeWord("N’T"), "not");
  EXPECT_EQ(NormalizeWord("Ca", "n't"), "can");
  EXPECT_EQ(NormalizeWord("CA", "is"), "ca");
}

}  // namespace
}  // namespace scales
