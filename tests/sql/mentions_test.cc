#include "tests/support/database.h"

namespace scales::test {
namespace {

class Mentions : public testing::Test {
 protected:
  std::string Read(const std::string& columns, const std::string& text) {
    return db.Text("SELECT " + columns + " FROM scale_mentions(?)", {text});
  }

  Database db;
};

TEST_F(Mentions, ReadNegationHoweverItIsTyped) {
  for (const char* text :
       {"The strap isn’t sturdy", "The strap isn't sturdy", "The strap isnt sturdy",
        "THE STRAP IS NOT STURDY", "the strap\r\nis not\nsturdy"}) {
    EXPECT_EQ(Read("word, negated, target", text), "sturdy|1|strap") << text;
  }
  for (const char* text : {"NOT CLEAN", "Not clean"}) {
    EXPECT_EQ(Read("word, negated, position", text), Read("word, negated, position", "not clean"));
  }
}

TEST_F(Mentions, FindNegationFromAfar) {
  for (const char* text :
       {"I don't think it was clean", "hardly clean", "far from clean", "It was anything but clean",
        "It was not a clean room", "Nothing was clean", "It did not look clean",
        "There were no clean towels", "The room was never really clean",
        "It was not at all clean"}) {
    EXPECT_EQ(Read("word, negated, position < 0, valence < 0", text), "clean|1|1|1") << text;
  }
}

TEST_F(Mentions, KeepNegationInItsScope) {
  EXPECT_EQ(Read("word, negated", "Not the best kettle, but solid"), "good|1 solid|0");
  EXPECT_EQ(Read("word, negated", "Without question superb"), "superb|0");
  EXPECT_EQ(Read("word, negated", "not just good but great"), "good|0 great|0");
  EXPECT_EQ(Read("word, negated, target", "Good lid, but the seal is not good"),
            "good|0|lid good|1|seal");
  EXPECT_EQ(Read("word, negated", "The room was neither clean nor quiet"), "clean|1 quiet|1");
  EXPECT_EQ(Read("word, negated", "The room was not clean or quiet"), "clean|1 quiet|1");
  EXPECT_EQ(Read("word, negated", "I did not like the dirty carpet"), "dirty|0");
  EXPECT_EQ(Read("word, negated", "No, it was lovely"), "lovely|0");
  EXPECT_EQ(Read("word, negated", "It has never been this quiet"), "quiet|0");
  EXPECT_EQ(Read("word, negated", "It has never been quiet"), "quiet|1");
  EXPECT_EQ(Read("word, negated", "It is hardly ever crowded"), "crowded|1");
  EXPECT_GT(db.Number("SELECT position FROM scale_mentions('Not the best kettle')"),
            db.Number("SELECT scale_position('bad')"));
}

TEST_F(Mentions, AreFoundAmidPunctuationAndMarkup) {
  for (const char* text :
       {"dreadful!!!!!", "#dreadful", "ok...dreadful", "fine.Dreadful bed", "<br />dreadful"}) {
    EXPECT_THAT(db.Rows("SELECT word FROM scale_mentions(?)", {text}),
                testing::Contains("dreadful"))
        << text;
  }
  EXPECT_EQ(Read("word, start, length", "😍 comfy😍😍"), "comfy|3|5");
  EXPECT_EQ(Read("word, target, start", "café was superb"), "superb|café|10");
  EXPECT_EQ(Read("word", "sooo good, goooood"), "good good");
  for (const std::string word : {"top-notch", "so-so", "life-threatening"}) {
    EXPECT_EQ(Read("word", "It was " + word + "."), word);
  }
  EXPECT_EQ(Read("word", "It was zorpy."), "");
}

TEST_F(Mentions, TellModifiersFromGradedWords) {
  EXPECT_EQ(Read("word, modifier, phrase", "It was pretty good"), "good|pretty|pretty good");
  EXPECT_EQ(Read("word, modifier, target", "a pretty room"), "pretty|NULL|room");
  EXPECT_EQ(Read("phrase", "I liked it, particularly the trendy bar"), "trendy");
  EXPECT_EQ(Read("phrase, valence < -0.2", "It was a bit noisy"), "a bit noisy|1");
  EXPECT_EQ(Read("word, modifier, phrase", "The bar was a bit too loud"),
            "loud|a bit too|a bit too loud");
  EXPECT_EQ(Read("word, phrase", "The bed was bigger and the view the nicest"),
            "big|bigger nice|nicest");
}

TEST_F(Mentions, LeaveOutNamesAndSetPhrases) {
  EXPECT_EQ(Read("word", "We flew to New York, and had a new room as well."), "new");
  EXPECT_EQ(Read("phrase", "There was a little bit of noise, but it wasn't bad enough to matter."),
            "wasn't bad enough");
  EXPECT_EQ(Read("phrase", "The room was boiling hot."), "boiling hot");
  EXPECT_EQ(Read("word", "Our second hotel is right on the river."), "");
}

TEST_F(Mentions, BlameMoreForDenyingAMildWord) {
  EXPECT_EQ(Read("valence < -0.25", "It was not very clean. It was not the best."), "1 0");
}

TEST_F(Mentions, LieWhereTheirPhrasesDo) {
  EXPECT_EQ(
      Read("position = scale_position(phrase)", "Breakfast was poor, and the room not very clean."),
      "1 1");
}

TEST_F(Mentions, FindTheirTargetsInLists) {
  EXPECT_EQ(
      Read("target",
           "The room was clean and tidy, service was friendly and quick, food was hot and tasty."),
      "room room service service food food");
}

TEST_F(Mentions, DoNotTakeWishesAndExcessForPraise) {
  for (const char* text : {"could be better", "The room could have been cleaner", "less awful",
                           "The tea was too sweet", "I wish it was cleaner", "less clean"}) {
    EXPECT_EQ(Read("valence < 0", text), "1") << text;
  }
  EXPECT_EQ(Read("valence > 0.5", "The staff couldn't have been nicer"), "1");
  EXPECT_EQ(Read("max(valence) < 0", "less awful than the old one"), "1");
}

TEST_F(Mentions, TakeTheirSenseFromTheirTarget) {
  const char* on_scale_of =
      "SELECT scale IN (SELECT scale FROM scale_lexicon WHERE word = ?2) FROM scale_mentions(?1)";
  EXPECT_EQ(db.Text(on_scale_of, {"The room was cold", "freezing"}), "1");
  EXPECT_EQ(db.Text(on_scale_of, {"The staff were cold", "unfriendly"}), "1");
  EXPECT_EQ(db.Text(on_scale_of, {"a hard question", "difficult"}), "1");
  EXPECT_EQ(db.Text(on_scale_of, {"The rooms were great", "excellent"}), "1");
  EXPECT_EQ(db.Text(on_scale_of, {"a pretty room", "lovely"}), "1");
  EXPECT_EQ(db.Text(on_scale_of, {"a hard mattress", "difficult"}), "0");
}

TEST(Parse, GivesATreeWithOffsets) {
  Database db;
  EXPECT_EQ(
      db.Text("SELECT sentence, token, word, pos, head, relation, start FROM scale_parse('Café was "
              "cold. Go!')"),
      "1|1|Café|NOUN|3|nsubj|1 1|2|was|AUX|3|cop|6 1|3|cold|ADJ|0|root|10 1|4|.|PUNCT|3|punct|14 "
      "2|1|Go|VERB|0|root|16 2|2|!|PUNCT|1|punct|18");
}

TEST(TreeMatch, RunsShivadesPatternOnRawTextAndOnTrees) {
  Database db;
  EXPECT_EQ(
      db.Text("SELECT DISTINCT \"match\" FROM scale_tree_match('The food was good but not great.', "
              "'ADJP< ((ADJP<JJ) $ (CC<but)$(RB<not)$ (ADJP<JJ))')"),
      "(ADJP (ADJP (JJ good)) (CC but) (RB not) (ADJP (JJ great)))");
  EXPECT_EQ(
      db.Text("SELECT captures FROM scale_tree_match('(NP (JJ big) (NN dog))', 'NP < JJ=word')"),
      R"json({"word":"(JJ big)"})json");
  EXPECT_THAT(db.Error("SELECT * FROM scale_tree_match('text', 'NP < (JJ')"),
              testing::HasSubstr("at character 9"));
}

}  // namespace
}  // namespace scales::test
