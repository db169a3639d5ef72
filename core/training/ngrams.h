#pragma once

#include <istream>

#include "core/model/counts.h"
#include "core/patterns/pattern_set.h"

namespace scales {

// The lines read from n-gram files. Their pattern counts cannot be made again from the documents.
inline constexpr std::string_view kNgramTotal = "ngrams";

// Counts from lines of words, a tab and a count, as in Web 1T: single words give word counts,
// longer n-grams pattern counts, and pairs also the counts of modifiers. An error names the line.
Counts ReadNgrams(std::istream& in, const PatternSet& patterns, Monitor& monitor);

}  // namespace scales
