#include "tools/train_parser/xz_file.h"

#include <cstdio>

#include "core/base/error.h"

namespace scales {

std::string ReadXz(const std::filesystem::path& path, size_t most_bytes) {
  std::string command = "xz --decompress --stdout < '";
  for (const char c : path.string()) command += c == '\'' ? "'\\''" : std::string(1, c);
  FILE* pipe = popen((command + "'").c_str(), "r");
  if (pipe == nullptr) throw Error("cannot start xz");
  std::string bytes;
  char buffer[1 << 16];
  while (bytes.size() <= most_bytes) {
    const size_t size = fread(buffer, 1, sizeof buffer, pipe);
    if (size == 0) break;
    bytes.append(buffer, size);
  }
  const bool failed = pclose(pipe) != 0;
  if (bytes.size() > most_bytes) {
    bytes.resize(bytes.rfind('\n', most_bytes - 1) + 1);
  } else if (failed) {
    throw Error("cannot unpack ", path.string());
  }
  return bytes;
}

}  // namespace scales
