#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace scales {

using Json = nlohmann::ordered_json;

// Throws an Error that names `what` was being read. Nesting and the size of objects are limited.
Json ParseJson(std::string_view text, std::string_view what);

// Bytes that are not UTF-8 become U+FFFD.
std::string Dump(const Json& json);

// The folded words of a JSON array or of comma-separated text, without the blank ones.
std::vector<std::string> WordsOf(const Json& list, std::string_view what);

}  // namespace scales
