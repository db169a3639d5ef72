// The stored form of a parse, which is kept beside its text. Numbers and strings are those of
// core/base/bytes.h. Sentences follow one another to the end of the blob:
//
//   number   twice the count of tokens, plus 1 if there is a given tree
//   string   the given tree, if there is one
//   tokens
//
// A token is 32 bits, low byte first, and then whatever did not fit in them:
//
//   bits  0-4   Pos
//         5-10  Tag
//        11-16  Relation
//        17-18  bytes between the previous token of the document and this one
//        19-23  length in bytes
//        24-30  head: 0 for none, 2d - 1 for d tokens to the left, 2d for d tokens to the right
//        31     set if the word is not the token's text with A-Z lowered
//   number      for each of gap, length and head whose bits are all set, in that order: its value
//   string      the word, if bit 31 is set
#pragma once

#include <string>
#include <string_view>

#include "core/text/sentence.h"

namespace scales {

// The tokens must lie inside `text`, in order and without overlap.
std::string EncodeParse(std::string_view text, const Document& document);

// Throws Corrupt if `bytes` is cut short, does not fit `text`, or has a cycle of heads.
Document DecodeParse(std::string_view text, std::string_view bytes);

}  // namespace scales
