#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace scales {

// The pieces between any of the separators, without the empty ones.
inline std::vector<std::string_view> Split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const size_t end = std::min(text.find_first_of(separators), text.size());
    if (end > 0) pieces.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

template <typename Pieces>
std::string Join(const Pieces& pieces, std::string_view separator) {
  std::string joined;
  for (const auto& piece : pieces) joined.append(separator).append(piece);
  return joined.erase(0, separator.size());
}

// Whether `word` is one of those in `list`, which parts them by single spaces.
constexpr bool IsOneOf(std::string_view word, std::string_view list) {
  if (word.empty()) return false;
  for (size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
    const size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

}  // namespace scales
