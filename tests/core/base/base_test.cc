#include <gtest/gtest.h>

#include <numeric>
#include <sstream>

#include "core/base/bytes.h"
#include "core/base/image.h"
#include "core/base/line_reader.h"
#include "core/base/packed_numbers.h"
#include "core/base/spool.h"
#include "core/base/vocabulary.h"
#include "core/base/worker_pool.h"

namespace scales {
namespace {

TEST(PackedNumbers, KeepEverySizeInEveryPlace) {
  std::vector<uint32_t> numbers;
  std::vector<uint32_t> read = {1};
  for (const uint32_t number : {0U, 255U, 256U, 65535U, 65536U, 1U << 24, UINT32_MAX, 7U, 0U}) {
    UnpackNumbers(PackNumbers(numbers), read);
    EXPECT_EQ(read, numbers);
    numbers.insert(numbers.begin(), number);
  }
}

TEST(Vocabulary, ReadsInPlaceFromAnImageAndStillGrows) {
  Vocabulary written;
  for (uint32_t i = 0; i < 100; ++i) EXPECT_EQ(written.Add(Concat("w", i)), i);
  ImageWriter writer;
  writer(written);
  Vocabulary read;
  ImageReader(writer.bytes())(read);
  EXPECT_EQ(read.Find("w42"), 42U);
  EXPECT_EQ(read.Find("w100"), std::nullopt);
  EXPECT_EQ(read.Add("w100"), 100U);
  EXPECT_EQ(read[7], "w7");
}

TEST(ByteReader, RefusesShortAndOutOfRangeInput) {
  std::string bytes;
  AppendNumber(bytes, 300);
  AppendString(bytes, "text");
  EXPECT_THROW(ByteReader(bytes).Number(299), Corrupt);
  ByteReader cut(std::string_view(bytes).substr(0, 5));
  EXPECT_EQ(cut.Number(), 300U);
  EXPECT_THROW(cut.String(), Corrupt);
}

TEST(LineReader, TakesEveryLineEndAndAByteOrderMark) {
  std::istringstream in("\xEF\xBB\xBFone\r\ntwo\rthree\n\nfive");
  Monitor monitor;
  LineReader reader(in, monitor);
  std::vector<std::string> lines;
  for (std::string line; reader.Next(line);) lines.push_back(line);
  EXPECT_EQ(lines, (std::vector<std::string>{"one", "two", "three", "", "five"}));
}

TEST(Spool, ReplaysItsRecords) {
  Spool spool;
  spool.Append("first");
  spool.Append("");
  for (int pass = 0; pass < 2; ++pass) {
    spool.Rewind();
    std::vector<std::string> records;
    for (std::string record; spool.Next(record);) records.push_back(record);
    EXPECT_EQ(records, (std::vector<std::string>{"first", ""}));
  }
}

TEST(WorkerPool, StopsItsTasksWhenTheCallersOwnWorkFails) {
  Monitor monitor;
  WorkerPool pool(2, monitor);
  std::atomic<bool> begun = false;
  const auto endless = [&](size_t, size_t worker) {
    for (begun = true;; std::this_thread::yield()) pool.MonitorFor(worker).Poll();
  };
  const auto failing = [&] {
    while (!begun) std::this_thread::yield();
    throw TooBig("failed");
  };
  EXPECT_THROW(pool.Run(1, endless, failing), TooBig);
}

TEST(WorkerPool, RethrowsAFailureAndWorksAfterIt) {
  Monitor monitor;
  WorkerPool pool(3, monitor);
  const auto failing = [](size_t index, size_t) {
    if (index == 50) throw TooBig("task");
  };
  EXPECT_THROW(pool.Run(100, failing), TooBig);
  std::vector<int> runs(1000);
  pool.Run(runs.size(), [&](size_t index, size_t) { ++runs[index]; });
  EXPECT_EQ(runs, std::vector<int>(1000, 1));
}

}  // namespace
}  // namespace scales
