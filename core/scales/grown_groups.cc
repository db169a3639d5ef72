#include "core/base/top.h"
#include "core/scales/groups.h"
#include "core/scales/neighbours.h"
#include "core/vectors/kernels.h"

namespace scales {
namespace {

// In log-odds of kinship with a group's centre, which is nearer to each word than they are to each
// other.
constexpr double kCoreOdds = 1.5;
constexpr double kMemberOdds = 2.5;
constexpr double kSecondSenseOdds = 2.5;
constexpr double kSameCentreOdds = 3.5;
constexpr size_t kCoreWords = 10;
constexpr size_t kLeastGroup = 3;
constexpr size_t kLargestGroup = 120;

class Grower {
 public:
  Grower(const Model& model, std::span<const WordId> words) : model_(model), words_(words) {
    Matrix directions(words.size(), model.lexicon.scale_vectors.width());
    for (size_t i = 0; i < words.size(); ++i) {
      model.lexicon.scale_vectors.AddDirection(words[i], 1, directions[i]);
    }
    vectors_ = PackedMatrix(directions);
    best_odds_.assign(words.size(), -100);
    best_centre_.resize(words.size());
  }

  // Starts a group at the word, unless one already holds it or lies where it would.
  void Visit(size_t index) {
    if (best_odds_[index] > kMemberOdds) return;
    std::vector<float> centre = vectors_.Row(index);
    for (int round = 0; round < 2; ++round) {
      const std::vector<WordId> core = Core(Odds(centre, index));
      if (core.size() < kLeastGroup) return;
      centre = ScaleDirection(model_.lexicon, core);
    }
    for (size_t other = 0; other < centres_.size(); ++other) {
      if (is_adverb_[other] == IsAdverb(index) &&
          model_.lexicon.KinshipAt(Dot(centre, centres_[other])) > kSameCentreOdds) {
        return;
      }
    }
    const std::vector<float> odds = Odds(centre, index);
    near_.emplace_back();
    for (const uint32_t i : Top(odds, kLargestGroup, kMemberOdds)) {
      near_.back().push_back({i, odds[i]});
      if (odds[i] <= best_odds_[i]) continue;
      best_odds_[i] = odds[i];
      best_centre_[i] = centres_.size();
    }
    centres_.push_back(std::move(centre));
    is_adverb_.push_back(IsAdverb(index));
  }

  // A word joins its nearest group, and any other near one that is a different sense of it.
  std::vector<Group> Finish() const {
    std::vector<Group> groups;
    for (size_t centre = 0; centre < centres_.size(); ++centre) {
      Group group;
      for (const auto& [i, odds] : near_[centre]) {
        const double overlap =
            model_.lexicon.KinshipAt(Dot(centres_[centre], centres_[best_centre_[i]]));
        if (best_centre_[i] == centre || (odds > kSecondSenseOdds && overlap < odds - 2)) {
          group.words.push_back(words_[i]);
        }
      }
      if (group.words.size() >= kLeastGroup) groups.push_back(std::move(group));
    }
    return groups;
  }

 private:
  bool IsAdverb(size_t index) const { return model_.facts(words_[index]).is_adverb != 0; }

  // Each word's kinship with `centre`, if it has the part of speech of the word at `like`.
  std::vector<float> Odds(std::span<const float> centre, size_t like) const {
    std::vector<float> odds(words_.size());
    vectors_.ProjectAll(centre, odds);
    for (size_t i = 0; i < odds.size(); ++i) {
      odds[i] = model_.lexicon.KinshipAt(odds[i]);
      if (odds[i] > 0 && IsAdverb(i) != IsAdverb(like)) odds[i] = 0;
    }
    return odds;
  }

  std::vector<WordId> Core(std::vector<float> odds) const {
    for (size_t i = 0; i < odds.size(); ++i) {
      odds[i] = odds[i] > kCoreOdds ? odds[i] + model_.facts(words_[i]).familiarity : 0;
    }
    std::vector<WordId> core;
    for (const uint32_t i : Top(odds, kCoreWords, 0)) core.push_back(words_[i]);
    return core;
  }

  const Model& model_;
  std::span<const WordId> words_;
  PackedMatrix vectors_;
  // By word.
  std::vector<float> best_odds_;
  std::vector<size_t> best_centre_;
  // By group.
  std::vector<std::vector<float>> centres_;
  std::vector<bool> is_adverb_;
  std::vector<std::vector<std::pair<uint32_t, float>>> near_;
};

}  // namespace

std::vector<Group> GrowGroups(const Model& model, std::span<const WordId> words, WorkerPool& pool) {
  Grower grower(model, words);
  for (size_t index = 0; index < words.size(); ++index) {
    pool.monitor().Poll();
    grower.Visit(index);
  }
  std::vector<Group> groups = grower.Finish();
  pool.Run(groups.size(), [&](size_t index, size_t worker) {
    Group& group = groups[index];
    const auto found =
        FindMembers(model, {group.words[0], group.words[1]}, {}, pool.MonitorFor(worker));
    group.consensus = found ? found->consensus.value_or(0) : 0;
  });
  return groups;
}

}  // namespace scales
