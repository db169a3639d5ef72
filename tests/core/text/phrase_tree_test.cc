#include "core/text/phrase_tree.h"

#include <gtest/gtest.h>

#include <numeric>

#include "core/base/error.h"
#include "core/base/random.h"

namespace scales {
namespace {

// From rows of word, part of speech, tag, head (from 1) and relation.
Sentence SentenceOfRows(const std::string& rows) {
  Sentence sentence;
  std::istringstream in(rows);
  Token token;
  for (std::string pos, tag, relation; in >> token.word >> pos >> tag >> token.head >> relation;) {
    --token.head;
    token.pos = PosNamed(pos).value_or(Pos::kX);
    token.tag = TagNamed(tag).value_or(Tag::kXX);
    token.relation = RelationNamed(relation).value_or(Relation::kDep);
    sentence.tokens.push_back(token);
  }
  return sentence;
}

TEST(PhraseTree, MakesConjunctsSistersOfTheirLinks) {
  const Sentence sentence = SentenceOfRows(
      "it PRON PRP 3 nsubj  was AUX VBD 3 cop  good ADJ JJ 0 root  but CCONJ CC 6 cc "
      "not PART RB 6 advmod  great ADJ JJ 3 conj  . PUNCT . 3 punct");
  EXPECT_EQ(PhraseTree(sentence).ToPenn(),
            "(ROOT (S (NP (PRP it)) (VP (VBD was) (ADJP (ADJP (JJ good)) (CC but) (RB not) "
            "(ADJP (JJ great)))) (. .)))");
}

TEST(PhraseTree, BuildsClausesAndPrepositionalPhrases) {
  const Sentence sentence = SentenceOfRows(
      "say VERB VB 0 root  that SCONJ IN 7 mark  cups NOUN NNS 7 nsubj  of ADP IN 6 case "
      "hot ADJ JJ 6 amod  tea NOUN NN 3 nmod  help VERB VBP 1 ccomp");
  EXPECT_EQ(PhraseTree(sentence).ToPenn(),
            "(ROOT (S (VP (VB say) (SBAR (IN that) (S (NP (NP (NNS cups)) (PP (IN of) "
            "(NP (JJ hot) (NN tea)))) (VP (VBP help)))))))");
}

TEST(PhraseTree, PrefersAGivenTreeThatFits) {
  Sentence sentence = SentenceOfRows("ok ADJ JJ 0 root");
  sentence.given_tree = "(FRAG (JJ OK))";
  EXPECT_EQ(PhraseTree(sentence).ToPenn(), sentence.given_tree);
  sentence.given_tree = "(FRAG (JJ OK) (. .))";
  EXPECT_THROW(PhraseTree(sentence), Corrupt);
}

TEST(PhraseTree, KeepsEveryWordInOrderWhateverTheParse) {
  Random random(5);
  for (int trial = 0; trial < 2000; ++trial) {
    std::vector<int> order(trial == 0 ? 20'000 : 1 + random.Below(12));
    std::iota(order.begin(), order.end(), 0);
    if (trial > 0) random.Shuffle(std::span(order));
    Sentence sentence;
    sentence.tokens.resize(order.size());
    for (size_t i = 0; i < order.size(); ++i) {
      Token& token = sentence.tokens[order[i]];
      token.word = std::to_string(order[i]);
      if (i > 0) token.head = order[trial == 0 ? i - 1 : random.Below(i)];
      token.pos = static_cast<Pos>(random.Below(static_cast<int>(Pos::kVerb) + 1));
      token.relation = static_cast<Relation>(random.Below(static_cast<int>(Relation::kXcomp) + 1));
    }
    const Tree tree = PhraseTree(sentence);
    for (size_t i = 0; i < order.size(); ++i) {
      ASSERT_EQ(tree[tree.leaves()[i]].label, sentence.tokens[i].word) << trial;
    }
  }
}

}  // namespace
}  // namespace scales
