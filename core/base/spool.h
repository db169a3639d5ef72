#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace scales {

// Records in a nameless temporary file (under $TMPDIR), for work that passes over a corpus more
// than once without holding it in memory. The file goes when the process does. Not thread-safe.
class Spool {
 public:
  Spool();

  // Throws DiskFull. Append every record before the first Rewind.
  void Append(std::string_view record);
  void Rewind();
  // False after the last record.
  bool Next(std::string& record);

 private:
  std::unique_ptr<FILE, int (*)(FILE*)> file_;
};

}  // namespace scales
