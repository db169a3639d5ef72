#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace scales {

using Json = nlohmann::ordered_json;

}  // namespace scales

// The library's own version allocates a stack inside a destructor, which aborts the host when
// memory is short. Recursion is safe here, since nesting is limited.
template <>
inline void scales::Json::json_value::destroy(value_t t) {
  if (t == value_t::object) std::default_delete<object_t>()(object);
  if (t == value_t::array) std::default_delete<array_t>()(array);
  if (t == value_t::string) std::default_delete<string_t>()(string);
  if (t == value_t::binary) std::default_delete<binary_t>()(binary);
}

namespace scales {

// The library's own constructor from a list leaks the object if memory runs out half-way.
Json JsonObject(std::initializer_list<std::pair<const char*, Json>> members);

// Throws an Error that names `what` was being read. Nesting and the size of objects are limited.
Json ParseJson(std::string_view text, std::string_view what);

// Bytes that are not UTF-8 become U+FFFD.
std::string Dump(const Json& json);

// The folded words of a JSON array or of comma-separated text, without the blank ones.
std::vector<std::string> WordsOf(const Json& list, std::string_view what);

}  // namespace scales
