// What must hold for any input, tried on seeded random ones.
#include "core/base/random.h"
#include "core/base/split.h"
#include "tests/robustness/corpora.h"

namespace scales::test {
namespace {

const std::string& Pick(const Strings& choices, Random& random) {
  return choices[random.Below(choices.size())];
}

Strings SomeWords(Random& random, size_t count) {
  Strings words = {"good",     "great", "excellent", "bad",     "awful",         "okay", "warm",
                   "hot",      "cold",  "tiny",      "small",   "big",           "huge", "clean",
                   "glossish", "zorpy", "very good", "not bad", "slightly warm", "often"};
  random.Shuffle(std::span(words));
  words.resize(count);
  return words;
}

TEST(Property, AnyHistoryGivesTheCountsOfAFreshBuild) {
  const Strings steps = {
      "INSERT INTO stays SELECT body, stars FROM reviews WHERE id = ?1",
      "INSERT OR IGNORE INTO stays(rowid, text) SELECT ?2, body FROM reviews WHERE id = ?1",
      "REPLACE INTO stays(rowid, text, rating) SELECT ?2, body, stars FROM reviews WHERE id = ?1",
      "REPLACE INTO stays(rowid, text) VALUES (?1, iif(?2 % 2, '', NULL))",
      "UPDATE stays SET rating = ?2 / 7.0 WHERE rowid % 9 = ?1 % 9",
      "UPDATE stays SET text = text || ' Warm, if not hot.' WHERE rowid = ?1",
      "UPDATE OR REPLACE stays SET rowid = ?2 WHERE rowid = ?1",
      "DELETE FROM stays WHERE rowid BETWEEN ?1 AND ?1 + 2",
      "SAVEPOINT a",
      "ROLLBACK TO a",
      "RELEASE a",
      kTrain};
  for (uint64_t seed = 1; seed <= 8; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Database db;
    db.LoadReviews();
    for (int i = 0; i < 60; ++i) {
      const std::string& step = Pick(steps, random);
      const Outcome outcome =
          db.Try(step, {std::to_string(random.Below(40)), std::to_string(random.Below(40))});
      EXPECT_THAT(outcome.message, testing::AnyOf("", "no such savepoint: a")) << step;
    }
    db.Rows(kTrain);
    ExpectCountsOfAFreshBuild(db);
  }
}

TEST(Property, MergedShardsGiveTheCountsOfOneRun) {
  const TempFolder folder;
  Database whole;
  whole.Rows("CREATE VIRTUAL TABLE stays USING scale_corpus");
  for (const std::string part : {"2", "0", "1"}) {
    Database shard(folder.Path(part));
    shard.LoadReviews();
    shard.Rows("DELETE FROM stays WHERE rowid % 3 <> " + part);
    shard.Rows(kTrain);
    whole.Rows("SELECT scale_import('stays', 'shard', ?)", {folder.Path(part)});
  }
  ExpectCountsOfAFreshBuild(whole);
  Database one;
  LoadTrainedReviews(one);
  whole.Rows(kTrain);
  EXPECT_EQ(Answers(whole), Answers(one));
}

TEST(Property, InputOrderNeverChangesAnOrdering) {
  Database db;
  LoadTrainedReviews(db);
  Random random(1);
  for (const char* rest :
       {"NULL", "'stays'", R"('stays', '{"prior": false}')", R"(NULL, '{"method": "de-melo"}')",
        R"(NULL, '{"method": "shivade"}')", R"('stays', '{"method": "wilkinson"}')"}) {
    const std::string sql = std::string("SELECT * FROM scale_order(?, ") + rest + ") WHERE rank";
    for (int i = 0; i < 8; ++i) {
      Strings words = SomeWords(random, 2 + random.Below(6));
      const Strings first = db.Rows(sql, {Join(words, ",")});
      random.Shuffle(std::span(words));
      EXPECT_EQ(db.Rows(sql, {Join(words, ",")}), first) << rest << ": " << Join(words, ",");
    }
  }
}

TEST(Property, ComparisonIsAntisymmetric) {
  Database db;
  LoadTrainedReviews(db);
  Random random(1);
  const std::string words = "[\"" + Join(SomeWords(random, 20), "\",\"") + "\"]";
  for (const std::string corpus : {"NULL", "'stays'"}) {
    db.Rows(
        "CREATE TABLE pairs AS SELECT a.value AS a, b.value AS b, scale_compare(a.value, "
        "b.value, " +
            corpus + ") AS sign FROM json_each(?1) a, json_each(?1) b",
        {words});
    EXPECT_EQ(db.Text("SELECT p.* FROM pairs p JOIN pairs q ON (p.a, p.b) = (q.b, q.a)"
                      " WHERE p.sign IS NOT -q.sign"),
              "");
    EXPECT_GT(db.Number("SELECT count(*) FROM pairs WHERE sign = 1; DROP TABLE pairs"), 0);
  }
}

TEST(Property, OffsetsCutOutThePhraseWhateverSurroundsIt) {
  const Strings pieces = {" ",
                          " ",
                          " ",
                          " ",
                          "good",
                          "very ",
                          "not ",
                          "clean",
                          "isn’t ",
                          "café",
                          "😍",
                          ". ",
                          ", but ",
                          "\r\n",
                          "<br />",
                          "\xFF",
                          "\x80",
                          "\xC3",
                          "\xE2\x80",
                          "\xF0\x9F",
                          "\u0301",
                          "\uFEFF",
                          "so-so",
                          "wasn",
                          "t ",
                          "goooood",
                          "ｇｏｏｄ",
                          "&amp;",
                          " enough",
                          " at all",
                          "the room was ",
                          "I don't think ",
                          "too ",
                          "-"};
  Database db;
  Random random(1);
  size_t mentions = 0;
  for (int i = 0; i < 1500; ++i) {
    std::string text;
    for (uint32_t left = 1 + random.Below(20); left > 0; --left) text += Pick(pieces, random);
    const Strings checks =
        db.Rows("SELECT substr(?1, start, length) = phrase FROM scale_mentions(?1)", {text});
    mentions += checks.size();
    EXPECT_THAT(checks, testing::Each("1")) << text;
    EXPECT_EQ(
        db.Text("SELECT word FROM scale_parse(?1) WHERE substr(?1, start, length) <> word", {text}),
        "");
  }
  EXPECT_GT(mentions, 100);
}

}  // namespace
}  // namespace scales::test
