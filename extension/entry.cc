#include <mutex>

#include "extension/corpus_table.h"
#include "extension/function.h"
#include "extension/scales.h"

namespace {

// The first with SQLITE_VTAB_INNOCUOUS and trusted_schema.
constexpr int kOldestSqlite = 3031000;

}  // namespace

extern "C" int sqlite3_scales_init(sqlite3* db, char** error, const sqlite3_api_routines* api) {
  // Several threads may load the extension at once, and must not write while others read.
  static std::mutex mutex;
  {
    const std::lock_guard lock(mutex);
    if (scales_sqlite3_api != api) scales_sqlite3_api = api;
  }
  char* unread = nullptr;
  const int code = scales::Guard("sqlite-scales", error != nullptr ? error : &unread, [&] {
    if (sqlite3_libversion_number() < kOldestSqlite) {
      throw scales::Error("needs SQLite 3.31.0 or later, but this is ", sqlite3_libversion());
    }
    static const std::array groups = {scales::ScaleFunctions(), scales::TextFunctions(),
                                      scales::CorpusFunctions(), scales::SurveyFunctions()};
    const auto cache = std::make_shared<scales::ModelCache>();
    for (const scales::Functions& group : groups) {
      for (const auto& function : group.scalars) scales::Register(db, cache, function);
      for (const auto& function : group.tables) scales::Register(db, cache, function);
    }
    scales::RegisterPlot(db);
    scales::RegisterCorpusTable(db);
  });
  sqlite3_free(unread);
  return code;
}
