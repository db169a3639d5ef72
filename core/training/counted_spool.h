#pragma once

#include <string>
#include <vector>

#include "core/base/spool.h"
#include "core/model/exemplars.h"

namespace scales {

struct CountedDocument {
  int64_t id = 0;
  std::string parse;
  std::vector<FoundExemplar> exemplars;
};

// What training made of each document, kept on disk until all of it can be stored at once.
class CountedSpool {
 public:
  void Append(int64_t id, std::string_view parse, std::span<const FoundExemplar> exemplars);
  void Rewind() { spool_.Rewind(); }
  bool Next(CountedDocument& document);

 private:
  Spool spool_;
  std::string record_;
};

}  // namespace scales
