#include "core/patterns/pattern_set.h"

#include <algorithm>
#include <array>

#include "core/base/error.h"
#include "core/patterns/word_patterns.h"

namespace scales {
namespace {

constexpr auto kKindNames = std::to_array<std::string_view>(
    {"weak-strong", "strong-weak", "scalemates", "orientation", "opposites"});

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
};

PatternSet::PatternSet(std::vector<Pattern> patterns) : patterns_(std::move(patterns)) {
  auto compiled = std::make_unique<Compiled>();
  for (uint32_t index = 0; index < patterns_.size(); ++index) {
    const Pattern& pattern = patterns_[index];
    try {
      compiled->words.Add(index, pattern);
    } catch (const TooBig& error) {
      throw TooBig("pattern ", Quoted(pattern.text), ": ", error.what());
    } catch (const Error& error) {
      throw Error("pattern ", Quoted(pattern.text), ": ", error.what());
    }
  }
  compiled_ = std::move(compiled);
}

PatternSet::~PatternSet() = default;

std::vector<PatternMatch> PatternSet::Match(const Sentence& sentence, Monitor& /*monitor*/) const {
  return compiled_->words.Match(sentence);
}

std::vector<PatternMatch> PatternSet::MatchNgram(std::span<const std::string> words) const {
  return compiled_->words.MatchNgram(words);
}

}  // namespace scales
