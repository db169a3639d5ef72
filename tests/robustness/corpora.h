// Small corpora, the jobs that write to them, and ways to tell whether two are the same.
#pragma once

#include <functional>
#include <ostream>

#include "tests/support/database.h"

namespace scales::test {

// Trains `stays` in a few milliseconds.
inline constexpr const char* kTrain =
    R"(SELECT scale_train('stays', '{"prior": false, "dimensions": 8, "epochs": 1, "threads": 2}'))";

void LoadTrainedReviews(Database& db);
// A database whose corpus `part` is trained on three documents.
std::string MakeShard(const TempFolder& folder);
std::string FormatFile(const std::string& name);

// The rows of the shadow tables of `stays`, without the random stamps.
Strings Contents(Database& db);
// Those that depend only on the documents, and not on the way that they came.
Strings CountedContents(Database& db);
// Compares them with those of a new corpus that is given the same rows.
void ExpectCountsOfAFreshBuild(Database& db);
// What queries say of a corpus. These come through the connection's caches.
Strings Answers(Database& db, const std::string& corpus = "stays");

// Adds an SQL function that can serve as the `progress` option. It is given the stage.
using OnProgress = std::function<void(const std::string& stage)>;
void AddFunction(Database& db, const char* name, OnProgress function);

MATCHER_P2(FailsWith, code, words, "") {
  return arg.code == code && arg.message.find(words) != std::string::npos;
}
void PrintTo(const Outcome& outcome, std::ostream* out);

// A write to a trained corpus that has changes pending, and the corpus before and after it.
class Job {
 public:
  static Strings Names();
  // Made once for each name.
  static const Job& Named(const std::string& name);

  // The path of a database that is as it was before the job. There is one at a time.
  std::string FreshDatabase() const;
  const std::string& sql() const { return sql_; }
  Outcome Run(Database& db) const { return db.Try(sql_); }

  // Fails the test unless the file is sound, and stores and answers wholly as before the job or
  // wholly as after it. Returns true for after.
  bool ExpectWhole(Database& db) const;

 private:
  explicit Job(const std::string& name);

  TempFolder folder_;
  std::string sql_;
  std::string image_;
  Strings before_, after_;
};

class JobTest : public testing::TestWithParam<std::string> {
 protected:
  const Job& job() const { return Job::Named(GetParam()); }
};

#define FOR_EACH_JOB(Suite)                                             \
  INSTANTIATE_TEST_SUITE_P(Job, Suite, testing::ValuesIn(Job::Names()), \
                           [](const auto& job) { return job.param; })

// Up to `count` numbers from 1 to `last`, both included, evenly spread.
std::vector<int64_t> Spread(int64_t last, int64_t count);

}  // namespace scales::test
