// Stored bytes are untrusted, and stored formats are for ever.
#include "core/base/random.h"
#include "tests/robustness/corpora.h"

namespace scales::test {
namespace {

constexpr const char* kAsk = R"(SELECT * FROM scale_evidence('good', 'excellent', 'stays'))";
constexpr const char* kRetrain =
    R"(SELECT scale_train('stays', '{"prior": false, "rebuild": true, "context2vec": false}'))";

// A corpus with a row in every shadow table. Each piece of damage is rolled back.
class Damage : public testing::Test {
 protected:
  Damage() {
    db_.LoadReviews();
    db_.Rows(R"(
        SELECT scale_train('stays', '{"prior": false, "dimensions": 4, "epochs": 1, "min_count": 1,
                                      "pic": true, "context2vec": true}');
        DELETE FROM stays WHERE rowid = 2; INSERT INTO stays(text) VALUES ('Fine.'))");
  }

  Outcome After(const std::string& damage, const std::string& sql) {
    db_.Rows("BEGIN; UPDATE stays_config SET value = random() WHERE key = 'model';" + damage);
    Outcome outcome = db_.Try(sql);
    db_.Try("ROLLBACK");
    return outcome;
  }

  Database db_;
};

TEST_F(Damage, ToTheModelIsReportedByQueries) {
  for (const char* damage : {
           "UPDATE stays_vectors SET vector = substr(vector, 2) WHERE id = 3",
           "UPDATE stays_vectors SET vector = substr(vector, 5) WHERE id = 3",
           "UPDATE stays_vectors SET vector = x'0000c07f0000c07f0000c07f0000c07f' WHERE id = 3",
           "UPDATE stays_vectors SET name = 'same'",
           "DELETE FROM stays_vectors WHERE id = 3",
           "DELETE FROM stays_vectors",
           "UPDATE stays_contexts SET vector = substr(vector, 5)",
           "UPDATE stays_networks SET weights = substr(weights, 5) WHERE name = 'pic'",
           "UPDATE stays_networks SET weights = substr(weights, 1, 999) WHERE name <> 'pic'",
           "UPDATE stays_counts SET count = -count",
           "UPDATE stays_counts SET count = 'many'",
           "UPDATE stays_counts SET kind = kind + 9000 WHERE kind > 16",
           "DELETE FROM stays_patterns WHERE id = 1",
           "UPDATE stays_patterns SET kind = 'odd'",
           "UPDATE stays_exemplars SET pattern = 9000",
           "UPDATE stays_exemplars SET end_byte = 9000",
           "UPDATE stays_scales SET position = 7",
           "UPDATE stays_scales SET scale = -1",
           "DELETE FROM stays_config WHERE key = 'format'",
           "DROP TABLE stays_counts",
           "ALTER TABLE stays_scales DROP COLUMN fit",
       }) {
    EXPECT_THAT(After(damage, kAsk), FailsWith(SQLITE_CORRUPT_VTAB, "damaged")) << damage;
  }
  db_.Rows(kAsk);
}

TEST_F(Damage, ToParsesAndSettingsIsReportedByTraining) {
  for (const char* damage : {
           "DELETE FROM stays_parses WHERE id = 1",
           "UPDATE stays_documents SET text = 'Short.' WHERE id = 1",
           "UPDATE stays_retired SET parse = substr(parse, 2)",
           "UPDATE stays_retired SET parse = x''",
           "UPDATE stays_retired SET parse = NULL",
           "DELETE FROM stays_counts WHERE first = 'bed'",
           "UPDATE stays_patterns SET pattern = 'x (' WHERE id = 1",
           "UPDATE stays_config SET value = '{' WHERE key = 'settings'",
       }) {
    EXPECT_THAT(After(damage, kRetrain), FailsWith(SQLITE_CORRUPT_VTAB, "damaged")) << damage;
  }
}

TEST_F(Damage, AParseCutAtAnyByteIsReported) {
  const double size = db_.Number("SELECT length(parse) FROM stays_parses WHERE id = 29");
  for (int kept = 0; kept < size; ++kept) {
    const std::string cut = "UPDATE stays_parses SET parse = substr(parse, 1, " +
                            std::to_string(kept) + ") WHERE id = 29";
    EXPECT_EQ(After(cut, kRetrain).code, SQLITE_CORRUPT_VTAB) << kept;
  }
}

TEST_F(Damage, ToAnyColumnGivesAnAnswerOrIsReported) {
  const Strings values = {
      "NULL",      "''",        "-1",     "0",          "1e308", "9223372036854775807",
      "x'ff00fe'", "'<X> <X>'", "'good'", "4000000000", "'nan'"};
  const std::string uses = std::string(kAsk) + R"(;
      SELECT * FROM scale_members('good', 'great', 'stays', '{"prior": false}');
      SELECT * FROM scale_order('good, great, clean, glossish', 'stays',
                                '{"prior": false, "method": "wilkinson"}');
      SELECT * FROM scale_substitutes('It was good.', 'good', 'stays', '{"prior": false}');
      SELECT scale_info('stays'); SELECT * FROM scale_lexicon('stays');)" +
                           kRetrain;
  Random random(1);
  for (const std::string& update :
       db_.Rows("SELECT printf('UPDATE OR REPLACE %s SET \"%s\" = ', t.name, c.name)"
                " FROM sqlite_master t, pragma_table_info(t.name) c"
                " WHERE t.name GLOB 'stays_*' AND c.name <> 'id'")) {
    const std::string damage = update + values[random.Below(values.size())];
    db_.Rows("BEGIN; UPDATE stays_config SET value = random() WHERE key = 'model'");
    db_.Try(damage);
    const Outcome outcome = db_.Try(uses);
    EXPECT_THAT(outcome.code, testing::AnyOf(SQLITE_OK, SQLITE_CORRUPT_VTAB, SQLITE_ERROR))
        << damage << ": " << outcome.message;
    db_.Try("ROLLBACK");
  }
}

TEST_F(Damage, AShadowTableThatCallsItsCorpusIsReported) {
  EXPECT_THAT(After("DROP TABLE stays_documents; CREATE VIEW stays_documents AS"
                    " SELECT rowid AS id, text, rating FROM stays",
                    "SELECT * FROM stays"),
              FailsWith(SQLITE_CORRUPT_VTAB, "calls itself"));
  EXPECT_THAT(After("DROP TABLE stays_networks; CREATE VIEW stays_networks AS"
                    " SELECT a AS name, b AS weights FROM scale_evidence('a', 'b', 'stays')",
                    kAsk),
              FailsWith(SQLITE_CORRUPT_VTAB, "calls itself"));
  EXPECT_THAT(After("CREATE TRIGGER echo AFTER INSERT ON stays_documents"
                    " BEGIN INSERT INTO stays(text) VALUES ('Again.'); END",
                    "INSERT INTO stays(text) VALUES ('Once.')"),
              FailsWith(SQLITE_CORRUPT_VTAB, "calls itself"));
}

TEST_F(Damage, LeavesTheDocumentsReadableAndTheCorpusDroppable) {
  const Outcome outcome = After("DROP TABLE stays_counts; UPDATE stays_parses SET parse = x'ff'",
                                "SELECT count(*) FROM stays; DROP TABLE stays;"
                                "SELECT name FROM sqlite_master");
  EXPECT_THAT(outcome.rows, testing::ElementsAre("34", "reviews"));
}

TEST_F(Damage, ANewerFormatIsRefusedByEveryDoor) {
  for (const char* sql : {kAsk, kTrain, "SELECT * FROM stays", "DELETE FROM stays",
                          "INSERT INTO stays(text) VALUES ('New.')", "SELECT scale_info('stays')",
                          "ALTER TABLE stays RENAME TO visits"}) {
    EXPECT_THAT(After("UPDATE stays_config SET value = 2 WHERE key = 'format'", sql),
                FailsWith(SQLITE_ERROR, "load a newer sqlite-scales"))
        << sql;
  }
}

// fixtures/formats/format-1.sql says how the file was made. It must never be made again.
TEST(Format1, OpensWhole) {
  const TempFolder folder;
  Database db(folder.Write("old.db", ReadFile(FormatFile("format-1.db"))));
  EXPECT_EQ(db.Text("SELECT count(*), sum(rating) FROM stays"), "36|118.0");
  EXPECT_EQ(db.Text("SELECT value FROM json_each(scale_info('stays')) WHERE key IN"
                    " ('trained', 'changed_documents', 'ngrams', 'dimensions')"),
            "1 2 7 4");
  EXPECT_EQ(db.Text("SELECT length(scale_vector('clean', 'stays'))"), "16");
  EXPECT_EQ(db.Text("SELECT count(*) FROM scale_lexicon('stays')"),
            db.Text("SELECT count(*) FROM stays_scales"));
  EXPECT_THAT(db.Text(kAsk), testing::ContainsRegex("good(, even| but not) excellent"));
  // Subtracting every stored parse must leave just the imported n-grams.
  db.Rows("DELETE FROM stays");
  db.Rows(kTrain);
  EXPECT_EQ(db.Text("SELECT first FROM stays_counts"),
            "ngrams words café hot tepid warm warm tepid warm tepid warm");
}

}  // namespace
}  // namespace scales::test
