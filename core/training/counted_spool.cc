#include "core/training/counted_spool.h"

#include "core/base/bytes.h"

namespace scales {

void CountedSpool::Append(int64_t id, std::string_view parse,
                          std::span<const FoundExemplar> exemplars) {
  record_.clear();
  AppendNumber(record_, id);
  AppendString(record_, parse);
  for (const FoundExemplar& one : exemplars) {
    for (const uint32_t number : {one.pattern, one.begin, one.end}) AppendNumber(record_, number);
    for (const std::string& word : one.words) AppendString(record_, word);
    for (const std::string& contexts : one.contexts) AppendString(record_, contexts);
    AppendString(record_, one.window);
  }
  spool_.Append(record_);
}

bool CountedSpool::Next(CountedDocument& document) {
  if (!spool_.Next(record_)) return false;
  ByteReader reader(record_);
  document.id = static_cast<int64_t>(reader.Number());
  document.parse = reader.String();
  document.exemplars.clear();
  while (!reader.done()) {
    FoundExemplar& one = document.exemplars.emplace_back();
    one.document = document.id;
    for (uint32_t* number : {&one.pattern, &one.begin, &one.end}) *number = reader.Number();
    for (std::string& word : one.words) word = reader.String();
    for (std::string& contexts : one.contexts) contexts = reader.String();
    one.window = reader.String();
  }
  return true;
}

}  // namespace scales
