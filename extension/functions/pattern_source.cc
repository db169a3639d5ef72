#include "core/base/embed.h"
#include "extension/functions/corpus_functions.h"
#include "extension/model_store.h"

SCALES_EMBED(PatternsSql, "sql/patterns.sql")

namespace scales {
namespace {

std::vector<Pattern> SelectPatterns(sqlite3* db, std::string_view sql) {
  Statement select(db, sql);
  std::vector<Pattern> patterns;
  while (select.Step()) {
    if (patterns.size() == kMaxStoredPatterns)
      throw TooBig("there are over ", kMaxStoredPatterns, " patterns");
    patterns.push_back({std::string(select.Text(0)), PatternKindNamed(select.Text(1)),
                        std::string(select.Text(2))});
  }
  return patterns;
}

}  // namespace

std::vector<Pattern> DefaultPatterns(sqlite3* db) { return SelectPatterns(db, PatternsSql()); }

std::vector<Pattern> PatternsFromTable(sqlite3* db, std::string_view name) {
  for (const auto& [schema, table] : ReadingsOfTableName(name)) {
    for (const char* source : {"p.source", "'user'"}) {
      const std::string sql =
          Corpus(db, schema, table)
              .Expand(Concat("SELECT p.pattern, p.kind, ", source, " FROM {} p"));
      if (!CanPrepare(db, sql)) continue;
      std::vector<Pattern> patterns = SelectPatterns(db, sql);
      if (patterns.empty()) throw Error("the pattern table ", Quoted(name), " is empty");
      return patterns;
    }
  }
  throw Error("no table named ", Quoted(name), " has the columns pattern and kind");
}

}  // namespace scales
