// A connection with the built library loaded, as a user would have it.
#pragma once

#include <gmock/gmock.h>
#include <sqlite3.h>

#include <filesystem>
#include <string>
#include <vector>

namespace scales::test {

using Strings = std::vector<std::string>;

struct Outcome {
  int code = SQLITE_OK;  // Extended.
  std::string message;
  Strings rows;  // Columns are parted by "|", and NULL is "NULL".
};

class Database {
 public:
  explicit Database(const std::string& path = ":memory:",
                    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  Database(const Database&) = delete;
  // Fails the test if the extension has left a statement open.
  ~Database();

  sqlite3* get() const { return db_; }

  // Runs every statement of `sql`, binding `texts` to the parameters of each, until one fails.
  Outcome Try(const std::string& sql, const Strings& texts = {});

  // These fail the test on an error.
  Strings Rows(const std::string& sql, const Strings& texts = {});
  // The rows, parted by spaces.
  std::string Text(const std::string& sql, const Strings& texts = {});
  double Number(const std::string& sql, const Strings& texts = {});

  // The message; fails the test if there is no error.
  std::string Error(const std::string& sql, const Strings& texts = {});

  // Makes the table `reviews` from fixtures/reviews.sql, and from it the untrained corpus `stays`.
  void LoadReviews();

 private:
  sqlite3* db_ = nullptr;
};

// A folder that goes with the object.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  ~TempFolder();

  std::string Path(const std::string& name) const { return folder_ / name; }
  // Returns the new file's path.
  std::string Write(const std::string& name, const std::string& bytes) const;

 private:
  std::filesystem::path folder_;
};

// `path` is absolute, or from the project's root.
std::string ReadFile(const std::filesystem::path& path);

}  // namespace scales::test
