#include "core/model/counts.h"

#include <algorithm>

#include "core/base/error.h"

namespace scales {
namespace {

void WriteKey(const CountRow& row, std::string& key) {
  key.assign({static_cast<char>(row.kind >> 8), static_cast<char>(row.kind)});
  key.append(row.first).append(1, '\0').append(row.second);
}

}  // namespace

void Counts::AddToKey(std::string_view key, int64_t count) {
  const uint32_t id = keys_.Add(key);
  if (id == values_.size()) values_.push_back(0);
  if (__builtin_add_overflow(values_[id], count, &values_[id])) {
    throw TooBig("a count does not fit in 64 bits");
  }
}

void Counts::Add(const CountRow& row) {
  WriteKey(row, scratch_);
  AddToKey(scratch_, row.count);
}

void Counts::Add(const Counts& other) {
  for (uint32_t id = 0; id < other.keys_.size(); ++id) AddToKey(other.keys_[id], other.values_[id]);
}

int64_t Counts::Get(uint16_t kind, std::string_view first, std::string_view second) const {
  std::string key;
  WriteKey({kind, first, second}, key);
  const auto id = keys_.Find(key);
  return id ? values_[*id] : 0;
}

std::vector<CountRow> Counts::Rows() const {
  std::vector<std::pair<std::string_view, int64_t>> entries;
  for (uint32_t id = 0; id < keys_.size(); ++id) {
    if (values_[id] != 0) entries.emplace_back(keys_[id], values_[id]);
  }
  // Stored counts arrive in order, so only what was added after them needs sorting.
  const auto unsorted = std::is_sorted_until(entries.begin(), entries.end());
  std::sort(unsorted, entries.end());
  std::inplace_merge(entries.begin(), unsorted, entries.end());

  std::vector<CountRow> rows;
  rows.reserve(entries.size());
  for (const auto& [key, count] : entries) {
    const uint16_t kind = static_cast<uint8_t>(key[0]) << 8 | static_cast<uint8_t>(key[1]);
    const size_t gap = key.find('\0', 2);
    rows.push_back({kind, key.substr(2, gap - 2), key.substr(gap + 1), count});
  }
  return rows;
}

}  // namespace scales
