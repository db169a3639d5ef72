#include "tests/support/database.h"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "core/base/split.h"

namespace scales::test {

Database::Database(const std::string& path, int flags) {
  EXPECT_EQ(sqlite3_open_v2(path.c_str(), &db_, flags, nullptr), SQLITE_OK) << path;
  sqlite3_extended_result_codes(db_, 1);
  sqlite3_db_config(db_, SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION, 1, nullptr);
  char* error = nullptr;
  EXPECT_EQ(sqlite3_load_extension(db_, SCALES_LIBRARY, nullptr, &error), SQLITE_OK) << error;
  sqlite3_free(error);
}

Database::~Database() { EXPECT_EQ(sqlite3_close(db_), SQLITE_OK); }

Outcome Database::Try(const std::string& sql, const Strings& texts) {
  Outcome outcome;
  for (const char* rest = sql.c_str(); *rest != '\0' && outcome.code == SQLITE_OK;) {
    sqlite3_stmt* statement = nullptr;
    outcome.code = sqlite3_prepare_v2(db_, rest, -1, &statement, &rest);
    for (size_t i = 0; statement != nullptr && i < texts.size(); ++i) {
      sqlite3_bind_text64(statement, i + 1, texts[i].data(), texts[i].size(), SQLITE_STATIC,
                          SQLITE_UTF8);
    }
    while (statement != nullptr && sqlite3_step(statement) == SQLITE_ROW) {
      Strings cells;
      for (int i = 0; i < sqlite3_column_count(statement); ++i) {
        const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement, i));
        cells.push_back(text != nullptr ? std::string(text, sqlite3_column_bytes(statement, i))
                                        : "NULL");
      }
      outcome.rows.push_back(Join(cells, "|"));
    }
    if (statement != nullptr) outcome.code = sqlite3_finalize(statement);
    if (outcome.code != SQLITE_OK) outcome.message = sqlite3_errmsg(db_);
  }
  return outcome;
}

Strings Database::Rows(const std::string& sql, const Strings& texts) {
  Outcome outcome = Try(sql, texts);
  EXPECT_EQ(outcome.code, SQLITE_OK) << outcome.message << "\nin: " << sql;
  return std::move(outcome.rows);
}

std::string Database::Text(const std::string& sql, const Strings& texts) {
  return Join(Rows(sql, texts), " ");
}

double Database::Number(const std::string& sql, const Strings& texts) {
  return std::stod(Text(sql, texts));
}

std::string Database::Error(const std::string& sql, const Strings& texts) {
  Outcome outcome = Try(sql, texts);
  EXPECT_NE(outcome.code, SQLITE_OK) << sql;
  return std::move(outcome.message);
}

void Database::LoadReviews() {
  Rows(ReadFile("fixtures/reviews.sql"));
  Rows(
      "CREATE VIRTUAL TABLE stays USING scale_corpus;"
      "INSERT INTO stays(rowid, text, rating) SELECT id, body, stars FROM reviews");
}

TempFolder::TempFolder() {
  std::string path = std::filesystem::temp_directory_path() / "scales-test-XXXXXX";
  EXPECT_NE(mkdtemp(path.data()), nullptr);
  folder_ = path;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string TempFolder::Write(const std::string& name, const std::string& bytes) const {
  std::ofstream(Path(name), std::ios::binary) << bytes;
  return Path(name);
}

std::string ReadFile(const std::filesystem::path& path) {
  std::ifstream in(SCALES_ROOT / path, std::ios::binary);
  EXPECT_TRUE(in.good()) << path;
  std::ostringstream bytes;
  bytes << in.rdbuf();
  return bytes.str();
}

}  // namespace scales::test
