#include "tests/support/database.h"

namespace scales::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(Labels, RunFromEndToEndInRoughlyEvenSteps) {
  Database db;
  for (const Strings& ends : std::vector<Strings>{{"terrible", "excellent", "5"},
                                                  {"filthy", "spotless", "7"},
                                                  {"never", "always", "5"},
                                                  {"very easy", "very hard", "4"},
                                                  {"hot", "cold", "3"}}) {
    const Strings labels = db.Rows("SELECT label FROM scale_labels(?, ?, ?)", ends);
    ASSERT_EQ(labels.size(), std::stoul(ends[2])) << ends[0];
    EXPECT_EQ(labels.front(), ends[0]);
    EXPECT_EQ(labels.back(), ends[1]);
    EXPECT_EQ(db.Text("SELECT min(step) * max(step) > 0, max(abs(step)) / min(abs(step)) < 2.5 "
                      "FROM (SELECT position - "
                      "lag(position) OVER (ORDER BY rank) AS step FROM scale_labels(?, ?, ?))",
                      ends),
              "1|1")
        << ends[0];
  }
}

TEST(Labels, KeepTheWordsOfModifiedEnds) {
  Database db;
  const char* sql = "SELECT label FROM scale_labels(?, ?, ?)";
  EXPECT_THAT(db.Rows(sql, {"very dissatisfied", "very satisfied", "7"}),
              testing::ElementsAre("very dissatisfied", "dissatisfied", "somewhat dissatisfied",
                                   "neither dissatisfied nor satisfied", "somewhat satisfied",
                                   "satisfied", "very satisfied"));
  EXPECT_THAT(db.Rows(sql, {"strongly disagree", "strongly agree", "5"}),
              testing::ElementsAre("strongly disagree", "disagree", "neither disagree nor agree",
                                   "agree", "strongly agree"));
  EXPECT_THAT(db.Rows(sql, {"not at all useful", "extremely useful", "5"}),
              testing::Each(testing::EndsWith("useful")));
  EXPECT_THAT(db.Rows(sql, {"never", "always", "7"}), testing::Each(Not(HasSubstr("neither"))));
}

TEST(Labels, SayWhyTheyCannotBeMade) {
  Database db;
  EXPECT_THAT(db.Error("SELECT * FROM scale_labels('bad', 'good', 1)"),
              HasSubstr("n must be a whole number from 2"));
  EXPECT_THAT(db.Error("SELECT * FROM scale_labels('superb', 'outstanding', 11)"),
              HasSubstr("fewer than 11"));
  EXPECT_EQ(db.Text("SELECT count(*) FROM scale_labels('bad', 'zorpy', 5.0)"), "0");
}

TEST(Plot, DrawsARowForEachLabel) {
  Database db;
  EXPECT_EQ(db.Text("SELECT scale_plot(column1, column2) FROM (VALUES ('café', 0.25), ('bad', "
                    "-0.5), ('odd', NULL))"),
            " bad            ●─────────│                      -0.50\n"
            "café                      │────●                 +0.25\n"
            "     -1                   0                   1");
  EXPECT_EQ(db.Text("SELECT scale_plot(1, 1) WHERE 0"), "NULL");
  EXPECT_THAT(db.Error("SELECT scale_plot('a', 'high')"), HasSubstr("must be a finite number"));
  EXPECT_THAT(db.Error("SELECT scale_plot('a', 1, 'png')"), HasSubstr("'text' or 'svg'"));
}

TEST(Plot, KeepsLabelsAsText) {
  Database db;
  EXPECT_THAT(db.Text("SELECT scale_plot('<script>&', 0.5, 'svg')"),
              AllOf(HasSubstr("&lt;script&gt;&amp;"), Not(HasSubstr("<script"))));
  EXPECT_THAT(db.Text("SELECT scale_plot(char(27) || '[2J', 0.5)"), Not(HasSubstr("\x1b")));
}

TEST(SurveyConsensus, AcceptsWhatCompetentInformantsList) {
  Database db;
  const std::string lists =
      R"({"a": "Damp, wet, soaked", "b": ["wet", "damp", "moist"], "c": "soaked, wet, damp", "d": "red, tall"})";
  EXPECT_EQ(db.Text("SELECT item FROM scale_consensus(?) WHERE accepted", {lists}),
            "damp wet soaked a b c");
}

TEST(SurveyConsensus, DoesNotHoldAPromptWordAgainstItself) {
  Database db;
  const auto wet = [&](const std::string& third) {
    return db.Number("SELECT score FROM scale_consensus(?) WHERE item = 'wet'",
                     {R"(["wet, damp, moist", "wet, damp, soggy", "dry, red", )" + third + "]"});
  };
  EXPECT_GT(wet(R"({"items": "damp, moist, soggy", "prompts": "wet"})"),
            wet(R"("damp, moist, soggy")"));
}

TEST(SurveyConsensus, ReversesThoseWhoRankTheOtherWay) {
  Database db;
  const std::string rankings =
      R"(["dry, damp, wet, soaked", "soaked, wet, damp, dry", "dry, damp, soaked, wet", "dry, damp, wet, soaked"])";
  EXPECT_EQ(
      db.Text("SELECT item FROM scale_consensus(?) WHERE kind = 'item' ORDER BY score", {rankings}),
      "dry damp wet soaked");
  EXPECT_THAT(db.Error("SELECT * FROM scale_consensus(?, ?)",
                       {R"(["a, b, c", "a, b"])", R"({"kind": "rankings"})"}),
              HasSubstr("response '2' must rank each of the 3 items once"));
}

}  // namespace
}  // namespace scales::test
