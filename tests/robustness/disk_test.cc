// A full disk and kill -9, at writes spread through each job.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "tests/robustness/corpora.h"
#include "tests/robustness/fuse.h"

namespace scales::test {
namespace {

constexpr int kDiskPoints = 8;
// A small cache makes SQLite write pages before it commits.
constexpr auto kJournals = {"PRAGMA cache_size = 5; PRAGMA synchronous = OFF",
                            "PRAGMA cache_size = 5; PRAGMA synchronous = OFF; "
                            "PRAGMA journal_mode = WAL"};

Fuse writes;
bool die_at_write = false;

ssize_t WriteUnlessBlown(int file, const void* bytes, size_t size, off_t offset) {
  if (!writes.Blows()) return pwrite(file, bytes, size, offset);
  if (die_at_write) raise(SIGKILL);
  errno = ENOSPC;
  return -1;
}

class Disk : public JobTest {
 protected:
  Disk() { SetWrite(reinterpret_cast<sqlite3_syscall_ptr>(WriteUnlessBlown)); }
  ~Disk() override { SetWrite(nullptr); }

  std::vector<int64_t> Points(const char* journal) {
    Database db(job().FreshDatabase());
    db.Rows(journal);
    writes.Light(0);
    job().Run(db);
    const int64_t count = writes.PutOut();
    EXPECT_GT(count, 0);
    return Spread(count, kDiskPoints);
  }

 private:
  static void SetWrite(sqlite3_syscall_ptr function) {
    sqlite3_vfs* vfs = sqlite3_vfs_find("unix");
    for (const char* name : {"pwrite", "pwrite64"}) vfs->xSetSystemCall(vfs, name, function);
  }
};

TEST_P(Disk, FullChangesNothing) {
  for (const char* journal : kJournals) {
    for (const int64_t point : Points(journal)) {
      SCOPED_TRACE(point);
      Database db(job().FreshDatabase());
      db.Rows(journal);
      db.Rows("SELECT count(*) FROM stays");
      writes.Light(point, true);
      const Outcome outcome = job().Run(db);
      writes.PutOut();
      EXPECT_EQ(job().ExpectWhole(db), outcome.code == SQLITE_OK);
      EXPECT_THAT(outcome.code & 0xFF, testing::AnyOf(SQLITE_FULL, SQLITE_OK)) << outcome.message;
    }
  }
}

TEST_P(Disk, FullInsideATransactionLeavesNoHalfWrite) {
  for (int spare = 0; spare < 6; ++spare) {
    Database db(job().FreshDatabase());
    db.Rows("PRAGMA synchronous = OFF; VACUUM");
    const auto pages = static_cast<int>(db.Number("PRAGMA page_count"));
    db.Rows("PRAGMA max_page_count = " + std::to_string(pages + spare) + "; BEGIN");
    const Outcome outcome = job().Run(db);
    db.Try("COMMIT");
    EXPECT_THAT(outcome.code, testing::AnyOf(SQLITE_FULL, SQLITE_OK)) << outcome.message;
    EXPECT_EQ(job().ExpectWhole(db), outcome.code == SQLITE_OK);
    if (outcome.code == SQLITE_OK) break;
  }
}

TEST_P(Disk, KillLeavesTheOldCorpusOrTheNew) {
  for (const char* journal : kJournals) {
    for (const int64_t point : Points(journal)) {
      SCOPED_TRACE(point);
      const std::string path = job().FreshDatabase();
      const pid_t child = fork();
      if (child == 0) {
        Database db(path);
        db.Rows(journal);
        die_at_write = true;
        writes.Light(point);
        job().Run(db);
        _exit(0);
      }
      int status = 0;
      ASSERT_EQ(waitpid(child, &status, 0), child);
      EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) << status;
      Database db(path);
      db.Rows("PRAGMA synchronous = OFF");
      job().ExpectWhole(db);
    }
  }
}

FOR_EACH_JOB(Disk);

TEST(TemporaryFiles, AFullDiskStopsTrainingAndSaysWhere) {
  Database db;
  db.LoadReviews();
  const Strings before = Contents(db);
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const auto handler = signal(SIGXFSZ, SIG_IGN);
  for (const rlim_t bytes : {0, 100, 4096}) {
    const rlimit tight{bytes, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    const Outcome outcome = db.Try(kTrain);
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_THAT(outcome, FailsWith(SQLITE_FULL, "TMPDIR"));
    EXPECT_EQ(Contents(db), before);
  }
  signal(SIGXFSZ, handler);
  db.Rows(kTrain);
}

}  // namespace
}  // namespace scales::test
