// Other connections and threads, and databases that are busy or read-only.
#include <thread>

#include "tests/robustness/corpora.h"

namespace scales::test {
namespace {

using Locks = JobTest;

TEST_P(Locks, ABusyOrReadOnlyDatabaseRefusesTheJobAndStillAnswers) {
  const std::string path = job().FreshDatabase();
  Database db(path);
  Database other(path);
  // A writer stops the job at its start, and a reader at its commit.
  for (const char* hold : {"BEGIN IMMEDIATE", "BEGIN; SELECT count(*) FROM stays"}) {
    other.Rows(hold);
    EXPECT_THAT(job().Run(db), FailsWith(SQLITE_BUSY, "locked")) << hold;
    EXPECT_TRUE(sqlite3_get_autocommit(db.get()));
    EXPECT_FALSE(job().ExpectWhole(db));
    other.Rows("COMMIT");
  }
  Database reader(path, SQLITE_OPEN_READONLY);
  EXPECT_THAT(job().Run(reader), FailsWith(SQLITE_READONLY, "readonly"));
  EXPECT_FALSE(job().ExpectWhole(reader));
  EXPECT_EQ(job().Run(db).code, SQLITE_OK);
  EXPECT_TRUE(job().ExpectWhole(reader));
}

FOR_EACH_JOB(Locks);

class TwoConnections : public testing::Test {
 protected:
  TwoConnections() { db_.Rows("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF"); }

  // Trains, and once the documents have been read runs `sql` on the other connection.
  Outcome TrainAround(const std::string& sql) {
    AddFunction(db_, "meanwhile", [this, rest = sql](const std::string&) mutable {
      other_.Rows(std::exchange(rest, ""));
    });
    return db_.Try(R"(SELECT scale_train('stays', '{"prior": false, "progress": "meanwhile"}'))");
  }

