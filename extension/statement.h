#pragma once

#include <concepts>
#include <memory>
#include <optional>

#include "extension/sqlite.h"

namespace scales {

struct Blob {
  std::string_view bytes;
};

// A prepared statement. Failures throw SqliteError.
class Statement {
 public:
  Statement(sqlite3* db, std::string_view sql);

  // Resets the statement and binds its parameters from the first. Text and blobs are not copied, so
  // they must outlive the steps.
  template <typename... Values>
  Statement& Bind(const Values&... values) {
    CheckIdle();
    Reset();
    [[maybe_unused]] int index = 0;
    (Check(db_, BindOne(++index, values)), ...);
    return *this;
  }

  // Binds, and steps to the end.
  template <typename... Values>
  void Run(const Values&... values) {
    Bind(values...);
    while (Step()) {
    }
  }

  // False when there is no more row.
  bool Step();
  // Ends the statement's read, if it is in one.
  void Reset() {
    if (!stepping_) sqlite3_reset(get());
  }

  int Type(int column) const { return sqlite3_column_type(get(), column); }
  int64_t Integer(int column) const { return sqlite3_column_int64(get(), column); }
  std::optional<double> Real(int column) const;
  // Both are empty for NULL, and valid until the next step.
  std::string_view Text(int column) const;
  std::string_view Bytes(int column) const;

  sqlite3_stmt* get() const { return statement_.get(); }

 private:
  struct Finalize {
    void operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }
  };

  // A trigger or a view can lead back to a statement in mid-step, which SQLite would not survive.
  void CheckIdle() const {
    if (stepping_) throw Corrupt("a shadow table calls itself");
  }

  template <std::integral Number>
  int BindOne(int index, Number number) {
    return sqlite3_bind_int64(get(), index, static_cast<sqlite3_int64>(number));
  }
  template <typename Value>
  int BindOne(int index, const std::optional<Value>& value) {
    return value ? BindOne(index, *value) : sqlite3_bind_null(get(), index);
  }
  int BindOne(int index, double number) { return sqlite3_bind_double(get(), index, number); }
  int BindOne(int index, sqlite3_value* value) { return sqlite3_bind_value(get(), index, value); }
  int BindOne(int index, std::string_view text);
  int BindOne(int index, Blob blob);

  sqlite3* db_;
  std::unique_ptr<sqlite3_stmt, Finalize> statement_;
  bool stepping_ = false;
};

// Resets a statement on leaving a scope, so that a kept statement never holds a read open.
class ResetOnExit {
 public:
  explicit ResetOnExit(Statement& statement) : statement_(statement) {}
  ResetOnExit(const ResetOnExit&) = delete;
  ~ResetOnExit() { statement_.Reset(); }

 private:
  Statement& statement_;
};

}  // namespace scales
