#include "core/vectors/word_spool.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "core/base/packed_numbers.h"
#include "core/vectors/contexts.h"

namespace scales {

std::vector<uint32_t> AssignRows(std::span<const int64_t> counts,
                                 const std::function<std::string(size_t)>& name, RowLimits limits,
                                 VectorTable& table, Monitor& monitor) {
  constexpr size_t kNamesPerPoll = 4096;
  std::vector<uint32_t> rows(counts.size(), kNoRow);
  std::vector<std::pair<int64_t, uint32_t>> waiting;  // A heap of (count, ~index).
  for (uint32_t i = 0; i < counts.size(); ++i) {
    if (i % kNamesPerPoll == 0) monitor.Poll();
    if (table.names.size() > 0) rows[i] = table.names.Find(name(i)).value_or(kNoRow);
    if (rows[i] != kNoRow || counts[i] < limits.min_count) continue;
    waiting.emplace_back(counts[i], ~i);
    std::ranges::push_heap(waiting);
  }
  for (; !waiting.empty() && table.names.size() < limits.max_rows; waiting.pop_back()) {
    if (waiting.size() % kNamesPerPoll == 0) monitor.Poll();
    std::ranges::pop_heap(waiting);
    const uint32_t i = ~waiting.back().second;
    rows[i] = table.names.Add(name(i));
  }
  table.counts.resize(table.names.size());
  for (size_t i = 0; i < counts.size(); ++i) {
    if (rows[i] != kNoRow) table.counts[rows[i]] += counts[i];
  }
  return rows;
}

int MinCountFor(int64_t words) {
  if (words < 20'000) return 1;
  if (words < 500'000) return 2;
  return words < 5'000'000 ? 3 : 5;
}

void WordSpool::DescribeText(const Sentence&, std::span<const uint32_t> codes,
                             std::vector<uint32_t>& numbers) {
  std::ranges::remove_copy(codes, std::back_inserter(numbers), kSkipped);
  numbers.push_back(kSentenceEnd);
}

void WordSpool::Add(std::span<const Document> batch, WorkerPool& pool) {
  constexpr size_t kGroupTokens = 2048;
  constexpr size_t kGroupsAtOnce = 32;
  std::vector<Group> groups(1);
  for (const Document& document : batch) {
    for (const Sentence& sentence : document) {
      groups.back().sentences.push_back(&sentence);
      groups.back().tokens += sentence.tokens.size();
      if (groups.back().tokens < kGroupTokens) continue;
      if (groups.size() == kGroupsAtOnce) {
        AddGroups(groups, pool);
        groups.clear();
      }
      groups.emplace_back();
    }
  }
  AddGroups(groups, pool);
}

void WordSpool::AddGroups(std::span<Group> groups, WorkerPool& pool) {
  pool.Run(groups.size(), [&](size_t i, size_t) {
    for (const Sentence* sentence : groups[i].sentences) {
      for (const Token& token : sentence->tokens) groups[i].codes.push_back(FindCode(token));
    }
  });
  for (Group& group : groups) CountWords(group);
  pool.Run(groups.size(), [&](size_t i, size_t) {
    std::span<const uint32_t> codes = groups[i].codes;
    for (const Sentence* sentence : groups[i].sentences) {
      describe_(*sentence, codes.first(sentence->tokens.size()), groups[i].numbers);
      codes = codes.subspan(sentence->tokens.size());
    }
  });
  for (const Group& group : groups) {
    for (const uint32_t number : group.numbers) {
      record_.push_back(number);
      if (record_.size() == record_size_) EndRecord();
    }
  }
}

uint32_t WordSpool::FindCode(const Token& token) const {
  if (!with_punctuation_ && IsPunctuation(token)) return kSkipped;
  if (token.word.empty() || token.word.size() > kMaxWordBytes) return kUnknown;
  const std::optional<uint32_t> id = words_.Find(token.word);
  return id ? *id + kFirstWord : kNewWord;
}

uint32_t WordSpool::AddWord(std::string_view word) {
  if (words_.size() == kMaxDistinctWords && !words_.Find(word)) return kUnknown;
  const uint32_t id = words_.Add(word);
  counts_.resize(words_.size());
  return id + kFirstWord;
}

void WordSpool::CountWords(Group& group) {
  auto code = group.codes.begin();
  for (const Sentence* sentence : group.sentences) {
    for (const Token& token : sentence->tokens) {
      if (*code == kNewWord) *code = AddWord(token.word);
      if (*code >= kFirstWord) {
        ++counts_[*code - kFirstWord];
        ++total_;
      }
      ++code;
    }
  }
}

std::vector<uint32_t> WordSpool::AssignWordRows(RowLimits limits, VectorTable& table,
                                                Monitor& monitor) const {
  std::vector<uint32_t> rows = AssignRows(
      counts_, [this](size_t id) { return std::string(words_[id]); }, limits, table, monitor);
  rows.insert(rows.begin(), kFirstWord, kNoRow);
  return rows;
}

void WordSpool::EndRecord() {
  if (record_.empty()) return;
  spool_.Append(PackNumbers(record_));
  written_ += record_.size();
  record_.clear();
}

void WordSpool::Read(size_t records_per_chunk, WorkerPool& pool,
                     const std::function<void(const Chunk&)>& visit) {
  EndRecord();
  spool_.Rewind();
  std::vector<std::string> encoded(records_per_chunk);
  std::vector<std::vector<uint32_t>> records(records_per_chunk);
  for (double done = 0;;) {
    size_t count = 0;
    while (count < records_per_chunk && spool_.Next(encoded[count])) ++count;
    if (count == 0) return;
    pool.Run(count, [&](size_t index, size_t) { UnpackNumbers(encoded[index], records[index]); });
    const double begin = done / written_;
    for (size_t i = 0; i < count; ++i) done += records[i].size();
    visit({{records.data(), count}, begin, done / written_});
  }
}

}  // namespace scales
