#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/vocabulary.h"

namespace scales {

// What a count's two strings are. The values are stored.
enum CountKind : uint16_t {
  kTotalCount = 0,          // One of the names below, and "".
  kWordCount = 1,           // A word and its part of speech ("X" if untagged).
  kModifierCount = 2,       // An adjective or adverb, and an adverb that modifies it.
  kRatingCount = 3,         // An adjective or adverb that is not negated, and its text's rating.
  kPredicateCount = 4,      // An adjective used as a predicate, and "".
  kFirstPatternCount = 16,  // Plus a pattern's index: its x and y.
};

inline constexpr std::string_view kDocumentTotal = "documents";
inline constexpr std::string_view kRatedTotal = "rated_documents";
inline constexpr std::string_view kEmptyTotal = "empty_documents";
inline constexpr std::string_view kInvalidTotal = "invalid_utf8_documents";
inline constexpr std::string_view kSentenceTotal = "sentences";
inline constexpr std::string_view kWordTotal = "words";

struct CountRow {
  uint16_t kind = 0;
  std::string_view first;
  std::string_view second;
  int64_t count = 0;
};

// All that is counted in a corpus. Counts are integers that only add up, so removing a document,
// merging shards and splitting work among threads are all exact.
class Counts {
 public:
  void Add(const CountRow& row);
  void Add(const Counts& other);
  int64_t Get(uint16_t kind, std::string_view first, std::string_view second = "") const;

  // The rows that are not zero, by kind, first and second. Valid until the next Add.
  std::vector<CountRow> Rows() const;

 private:
  void AddToKey(std::string_view key, int64_t count);

  Vocabulary keys_;  // The kind in two bytes, high first; first; a NUL; second.
  std::vector<int64_t> values_;
  std::string scratch_;
};

}  // namespace scales
