#pragma once

#include <istream>
#include <string>
#include <string_view>

#include "core/base/error.h"
#include "core/base/monitor.h"

namespace scales {

// Reads a user's UTF-8 file by lines, so that every import takes the same line ends and names the
// line in its errors.
class LineReader {
 public:
  static constexpr size_t kMaxLineBytes = 16 << 20;

  LineReader(std::istream& in, Monitor& monitor) : in_(in), monitor_(monitor) {}

  // The next line, without its LF, CRLF or CR or a byte order mark. False at the end.
  bool Next(std::string& line);

  size_t line_number() const { return line_number_; }

  template <typename... Parts>
  [[noreturn]] void Fail(const Parts&... cause) const {
    throw Error("line ", line_number_, ": ", cause...);
  }

 private:
  std::istream& in_;
  Monitor& monitor_;
  size_t line_number_ = 0;
};

}  // namespace scales
