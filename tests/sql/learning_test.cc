// What a corpus teaches.
#include "tests/support/database.h"

namespace scales::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr const char* kAlone = R"({"prior": false})";

class Learning : public testing::Test {
 protected:
  Learning() { db.LoadReviews(); }

  void Train(const std::string& options = "") {
    db.Rows("SELECT scale_train('stays', ?)", {options});
  }

  void Repeat(int times, const std::string& text, const std::string& rating = "") {
    db.Rows(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ? + 0) "
        "INSERT INTO stays(text, rating) SELECT ?, ? FROM n",
        {std::to_string(times), text, rating});
  }

  std::string Order(const std::string& words, const std::string& options = "") {
    return db.Text("SELECT word FROM scale_order(?, 'stays', ?) WHERE rank", {words, options});
  }

  Database db;
};

TEST_F(Learning, MustComeBeforeAsking) {
  EXPECT_THAT(db.Error("SELECT * FROM scale_order('good, great', 'stays')"),
              HasSubstr("run scale_train"));
  EXPECT_THAT(db.Error("SELECT * FROM scale_order('good, great', 'reviews')"),
              HasSubstr("not a scale_corpus"));
  EXPECT_THAT(db.Error("SELECT scale_train('nowhere')"), HasSubstr("no corpus is named 'nowhere'"));
  EXPECT_THAT(db.Error("SELECT scale_train('stays', '{\"dimensions\": 0}')"),
              HasSubstr("from 2 to 1024"));
  EXPECT_EQ(
      db.Text("SELECT scale_info('stays')->>'trained', scale_info('stays')->>'changed_documents'"),
      "0|34");
}

TEST_F(Learning, OrdersFromTheCorpusAlone) {
  Train();
  EXPECT_EQ(Order("superb, good", kAlone), "good superb");
  EXPECT_EQ(Order("tiny, small", kAlone), "small tiny");
  EXPECT_EQ(Order("spotless, clean, gargantuan", R"({"prior": false, "method": "de-melo"})"),
            "clean spotless");
  EXPECT_EQ(
      db.Text("SELECT iqap_answer('Was it clean?', 'It was spotless.', 'stays', ?)", {kAlone}),
      "yes");
}

TEST_F(Learning, PlacesTheCorpusOwnWordsOnBuiltInScales) {
  Train();
  EXPECT_EQ(Order("glossish, dirty, spotless, clean"), "dirty clean spotless glossish");
  EXPECT_THAT(db.Rows("SELECT word FROM scale_members('glossish', NULL, 'stays')"),
              Contains("clean"));
  EXPECT_EQ(db.Text("SELECT scale = (SELECT scale FROM scale_lexicon('stays') WHERE word = "
                    "'clean'), valence > 0 "
                    "FROM scale_mentions('The room was glossish.', 'stays')"),
            "1|1");
  EXPECT_EQ(db.Text("SELECT scale_position('glossish')"), "NULL");
}

TEST_F(Learning, MovesThePriorAsFarAsTheEvidenceWarrants) {
  Repeat(1, "The floor was filthy but not dusty.");
  Train();
  EXPECT_EQ(Order("filthy, dusty"), "dusty filthy");
  Repeat(60, "The floor was filthy but not dusty.");
  Train();
  EXPECT_EQ(Order("filthy, dusty"), "filthy dusty");
}

TEST_F(Learning, TakesValenceFromTheStars) {
  Repeat(300, "The cheese was smelly.", "5");
  Repeat(300, "The cheese was mild.", "1");
  Train();
  EXPECT_EQ(
      db.Text(
          "SELECT valence > 0 FROM scale_mentions('It was smelly, not lovely', 'stays') LIMIT 1"),
      "1");
  EXPECT_EQ(db.Text("SELECT valence > 0 FROM scale_mentions('It was smelly')"), "0");
}

TEST_F(Learning, QuotesItsEvidence) {
  Train();
  EXPECT_EQ(db.Text("SELECT weight > 0, count, doc_id, snippet FROM scale_evidence('superb', "
                    "'good', 'stays') WHERE source = 'patterns'"),
            "1|1|3|The view was not just good but superb.");
}

