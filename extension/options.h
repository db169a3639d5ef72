#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>

#include "core/base/split.h"
#include "extension/json.h"

namespace scales {

// A JSON object of options. The keys that a function asks for are the valid ones, so a key that the
// chosen method would ignore is an error like any other unknown key. A JSON null is an absent key.
class Options {
 public:
  template <typename Choice>
  using Names = std::initializer_list<std::pair<std::string_view, Choice>>;

  // Empty text is no options.
  explicit Options(std::string_view text);

  const Json* Raw(std::string_view key);
  std::optional<bool> Flag(std::string_view key);
  std::optional<int64_t> Integer(std::string_view key, int64_t least, int64_t most);
  std::optional<double> Number(std::string_view key, double least, double most);
  std::optional<std::string> Text(std::string_view key);
  std::vector<std::string> Words(std::string_view key);
  uint64_t Seed() { return Integer("seed", 0, INT64_MAX).value_or(1); }

  // The first of `names` is the default.
  template <typename Choice>
  Choice Choose(std::string_view key, Names<Choice> names) {
    const Json* value = Raw(key);
    std::vector<std::string_view> valid;
    for (const auto& [name, choice] : names) {
      if (value == nullptr || (value->is_string() && value->get_ref<const std::string&>() == name))
        return choice;
      valid.push_back(name);
    }
    Reject(key, "one of " + Join(valid, ", "));
  }

  [[noreturn]] void Reject(std::string_view key, std::string_view expected) const;

  // Call after asking for every valid key.
  void Finish() const;

  Json& json() { return json_; }

 private:
  Json json_;
  std::vector<std::string_view> asked_;
};

// 5.0 is as good as 5.
std::optional<int64_t> WholeNumber(const Json& value, int64_t least, int64_t most);

}  // namespace scales
