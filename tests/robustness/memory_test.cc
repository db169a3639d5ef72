// Failing allocators: SQLite's, and operator new. This file replaces both for the whole program.
#include <cstdlib>

#include "tests/robustness/corpora.h"
#include "tests/robustness/fuse.h"

namespace scales::test {
namespace {

constexpr int kMemoryPoints = 12;

constinit Fuse news;
constinit Fuse mallocs;

const bool kSqliteAllocatorReplaced = [] {  // NOLINT(readability-identifier-naming)
  static sqlite3_mem_methods usual;
  sqlite3_config(SQLITE_CONFIG_GETMALLOC, &usual);
  sqlite3_mem_methods failing = usual;
  failing.xMalloc = [](int size) { return mallocs.Blows() ? nullptr : usual.xMalloc(size); };
  failing.xRealloc = [](void* old, int size) {
    return mallocs.Blows() ? nullptr : usual.xRealloc(old, size);
  };
  return sqlite3_config(SQLITE_CONFIG_MALLOC, &failing) == SQLITE_OK;
}();

// Allocates nothing itself, and hashes the rows to show a result that is wrong without an error.
struct Attempt {
  Attempt(Database& db, const std::string& sql, Fuse& fuse, int64_t point) {
    fuse.Light(point, point % 2 == 0);
    code = sqlite3_exec(db.get(), sql.c_str(), AddRow, &hash, nullptr) & 0xFF;
    allocations = fuse.PutOut();
  }

  static int AddRow(void* sum, int count, char** cells, char**) {
    size_t& mixed = *static_cast<size_t*>(sum);
    for (int i = 0; i < count; ++i) {
      mixed = mixed * 31 + std::hash<std::string_view>()(cells[i] != nullptr ? cells[i] : "NULL");
    }
    return 0;
  }

  size_t hash = 0;
  int code;
  int64_t allocations;
};

using Memory = JobTest;

TEST_P(Memory, RunningOutLeavesTheOldCorpusOrTheNew) {
  ASSERT_TRUE(kSqliteAllocatorReplaced);
  for (Fuse* fuse : {&news, &mallocs}) {
    const auto attempt = [&](int64_t point) {
      SCOPED_TRACE(testing::Message() << (fuse == &news ? "new " : "malloc ") << point);
      Database db(job().FreshDatabase());
      db.Rows("PRAGMA synchronous = OFF");
      const bool in_transaction = point % 3 == 1;
      if (in_transaction) db.Rows("BEGIN");
      const Attempt made(db, job().sql(), *fuse, point);
      // SQLite reports some failures to read a schema or to connect a table as plain errors.
      EXPECT_THAT(made.code, testing::AnyOf(SQLITE_OK, SQLITE_NOMEM, SQLITE_IOERR, SQLITE_ERROR));
      if (in_transaction) db.Try("COMMIT");
      EXPECT_TRUE(job().ExpectWhole(db) || made.code != SQLITE_OK);
      return made.allocations;
    };
    for (const int64_t point : Spread(attempt(0), kMemoryPoints)) attempt(point);
  }
}

FOR_EACH_JOB(Memory);

TEST(MemoryInQueries, RunningOutGivesAnErrorOrTheRightAnswer) {
  Database db;
  LoadTrainedReviews(db);
  for (const char* sql : {
           "SELECT * FROM scale_order('[\"big\", \"tiny\", \"huge\"]', NULL, '{\"ties\": true}')",
           "SELECT * FROM scale_order('good, great, excellent', NULL, '{\"method\": \"de-melo\"}')",
           "SELECT * FROM scale_evidence('clean', 'spotless', 'stays', '{\"prior\": false}')",
           "SELECT * FROM scale_mentions('The café isn’t very clean.')",
           "SELECT * FROM scale_tree_match('It was good but not great.', '/^JJ/=x . CC')",
           "SELECT * FROM scale_consensus('[[\"a\", \"b\"], [\"a\", \"c\"], [\"a\", \"b\"]]')",
           "SELECT * FROM scale_lexicon('stays') WHERE word = 'good'",
           "SELECT iqap_explain('Was it good?', 'It was great.'), scale_compare('big', 'huge')",
           "SELECT scale_info('stays'), scale_plot(hotel, stars, 'svg') FROM reviews",
           "SELECT * FROM stays WHERE rowid > 30",
       }) {
    db.Rows(sql);
    for (Fuse* fuse : {&news, &mallocs}) {
      const Attempt clean(db, sql, *fuse, 0);
      for (const int64_t point : Spread(clean.allocations, 5 * kMemoryPoints)) {
        const Attempt made(db, sql, *fuse, point);
        EXPECT_TRUE(made.code == SQLITE_NOMEM ||
                    (made.code == SQLITE_OK && made.hash == clean.hash))
            << sql << "\ngave " << made.code << " at " << point << ": " << sqlite3_errmsg(db.get());
      }
    }
  }
}

TEST(MemoryInLoading, RunningOutLeavesAConnectionThatCloses) {
  for (Fuse* fuse : {&news, &mallocs}) {
    int failures = 0;
    for (int64_t point = 1; point < 200; ++point) {
      sqlite3* db = nullptr;
      sqlite3_open(":memory:", &db);
      sqlite3_enable_load_extension(db, 1);
      fuse->Light(point);
      failures += sqlite3_load_extension(db, SCALES_LIBRARY, nullptr, nullptr) != SQLITE_OK;
      fuse->PutOut();
      EXPECT_EQ(sqlite3_close(db), SQLITE_OK);
    }
    EXPECT_GT(failures, 20);
  }
}

}  // namespace
}  // namespace scales::test

void* operator new(size_t size, const std::nothrow_t&) noexcept {
  return scales::test::news.Blows() ? nullptr : std::malloc(size);
}

void* operator new(size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t) noexcept { std::free(memory); }
