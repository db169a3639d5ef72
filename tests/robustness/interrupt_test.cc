// sqlite3_interrupt() and the host's progress handler.
#include <thread>

#include "tests/robustness/corpora.h"
#include "tests/robustness/fuse.h"

namespace scales::test {
namespace {

// Interrupts the connection at a chosen step of its statements, the extension's own included.
class StepFuse : public Fuse {
 public:
  explicit StepFuse(Database& db) : db_(db.get()) {
    sqlite3_progress_handler(db_, 1, OnStep, this);
  }
  ~StepFuse() { sqlite3_progress_handler(db_, 0, nullptr, nullptr); }

 private:
  static int OnStep(void* self) {
    auto& fuse = *static_cast<StepFuse*>(self);
    if (fuse.Blows()) sqlite3_interrupt(fuse.db_);
    return 0;
  }

  sqlite3* db_;
};

using Interrupt = JobTest;

TEST_P(Interrupt, LeavesTheOldCorpusOrTheNew) {
  int64_t steps = 0;
  {
    Database db(job().FreshDatabase());
    StepFuse fuse(db);
    job().Run(db);
    steps = fuse.PutOut();
  }
  int stopped = 0;
  bool in_transaction = false;
  for (const int64_t point : Spread(steps, 16)) {
    SCOPED_TRACE(point);
    in_transaction = !in_transaction;
    Database db(job().FreshDatabase());
    db.Rows("PRAGMA synchronous = OFF");
    if (in_transaction) db.Rows("BEGIN");
    StepFuse fuse(db);
    fuse.Light(point);
    const Outcome outcome = job().Run(db);
    fuse.PutOut();
    if (in_transaction) db.Try("COMMIT");
    EXPECT_THAT(outcome.code, testing::AnyOf(SQLITE_INTERRUPT, SQLITE_OK)) << outcome.message;
    stopped += outcome.code == SQLITE_INTERRUPT;
    EXPECT_TRUE(sqlite3_get_autocommit(db.get()));
    EXPECT_TRUE(job().ExpectWhole(db) || outcome.code != SQLITE_OK);
  }
  EXPECT_GT(stopped, 0);
}

FOR_EACH_JOB(Interrupt);

constexpr const char* kLongTraining =
    R"(SELECT scale_train('stays', '{"dimensions": 1024, "epochs": 1000, "min_count": 1,
                                     "threads": 3, "vectors": "skipgram", "window": 50}'))";

// Each of these would run for seconds, with no step of SQLite's to notice the interrupt.
TEST(ThreadsInterrupt, StopsLongWorkFromAnotherThread) {
  Database db;
  db.LoadReviews();
  const Strings before = Contents(db);
  for (const char* sql : {
           kLongTraining,
           "SELECT 1 FROM scale_parse(replace(hex(zeroblob(700000)), '00', 'It was good, not bad. "
           "'))",
           "SELECT 1 FROM scale_mentions(replace(hex(zeroblob(3000000)), '00', 'very '))",
           "SELECT 1 FROM scale_tree_match(replace(hex(zeroblob(100000)), '00', 'big old '),"
           "                               '__=a .. (__=b .. (__=c .. (=a . /x$/)))')",
       }) {
    const std::jthread interrupter([&](const std::stop_token& stop) {
      while (!stop.stop_requested()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        sqlite3_interrupt(db.get());
      }
    });
    EXPECT_EQ(db.Try(sql).code, SQLITE_INTERRUPT) << sql;
  }
  EXPECT_EQ(Contents(db), before);
}

TEST(ProgressHandler, StopsTrainingAndStaysInstalled) {
  Database db;
  db.LoadReviews();
  bool stop = false;
  sqlite3_progress_handler(
      db.get(), 1, [](void* flag) -> int { return *static_cast<bool*>(flag); }, &stop);
  AddFunction(db, "note", [&](const std::string& stage) { stop |= stage == "training vectors"; });
  std::string sql = kLongTraining;
  sql.insert(sql.find('{') + 1, R"("progress": "note", )");
  EXPECT_EQ(db.Try(sql).code, SQLITE_INTERRUPT);
  EXPECT_EQ(db.Try("SELECT count(*) FROM reviews").code, SQLITE_INTERRUPT);
  stop = false;
  EXPECT_EQ(db.Text("SELECT scale_info('stays') ->> 'trained'"), "0");
}

}  // namespace
}  // namespace scales::test
