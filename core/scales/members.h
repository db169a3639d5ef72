// Which words share a scale with the seeds. Informants each list some words, and cultural consensus
// decides (thesis chapter 4). The methods differ in who the informants are.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/substitution/substituter.h"

namespace scales {

inline constexpr size_t kMostMembers = 200;

enum class MemberMethod : uint8_t {
  kCombined,       // The seeds and their nearest words are the informants.
  kWilkinson,      // A substituter in each slot of each exemplar is one.
  kVanMiltenburg,  // A baseline: the words that patterns pair with both seeds.
  kNearest,        // A baseline: the vectors nearest to the seeds' mean.
};

enum class Expansion : uint8_t { kNone, kRandom, kProportional };

// What one substituter lists.
struct Listing {
  static constexpr size_t kRandomLength = 0;

  Substitution substitution = Substitution::kNpic;
  size_t length = 3;
  float threshold = Substituter::kUnknown;
};

struct MemberOptions {
  MemberMethod method = MemberMethod::kCombined;
  std::optional<size_t> limit;  // The words wanted beside the seeds. Absent: as many as agree.
  uint64_t seed = 1;

  // The thesis's settings; the defaults are its ensemble.
  Expansion expansion = Expansion::kProportional;
  std::vector<Listing> listings = {{Substitution::kNpic, 100, 0.01F}, {Substitution::kBalAdd, 3}};
};

struct Membership {
  struct Member {
    WordId word = 0;
    double score = 0;  // G, the log-odds that it belongs; for a baseline, its own measure.
  };

  std::vector<Member> members;  // Without the seeds, best first.
  std::optional<double> consensus;
};

// Takes one seed or two. Absent if they share no scale.
std::optional<Membership> FindMembers(const Model& model, std::vector<WordId> seeds,
                                      const MemberOptions& options, Monitor& monitor);

}  // namespace scales
