#include "core/base/error.h"

namespace scales {

std::string Quoted(std::string_view text) {
  size_t length = 60;
  if (text.size() <= length) return Concat('\'', text, '\'');
  while (length > 0 && (text[length] & 0xC0) == 0x80) --length;
  return Concat('\'', text.substr(0, length), "...'");
}

}  // namespace scales
