#include "tests/support/database.h"

namespace scales::test {
namespace {

class Recipes : public testing::Test {
 protected:
  // Runs the recipe, and `select` on its last statement's rows, which are called `result`.
  std::string Run(const std::string& name, const std::string& select) {
    db.LoadReviews();
    std::string sql = ReadFile("sql/recipes/" + name + ".sql");
    const size_t blank_line = sql.rfind(";\n\n");
    sql.insert(blank_line == std::string::npos ? 0 : blank_line + 2, "CREATE TABLE result AS\n");
    return db.Text(sql + select);
  }

  Database db;
};

TEST_F(Recipes, TrackCleanlinessByHotelAndMonth) {
  EXPECT_EQ(Run("cleanliness-by-month",
                "SELECT hotel, month, cleanliness > 0 FROM result WHERE hotel != 'Orchard'"),
            "Harbour|2026-03|1 Harbour|2026-04|1 Station|2026-03|0 Station|2026-04|1");
}

TEST_F(Recipes, FindComplaintsAtLeastAsStrongAsPoor) {
  EXPECT_EQ(Run("strong-complaints", "SELECT phrase FROM result"), "poor terrible dreadful");
}

TEST_F(Recipes, FindReviewsThatContradictTheirStars) {
  EXPECT_EQ(Run("words-against-stars", "SELECT id, stars FROM result"), "6|1 24|5");
}

TEST_F(Recipes, CodeSurveyAnswersAndSetTheDoubtfulAside) {
  db.Rows(
      "CREATE TABLE answers(id INTEGER PRIMARY KEY, body);"
      "INSERT INTO answers(body) VALUES ('Absolutely superb!'), ('dreadful'), ('not very good'), "
      "('Great food, awful music'), ('I went on Tuesday'), (NULL)");
  EXPECT_EQ(Run("code-survey-answers", "SELECT rank FROM result"), "5 1 2 NULL NULL NULL");
}

}  // namespace
}  // namespace scales::test
