#include "core/model/pattern_counts.h"

#include "core/base/error.h"

namespace scales {
namespace {

PatternFamily FamilyOf(std::string_view source) {
  if (source == "van-miltenburg") return PatternFamily::kVanMiltenburg;
  if (source == "sheinman") return PatternFamily::kSheinman;
  if (source == "de-melo") return PatternFamily::kDeMelo;
  if (source == "shivade") return PatternFamily::kShivade;
  return source == "scales" ? PatternFamily::kOurs : PatternFamily::kOther;
}

}  // namespace

PatternCounts::PatternCounts(std::span<const Pattern> specs, std::span<const CountRow> rows,
                             const Vocabulary& words) {
  std::vector<PatternFacts>& facts = patterns.Edit();
  for (const Pattern& spec : specs) {
    facts.push_back({0, texts.Add(spec.text), spec.kind, FamilyOf(spec.source),
                     static_cast<uint16_t>(texts.Add(spec.source))});
  }
  std::vector<PatternHit> found;
  for (const CountRow& row : rows) {
    if (row.kind < kFirstPatternCount) continue;
    const uint16_t pattern = row.kind - kFirstPatternCount;
    if (pattern >= facts.size()) throw Corrupt("a stored count names no pattern");
    const auto count = static_cast<float>(row.count);
    facts[pattern].total += count;
    const auto x = words.Find(row.first);
    const auto y = words.Find(row.second);
    if (!x || !y || x == y) continue;
    found.push_back({*x, *y, count, pattern, 1});
    found.push_back({*y, *x, count, pattern, 0});
  }
  std::ranges::stable_sort(found, {}, &PatternHit::other);
  hits = WordIndex(std::move(found));
}

std::span<const PatternHit> PatternCounts::Between(WordId word, WordId other) const {
  const std::span<const PatternHit> own = hits.Of(word);
  return {std::ranges::lower_bound(own, other, {}, &PatternHit::other),
          std::ranges::upper_bound(own, other, {}, &PatternHit::other)};
}

}  // namespace scales
