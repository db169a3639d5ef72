#include <map>

#include "core/base/top.h"
#include "core/ordering/sides.h"
#include "core/scales/groups.h"
#include "core/scales/neighbours.h"
#include "core/vectors/kernels.h"

namespace scales {
namespace {

// In log-odds of kinship with a group's centre, which is nearer to each word than they are to each
// other.
constexpr double kCoreOdds = 0.5;
constexpr double kMemberOdds = 2;
constexpr double kSameCentreOdds = 3;
// For senses that the dictionary says grade the same noun, and against those with different ones.
constexpr float kNounOdds = 1.5F;
constexpr size_t kCorePerSide = 5;
constexpr size_t kLeastGroup = 3;
constexpr size_t kLargestGroup = 150;
// Rare and barely gradable words may join a scale, but would found poor ones.
constexpr double kFounderFamiliarity = 3.2;
constexpr double kFounderGradability = 0.85;

class Grower {
 public:
  Grower(const Model& model, std::span<const WordId> words)
      : model_(model), lexicon_(model.lexicon) {
    // Usual senses come first, and so found the groups.
    for (const WordId word : words) senses_.push_back(lexicon_.senses.Of(word)[0]);
    for (const WordId word : words) {
      for (const WordSense& sense : lexicon_.senses.Of(word).subspan(1)) senses_.push_back(sense);
    }
    Matrix directions(senses_.size(), lexicon_.scale_vectors.width());
    for (size_t i = 0; i < senses_.size(); ++i) {
      lexicon_.scale_vectors.AddDirection(senses_[i].row, 1, directions[i]);
    }
    vectors_ = PackedMatrix(directions);
    homes_.resize(senses_.size());
  }

  size_t size() const { return senses_.size(); }

  // Starts a group at the sense, unless one already holds it or lies where it would.
  void Visit(size_t index) {
    const WordFacts& founder = model_.facts(senses_[index].word);
    const uint32_t row = senses_[index].row;
    if (homes_[index].odds > kMemberOdds || founder.familiarity < kFounderFamiliarity ||
        founder.gradability < kFounderGradability) {
      return;
    }
    std::vector<float> centre = vectors_.Row(index);
    for (int round = 0; round < 2; ++round) {
      const std::vector<uint32_t> core = Core(index, Odds(centre, founder));
      if (core.size() < kLeastGroup) return;
      centre = ScaleDirection(lexicon_, core);
    }
    for (const Centre& other : centres_) {
      if (other.is_adverb == founder.is_adverb &&
          lexicon_.KinshipAt(Dot(centre, other.direction)) + NounOdds(row, other.founder) >
              kSameCentreOdds)
        return;
    }
    const std::vector<float> odds = Odds(centre, founder);
    for (const uint32_t i : Top(odds, kLargestGroup, kMemberOdds)) {
      const float fit = odds[i] + NounOdds(row, senses_[i].row);
      if (fit > homes_[i].odds) homes_[i] = {fit, centres_.size()};
    }
    centres_.push_back({std::move(centre), founder.is_adverb, row});
  }

  // "Unhelpful" belongs with "helpful", even where another group is a little nearer.
  void FollowAntonyms() {
    std::map<uint32_t, size_t> index_of_row;
    for (size_t i = 0; i < senses_.size(); ++i) {
      for (const WordLink& link : model_.links().antonyms.Of(senses_[i].word)) {
        const Lexicon::Meeting meeting = lexicon_.Meet(link.word, link.other);
        const auto leader = index_of_row.find(meeting.second);
        if (meeting.first != senses_[i].row || leader == index_of_row.end()) continue;
        const Home& home = homes_[leader->second];
        if (home.odds == 0 || centres_[home.centre].is_adverb != model_.facts(link.word).is_adverb)
          continue;
        const double odds =
            lexicon_.KinshipAt(vectors_.Project(i, centres_[home.centre].direction));
        if (odds < kMemberOdds) continue;
        homes_[i] = {static_cast<float>(odds), home.centre};
        break;
      }
      index_of_row[senses_[i].row] = i;
    }
  }

  // Each sense joins its nearest group.
  std::vector<Group> Finish() const {
    std::vector<Group> groups(centres_.size());
    for (size_t i = 0; i < senses_.size(); ++i) {
      if (homes_[i].odds == 0) continue;
      const auto [word, row] = senses_[i];
      Group& group = groups[homes_[i].centre];
      if (std::ranges::count(group.words, word) > 0) continue;
      group.words.push_back(word);
      group.senses.push_back(row);
    }
    std::erase_if(groups, [](const Group& group) { return group.words.size() < kLeastGroup; });
    return groups;
  }

 private:
  struct Centre {
    std::vector<float> direction;
    uint32_t is_adverb = 0;
    uint32_t founder = 0;  // A sense.
  };
  struct Home {
    float odds = 0;
    size_t centre = 0;
  };

  float NounOdds(uint32_t a, uint32_t b) const {
    const auto first = model_.links().attributes.Of(a);
    const auto second = model_.links().attributes.Of(b);
    if (first.empty() || second.empty()) return 0;
    return first[0].other == second[0].other ? kNounOdds : -kNounOdds;
  }

  // Each sense's kinship with `centre`, if it has the founder's part of speech.
  std::vector<float> Odds(std::span<const float> centre, const WordFacts& founder) const {
    std::vector<float> odds(senses_.size());
    vectors_.ProjectAll(centre, odds);
    for (size_t i = 0; i < odds.size(); ++i) {
      odds[i] = lexicon_.KinshipAt(odds[i]);
      if (odds[i] > 0 && model_.facts(senses_[i].word).is_adverb != founder.is_adverb) odds[i] = 0;
    }
    return odds;
  }

  // The nearest familiar senses of each side, so that the centre lies between the sides.
  std::vector<uint32_t> Core(size_t founder, std::vector<float> odds) const {
    for (size_t i = 0; i < odds.size(); ++i) {
      odds[i] =
          odds[i] > kCoreOdds ? odds[i] + 1.5F * model_.facts(senses_[i].word).familiarity : 0;
    }
    std::vector<uint32_t> core;
    std::array<size_t, 2> taken{};
    for (const uint32_t i : Top(odds, kLargestGroup, 0)) {
      const bool same_side = AreOnOneSide(model_, senses_[founder].word, senses_[i].word);
      if (taken[same_side ? 0 : 1]++ < kCorePerSide) core.push_back(senses_[i].row);
    }
    return core;
  }

  const Model& model_;
  const Lexicon& lexicon_;
  std::vector<WordSense> senses_;
  PackedMatrix vectors_;
  std::vector<Home> homes_;
  std::vector<Centre> centres_;
};

}  // namespace

std::vector<Group> GrowGroups(const Model& model, std::span<const WordId> words, WorkerPool& pool) {
  Grower grower(model, words);
  for (size_t index = 0; index < grower.size(); ++index) {
    pool.monitor().Poll();
    grower.Visit(index);
  }
  grower.FollowAntonyms();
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