  const Job& job_ = Job::Named("train");
  const std::string path_ = job_.FreshDatabase();
  Database db_{path_};
  Database other_{path_};
};

TEST_F(TwoConnections, AWalReaderKeepsItsModelUntilItsTransactionEnds) {
  other_.Rows("BEGIN");
  EXPECT_FALSE(job_.ExpectWhole(other_));
  db_.Rows(kTrain);
  EXPECT_FALSE(job_.ExpectWhole(other_));
  other_.Rows("COMMIT");
  EXPECT_TRUE(job_.ExpectWhole(other_));
}

TEST_F(TwoConnections, TrainingFromAnOldSnapshotIsBusy) {
  db_.Rows("BEGIN; SELECT count(*) FROM stays");
  other_.Rows(kTrain);
  EXPECT_EQ(db_.Try(kTrain).code & 0xFF, SQLITE_BUSY);
  db_.Rows("COMMIT");
  EXPECT_TRUE(job_.ExpectWhole(db_));
}

TEST_F(TwoConnections, AChangeDuringTrainingStoresNothing) {
  for (const char* change :
       {"DELETE FROM stays WHERE rowid = 1", "UPDATE stays SET rating = 1", kTrain}) {
    EXPECT_THAT(TrainAround(change), FailsWith(SQLITE_BUSY, "try again")) << change;
  }
}

TEST_F(TwoConnections, ACorpusMadeAnewDuringTrainingGetsNoneOfTheOldCounts) {
  const std::string remake = "DROP TABLE stays; CREATE VIRTUAL TABLE stays USING scale_corpus;";
  db_.Rows(remake + "INSERT INTO stays(text) SELECT body FROM reviews");
  EXPECT_THAT(TrainAround(remake), FailsWith(SQLITE_BUSY, "try again"));
  EXPECT_EQ(db_.Text("SELECT count(*) FROM stays_counts"), "0");
}

TEST_F(TwoConnections, ADocumentAddedDuringTrainingWaitsForTheNext) {
  db_.Rows(kTrain);
  db_.Rows("INSERT INTO stays(text) VALUES ('Fine.')");
  EXPECT_EQ(TrainAround("INSERT INTO stays(rowid, text) VALUES (-1, 'Late.')").code, SQLITE_OK);
  EXPECT_EQ(db_.Text("SELECT scale_info('stays') ->> 'changed_documents'"), "1");
  db_.Rows(kTrain);
  ExpectCountsOfAFreshBuild(db_);
}

TEST(Threads, WalReadersSeeOneWholeModelWhileAnotherConnectionTrains) {
  const Job& job = Job::Named("train");
  const std::string path = job.FreshDatabase();
  Database db(path);
  db.Rows("PRAGMA journal_mode = WAL; PRAGMA busy_timeout = 60000");
  std::vector<std::jthread> readers;
  readers.reserve(3);
  for (int i = 0; i < 3; ++i) {
    readers.emplace_back([&](const std::stop_token& stop) {
      Database reader(path);
      reader.Rows("PRAGMA busy_timeout = 60000");
      for (bool last = false; !last;) {
        last = stop.stop_requested();
        reader.Rows("BEGIN");
        EXPECT_TRUE(job.ExpectWhole(reader) || !last);
        reader.Rows("COMMIT");
      }
    });
  }
  db.Rows(kTrain);
}

TEST(Threads, WritersThatRaceLoseNoDocument) {
  const std::string path = Job::Named("train").FreshDatabase();
  Database db(path);
  db.Rows("PRAGMA journal_mode = WAL");
  std::vector<std::jthread> writers;
  writers.reserve(3);
  for (int i = 0; i < 3; ++i) {
    writers.emplace_back([&, i] {
      Database writer(path);
      writer.Rows("PRAGMA busy_timeout = 60000; PRAGMA synchronous = OFF");
      for (int round = 0; round < 4; ++round) {
        writer.Rows("REPLACE INTO stays(rowid, text) VALUES (?, 'Clean, if not glossish.')",
                    {std::to_string(i * 4 + round)});
        const Outcome outcome = writer.Try(kTrain);
        EXPECT_THAT(outcome.code & 0xFF, testing::AnyOf(SQLITE_OK, SQLITE_BUSY)) << outcome.message;
        Answers(writer);
      }
    });
  }
  writers.clear();
  EXPECT_EQ(db.Text("SELECT count(*) FROM stays WHERE text LIKE 'Clean, if%'"), "12");
  db.Rows(kTrain);
  ExpectCountsOfAFreshBuild(db);
}

TEST(Threads, ConnectionsOfTheirOwnAndASharedOneAgree) {
  constexpr const char* kQueries =
      "SELECT * FROM scale_mentions('The café’s naïve décor isn’t very nice.');"
      "SELECT * FROM scale_order('good, great, excellent', NULL, '{\"method\": \"de-melo\"}');"
      "SELECT * FROM scale_tree_match('Good but not great.', '/^JJ/');"
      "SELECT * FROM scale_members('warm', 'hot'); SELECT iqap_answer('Big?', 'Huge.')";
  Database shared(":memory:", SQLITE_OPEN_READWRITE | SQLITE_OPEN_FULLMUTEX);
  std::vector<Strings> answers(4);
  std::vector<std::jthread> threads;
  threads.reserve(answers.size());
  for (Strings& answer : answers) {
    threads.emplace_back([&] {
      answer = Database().Rows(kQueries);
      EXPECT_EQ(shared.Rows(kQueries), answer);
    });
  }
  threads.clear();
  EXPECT_THAT(answers, testing::Each(shared.Rows(kQueries)));
}

TEST(Threads, AnyNumberGivesTheSameModel) {
  for (const std::string options :
       {R"("pic": true, "context2vec": true)", R"("vectors": "cbow")"}) {
    std::vector<Strings> models;
    for (const char* threads : {"1", "2", "5"}) {
      Database db;
      db.LoadReviews();
      db.Rows("SELECT scale_train('stays', ?)", {R"({"prior": false, "dimensions": 8, )" + options +
                                                 ", \"threads\": " + threads + "}"});
      models.push_back(Contents(db));
    }
    EXPECT_TRUE(models[0] == models[1] && models[0] == models[2]) << options;
  }
}

}  // namespace
}  // namespace scales::test
