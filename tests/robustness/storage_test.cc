// The corpus as a table: values, transactions, names, and moving it about.
#include "tests/robustness/corpora.h"

namespace scales::test {
namespace {

class Storage : public testing::Test {
 protected:
  Storage() {
    db_.Rows("PRAGMA synchronous = OFF");
    LoadTrainedReviews(db_);
  }

  TempFolder folder_;
  Database db_{folder_.Path("stays.db")};
};

TEST_F(Storage, RatingsAreReadAsRealAffinityReadsThem) {
  db_.Rows(
      "DELETE FROM stays; INSERT INTO stays(rating) VALUES (4), (4.0), ('4'), (' 4 '), (''), "
      "(NULL)");
  EXPECT_EQ(db_.Text("SELECT rating FROM stays"), "4.0 4.0 4.0 4.0 NULL NULL");
  for (const std::string bad : {"4,5", "four"}) {
    EXPECT_THAT(db_.Try("INSERT INTO stays(rowid, rating) VALUES (77, ?)", {bad}),
                FailsWith(SQLITE_MISMATCH, "row 77: the rating '" + bad + "'"));
  }
}

TEST_F(Storage, EmptyAndInvalidTextsAreCountedAndCanGoAgain) {
  db_.Rows("INSERT INTO stays(text) VALUES (NULL), (''), (' '), (CAST(x'676f6f64ff' AS TEXT))");
  EXPECT_THAT(db_.Text(kTrain),
              testing::HasSubstr(R"("empty_documents":3,"invalid_utf8_documents":1)"));
  db_.Rows(R"(SELECT scale_train('stays', '{"prior": false, "rebuild": true}'))");
  db_.Rows("DELETE FROM stays WHERE rowid > 34");
  EXPECT_THAT(db_.Text(kTrain),
              testing::HasSubstr(R"("empty_documents":0,"invalid_utf8_documents":0)"));
}

TEST_F(Storage, AWholeRealServesForAnInteger) {
  db_.Rows(R"(INSERT INTO stays(rowid) VALUES (50.0);
              SELECT scale_train('stays', '{"prior": false, "dimensions": 5.0}'))");
  EXPECT_EQ(db_.Text("SELECT rowid FROM stays WHERE rowid = 50.0"), "50");
  EXPECT_EQ(db_.Rows("SELECT * FROM scale_labels('bad', 'good', 5.0)"),
            db_.Rows("SELECT * FROM scale_labels('bad', 'good', 5)"));
  EXPECT_EQ(db_.Try("INSERT INTO stays(rowid) VALUES (5.5)").code, SQLITE_MISMATCH);
}

TEST_F(Storage, SnippetsGoAtOnceAndCountsAtTheNextTraining) {
  const std::string snippets =
      "SELECT DISTINCT doc_id FROM scale_evidence('good', 'excellent', 'stays') WHERE snippet "
      "NOTNULL";
  const std::string count = "SELECT count FROM stays_counts WHERE (kind, first) = (1, 'excellent')";
  EXPECT_THAT(db_.Rows(snippets), testing::UnorderedElementsAre("27", "32"));
  db_.Rows(
      "DELETE FROM stays WHERE rowid = 27; REPLACE INTO stays(rowid, text) VALUES (32, 'No.')");
  EXPECT_EQ(db_.Text(snippets), "");
  EXPECT_EQ(db_.Text(count), "4");
  db_.Rows(kTrain);
  EXPECT_EQ(db_.Text(count), "2");
}

TEST_F(Storage, ARollbackBringsBackEarlierAnswers) {
  const Strings before = Answers(db_);
  for (const auto& [begin, undo] :
       {std::pair("BEGIN", "ROLLBACK"), std::pair("SAVEPOINT a", "ROLLBACK TO a; RELEASE a"),
        std::pair("BEGIN; CREATE TABLE t(x)", "ROLLBACK")}) {
    db_.Rows(begin);
    db_.Rows("DELETE FROM stays WHERE rowid < 9");
    db_.Rows(kTrain);
    EXPECT_NE(Answers(db_), before);
    db_.Rows(undo);
    EXPECT_EQ(Answers(db_), before);
  }
}

TEST_F(Storage, AFailedWriteInsideATransactionLeavesNothing) {
  const Strings before = Contents(db_);
  db_.Rows("BEGIN; CREATE TABLE visits_scales(mine)");
  for (const char* sql :
       {"INSERT INTO stays(rowid, text) VALUES (1, 'Taken.')",
        "REPLACE INTO stays(rowid, rating) VALUES (1, 'four')",
        "INSERT INTO stays(rating) VALUES (1), (2), ('three')",
        "UPDATE stays SET rowid = 9 WHERE rowid = 1",
        "UPDATE stays SET rating = iif(rowid < 9, 1, 'x')",
        "INSERT INTO stays(scales_writer) VALUES ('publish')", "ALTER TABLE stays RENAME TO visits",
        "CREATE VIRTUAL TABLE visits USING scale_corpus"}) {
    db_.Error(sql);
    EXPECT_EQ(Contents(db_), before) << sql;
    EXPECT_EQ(db_.Text("SELECT name FROM sqlite_master WHERE name GLOB 'visits*'"),
              "visits_scales");
  }
  db_.Rows("INSERT OR IGNORE INTO stays(rowid) VALUES (1); COMMIT");
  EXPECT_EQ(Contents(db_), before);
}

TEST_F(Storage, TheLastRowidIsTheUsersOwn) {
  db_.Rows("INSERT INTO stays(rowid) VALUES (700); DELETE FROM stays WHERE rowid = 1");
  db_.Rows(kTrain);
  db_.Rows("SELECT scale_import('stays', 'trees', ?)", {FormatFile("sentences.trees")});
  EXPECT_EQ(db_.Text("SELECT last_insert_rowid()"), "700");
}

TEST_F(Storage, TrainingWorksInsideAWriteAndOutlivesAFailingSelect) {
  db_.Rows(std::string("CREATE TABLE log(x); DELETE FROM stays WHERE rowid = 1; INSERT INTO log ") +
           kTrain);
  EXPECT_EQ(db_.Text("SELECT x ->> 'removed_documents' FROM log"), "1");
  db_.Rows("DELETE FROM stays WHERE rowid = 2");
  db_.Error(std::string(kTrain) + " UNION ALL SELECT json('{')");
  EXPECT_EQ(db_.Text("SELECT scale_info('stays') ->> 'changed_documents'"), "0");
  db_.Rows(std::string(kTrain) + " FROM stays LIMIT 2");
  ExpectCountsOfAFreshBuild(db_);
}

TEST_F(Storage, RenameVacuumBackupAndAttachKeepTheAnswers) {
  const Strings before = Answers(db_);
  db_.Rows("ALTER TABLE stays RENAME TO visits; VACUUM");
  EXPECT_EQ(Answers(db_, "visits"), before);
  EXPECT_THAT(db_.Error("SELECT * FROM scale_lexicon('stays')"), testing::HasSubstr("no corpus"));
  db_.Rows(
      "SELECT scale_discover('visits', '{\"prior\": false}'); ALTER TABLE visits RENAME TO stays");

  Database copy;
  sqlite3_backup* backup = sqlite3_backup_init(copy.get(), "main", db_.get(), "main");
  sqlite3_backup_step(backup, -1);
  ASSERT_EQ(sqlite3_backup_finish(backup), SQLITE_OK);
  EXPECT_EQ(Answers(copy), before);

  copy.Rows("ATTACH ? AS aux; DELETE FROM stays", {folder_.Path("stays.db")});
  copy.Rows("SELECT scale_train('aux.stays', '{\"prior\": false}')");
  EXPECT_EQ(Answers(copy, "aux.stays"), before);
  copy.Rows("DETACH aux");
  EXPECT_THAT(copy.Error("SELECT * FROM scale_lexicon('aux.stays')"),
              testing::HasSubstr("no corpus"));
}

TEST_F(Storage, ADumpRestoresWithoutTheExtension) {
  const std::string command =
      "cd '" + folder_.Path("") + "' && sqlite3 stays.db .dump | sqlite3 restored.db";
  ASSERT_EQ(std::system(command.c_str()), 0);
  Database restored(folder_.Path("restored.db"));
  EXPECT_EQ(Answers(restored), Answers(db_));
  restored.Rows("DELETE FROM stays WHERE rowid = 1");
  restored.Rows(kTrain);
  ExpectCountsOfAFreshBuild(restored);
}

TEST_F(Storage, AnyNameWorksAndNeverBecomesSql) {
  const Strings before = Answers(db_);
  for (const std::string name : {"my \"odd\" name", "a'; DROP TABLE reviews; --", "{config}",
                                 "main.x", "été 😀", "select", "%s_%n", "a_b"}) {
    const std::string quoted = db_.Text("SELECT printf('\"%w\"', ?)", {name});
    db_.Rows("CREATE VIRTUAL TABLE " + quoted + " USING scale_corpus");
    db_.Rows("INSERT INTO " + quoted + "(rowid, text, rating) SELECT rowid, * FROM stays");
    db_.Rows(R"(SELECT scale_train(?, '{"prior": false, "dimensions": 8, "epochs": 1}'))", {name});
    EXPECT_EQ(Answers(db_, name), before) << name;
    db_.Rows("DROP TABLE " + quoted);
  }
  EXPECT_EQ(db_.Text("SELECT name FROM sqlite_master WHERE name NOT LIKE '%stays%'"), "reviews");
}

TEST_F(Storage, AUtf16DatabaseGivesTheSameAnswers) {
  Database wide;
  wide.Rows("PRAGMA encoding = 'UTF-16le'");
  LoadTrainedReviews(wide);
  EXPECT_EQ(Answers(wide), Answers(db_));
}

TEST_F(Storage, TheLargestAndSmallestRowidsTrain) {
  db_.Rows(
      "INSERT INTO stays(rowid, text) VALUES (9223372036854775807, 'Big, if not huge.'),"
      " (-9223372036854775808, 'Small, if not tiny.')");
  db_.Rows(kTrain);
  ExpectCountsOfAFreshBuild(db_);
}

}  // namespace
}  // namespace scales::test
