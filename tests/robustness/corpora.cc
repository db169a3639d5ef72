#include "tests/robustness/corpora.h"

#include <map>
#include <memory>

namespace scales::test {
namespace {

void AppendRows(Strings& rows, const Strings& more) {
  rows.insert(rows.end(), more.begin(), more.end());
}

Strings ContentsAndAnswers(Database& db) {
  Strings state = Contents(db);
  AppendRows(state, db.Rows("SELECT * FROM scale_order('tiny, hot, warm, small, great, good, clean,"
                            " glossish', 'stays', '{\"prior\": false}')"));
  return state;
}

std::string JobSql(const std::string& name, const TempFolder& folder) {
  const auto import = [&](const std::string& path) {
    return "SELECT scale_import('stays', '" + name + "', '" + path + "')";
  };
  if (name == "train") return kTrain;
  if (name == "discover") return R"(SELECT scale_discover('stays', '{"prior": false}'))";
  if (name == "replace") return "REPLACE INTO stays(rowid, text) SELECT id + 5, body FROM reviews";
  if (name == "insert") return "INSERT INTO stays(text) VALUES (hex(zeroblob(5000)))";
  if (name == "vectors") return import(FormatFile("word2vec.bin"));
  if (name == "ngrams") return import(FormatFile("ngrams.tsv"));
  return import(name == "shard" ? MakeShard(folder) : FormatFile("sentences." + name));
}

}  // namespace

void LoadTrainedReviews(Database& db) {
  db.LoadReviews();
  db.Rows(kTrain);
}

std::string MakeShard(const TempFolder& folder) {
  Database(folder.Path("shard.db")).Rows(R"(
      CREATE VIRTUAL TABLE part USING scale_corpus;
      INSERT INTO part VALUES ('The soup was warm but not hot. So was the tea.', 3), (NULL, 1),
                              ('Big, if not huge.', NULL);
      SELECT scale_train('part', '{"vectors": "keep", "discover": false}'))");
  return folder.Path("shard.db");
}

std::string FormatFile(const std::string& name) { return SCALES_ROOT "/fixtures/formats/" + name; }

Strings CountedContents(Database& db) {
  return db.Rows(
      "SELECT rowid, * FROM stays; SELECT * FROM stays_counts; SELECT * FROM stays_exemplars;"
      "SELECT * FROM stays_parses; SELECT * FROM stays_patterns;"
      "SELECT 'pending', * FROM stays_pending; SELECT 'retired', * FROM stays_retired");
}

void ExpectCountsOfAFreshBuild(Database& db) {
  Database fresh;
  fresh.Rows("CREATE VIRTUAL TABLE stays USING scale_corpus");
  for (const std::string& insert :
       db.Rows("SELECT printf('INSERT INTO stays(rowid, text, rating) VALUES (%d, %s, %s)', rowid,"
               " quote(text), quote(rating)) FROM stays")) {
    fresh.Rows(insert);
  }
  fresh.Rows(R"(SELECT scale_train('stays', '{"vectors": "keep", "discover": false}'))");
  EXPECT_EQ(CountedContents(db), CountedContents(fresh));
}

Strings Contents(Database& db) {
  Strings rows = CountedContents(db);
  AppendRows(rows, db.Rows("SELECT * FROM stays_config WHERE key NOT IN ('model', 'edits');"
                           "SELECT * FROM stays_vectors; SELECT * FROM stays_contexts;"
                           "SELECT * FROM stays_networks; SELECT * FROM stays_scales"));
  return rows;
}

Strings Answers(Database& db, const std::string& corpus) {
  return db.Rows(R"(
      SELECT * FROM scale_order('great, good, clean, glossish', ?1, '{"prior": false}');
      SELECT * FROM scale_evidence('clean', 'spotless', ?1, '{"prior": false}');
      SELECT * FROM scale_lexicon(?1);
      SELECT scale_info(?1))",
                 {corpus});
}

void AddFunction(Database& db, const char* name, OnProgress function) {
  sqlite3_create_function_v2(
      db.get(), name, 2, SQLITE_UTF8, new OnProgress(std::move(function)),
      [](sqlite3_context* context, int, sqlite3_value** values) {
        (*static_cast<OnProgress*>(sqlite3_user_data(context)))(
            reinterpret_cast<const char*>(sqlite3_value_text(values[0])));
      },
      nullptr, nullptr, [](void* held) { delete static_cast<OnProgress*>(held); });
}

void PrintTo(const Outcome& outcome, std::ostream* out) {
  *out << "code " << outcome.code << ": " << outcome.message;
}

Strings Job::Names() {
  return {"train", "discover", "vectors", "ngrams", "conllu",
          "trees", "shard",    "replace", "insert"};
}

const Job& Job::Named(const std::string& name) {
  static std::map<std::string, std::unique_ptr<Job>> jobs;
  std::unique_ptr<Job>& job = jobs[name];
  if (!job) job.reset(new Job(name));  // NOLINT(modernize-make-unique): the constructor is private.
  return *job;
}

Job::Job(const std::string& name) : sql_(JobSql(name, folder_)) {
  Database db(folder_.Path("first.db"));
  db.Rows("PRAGMA page_size = 1024; PRAGMA synchronous = OFF");
  LoadTrainedReviews(db);
  db.Rows(
      "DELETE FROM stays WHERE rowid % 4 = 0; DELETE FROM stays_scales WHERE scale > 1;"
      "INSERT INTO stays VALUES ('The tea was hot, if not scalding.', 2)");
  image_ = ReadFile(folder_.Path("first.db"));
  before_ = ContentsAndAnswers(db);
  db.Rows(sql_);
  after_ = ContentsAndAnswers(db);
  EXPECT_TRUE(before_ != after_) << name;
}

std::string Job::FreshDatabase() const {
  for (const char* name : {"work.db", "work.db-journal", "work.db-wal", "work.db-shm"}) {
    std::filesystem::remove(folder_.Path(name));
  }
  return folder_.Write("work.db", image_);
}

bool Job::ExpectWhole(Database& db) const {
  EXPECT_EQ(db.Text("PRAGMA integrity_check"), "ok");
  const Strings state = ContentsAndAnswers(db);
  EXPECT_TRUE(state == before_ || state == after_) << "the corpus is half changed";
  return state == after_;
}

std::vector<int64_t> Spread(int64_t last, int64_t count) {
  count = std::min(count, last);
  std::vector<int64_t> points;
  points.reserve(count);
  for (int64_t i = 0; i < count; ++i) {
    points.push_back(1 + i * (last - 1) / std::max<int64_t>(1, count - 1));
  }
  return points;
}

}  // namespace scales::test
