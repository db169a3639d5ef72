#include "core/vectors/vector_file.h"

#include <gmock/gmock.h>

#include <cmath>
#include <sstream>

#include "core/base/error.h"
#include "core/vectors/stored_floats.h"

namespace scales {
namespace {

// The table as "name=1,2, name=3,4, ", or the error's message.
std::string DescribeFile(const std::string& bytes) {
  std::istringstream in(bytes);
  Monitor monitor;
  try {
    const VectorTable table = ReadVectorFile(in, monitor);
    EXPECT_EQ(table.counts.size(), table.vectors.rows());
    std::string text;
    for (uint32_t row = 0; row < table.names.size(); ++row) {
      text += Concat(table.names[row], "=");
      for (const float value : table.vectors[row]) text += Concat(value, ",");
      text += " ";
    }
    return text;
  } catch (const Error& error) {
    return error.what();
  }
}

std::string BinaryEntry(std::string name, const std::vector<float>& values) {
  AppendWeights(name += ' ', values);
  return name;
}

TEST(VectorFileTest, ReadsEveryFormOfTheSameVectors) {
  const std::string good = BinaryEntry("good", {0.1, -0.2});
  const std::string bad = BinaryEntry("bad", {3, 0});
  const std::vector<std::string> files = {
      "2 2\ngood 0.1 -0.2\nbad 3 0\n",
      "good 0.1 -0.2\nbad 3 0",
      "\xEF\xBB\xBF\r\n2 2 \r\n\r\ngood 0.1 -0.2 \r\nbad 3 0 \r\n\r\n",
      "Good\t+1e-1\t-.2\rgood\t7\t7\r  BAD  3.0 1e-60\r",
      Concat("2 2\n", good, "\n", bad, "\n"),
      Concat("2 2\n", good, bad)};
  for (const std::string& file : files) EXPECT_EQ(DescribeFile(file), "good=0.1,-0.2, bad=3,0, ");
}

TEST(VectorFileTest, ReadsOddNames) {
  EXPECT_EQ(DescribeFile("New York 1 2\n. . . 3 4\n1999 5 6\n"),
            "new york=1,2, . . .=3,4, 1999=5,6, ");
  EXPECT_EQ(DescribeFile("3 1\ncaf\xC3 1\n\u00A0 2\ncaf 3\n"), "caf\uFFFD=1, caf=3, ");
}

TEST(VectorFileTest, NamesThePlaceOfAnError) {
  const std::string entry = BinaryEntry("a", {1, 2});
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"\n", "the file has no vectors"},
      {"a,1,2\n", "line 1: expected the number of vectors"},
      {"a 1 2\nb 1\n", "line 2: expected a word and 2 numbers, but found 1"},
      {"a 1 2\n\nb 1 2 3\n", "line 3: expected a word and 2 numbers, but found 3"},
      {"1 3\na 1 2\n", "line 2: expected a word and 3 numbers"},
      {"1 1\na 1 2\n", "line 2: expected a word and 1 numbers"},
      {"1 2\na 0,5 2\n", "is not a number"},
      {"a 1 nan\n", "line 1: a value is NaN"},
      {"a 1 1e50\n", "line 1: a value is NaN, infinite or too large"},
      {"na\xEFve 1 2\n", "line 1: the word is not UTF-8"},
      {"999999999999 2\na 1 2\n", "line 1: the header promises 999999999999 vectors"},
      {"1 2\na 1 2\nb 1 2\n", "but the file has 2"},
      {"1 4097\n", "over the limit of 4096"},
      {"2 2\n" + entry, "entry 2: the file ends"},
      {Concat("1 2\n", entry, entry), "entry 2: the header promises only 1"},
      {"1 2\n" + BinaryEntry("a", {1, NAN}), "entry 1: a value is NaN"}};
  for (const auto& [file, message] : cases) {
    EXPECT_THAT(DescribeFile(file), testing::HasSubstr(message));
  }
}

}  // namespace
}  // namespace scales
