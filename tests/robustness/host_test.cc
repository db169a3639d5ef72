// What the host can rely on: query plans, untrusted schemas, loading and closing.
#define SQLITE_CORE  // For the table of routines without its macros.
#include <dlfcn.h>
#include <sqlite3ext.h>

#include <thread>

#include "tests/robustness/corpora.h"

namespace scales::test {
namespace {

TEST(Plans, JoinsAndOrFiltersLoseNoRow) {
  Database db;
  db.LoadReviews();
  db.Rows(
      "UPDATE reviews SET body = NULL WHERE id = 1; CREATE TABLE kept AS"
      " SELECT r.id, m.word, m.start FROM reviews r LEFT JOIN scale_mentions(r.body) m");
  EXPECT_EQ(db.Text("SELECT count(DISTINCT id) FROM kept"), "34");
  EXPECT_EQ(
      db.Rows("SELECT id, word, start FROM reviews r LEFT JOIN scale_mentions(r.body) LIMIT 3"),
      db.Rows("SELECT * FROM kept LIMIT 3"));
  const std::string filter = " WHERE word = 'clean' OR start > 40 ORDER BY 1, 3";
  const Strings wanted = db.Rows("SELECT * FROM kept" + filter);
  EXPECT_GT(wanted.size(), 5);
  for (const std::string from :
       {"reviews r, scale_mentions(r.body)", "scale_mentions(r.body), reviews r"}) {
    EXPECT_EQ(db.Rows(("SELECT id, word, start FROM " + from).append(filter)), wanted);
  }
  EXPECT_EQ(db.Text("SELECT word FROM scale_parse('a b c') WHERE token = 1 OR token > 2"), "a c");
  EXPECT_EQ(db.Text("SELECT word FROM scale_parse WHERE text = 'a b' OR text = 'c d' ORDER BY 1"),
            "a b c d");
}

TEST(Plans, AMissingArgumentIsAnError) {
  Database db;
  EXPECT_THAT(db.Error("SELECT * FROM scale_parse"), testing::HasSubstr("text is missing"));
  const Outcome right = db.Try("SELECT word FROM (SELECT 1) RIGHT JOIN scale_parse('a') ON 0");
  EXPECT_TRUE(right.rows == Strings{"a"} || right.message.find("RIGHT JOIN") != std::string::npos);
}

class Hardened : public testing::Test {
 protected:
  Hardened() {
    sqlite3_db_config(db_.get(), SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    db_.Rows("PRAGMA trusted_schema = OFF");
    LoadTrainedReviews(db_);
  }

  Database db_;
};

TEST_F(Hardened, ReadersWorkInViewsAndTriggers) {
  db_.Rows(R"(
      CREATE VIEW everything AS SELECT
        scale_compare('good', 'great'), scale_position('good'), scale_gradability('good'),
        iqap_answer('Good?', 'Great.'), iqap_explain('Good?', 'Great.'), scale_info('stays'),
        scale_vector('good'), (SELECT scale_plot('a', 0)), (SELECT count(*) FROM stays),
        (SELECT count(*) FROM scale_members('warm', 'hot')), (SELECT count(*) FROM scale_order('a')),
        (SELECT count(*) FROM scale_evidence('a', 'b')), (SELECT count(*) FROM scale_lexicon('stays')),
        (SELECT count(*) FROM scale_labels('bad', 'good', 3)), (SELECT count(*) FROM scale_parse('a')),
        (SELECT count(*) FROM scale_mentions('a')), (SELECT count(*) FROM scale_patterns),
        (SELECT count(*) FROM scale_substitutes('good tea', 'good')),
        (SELECT count(*) FROM scale_tree_match('a', 'NP')), (SELECT count(*) FROM scale_consensus('[]'));
      CREATE TRIGGER mirror AFTER INSERT ON reviews
        BEGIN INSERT INTO stays(text) SELECT new.body FROM everything; END;
      INSERT INTO reviews(body) VALUES ('Mirrored.'))");
  EXPECT_EQ(db_.Text("SELECT text FROM stays WHERE rowid = 35"), "Mirrored.");
}

TEST_F(Hardened, WritersNeverRunFromASchema) {
  db_.Rows("PRAGMA trusted_schema = ON");
  for (const std::string call :
       {"scale_train('stays')", "scale_discover('stays')", "scale_import('stays', 'trees', 'x')"}) {
    EXPECT_THAT(db_.Error("CREATE VIEW v AS SELECT " + call + "; SELECT * FROM v"),
                testing::HasSubstr("unsafe use"));
    EXPECT_THAT(db_.Error("CREATE TRIGGER t AFTER DELETE ON reviews BEGIN SELECT " + call +
                          "; END; DELETE FROM reviews"),
                testing::HasSubstr("unsafe use"));
    db_.Rows("DROP VIEW v; DROP TRIGGER t");
  }
}

TEST_F(Hardened, NoAnswerCanBeFrozenInAnIndex) {
  EXPECT_THAT(db_.Error("CREATE INDEX i ON reviews(scale_position(body))"),
              testing::HasSubstr("non-deterministic"));
}

TEST_F(Hardened, OnlyTheCorpusWritesItsShadowTables) {
  const Strings tables = db_.Rows("SELECT name FROM sqlite_master WHERE name GLOB 'stays_*'");
  EXPECT_EQ(tables.size(), 12);
  for (const std::string& table : tables) {
    EXPECT_THAT(db_.Error("DELETE FROM " + table), testing::HasSubstr("may not be modified"));
  }
  db_.Rows(
      "SELECT scale_import('stays', 'ngrams', ?); UPDATE stays SET rating = 1; VACUUM;"
      "ALTER TABLE stays RENAME TO visits; DROP TABLE visits",
      {FormatFile("ngrams.tsv")});
  EXPECT_EQ(db_.Text("SELECT name FROM sqlite_master"), "reviews");
}

TEST(Markup, ALabelStaysTextInAPlot) {
  const std::string svg = Database().Text("SELECT scale_plot('<script>&', 0.5, 'svg')");
  EXPECT_THAT(svg, testing::HasSubstr("&lt;script&gt;&amp;"));
  EXPECT_THAT(svg, testing::Not(testing::HasSubstr("<script")));
}

// Database's destructor checks that closing succeeds.
TEST(Closing, LeavesNoStatementOrLockBehind) {
  const std::string path = Job::Named("train").FreshDatabase();
  Database db(path);
  Answers(db);
  db.Rows("SELECT scale_position(body, 'stays', '{\"prior\": false}') FROM reviews LIMIT 2");
  db.Error("SELECT * FROM scale_order('[', 'stays', '{\"prior\": false}')");
  Database(path).Rows("BEGIN EXCLUSIVE; COMMIT");
  db.Rows("BEGIN; DELETE FROM stays WHERE rowid = 1");
}

TEST(Closing, AThreadMayOutliveTheLastConnection) {
  for (int i = 0; i < 2; ++i) {
    std::jthread([] { EXPECT_EQ(Database().Text("SELECT word FROM scale_parse('né')"), "né"); });
  }
}

TEST(Library, LoadsTwiceOnOneConnection) {
  Database db;
  LoadTrainedReviews(db);
  const Strings before = Answers(db);
  EXPECT_EQ(sqlite3_load_extension(db.get(), SCALES_LIBRARY, nullptr, nullptr), SQLITE_OK);
  EXPECT_EQ(Answers(db), before);
}

// The error from loading into a made-up SQLite of that version.
std::string RefusalOf(int (*version)()) {
  void* library = dlopen(SCALES_LIBRARY, RTLD_NOW);
  const auto init = reinterpret_cast<sqlite3_loadext_entry>(dlsym(library, "sqlite3_scales_init"));
  sqlite3_api_routines api{};
  api.libversion_number = version;
  api.libversion = [] { return "3.8.2"; };
  api.mprintf = sqlite3_mprintf;
  char* error = nullptr;
  EXPECT_EQ(init(nullptr, &error, &api), SQLITE_ERROR);
  std::string message = error;
  sqlite3_free(error);
  dlclose(library);
  return message;
}

TEST(Library, RefusesAnOldSqliteOrASecondCopyAndGoesOnServingTheFirst) {
  Database db;
  EXPECT_THAT(RefusalOf([] { return 3008002; }), testing::HasSubstr("3.31.0 or later"));
  EXPECT_THAT(RefusalOf(sqlite3_libversion_number), testing::HasSubstr("another copy of SQLite"));
  EXPECT_EQ(db.Text("SELECT word FROM scale_parse('still here')"), "still here");
}

TEST(Library, ExportsOnlyItsEntryPointAndLinksNoSqlite) {
  const TempFolder folder;
  const std::string command = "(nm -D --defined-only -j '" SCALES_LIBRARY
                              "'; objdump -p '" SCALES_LIBRARY "' | grep 'NEEDED.*sqlite') > '" +
                              folder.Path("names") + "'; true";
  ASSERT_EQ(std::system(command.c_str()), 0);
  EXPECT_EQ(ReadFile(folder.Path("names")), "sqlite3_scales_init\n");
}

}  // namespace
}  // namespace scales::test
