#include "extension/statement.h"

namespace scales {

Statement::Statement(sqlite3* db, std::string_view sql) : db_(db) {
  sqlite3_stmt* statement = nullptr;
  Check(db, sqlite3_prepare_v2(db, sql.data(), static_cast<int>(sql.size()), &statement, nullptr));
  statement_.reset(statement);
}

bool Statement::Step() {
  CheckIdle();
  stepping_ = true;
  const int code = sqlite3_step(get());
  stepping_ = false;
  if (code == SQLITE_ROW || code == SQLITE_DONE) return code == SQLITE_ROW;
  Reset();  // This keeps the message.
  throw SqliteError(code, sqlite3_errmsg(db_));
}

std::optional<double> Statement::Real(int column) const {
  if (Type(column) == SQLITE_NULL) return std::nullopt;
  return sqlite3_column_double(get(), column);
}

std::string_view Statement::Text(int column) const {
  if (Type(column) == SQLITE_NULL || Type(column) == SQLITE_BLOB) return Bytes(column);
  const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(get(), column));
  if (text == nullptr) throw std::bad_alloc();
  return {text, static_cast<size_t>(sqlite3_column_bytes(get(), column))};
}

std::string_view Statement::Bytes(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(get(), column));
  if (bytes != nullptr) return {bytes, static_cast<size_t>(sqlite3_column_bytes(get(), column))};
  if (sqlite3_errcode(db_) == SQLITE_NOMEM) throw std::bad_alloc();
  return "";
}

// An empty view may have a null pointer, which would bind NULL.
int Statement::BindOne(int index, std::string_view text) {
  return sqlite3_bind_text64(get(), index, text.empty() ? "" : text.data(), text.size(),
                             SQLITE_STATIC, SQLITE_UTF8);
}

int Statement::BindOne(int index, Blob blob) {
  return sqlite3_bind_blob64(get(), index, blob.bytes.empty() ? "" : blob.bytes.data(),
                             blob.bytes.size(), SQLITE_STATIC);
}

}  // namespace scales
