#include "extension/sqlite.h"

const sqlite3_api_routines* scales_sqlite3_api = nullptr;

namespace scales {
namespace {

constexpr int kMaxNestedCallbacks = 8;
thread_local int nested_callbacks = 0;

}  // namespace

Nesting::Nesting() {
  if (nested_callbacks == kMaxNestedCallbacks) throw Corrupt("a shadow table calls itself");
  ++nested_callbacks;
}

Nesting::~Nesting() { --nested_callbacks; }

void Check(sqlite3* db, int code) {
  if (code != SQLITE_OK) throw SqliteError(code, sqlite3_errmsg(db));
}

int TranslateException(const char* subject, char** message) noexcept {
  const auto fail = [&](int code, const char* cause, const char* advice = "") {
    sqlite3_free(*message);
    *message = sqlite3_mprintf("%s: %s%s", subject, cause, advice);
    return code;
  };
  try {
    throw;
  } catch (const std::bad_alloc&) {
    return SQLITE_NOMEM;
  } catch (const SqliteError& error) {
    return fail(error.code(), error.what());
  } catch (const Corrupt& error) {
    return fail(SQLITE_CORRUPT_VTAB, error.what(),
                "; the corpus is damaged: copy its rows into a new one and train that");
  } catch (const TooBig& error) {
    return fail(SQLITE_TOOBIG, error.what());
  } catch (const DiskFull& error) {
    return fail(SQLITE_FULL, error.what());
  } catch (const Interrupted& error) {
    return fail(SQLITE_INTERRUPT, error.what());
  } catch (const std::exception& error) {
    return fail(SQLITE_ERROR, error.what());
  } catch (...) {
    return fail(SQLITE_INTERNAL, "unknown failure");
  }
}

std::string_view TextOf(sqlite3_value* value) {
  if (sqlite3_value_type(value) == SQLITE_NULL) return "";
  if (sqlite3_value_type(value) == SQLITE_BLOB && sqlite3_value_bytes(value) == 0) return "";
  const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(value));
  if (text == nullptr) throw std::bad_alloc();
  return {text, static_cast<size_t>(sqlite3_value_bytes(value))};
}

std::optional<int64_t> WholeNumberOf(sqlite3_value* value) {
  const int type = sqlite3_value_numeric_type(value);
  const int64_t whole = sqlite3_value_int64(value);
  if (type == SQLITE_INTEGER) return whole;
  if (type == SQLITE_FLOAT && static_cast<double>(whole) == sqlite3_value_double(value))
    return whole;
  return std::nullopt;
}

std::string QuoteIdentifier(std::string_view name) {
  std::string quoted = "\"";
  for (const char c : name) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace scales
