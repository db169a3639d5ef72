#include "extension/value.h"

#include <cmath>

namespace scales {

void Value::Return(sqlite3_context* context) const {
  if (const auto* integer = std::get_if<int64_t>(&held_)) {
    sqlite3_result_int64(context, *integer);
  } else if (const auto* real = std::get_if<double>(&held_)) {
    sqlite3_result_double(context, *real);
  } else if (const auto* text = std::get_if<std::string>(&held_)) {
    sqlite3_result_text64(context, text->data(), text->size(), SQLITE_TRANSIENT, SQLITE_UTF8);
  } else if (const auto* blob = std::get_if<Bytes>(&held_)) {
    sqlite3_result_blob64(context, blob->bytes.data(), blob->bytes.size(), SQLITE_TRANSIENT);
  } else {
    sqlite3_result_null(context);
  }
}

double Rounded(double estimate) { return std::round(estimate * 1e4) / 1e4 + 0.0; }

std::optional<double> Rounded(std::optional<double> estimate) {
  return estimate ? std::optional(Rounded(*estimate)) : std::nullopt;
}

}  // namespace scales
