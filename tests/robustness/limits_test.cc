// Each limit of docs/limits.md is refused with SQLITE_TOOBIG and a message that states it.
#include "tests/robustness/corpora.h"

namespace scales::test {
namespace {

std::string Repeated(const std::string& piece, size_t times) {
  std::string text = piece;
  while (text.size() < piece.size() * times) text += text;
  text.resize(piece.size() * times);
  return text;
}

// "w0", "w1" and so on, each between `before` and `after`.
std::string Numbered(size_t count, const char* before, const char* after) {
  std::string text;
  for (size_t i = 0; i < count; ++i)
    text.append(before).append("w" + std::to_string(i)).append(after);
  return text;
}

class Limits : public testing::Test {
 protected:
  Limits() { db_.Rows("CREATE VIRTUAL TABLE stays USING scale_corpus"); }

  void ExpectRefused(const std::string& sql, const std::string& argument, const char* limit) {
    EXPECT_THAT(db_.Try(sql, {argument}), FailsWith(SQLITE_TOOBIG, limit)) << sql;
  }
  void ExpectFileRefused(const std::string& kind, const std::string& bytes, const char* limit) {
    ExpectRefused("SELECT scale_import('stays', '" + kind + "', ?)", folder_.Write(kind, bytes),
                  limit);
  }

  TempFolder folder_;
  Database db_;
};

TEST_F(Limits, Text) {
  const std::string text((16 << 20) + 1, 'a');
  for (const char* sql :
       {"INSERT INTO stays(text) VALUES (?)", "SELECT * FROM scale_parse(?)",
        "SELECT * FROM scale_mentions(?)", "SELECT iqap_answer('Good?', ?)",
        "SELECT * FROM scale_tree_match(?, 'NP')", "SELECT * FROM scale_substitutes(?, 'a')"}) {
    ExpectRefused(sql, text, "16 MB");
  }
  for (const char* sql : {"SELECT scale_position(?)", "SELECT scale_compare('good', ?)",
                          "SELECT * FROM scale_order(?)", "SELECT * FROM scale_members(?)"}) {
    ExpectRefused(sql, text.substr(0, (1 << 20) + 1), "1 MB");
  }
}

TEST_F(Limits, Lists) {
  ExpectRefused("SELECT * FROM scale_order(?)", Numbered(501, "", ","), "500");
  ExpectRefused("SELECT * FROM scale_consensus(?)", "[" + Repeated("[],", 5000) + "[]]", "5000");
  ExpectRefused("SELECT * FROM scale_consensus(?, '{\"kind\": \"rankings\"}')",
                "[\"" + Numbered(1001, "", ",") + "\"]", "1000");
  ExpectRefused("SELECT scale_plot(key, value) FROM json_each(?)",
                "[" + Repeated("0,", 1000) + "0]", "1000");
}

TEST_F(Limits, Json) {
  const std::string sql = "SELECT * FROM scale_order('good', NULL, ?)";
  ExpectRefused(sql, Repeated("[", 1'000'000), "16 deep");
  ExpectRefused(sql, "{" + Numbered(10'001, "\"", "\": 1,"), "10000 keys");
  ExpectRefused(sql, Repeated(" ", (16 << 20) + 1), "16 MB");
}

TEST_F(Limits, TreesAndPatterns) {
  const std::string match = "SELECT * FROM scale_tree_match('It was good.', ?)";
  ExpectRefused(match, Repeated("a", 10'001), "10000");
  ExpectRefused(match, Repeated("(", 5000), "32");
  ExpectRefused(match, "S" + Repeated(" < NP", 200), "200");
  ExpectRefused("SELECT * FROM scale_tree_match(?, 'NP')", Repeated("(S ", 250'001), "250000");
  ExpectRefused("SELECT * FROM scale_tree_match(?, '__=a .. (__=b .. __=c)')",
                "(S" + Repeated(" (NN a)", 200) + ")", "100000");
  ExpectRefused("SELECT * FROM scale_tree_match(?, '/(a+)+$/')", "(NN " + Repeated("a", 60) + "!)",
                "regular expression");
  db_.Rows(
      "CREATE TABLE many AS SELECT 'x and y' AS pattern, 'scalemates' AS kind FROM json_each(?)",
      {"[" + Repeated("0,", 10'000) + "0]"});
  ExpectRefused("SELECT scale_train('stays', ?)", R"({"patterns": "many"})", "10000");
}

TEST_F(Limits, Files) {
  ExpectFileRefused("vectors", "wide" + Repeated(" 1", 4097), "4096");
  ExpectFileRefused("vectors", "1 99999999999\n", "4096");
  ExpectFileRefused("ngrams", Repeated("a", (16 << 20) + 1), "16 MB");
}

TEST_F(Limits, ADeepTreeBelowTheLimitNeedsNoDeepStack) {
  const std::string tree = Repeated("(S ", 50'000) + "(JJ good)" + Repeated(")", 50'000);
  EXPECT_EQ(db_.Text("SELECT match FROM scale_tree_match(?, 'JJ >> S')", {tree}), "(JJ good)");
  db_.Rows("SELECT scale_import('stays', 'trees', ?)", {folder_.Write("deep", tree)});
  EXPECT_THAT(db_.Text(kTrain), testing::HasSubstr("\"words\":1,"));
}

}  // namespace
}  // namespace scales::test
