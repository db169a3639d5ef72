#include "core/base/line_reader.h"

namespace scales {

bool LineReader::Next(std::string& line) {
  std::streambuf& buffer = *in_.rdbuf();
  if (buffer.sgetc() == EOF) return false;
  monitor_.Poll();
  ++line_number_;
  line.clear();
  int c = buffer.sbumpc();
  for (; c != EOF && c != '\n' && c != '\r'; c = buffer.sbumpc()) {
    if (line.size() == kMaxLineBytes) throw TooBig("line ", line_number_, " is over 16 MB");
    line.push_back(static_cast<char>(c));
  }
  if (c == '\r' && buffer.sgetc() == '\n') buffer.sbumpc();
  if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
  if (line_number_ == 1 && line.find('\0') != std::string::npos) {
    Fail("this is not UTF-8 text; unpack the file, or save it as UTF-8");
  }
  return true;
}

}  // namespace scales
