#include "core/patterns/pattern_set.h"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "core/base/error.h"
#include "core/patterns/tree_patterns.h"
#include "core/patterns/word_patterns.h"

namespace scales {
namespace {

constexpr auto kKindNames = std::to_array<std::string_view>(
    {"weak-strong", "strong-weak", "scalemates", "orientation", "opposites"});

bool IsTreePattern(std::string_view text) { return text.find_first_of("<>=") != text.npos; }

// The same for any two matches that say the same thing.
std::tuple<PatternKind, int, int> ClaimOf(PatternKind kind, const PatternMatch& match) {
  if (kind == PatternKind::kStrongWeak) return {PatternKind::kWeakStrong, match.y, match.x};
  const bool mutual = kind == PatternKind::kScalemates || kind == PatternKind::kOpposites;
  if (mutual && match.y < match.x) return {kind, match.y, match.x};
  return {kind, match.x, match.y};
}

}  // namespace

std::string_view NameOf(PatternKind kind) { return kKindNames[static_cast<size_t>(kind)]; }

PatternKind PatternKindNamed(std::string_view name) {
  const auto found = std::ranges::find(kKindNames, name);
  if (found != kKindNames.end()) return static_cast<PatternKind>(found - kKindNames.begin());
  std::string names;
  for (const std::string_view known : kKindNames) names += Concat(names.empty() ? "" : ", ", known);
  throw Error("unknown pattern kind ", Quoted(name), "; the kinds are ", names);
}

struct PatternSet::Compiled {
  WordPatterns words;
  TreePatterns trees;
};

PatternSet::PatternSet(std::vector<Pattern> patterns) : patterns_(std::move(patterns)) {
  auto compiled = std::make_unique<Compiled>();
  for (uint32_t index = 0; index < patterns_.size(); ++index) {
    const Pattern& pattern = patterns_[index];
    try {
      if (IsTreePattern(pattern.text)) {
        compiled->trees.Add(index, pattern);
      } else {
        compiled->words.Add(index, pattern);
      }
    } catch (const TooBig& error) {
      throw TooBig("pattern ", Quoted(pattern.text), ": ", error.what());
    } catch (const Error& error) {
      throw Error("pattern ", Quoted(pattern.text), ": ", error.what());
    }
  }
  compiled_ = std::move(compiled);
}

PatternSet::~PatternSet() = default;

std::vector<PatternMatch> PatternSet::Match(const Sentence& sentence, Monitor& monitor) const {
  std::vector<PatternMatch> matches = compiled_->words.Match(sentence);
  const std::vector<PatternMatch> structural = compiled_->trees.Match(sentence, monitor);
  if (structural.empty()) return matches;
  std::set<std::tuple<PatternKind, int, int>> claims;
  const auto is_news = [&](const PatternMatch& match) {
    return claims.insert(ClaimOf(patterns_[match.pattern].kind, match)).second;
  };
  for (const PatternMatch& match : matches) is_news(match);
  for (const PatternMatch& match : structural) {
    if (is_news(match)) matches.push_back(match);
  }
  return matches;
}

std::vector<PatternMatch> PatternSet::MatchNgram(std::span<const std::string> words) const {
  return compiled_->words.MatchNgram(words);
}

}  // namespace scales
