#include "tests/support/database.h"

namespace scales::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

TEST(Members, CoverBothSidesWithTheSeedsMarked) {
  Database db;
  EXPECT_THAT(db.Rows("SELECT word, is_seed, position > 0 FROM scale_members('Clean', ' dirty ')"),
              IsSupersetOf({"filthy|0|0", "dirty|1|0", "clean|1|1", "spotless|0|1"}));
  EXPECT_EQ(db.Rows("SELECT * FROM scale_members('clean', 'dirty')"),
            db.Rows("SELECT * FROM scale_members('dirty', 'clean')"));
}

TEST(Members, NeedOnlyOneSeed) {
  Database db;
  EXPECT_THAT(db.Rows("SELECT word FROM scale_members('noisy')"),
              IsSupersetOf({"quiet", "noisy", "loud"}));
}

TEST(Members, FollowTheSenseThatTheOtherSeedPicks) {
  Database db;
  EXPECT_THAT(db.Rows("SELECT word FROM scale_members('hard', 'easy')"),
              AllOf(Contains("difficult"), Not(Contains("soft"))));
  EXPECT_THAT(db.Rows("SELECT word FROM scale_members('hard', 'soft')"),
              Not(Contains("difficult")));
}

TEST(Members, AreNoneForSeedsThatShareNoScale) {
  Database db;
  for (const Strings& seeds :
       std::vector<Strings>{{"hot", "polite"}, {"good", "zorpy"}, {"wooden", "annual"}}) {
    EXPECT_THAT(db.Rows("SELECT * FROM scale_members(?, ?)", seeds), IsEmpty()) << seeds[1];
  }
}

TEST(Members, ComeFromThePapersMethodsToo) {
  Database db;
  const char* sql =
      "SELECT word FROM scale_members('good', 'excellent', NULL, ?) WHERE NOT is_seed";
  for (
      const char* options :
      {R"({"method": "wilkinson"})", R"({"method": "nearest", "limit": 8})",
       R"({"method": "van-miltenburg"})",
       R"({"method": "wilkinson", "substitution": "baladd", "length": "random", "expansion": "random"})"}) {
    EXPECT_THAT(db.Rows(sql, {options}), Contains(testing::AnyOf("great", "superb"))) << options;
  }
  EXPECT_EQ(db.Rows(sql, {R"({"limit": 15.0})"}).size(), 15U);
  EXPECT_THAT(db.Error(sql, {R"({"method": "wilkinson", "substitution": "context2vec"})"}),
              HasSubstr("trained with"));
}

TEST(Lexicon, HasHundredsOfNamedScalesAdverbsAmongThem) {
  Database db;
  EXPECT_EQ(db.Text("SELECT count(DISTINCT scale) >= 300, count(DISTINCT name) = count(DISTINCT "
                    "scale) FROM scale_lexicon"),
            "1|1");
  for (const Strings& pair : std::vector<Strings>{
           {"often", "rarely"}, {"probably", "certainly"}, {"slightly", "somewhat"}}) {
    EXPECT_EQ(db.Text("SELECT a.pos FROM scale_lexicon a JOIN scale_lexicon b USING (scale) WHERE "
                      "a.word = ? AND b.word = ? LIMIT 1",
                      pair),
              "ADV")
        << pair[0];
  }
  EXPECT_GE(db.Number("SELECT json_extract(scale_info(), '$.gradable')"), 6000);
}

TEST(Lexicon, GivesTheSameRowsByLookupAsByScan) {
  Database db;
  db.Rows("CREATE TABLE copy AS SELECT * FROM scale_lexicon");
  for (const std::string where :
       {"word = 'light'", "scale = 3", "scale = '3'", "scale = 2.5",
        "word = 'CLEAN' COLLATE NOCASE", "word = 'good' OR word = 'hot' OR scale = 1",
        "word IN ('big', 'zorpy', NULL)"}) {
    const std::string tail = " WHERE " + where + " ORDER BY scale, word";
    EXPECT_EQ(db.Rows("SELECT * FROM scale_lexicon" + tail), db.Rows("SELECT * FROM copy" + tail))
        << where;
  }
}

TEST(Gradability, TellsScalarWordsFromRelationalOnes) {
  Database db;
  EXPECT_EQ(db.Text("SELECT scale_gradability('noisy') > 0.9, scale_gradability('municipal') < "
                    "0.2, scale_gradability('zorpy')"),
            "1|1|NULL");
}

TEST(Substitutes, FollowTheSentence) {
  Database db;

  for (const std::string method : {"combined", "add", "baladd", "mult", "balmult", "npic", "pic"}) {
    const std::string chosen = R"({"candidates": "difficult, firm", "method": ")" + method + "\"}";
    const auto lead = [&](const std::string& sentence) {
      return db.Number(
          "SELECT sum(iif(word = 'firm', score, -score)) FROM scale_substitutes(?, 'hard', NULL, "
          "?)",
          {sentence, chosen});
    };
    EXPECT_GT(lead("It has a hard mattress."), lead("It is a hard question.")) << method;
  }
  EXPECT_THAT(db.Rows("SELECT word FROM scale_substitutes('The room was dirty.', 'dirty')"),
              AllOf(Contains("filthy"), Not(Contains("clean"))));
  EXPECT_THAT(db.Error("SELECT * FROM scale_substitutes('It was dirty.', 'clean')"),
              HasSubstr("not a word of the sentence"));
}

}  // namespace
}  // namespace scales::test
