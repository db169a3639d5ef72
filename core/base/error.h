// The exceptions of core/. The extension turns each kind into one SQLite result code.
#pragma once

#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>

namespace scales {

template <typename... Parts>
std::string Concat(const Parts&... parts) {
  std::ostringstream out;
  out.exceptions(std::ios::badbit);  // Or a failed allocation would cut the text short unseen.
  out.imbue(std::locale::classic());
  (out << ... << parts);
  return std::move(out).str();
}

// A user's text in quotes for a message, cut short at a character boundary when it is long.
std::string Quoted(std::string_view text);

// The request cannot be met. The message names the cause in the user's terms.
class Error : public std::runtime_error {
 public:
  template <typename... Parts>
  explicit Error(std::string_view first, const Parts&... rest)
      : std::runtime_error(Concat(first, rest...)) {}

  // Says where the fault lies, keeping the kind of error.
  void Prefix(std::string_view place) {
    static_cast<std::runtime_error&>(*this) = std::runtime_error(Concat(place, ": ", what()));
  }
};

// Stored bytes are not what this library wrote.
class Corrupt : public Error {
 public:
  using Error::Error;
};

// The input is beyond a documented limit.
class TooBig : public Error {
 public:
  using Error::Error;
};

class DiskFull : public Error {
 public:
  using Error::Error;
};

class Interrupted : public Error {
 public:
  Interrupted() : Error("interrupted") {}
};

}  // namespace scales
