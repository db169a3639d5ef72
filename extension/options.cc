#include "extension/options.h"

#include <cmath>

#include "core/base/error.h"

namespace scales {

std::optional<int64_t> WholeNumber(const Json& value, int64_t least, int64_t most) {
  if (!value.is_number()) return std::nullopt;
  const auto real = value.get<double>();
  if (real != std::floor(real) || std::abs(real) >= 0x1p63) return std::nullopt;
  const auto whole = value.get<int64_t>();
  return whole >= least && whole <= most ? std::optional(whole) : std::nullopt;
}

Options::Options(std::string_view text) {
  if (text.empty()) return;
  json_ = ParseJson(text, "options");
  if (!json_.is_object()) throw Error("options must be a JSON object, such as {\"prior\": false}");
}

const Json* Options::Raw(std::string_view key) {
  if (std::ranges::count(asked_, key) == 0) asked_.push_back(key);
  if (json_.empty()) return nullptr;
  const auto found = json_.find(std::string(key));
  return found == json_.end() || found->is_null() ? nullptr : &*found;
}

// SQLite's json_object() writes true and false as 1 and 0.
std::optional<bool> Options::Flag(std::string_view key) {
  const Json* value = Raw(key);
  if (value == nullptr) return std::nullopt;
  if (value->is_boolean()) return value->get<bool>();
  if (const auto bit = WholeNumber(*value, 0, 1)) return bit == 1;
  Reject(key, "true or false");
}

std::optional<int64_t> Options::Integer(std::string_view key, int64_t least, int64_t most) {
  const Json* value = Raw(key);
  if (value == nullptr) return std::nullopt;
  if (const auto whole = WholeNumber(*value, least, most)) return whole;
  Reject(key, Concat("a whole number from ", least, " to ", most));
}

std::optional<double> Options::Number(std::string_view key, double least, double most) {
  const Json* value = Raw(key);
  if (value == nullptr) return std::nullopt;
  if (value->is_number() && *value >= least && *value <= most) return value->get<double>();
  Reject(key, Concat("a number from ", least, " to ", most));
}

std::optional<std::string> Options::Text(std::string_view key) {
  const Json* value = Raw(key);
  if (value == nullptr) return std::nullopt;
  if (value->is_string()) return value->get<std::string>();
  Reject(key, "text");
}

std::vector<std::string> Options::Words(std::string_view key) {
  const Json* value = Raw(key);
  if (value == nullptr) return {};
  std::vector<std::string> words = WordsOf(*value, Concat("option \"", key, '"'));
  if (words.empty()) Reject(key, "a list of at least one word");
  return words;
}

void Options::Reject(std::string_view key, std::string_view expected) const {
  throw Error("option \"", key, "\" must be ", expected, ", not ",
              Quoted(Dump(json_.at(std::string(key)))));
}

void Options::Finish() const {
  for (const auto& item : json_.items()) {
    if (std::ranges::count(asked_, item.key()) > 0) continue;
    const bool by_method = std::ranges::count(asked_, "method") > 0;
    throw Error("unknown option ", Quoted(item.key()), "; valid options",
                by_method ? " for this method" : "", " are ", Join(asked_, ", "));
  }
}

}  // namespace scales
