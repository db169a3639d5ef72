#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>

#include "extension/statement.h"

namespace scales {

inline constexpr int64_t kFormatVersion = 1;

// No suffix has an underscore, or SQLite would not know the table for a shadow table.
inline constexpr auto kShadowSuffixes = std::to_array<std::string_view>(
    {"config", "documents", "parses", "pending", "retired", "patterns", "counts", "exemplars",
     "vectors", "contexts", "networks", "scales"});

// Keys of the config table.
inline constexpr std::string_view kFormatKey = "format";
// Random, and new whenever what queries read changes. Absent until the corpus is trained.
inline constexpr std::string_view kModelStampKey = "model";
// Random, and new whenever a document that a training may have read changes.
inline constexpr std::string_view kEditStampKey = "edits";
inline constexpr std::string_view kSettingsKey = "settings";
// TrainOptions::drift, or kStaleVectors when the next training must start its vectors afresh.
inline constexpr std::string_view kDriftKey = "drift";
inline constexpr int64_t kStaleVectors = int64_t{1} << 50;

// The shadow tables of one corpus.
class Corpus {
 public:
  using Writer = std::function<void(Corpus&)>;
  static constexpr const char* kWriterPointerType = "scales_writer";

  // An empty schema leaves SQLite to find the tables.
  Corpus(sqlite3* db, std::string schema, std::string name)
      : db_(db), schema_(std::move(schema)), name_(std::move(name)) {}

  // The corpus that a user calls `name` or `schema.name`. Throws if there is none, or if its format
  // is not ours.
  static Corpus Find(sqlite3* db, std::string_view name);

  sqlite3* db() const { return db_; }
  const std::string& name() const { return name_; }

  // In `sql`, {suffix} stands for a shadow table, and {} for the corpus itself.
  std::string Expand(std::string_view sql) const;
  // Throws Corrupt if a table or column is missing.
  Statement Prepare(std::string_view sql) const;

  void Create();
  void CheckFormat() const;
  // So that long work is not done in vain.
  void CheckWritable() const;

  std::optional<int64_t> GetInteger(std::string_view key) const;
  std::string GetText(std::string_view key) const;
  template <typename Value>
  void Set(std::string_view key, const Value& value) {
    Prepare("REPLACE INTO {config} VALUES (?, ?)").Run(key, value);
  }
  void Restamp(std::string_view key);

  // Runs `writer` inside one INSERT on the corpus, so that SQLite keeps all of its writes or none,
  // even on an interrupt or within the caller's own statement.
  void Publish(const Writer& writer);

 private:
  sqlite3* db_;
  std::string schema_;
  std::string name_;
};

// Whether SQLite can prepare `sql`. Failures that are not the SQL's own are thrown.
bool CanPrepare(sqlite3* db, std::string_view sql);

// The ways to read a user's `name` or `schema.name`, as schema and table.
std::vector<std::pair<std::string, std::string>> ReadingsOfTableName(std::string_view name);

}  // namespace scales
