// The manual's examples: an sql block must run, and print the text block that follows it, if any.
#include "core/base/split.h"
#include "tests/support/database.h"

namespace scales::test {
namespace {

// Returns the number of examples.
int RunExamples(const std::string& page) {
  constexpr std::string_view kSql = "```sql\n";
  constexpr std::string_view kOutput = "```\n```text\n";
  Database db;
  db.Rows(ReadFile("fixtures/reviews.sql"));
  const std::string text = ReadFile(page);
  int examples = 0;
  for (size_t at = text.find(kSql); at != std::string::npos; at = text.find(kSql, at), ++examples) {
    const auto block_after = [&](std::string_view opening) {
      const size_t begin = at + opening.size();
      at = text.find("```", begin);
      return text.substr(begin, at - begin);
    };
    std::string sql = block_after(kSql);
    if (sql.starts_with(".load")) sql.erase(0, sql.find('\n'));
    const std::string printed = Join(db.Rows(sql), "\n") + '\n';
    if (text.compare(at, kOutput.size(), kOutput) == 0) {
      EXPECT_EQ(printed, block_after(kOutput)) << page << ": " << sql;
    }
  }
  return examples;
}

TEST(Manual, HasExamplesThatPrintWhatItSays) {
  for (const char* page : {"README.md", "docs/tutorial.md", "docs/reference.md"})
    EXPECT_GT(RunExamples(page), 0) << page;
}

TEST(Manual, HasAHeadingForEveryFunction) {
  Database db;
  const Strings names = db.Rows(
      "SELECT name FROM (SELECT name FROM pragma_function_list UNION "
      "SELECT name FROM pragma_module_list) WHERE name GLOB 'scale*' OR name GLOB 'iqap*'");
  EXPECT_GE(names.size(), 20U);
  const std::string reference = ReadFile("docs/reference.md");
  for (const std::string& name : names)
    EXPECT_NE(reference.find("### `" + name), std::string::npos) << name;
}

}  // namespace
}  // namespace scales::test
