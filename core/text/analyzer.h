#pragma once

#include <string_view>

#include "core/base/monitor.h"
#include "core/text/sentence.h"

namespace scales {

inline constexpr size_t kMaxDocumentBytes = 16 << 20;

// Segments, tags and parses English in time linear in its length. Bytes that are not UTF-8 part
// words as spaces do. Throws TooBig beyond kMaxDocumentBytes. Thread-safe.
Document Analyze(std::string_view text, Monitor& monitor);

// Gives heads and relations to a sentence that has its words and tags. Thread-safe.
void ParseTagged(Sentence& sentence);

}  // namespace scales
