#include "extension/corpus.h"

#include "core/base/embed.h"

SCALES_EMBED(SchemaSql, "sql/schema.sql")

namespace scales {

bool CanPrepare(sqlite3* db, std::string_view sql) {
  try {
    const Statement probe(db, sql);
    return true;
  } catch (const SqliteError& error) {
    if (error.code() != SQLITE_ERROR) throw;
    return false;
  }
}

std::vector<std::pair<std::string, std::string>> ReadingsOfTableName(std::string_view name) {
  std::vector<std::pair<std::string, std::string>> readings;
  readings.emplace_back("", name);
  if (const size_t dot = name.find('.'); dot != std::string_view::npos) {
    readings.emplace_back(name.substr(0, dot), name.substr(dot + 1));
  }
  return readings;
}

Corpus Corpus::Find(sqlite3* db, std::string_view name) {
  bool is_table = false;
  for (auto& [schema, table] : ReadingsOfTableName(name)) {
    Corpus corpus(db, std::move(schema), std::move(table));
    if (CanPrepare(db, corpus.Expand("SELECT c.text, c.rating, c.scales_writer FROM {} c"))) {
      corpus.CheckFormat();
      return corpus;
    }
    is_table = is_table || CanPrepare(db, corpus.Expand("SELECT 1 FROM {}"));
  }
  if (is_table) throw Error(Quoted(name), " is not a scale_corpus table");
  if (name.starts_with('{')) {
    throw Error(
        "options were given where the corpus goes; put NULL before them for built-in English");
  }
  throw Error("no corpus is named ", Quoted(name),
              "; make one with CREATE VIRTUAL TABLE ... USING scale_corpus");
}

std::string Corpus::Expand(std::string_view sql) const {
  std::string expanded;
  for (size_t open = sql.find('{'); open != std::string_view::npos; open = sql.find('{')) {
    const size_t close = sql.find('}', open);
    const std::string suffix(sql.substr(open + 1, close - open - 1));
    expanded += sql.substr(0, open);
    if (!schema_.empty()) expanded += QuoteIdentifier(schema_) + '.';
    expanded += QuoteIdentifier(suffix.empty() ? name_ : name_ + '_' + suffix);
    sql.remove_prefix(close + 1);
  }
  return expanded.append(sql);
}

Statement Corpus::Prepare(std::string_view sql) const {
  try {
    return {db_, Expand(sql)};
  } catch (const SqliteError& error) {
    if (error.code() != SQLITE_ERROR) throw;
    throw Corrupt(error.what());
  }
}

void Corpus::Create() {
  const std::string_view schema = SchemaSql();
  const std::string sql = Expand(schema.substr(schema.find("CREATE")));
  Check(db_, sqlite3_exec(db_, sql.c_str(), nullptr, nullptr, nullptr));
  Set(kFormatKey, kFormatVersion);
  Restamp(kEditStampKey);
}

void Corpus::CheckFormat() const {
  const int64_t format = GetInteger(kFormatKey).value_or(0);
  if (format > kFormatVersion) {
    throw Error("corpus ", Quoted(name_), " has format ", format,
                ", but this release reads format ", kFormatVersion, "; load a newer sqlite-scales");
  }
  if (format < 1) throw Corrupt("the format version is missing");
}

void Corpus::CheckWritable() const { Prepare("DELETE FROM {config} WHERE 0").Run(); }

std::optional<int64_t> Corpus::GetInteger(std::string_view key) const {
  Statement select = Prepare("SELECT value FROM {config} WHERE key = ?");
  if (!select.Bind(key).Step()) return std::nullopt;
  if (select.Type(0) != SQLITE_INTEGER) throw Corrupt("the stored ", key, " is not an integer");
  return select.Integer(0);
}

std::string Corpus::GetText(std::string_view key) const {
  Statement select = Prepare("SELECT value FROM {config} WHERE key = ?");
  return std::string(select.Bind(key).Step() ? select.Text(0) : "");
}

void Corpus::Restamp(std::string_view key) {
  int64_t stamp = 0;
  sqlite3_randomness(sizeof stamp, &stamp);
  Set(key, stamp);
}

void Corpus::Publish(const Writer& writer) {
  const KeepLastRowid keep(db_);
  // An exception cannot cross SQLite, so the writer's own is carried round it.
  std::exception_ptr failure;
  Writer carried = [&](Corpus& corpus) {
    try {
      writer(corpus);
    } catch (...) {
      failure = std::current_exception();
      throw;
    }
  };
  // SELECT, unlike VALUES, gets a statement journal.
  Statement insert = Prepare("INSERT INTO {}(scales_writer) SELECT ?");
  Check(db_, sqlite3_bind_pointer(insert.get(), 1, &carried, kWriterPointerType, nullptr));
  const int code = sqlite3_step(insert.get());
  if (failure) std::rethrow_exception(failure);
  if (code != SQLITE_DONE) Check(db_, code);
}

}  // namespace scales
