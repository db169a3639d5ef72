#include "core/model/usage.h"

#include <algorithm>
#include <charconv>
#include <map>

#include "core/base/error.h"
#include "core/base/split.h"
#include "core/text/inflection.h"

namespace scales {
namespace {

constexpr std::string_view kGraders =
    "very fairly rather somewhat slightly reasonably relatively pretty quite too more less "
    "moderately sufficiently enough extremely";
constexpr std::string_view kMaximizers =
    "absolutely utterly totally completely simply truly downright positively almost nearly "
    "virtually practically entirely";

// Fewer uses than this, outside patterns, are mostly typing and tagging errors.
constexpr double kLeastUses = 3;
constexpr double kRatingShrinkage = 20;

struct RatingLevel {
  double uses = 0;
  double weight = 0;
  double standard_score = 0;
};

// Weighs each rating by its rarity, or the glut of five-star reviews would make every word praise.
std::map<std::string_view, RatingLevel> RatingLevels(std::span<const CountRow> rows) {
  std::map<std::string_view, RatingLevel> levels;
  double total = 0;
  for (const CountRow& row : rows) {
    if (row.kind != kRatingCount) continue;
    levels[row.second].uses += static_cast<double>(row.count);
    total += static_cast<double>(row.count);
  }
  double mass = 0;
  double mean = 0;
  for (auto& [text, level] : levels) {
    if (std::from_chars(text.data(), text.data() + text.size(), level.standard_score).ec !=
            std::errc() ||
        !std::isfinite(level.standard_score)) {
      throw Corrupt("a stored rating is not a number");
    }
    level.weight = 1 / (level.uses + 0.02 * total);
    mass += level.uses * level.weight;
    mean += level.uses * level.weight * level.standard_score;
  }
  double variance = 0;
  for (auto& [text, level] : levels) {
    level.standard_score -= mean / mass;
    variance += level.uses * level.weight * level.standard_score * level.standard_score / mass;
  }
  if (levels.size() < 2 || !std::isnormal(variance)) return {};
  for (auto& [text, level] : levels) {
    level.standard_score /= std::sqrt(variance);
    level.weight *= total / mass;
  }
  return levels;
}

void AddPatternSlots(const PatternCounts& patterns, std::vector<Usage>& usage) {
  for (const PatternHit& hit : patterns.hits.all()) {
    const PatternFacts& pattern = patterns.patterns[hit.pattern];
    if (!pattern.orders() || !pattern.reliable()) continue;
    Usage& word = usage[hit.word];
    (patterns.SaysWordIsWeaker(hit) ? word.as_weaker : word.as_stronger) += hit.count;
  }
}

}  // namespace

bool TellsOfIntensity(std::string_view adverb) {
  return IsOneOf(adverb, kGraders) || IsOneOf(adverb, kMaximizers);
}

void AddGradedWords(std::span<const CountRow> rows, std::span<const Pattern> patterns,
                    Vocabulary& words) {
  struct Candidate {
    double graded = 0;
    double other = 0;
    bool in_pattern = false;
  };
  Vocabulary seen;
  std::vector<Candidate> candidates;
  const auto candidate = [&](std::string_view word) -> Candidate& {
    const uint32_t id = seen.Add(word);
    candidates.resize(seen.size());
    return candidates[id];
  };
  for (const CountRow& row : rows) {
    if (row.kind == kWordCount && row.second != "X") {
      Candidate& word = candidate(row.first);
      const bool graded = row.second == "ADJ" || row.second == "ADV";
      (graded ? word.graded : word.other) += static_cast<double>(row.count);
    } else if (const size_t index = row.kind - size_t{kFirstPatternCount};
               index < patterns.size() && patterns[index].kind != PatternKind::kOrientation) {
      candidate(row.first).in_pattern = true;
      candidate(row.second).in_pattern = true;
    }
  }
  std::vector<uint32_t> chosen;
  for (uint32_t id = 0; id < seen.size(); ++id) {
    const Candidate& word = candidates[id];
    if ((word.graded >= kLeastUses || word.in_pattern) && 3 * word.graded >= word.other) {
      chosen.push_back(id);
    }
  }
  std::ranges::stable_sort(chosen, std::greater(),
                           [&](uint32_t id) { return candidates[id].graded; });
  // Comparatives and superlatives are read as their base words.
  Vocabulary bases = words;
  for (const uint32_t id : chosen) bases.Add(seen[id]);
  for (const uint32_t id : chosen) {
    if (!FindInflected(seen[id], bases)) words.Add(seen[id]);
  }
}

std::vector<Usage> GatherUsage(std::span<const CountRow> rows, const Model& model) {
  const Vocabulary& words = model.lexicon.words;
  const auto levels = RatingLevels(rows);
  std::vector<Usage> usage(words.size());
  std::vector<double> rating_mass(words.size());
  for (const CountRow& row : rows) {
    const auto id = row.kind < kFirstPatternCount ? words.Find(row.first) : std::nullopt;
    if (!id) continue;
    Usage& word = usage[*id];
    const auto count = static_cast<double>(row.count);
    if (row.kind == kWordCount) {
      word.uses += count;
      if (row.second == "ADJ" || row.second == "X") word.as_adjective += count;
      if (row.second == "ADV") word.as_adverb += count;
    } else if (row.kind == kPredicateCount) {
      word.as_predicate += count;
    } else if (row.kind == kModifierCount) {
      if (IsOneOf(row.second, kGraders)) word.graded += count;
      if (IsOneOf(row.second, kMaximizers)) word.maximized += count;
    } else if (row.kind == kRatingCount && !levels.empty()) {
      const RatingLevel& level = levels.at(row.second);
      word.rated += count;
      word.rating += count * level.weight * level.standard_score;
      rating_mass[*id] += count * level.weight;
    }
  }
  for (WordId id = 0; id < words.size(); ++id) {
    Usage& word = usage[id];
    if (word.rated > 0)
      word.rating *= word.rated / (word.rated + kRatingShrinkage) / rating_mass[id];
    word.vector = model.space.words.Find(words[id]);
  }
  AddPatternSlots(model.patterns, usage);
  return usage;
}

}  // namespace scales
