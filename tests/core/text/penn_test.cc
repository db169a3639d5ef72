#include "core/text/penn.h"

#include <gmock/gmock.h>

#include "core/base/error.h"

namespace scales {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<std::pair<std::string, Sentence>> ImportedTrees(const std::string& file) {
  std::istringstream in(file);
  Monitor monitor;
  std::vector<std::pair<std::string, Sentence>> trees;
  ReadPennTrees(in, monitor, [&](std::string text, Document document) {
    trees.emplace_back(std::move(text), std::move(document.at(0)));
  });
  return trees;
}

TEST(Penn, PrintsWhatItParses) {
  const Tree tree = ParsePennTree(" ( (S(NP-SBJ (PRP It))\r\n\t(VP (VBZ is) (ADJP (JJ OK)))) ) ");
  EXPECT_EQ(tree.ToPenn(), "(ROOT (S (NP-SBJ (PRP It)) (VP (VBZ is) (ADJP (JJ OK)))))");
  EXPECT_EQ(tree.ToPenn(2), "(NP-SBJ (PRP It))");
  EXPECT_EQ(tree.ToPenn(4), "It");
  EXPECT_EQ(tree[tree.leaves()[2]].word, "ok");
}

TEST(Penn, GivesThePositionOfAFault) {
  const std::pair<const char*, const char*> faults[] = {
      {"", "character 1: expected '('"},
      {"(NN café", "character 9: a ')' is missing"},
      {"(NP (NN))", "character 8: the brackets hold no word"},
      {"(NN a) b", "character 8: 'b' follows"},
      {"(S ((NN a)))", "character 5: a bracket has no label"}};
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { ParsePennTree(fault.first); }, ThrowsMessage<Error>(HasSubstr(fault.second)));
  }
}

TEST(Penn, TakesDeepTreesUpToTheLimit) {
  std::string deep;
  for (int i = 0; i < 50'000; ++i) deep += "(X ";
  const std::string tree = deep + "a" + std::string(50'000, ')');
  EXPECT_EQ(ParsePennTree(tree).ToPenn(), tree);
  EXPECT_THROW(ParsePennTree(deep + deep + deep + deep + deep + deep), TooBig);
}

TEST(Penn, TellsTreesFromProse) {
  for (const char* tree : {"(JJ good)", "( (S (NN a)))", "\n(ROOT (NP (DT the", "(NN a) (NN b)"}) {
    EXPECT_TRUE(LooksLikePennTree(tree)) << tree;
  }
  for (const char* prose : {"", "(", "good", "(very good)", "(NOT CLEAN)", "(IN THEORY) it works",
                            "((sigh)) fine", "(1) Good (2) Bad", "(I think) so"}) {
    EXPECT_FALSE(LooksLikePennTree(prose)) << prose;
  }
}

TEST(Penn, ImportsSentences) {
  const auto trees = ImportedTrees(
      "\xEF\xBB\xBF# two trees\r\n( (S (NP (-NONE- *)) (NP (NN Tea) (-LRB- -LRB-) (JJ green)\r\n"
      "(-RRB- -RRB-)) (VP (VBZ is) (RB n't) (JJ hot)) (. .)) ) (X (-NONE- *)) (ODD so)");
  ASSERT_EQ(trees.size(), 2);
  const auto& [text, sentence] = trees[0];
  EXPECT_EQ(text, "Tea (green) isn't hot.");
  EXPECT_THAT(sentence.given_tree, testing::StartsWith("(ROOT (S (NP (NN Tea) (-LRB- -LRB-)"));
  ASSERT_EQ(sentence.tokens.size(), 8);
  EXPECT_EQ(sentence.tokens[5].word, "not");
  EXPECT_EQ(sentence.tokens[5].head, 6);
  EXPECT_THAT(sentence.tokens[6],
              testing::FieldsAre("hot", 18, 21, kNoHead, Pos::kAdj, Tag::kJJ, Relation::kRoot));
  EXPECT_THAT(trees[1].second.tokens, ElementsAre(testing::Field(&Token::tag, Tag::kXX)));
}

TEST(Penn, NamesTheLineOfAFault) {
  const std::pair<const char*, const char*> faults[] = {
      {"(NN a)\n(S\n(NN b)\n", "line 2: the tree that starts here lacks a ')'"},
      {"(NN a)\n\n(NN b))", "line 3: ')' has no '('"},
      {"Some text", "line 1: expected '('"},
      {"(NN caf\xE9)", "line 1: this is not UTF-8"}};
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { ImportedTrees(fault.first); }, ThrowsMessage<Error>(HasSubstr(fault.second)));
  }
}

}  // namespace
}  // namespace scales
