#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "extension/sqlite.h"

namespace scales {

// What a function returns, or one cell of a table function's row.
class Value {
 public:
  struct Bytes {
    std::string bytes;
  };

  Value() = default;
  Value(std::nullopt_t) {}
  template <std::integral Number>
  Value(Number number) : held_(static_cast<int64_t>(number)) {}
  Value(double number) : held_(number) {}
  Value(std::string text) : held_(std::move(text)) {}
  Value(std::string_view text) : held_(std::string(text)) {}
  Value(const char* text) : held_(std::string(text)) {}
  Value(Bytes bytes) : held_(std::move(bytes)) {}
  template <typename Inner>
  Value(const std::optional<Inner>& value) : Value(value ? Value(*value) : Value()) {}

  void Return(sqlite3_context* context) const;

 private:
  std::variant<std::monostate, int64_t, double, std::string, Bytes> held_;
};

// Estimates go out with four decimals, which is more than they are good for and easy to read.
double Rounded(double estimate);
std::optional<double> Rounded(std::optional<double> estimate);

// A table function's rows, cell after cell.
class Rows {
 public:
  template <typename... Cells>
  void Add(Cells&&... cells) {
    (cells_.emplace_back(std::forward<Cells>(cells)), ...);
  }

  // A function with lookups returns only some of its rows, so it says which one each is.
  void Identify(size_t identity) { identities_.push_back(identity); }
  size_t Identity(size_t row) const { return identities_.empty() ? row : identities_[row]; }

  const std::vector<Value>& cells() const { return cells_; }

  void Clear() {
    cells_.clear();
    identities_.clear();
  }

 private:
  std::vector<Value> cells_;
  std::vector<size_t> identities_;
};

}  // namespace scales
