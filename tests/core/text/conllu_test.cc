#include "core/text/conllu.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "core/base/error.h"

namespace scales {
namespace {

// Spaces in `file` stand for tabs.
std::vector<std::pair<std::string, Document>> ReadSpacedConllu(std::string file) {
  std::ranges::replace(file, ' ', '\t');
  std::istringstream in(file);
  Monitor monitor;
  std::vector<std::pair<std::string, Document>> read;
  ReadConllu(in, monitor, [&](std::string text, Document document) {
    read.emplace_back(std::move(text), std::move(document));
  });
  return read;
}

TEST(Conllu, RebuildsTextAndNormalisesWords) {
  const auto read = ReadSpacedConllu(
      "\xEF\xBB\xBF# comment\r\n"
      "1-2 Won't _ _ _ _ _ _ _ _\r\n"
      "1 Wo _ AUX MD _ 3 aux:pass _ _\r\n"
      "2 n't _ PART odd _ 3 advmod _ _\r\n"
      "2.1 it _ _ _ _ _ _ _ _\r\n"
      "3 do _ VERB VB _ 0 root _ SpaceAfter=No\r\n"
      "4 . _ PUNCT . _ 3 punct _ _\r\n\r\n\r\n"
      "1 Fine _ ADJ JJ _ 0 root _ _");
  ASSERT_EQ(read.size(), 2);
  EXPECT_EQ(read[0].first, "Won't do.");
  const std::vector<Token>& tokens = read[0].second.at(0).tokens;
  ASSERT_EQ(tokens.size(), 4);
  EXPECT_EQ(tokens[0].word, "will");
  EXPECT_EQ(tokens[0].relation, Relation::kAux);
  EXPECT_EQ(tokens[1].word, "not");
  EXPECT_EQ(tokens[1].tag, Tag::kXX);
  EXPECT_EQ(tokens[1].begin, 2);
  EXPECT_EQ(tokens[1].head, 2);
  EXPECT_EQ(tokens[2].head, kNoHead);
}

TEST(Conllu, NamesTheLineOfAFault) {
  const std::pair<const char*, const char*> cases[] = {
      {"2 b _ X", "10 columns"},
      {"3 b _ X _ _ 1 dep _ _", "expected ID 2"},
      {"2 b _ NAME _ _ 1 dep _ _", "part of speech"},
      {"2 b _ X _ _ _ dep _ _", "head"},
      {"2 b _ X _ _ 9 dep _ _", "outside"},
      {"2 b _ X _ _ 2 dep _ _", "cycle"},
      {"2 b _ X _ _ 0 root _ _", "second root"},
      {"2-3 bc _ _ _ _ _ _ _ _", "past the end"},
      {"2 \xFF _ X _ _ 1 dep _ _", "UTF-8"}};
  for (const auto& [line, cause] : cases) {
    const std::string file = std::string("1 a _ X _ _ 0 root _ _\n") + line;
    EXPECT_THAT([&] { ReadSpacedConllu(file); },
                testing::ThrowsMessage<Error>(
                    testing::AllOf(testing::StartsWith("line 2: "), testing::HasSubstr(cause))));
  }
}

}  // namespace
}  // namespace scales
