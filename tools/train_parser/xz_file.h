#pragma once

#include <filesystem>
#include <string>

namespace scales {

// The start of an .xz file, unpacked by the xz program: whole lines, at most `most_bytes`.
std::string ReadXz(const std::filesystem::path& path, size_t most_bytes = SIZE_MAX);

}  // namespace scales
