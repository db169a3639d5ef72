#pragma once

#include <vector>

#include "core/model/counts.h"
#include "core/model/exemplars.h"
#include "core/patterns/pattern_set.h"
#include "core/training/documents.h"

namespace scales {

// Adds what the document holds to `counts`, `sign` times, and returns its exemplars. Removing a
// document counts it again with a sign of -1, so a change here needs a new storage format.
std::vector<FoundExemplar> Tally(const StoredDocument& stored, const Document& document,
                                 const PatternSet& patterns, int sign, Counts& counts,
                                 Monitor& monitor);

}  // namespace scales
