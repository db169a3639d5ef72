// The host's SQLite, reached through the table of routines that it hands to the entry point.
#pragma once

#include <sqlite3ext.h>

#include <optional>
#include <string>
#include <string_view>

#include "core/base/error.h"

// A name of our own, so that the static library links beside other extensions.
#define sqlite3_api scales_sqlite3_api
extern const sqlite3_api_routines* scales_sqlite3_api;

namespace scales {

// A failure that keeps its SQLite result code.
class SqliteError : public Error {
 public:
  SqliteError(int code, std::string_view message) : Error(message), code_(code) {}
  int code() const { return code_; }

 private:
  int code_;
};

// Throws the connection's error unless `code` is SQLITE_OK.
void Check(sqlite3* db, int code);

// The one place where exceptions become result codes. Call it in a catch block. It replaces
// `*message`, which SQLite's allocator owns, and starts it with `subject`.
int TranslateException(const char* subject, char** message) noexcept;

// Counts the callbacks that this thread is inside. A database can replace a shadow table with a
// view or give it a trigger that calls back, and would overflow the stack.
class Nesting {
 public:
  Nesting();
  Nesting(const Nesting&) = delete;
  ~Nesting();
};

// Every callback runs its work through this, since an escaped exception aborts the host.
template <typename Work>
int Guard(const char* subject, char** message, const Work& work) noexcept {
  try {
    const Nesting nesting;
    work();
    return SQLITE_OK;
  } catch (...) {
    return TranslateException(subject, message);
  }
}

// Restores last_insert_rowid(), which writes to shadow tables would otherwise change.
class KeepLastRowid {
 public:
  explicit KeepLastRowid(sqlite3* db) : db_(db), rowid_(sqlite3_last_insert_rowid(db)) {}
  KeepLastRowid(const KeepLastRowid&) = delete;
  ~KeepLastRowid() { sqlite3_set_last_insert_rowid(db_, rowid_); }

 private:
  sqlite3* db_;
  sqlite3_int64 rowid_;
};

// Empty for NULL. Valid until the value changes.
std::string_view TextOf(sqlite3_value* value);

// Takes 5, 5.0 and '5' alike.
std::optional<int64_t> WholeNumberOf(sqlite3_value* value);

std::string QuoteIdentifier(std::string_view name);

}  // namespace scales
