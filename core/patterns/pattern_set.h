#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/base/monitor.h"
#include "core/text/sentence.h"

namespace scales {

// What a match says of its words x and y.
enum class PatternKind : uint8_t {
  kWeakStrong,   // "weak-strong": y is the stronger.
  kStrongWeak,   // "strong-weak": x is the stronger.
  kScalemates,   // "scalemates": they share a scale.
  kOrientation,  // "orientation": if they are opposites, x is the positive one.
  kOpposites,    // "opposites": they lie on opposite sides.
};

std::string_view NameOf(PatternKind kind);
// Throws an Error that lists the names.
PatternKind PatternKindNamed(std::string_view name);

// A row of sql/patterns.sql, or of a user's table.
struct Pattern {
  std::string text;  // Words around the slots x and y, or a Tregex that captures =x and =y.
  PatternKind kind = PatternKind::kWeakStrong;
  std::string source;

  bool operator==(const Pattern&) const = default;
};

struct PatternMatch {
  uint32_t pattern = 0;  // An index into the set.
  int x = 0;             // Indexes into the sentence's tokens.
  int y = 0;
};

// Patterns compiled to be matched together in one pass. Thread-safe.
class PatternSet {
 public:
  // Throws an Error that quotes a malformed pattern.
  explicit PatternSet(std::vector<Pattern> patterns);
  ~PatternSet();

  const std::vector<Pattern>& patterns() const { return patterns_; }

  // Matches whose slots hold two different adjectives, or two different adverbs. A Tregex match is
  // left out when it only repeats what an earlier match says of the same two tokens.
  std::vector<PatternMatch> Match(const Sentence& sentence, Monitor& monitor) const;

  // Word patterns that span the whole of an untagged n-gram; the slots take any words.
  std::vector<PatternMatch> MatchNgram(std::span<const std::string> words) const;

 private:
  struct Compiled;

  std::vector<Pattern> patterns_;
  std::unique_ptr<const Compiled> compiled_;
};

}  // namespace scales
