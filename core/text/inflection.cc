#include "core/text/inflection.h"

#include <array>
#include <string>

#include "core/base/split.h"

namespace scales {

std::optional<Inflected> FindInflected(std::string_view word, const Vocabulary& bases) {
  static constexpr std::array<std::array<std::string_view, 3>, 4> kIrregular = {{
      {"good", "better", "best"},
      {"bad", "worse", "worst"},
      {"far", "farther", "farthest"},
      {"far", "further", "furthest"},
  }};
  const auto found = [&](std::string_view base, bool comparative) -> std::optional<Inflected> {
    const auto id = bases.Find(base);
    if (!id) return std::nullopt;
    return Inflected{*id, comparative ? Comparison::kComparative : Comparison::kSuperlative};
  };
  for (const auto& [base, comparative, superlative] : kIrregular) {
    if (word == comparative || word == superlative) return found(base, word == comparative);
  }
  const bool comparative = word.ends_with("er");
  if (word.size() < 5 || (!comparative && !word.ends_with("est"))) return std::nullopt;
  if (IsOneOf(word, "inner outer upper offer number modest earnest forest interest")) {
    return std::nullopt;
  }
  std::string stem(word.substr(0, word.size() - (comparative ? 2 : 3)));
  if (stem.size() < 3) return std::nullopt;
  if (const auto base = found(stem + "e", comparative)) return base;
  if (const auto base = found(stem, comparative)) return base;
  const char last = stem.back();
  stem.pop_back();
  if (last == 'i') return found(stem + "y", comparative);
  return last == stem.back() ? found(stem, comparative) : std::nullopt;
}

}  // namespace scales
