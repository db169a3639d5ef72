#include "core/text/normalize.h"

#include "core/text/unicode.h"

namespace scales {
namespace {

bool IsContractedNot(std::string_view word) { return word == "n't" || word == "nt"; }

}  // namespace

std::string NormalizeWord(std::string_view form, std::string_view next_form) {
  std::string word = Fold(form);
  if (word.empty()) return std::string(form);
  if (IsContractedNot(word)) return "not";
  if ((word == "ca" || word == "wo") && IsContractedNot(Fold(next_form))) {
    return word == "ca" ? "can" : "will";
  }
  return word;
}

}  // namespace scales
