#include <mutex>

#include "extension/corpus_table.h"
#include "extension/function.h"
#include "extension/scales.h"

namespace scales {
namespace {

// The first with SQLITE_VTAB_INNOCUOUS and trusted_schema.
constexpr int kOldestSqlite = 3031000;

// A process can hold two copies of SQLite, but this library has one table of routines. It serves
// the copy that it adopts for as long as a result of this is held. Null if it serves another.
std::shared_ptr<const void> AdoptSqlite(const sqlite3_api_routines* api) {
  static std::mutex mutex;
  static auto& lease = *new std::weak_ptr<const void>;
  const std::lock_guard lock(mutex);
  std::shared_ptr<const void> held = lease.lock();
  if (scales_sqlite3_api != api) {
    if (held) return nullptr;
    scales_sqlite3_api = api;
  }
  if (!held) lease = held = std::make_shared<char>();
  return held;
}

void RegisterAll(sqlite3* db, const std::shared_ptr<const void>& lease) {
  // Never freed, since other threads may be querying while the process exits.
  static const auto& groups =
      *new std::array{ScaleFunctions(), TextFunctions(), CorpusFunctions(), SurveyFunctions()};
  const std::shared_ptr<ModelCache> cache(new ModelCache, [lease](ModelCache* old) { delete old; });
  for (const Functions& group : groups) {
    for (const auto& function : group.scalars) Register(db, cache, function);
    for (const auto& function : group.tables) Register(db, cache, function);
  }
  RegisterPlot(db);
  RegisterCorpusTable(db);
}

}  // namespace
}  // namespace scales

extern "C" int sqlite3_scales_init(sqlite3* db, char** error, const sqlite3_api_routines* api) try {
  const auto refuse = [&](const char* cause, const char* detail) {
    if (error != nullptr) *error = api->mprintf("sqlite-scales: %s%s", cause, detail);
    return SQLITE_ERROR;
  };
  if (api->libversion_number() < scales::kOldestSqlite) {
    return refuse("needs SQLite 3.31.0 or later, but this is ", api->libversion());
  }
  const std::shared_ptr<const void> lease = scales::AdoptSqlite(api);
  if (!lease) return refuse("another copy of SQLite is using this file; ", "load a copy of it");
  char* unread = nullptr;
  const int code = scales::Guard("sqlite-scales", error != nullptr ? error : &unread,
                                 [&] { scales::RegisterAll(db, lease); });
  sqlite3_free(unread);
  return code;
} catch (const std::bad_alloc&) {
  return SQLITE_NOMEM;
}
