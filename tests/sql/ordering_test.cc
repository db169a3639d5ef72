#include "tests/support/database.h"

namespace scales::test {
namespace {

using testing::HasSubstr;

std::string Order(Database& db, const std::string& words, const std::string& options = "") {
  return db.Text("SELECT word FROM scale_order(?, NULL, ?)", {words, options});
}

TEST(Order, RunsAHalfScaleFromWeakToStrongAndAFullOneFromLowToHigh) {
  Database db;
  EXPECT_EQ(Order(db, "excellent, good, great"), "good great excellent");
  EXPECT_EQ(Order(db, "filthy, dusty, dirty"), "dusty dirty filthy");
  EXPECT_EQ(Order(db, "filthy, spotless, dirty, clean"), "filthy dirty clean spotless");
  EXPECT_EQ(Order(db, "often, never, always, rarely"), "never rarely often always");
  EXPECT_EQ(Order(db, "filthy, dirty", R"({"kind": "full"})"), "filthy dirty");
}

TEST(Order, LetsTheOtherWordsPickTheSense) {
  Database db;
  EXPECT_EQ(Order(db, "light, heavy"), "light heavy");
  EXPECT_EQ(Order(db, "light, dark"), "dark light");
}

TEST(Order, TakesListsAsPeopleTypeThem) {
  Database db;
  for (const char* list :
       {R"(["Tiny", " BIG ", "small", null])", "tiny,big,small,", "Tiny; big; small.",
        "tiny\r\nbig\r\nsmall\r\n", "'tiny', “big”, \"small\"", "tiny, big, small, big"}) {
    EXPECT_EQ(Order(db, list), "tiny small big") << list;
  }
  EXPECT_THAT(db.Error("SELECT * FROM scale_order('[\"big\", 3]')"),
              HasSubstr("'3' is not a word"));
  EXPECT_THAT(db.Error("SELECT * FROM scale_order('[\"big\"')"), HasSubstr("malformed JSON"));
}

TEST(Order, PutsUnknownWordsLastWithNulls) {
  Database db;
  EXPECT_EQ(db.Text("SELECT word, rank, position IS NULL, confidence IS NULL "
                    "FROM scale_order('zorpy, hot, very zorpy, warm')"),
            "warm|1|0|0 hot|2|0|0 very zorpy|NULL|1|1 zorpy|NULL|1|1");
  EXPECT_EQ(db.Text("SELECT count(*) FROM scale_order(NULL)"), "0");
  EXPECT_EQ(db.Text("SELECT count(*) FROM scale_order('')"), "0");
}

TEST(Order, GivesPositionsThatAgreeWithRanksInEveryCachedScale) {
  Database db;
  EXPECT_EQ(db.Text("SELECT count(*) FROM (SELECT rank - lag(rank) OVER w AS step, "
                    "  (position - lag(position) OVER w) * iif(max(position) OVER (PARTITION BY "
                    "scale) < 0, -1, 1) AS move "
                    "  FROM scale_lexicon WINDOW w AS (PARTITION BY scale ORDER BY rank)) "
                    "WHERE step > 1 OR (step = 0) != (move = 0) OR move < 0"),
            "0");
  EXPECT_LE(db.Number("SELECT max(abs(position)) FROM scale_lexicon"), 1);
}

TEST(Order, HasLittleConfidenceInAWordFromAnotherScale) {
  Database db;
  const char* sql =
      "SELECT confidence FROM scale_order('warm, scorching, cold, expensive') WHERE word = ?";
  EXPECT_LT(db.Number(sql, {"expensive"}), 0.3);
  EXPECT_GT(db.Number(sql, {"scorching"}), 0.6);
}

TEST(Order, Takes500WordsAndRefusesMore) {
  Database db;
  const char* sql =
      "SELECT count(rank) FROM scale_order((SELECT json_group_array(word) FROM "
      "(SELECT DISTINCT word FROM scale_lexicon LIMIT ?)))";
  EXPECT_EQ(db.Text(sql, {"500"}), "500");
  EXPECT_THAT(db.Error(sql, {"501"}), HasSubstr("the limit is 500"));
}

TEST(Order, OrdersPhrases) {
  Database db;
  EXPECT_EQ(Order(db, "very difficult, somewhat unclear, quite hard"),
            "somewhat unclear quite hard very difficult");
  EXPECT_EQ(Order(db, "very good, not good, good, very bad"), "very bad not good good very good");
  EXPECT_EQ(Order(db, "best, good, better"), "good better best");
  EXPECT_EQ(Order(db, "agree, strongly disagree, neutral, strongly agree, disagree"),
            "strongly disagree disagree neutral agree strongly agree");
  EXPECT_EQ(db.Text("SELECT scale_position('strongly oppose'), scale_position('eat')"),
            "NULL|NULL");
  EXPECT_EQ(Order(db, "satisfied, neutral, dissatisfied"), "dissatisfied neutral satisfied");
  EXPECT_EQ(Order(db, "above average, excellent, poor, below average"),
            "poor below average above average excellent");
  EXPECT_EQ(
      Order(db,
            "very satisfied, neither satisfied nor dissatisfied, dissatisfied, somewhat satisfied"),
      "dissatisfied neither satisfied nor dissatisfied somewhat satisfied very satisfied");
}

TEST(Order, RunsThePapersMethodsWithEverySetting) {
  Database db;
  for (
      const char* options :
      {R"({"method": "de-melo"})", R"({"method": "de-melo", "synonyms": true})",
       R"({"method": "shivade"})", R"({"method": "wilkinson", "kind": "half"})",
       R"({"method": "wilkinson", "kind": "half", "normalization": "row", "slots": "combined", "balance": false})",
       R"({"method": "wilkinson", "kind": "half", "substitution": "random", "ties": true})"}) {
    EXPECT_EQ(db.Text("SELECT word FROM scale_order('great, good, excellent', NULL, ?) LIMIT 1",
                      {options}),
              "good")
        << options;
  }
  EXPECT_EQ(Order(db, "great, bad, good, terrible", R"({"method": "wilkinson", "naive": true})"),
            "terrible bad good great");
}

TEST(Options, AreCheckedAndTheErrorListsTheValidOnes) {
  Database db;
  const char* sql = "SELECT * FROM scale_order('good, great', NULL, ?)";
  EXPECT_THAT(db.Error(sql, {R"({"knid": "half"})"}), HasSubstr("are method, kind, ties"));
  EXPECT_THAT(db.Error(sql, {R"({"kind": "both"})"}), HasSubstr("one of guess, half, full"));
  EXPECT_THAT(db.Error(sql, {R"({"naive": true})"}), HasSubstr("unknown option 'naive'"));
  EXPECT_THAT(db.Error(sql, {R"({"prior": false})"}), HasSubstr("needs a corpus"));
  EXPECT_THAT(db.Error(sql, {"[]"}), HasSubstr("must be a JSON object"));
  EXPECT_THAT(db.Error("SELECT * FROM scale_order('good', '{\"kind\": \"half\"}')"),
              HasSubstr("put NULL before"));
}

TEST(Compare, GoesByIntensityOnASideAndBySideAcrossTheMiddle) {
  Database db;
  EXPECT_EQ(db.Text("SELECT scale_compare('good', 'superb'), scale_compare('awful', 'bad'), "
                    "scale_compare('awful', 'good'), scale_compare('Good', 'good'), "
                    "scale_compare('good', 'damp'), scale_compare('good', 'zorpy'), "
                    "scale_compare(NULL, 'a')"),
            "-1|1|-1|0|NULL|NULL|NULL");
}

TEST(Evidence, AddsUpToAScoreThatAgreesWithCompare) {
  Database db;
  EXPECT_EQ(db.Text("SELECT count(*) > 100, sum(verdict != 0 AND verdict * score <= 0) FROM ("
                    "SELECT scale_compare(a.word, b.word) AS verdict, "
                    "  (SELECT sum(weight) FROM scale_evidence(a.word, b.word)) AS score "
                    "FROM scale_members('good', 'bad', NULL, '{\"limit\": 12}') a, "
                    "  scale_members('good', 'bad', NULL, '{\"limit\": 12}') b)"),
            "1|0");
}

TEST(Position, RisesWithTheModifierAndTurnsWithNegation) {
  Database db;
  const std::vector<Strings> rising = {
      {"slightly loud", "loud", "very loud", "extremely loud"},
      {"really not good", "not really good", "fairly good", "good"},
      {"terrible", "not good", "not bad", "excellent"},
      {"not at all clean", "not very clean", "a bit clean"},
      {"highly unlikely", "unlikely", "likely", "highly likely"}};
  for (const Strings& phrases : rising) {
    for (size_t i = 1; i < phrases.size(); ++i) {
      EXPECT_EQ(
          db.Text("SELECT scale_position(?) < scale_position(?)", {phrases[i - 1], phrases[i]}),
          "1")
          << phrases[i];
    }
  }
  EXPECT_EQ(
      db.Text("SELECT scale_position('zorpy'), scale_position('very zorpy'), scale_position('')"),
      "NULL|NULL|NULL");
}

}  // namespace
}  // namespace scales::test