TEST_F(Learning, MatchesTheDefaultPatternsByWordsAndByStructure) {
  db.Rows(
      "DELETE FROM stays; INSERT INTO stays(text) VALUES ('It was good but not great.'), "
      "('The room was clean but certainly not spotless.')");
  Train();
  EXPECT_EQ(db.Text("SELECT source, sum(count) FROM scale_patterns('stays') WHERE kind = "
                    "'weak-strong' GROUP BY 1"),
            "de-melo|1 scales|0 sheinman|0 shivade|1");
}

TEST_F(Learning, CountsAgainWithAUsersPatterns) {
  Repeat(3, "The stew was spicy going on fiery.");
  Train();
  db.Rows("CREATE TABLE mine AS SELECT 'x going on y' AS pattern, 'weak-strong' AS kind");
  Train(R"({"patterns": "mine"})");
  Repeat(1, "The tea was warm going on hot.");
  Train();
  EXPECT_EQ(db.Text("SELECT * FROM scale_patterns('stays')"), "x going on y|weak-strong|user|4");
  db.Rows("UPDATE mine SET pattern = 'x going on'");
  EXPECT_THAT(db.Error("SELECT scale_train('stays', '{\"patterns\": \"mine\"}')"),
              HasSubstr("x going on"));
}

TEST_F(Learning, TrainsEachKindOfVectorAndRemembersTheChoice) {
  for (const std::string kind : {"dependency", "cbow", "skipgram"}) {
    Train(R"({"dimensions": 12, "vectors": ")" + kind + "\"}");
    Repeat(1, "A clean room.");
    Train();
    EXPECT_EQ(
        db.Text("SELECT length(scale_vector('Clean', 'stays')), scale_vector('zorpy', 'stays'), "
                "scale_info('stays')->>'$.settings.vectors'"),
        "48|NULL|" + kind);
  }
}

TEST_F(Learning, TrainsContext2VecAndPicWhenAsked) {
  Train(R"({"context2vec": true, "pic": true, "dimensions": 16})");
  for (const std::string method : {"context2vec", "pic"}) {
    EXPECT_EQ(db.Text("SELECT word FROM scale_substitutes('The room was dirty.', 'dirty', 'stays', "
                      "json_object('method', ?, 'candidates', 'the, clean')) LIMIT 1",
                      {method}),
              "clean")
        << method;
  }
}

TEST_F(Learning, DiscoversScalesByEachMethod) {
  Train();
  const auto discover = [&](const std::string& options) {
    return db.Text("SELECT scale_discover('stays', ?)", {options});
  };
  const auto mates = [&](const std::string& word) {
    return db.Rows(
        "SELECT word FROM scale_lexicon('stays') WHERE scale = "
        "(SELECT scale FROM scale_lexicon('stays') WHERE word = ?) ORDER BY rank",
        {word});
  };
  EXPECT_THAT(mates("clean"), testing::IsSupersetOf({"filthy", "dirty", "spotless"}));

  discover(
      R"({"method": "shivade", "vectors": "lexicon", "clusters": 2, "words": "good, superb, great, small, tiny"})");
  EXPECT_THAT(mates("tiny"), testing::ElementsAre("small", "tiny"));
  EXPECT_THAT(discover(R"({"method": "shivade", "dimensions": [8, 12, 16]})"),
              testing::ContainsRegex(R"("dimensions":\[(8|12),)"));

  discover(
      R"({"method": "wilkinson", "seeds": [["clean", "spotless"], ["spotless", "clean"]], "min_consensus": 0})");
  EXPECT_EQ(db.Text("SELECT max(scale) FROM scale_lexicon('stays')"), "1");
  for (const std::string seeds : {"antonyms", "van-miltenburg"}) {
    discover(R"({"method": "wilkinson", "min_consensus": 1, "seeds": ")" + seeds + "\"}");
    EXPECT_EQ(db.Text("SELECT count(*) > 0, min(consensus) >= 1 FROM scale_lexicon('stays')"),
              "1|1")
        << seeds;
  }
}

}  // namespace
}  // namespace scales::test
