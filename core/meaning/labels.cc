#include "core/meaning/labels.h"

#include "core/base/error.h"
#include "core/ordering/sides.h"
#include "core/scales/members.h"

namespace scales {
namespace {

constexpr size_t kLabelPool = 24;
constexpr double kLeastGap = 0.02;
// Costs, in squared steps of the ideal spacing.
constexpr double kPhraseCost = 0.1;
constexpr double kRarityCost = 0.15;
constexpr double kMisfitCost = 0.03;
constexpr double kEverydayFamiliarity = 4.6;

struct LabelCandidate {
  std::string text;
  double cost = 0;
  double position = 0;
};

std::vector<LabelCandidate> ProposeLabels(const Model& model, WordId low, WordId high,
                                          const LabelOptions& options, Monitor& monitor) {
  const auto cost = [&](WordId word) {
    if (word == low || word == high) return 0.0;
    const double fit = std::min(ScalemateOdds(model, word, low), ScalemateOdds(model, word, high));
    return kRarityCost * std::max(0.0, kEverydayFamiliarity - model.facts(word).familiarity) +
           kMisfitCost * std::max(0.0, 5 - fit);
  };
  MemberOptions pool;
  pool.limit = kLabelPool;
  std::vector<WordId> words = {low, high};
  for (const auto& member :
       FindMembers(model, words, pool, monitor).value_or(Membership()).members) {
    words.push_back(member.word);
  }
  std::vector<LabelCandidate> candidates;
  for (const WordId word : words) candidates.push_back({std::string(model.word(word)), cost(word)});
  if (!options.phrases) return candidates;

  // Each side has one plain word that takes the modifiers: "fairly good", never "fairly superb".
  std::array<std::optional<WordId>, 2> plain;
  const auto plainness = [&](WordId word) {
    return model.facts(word).familiarity - 4 * Intensity(model.facts(word)) - 6 * cost(word);
  };
  for (const WordId word : words) {
    auto& best = plain[word == low || SameSideOdds(model, low, word) > 0 ? 0 : 1];
    if (!best || plainness(word) > plainness(*best)) best = word;
  }
  for (const auto& word : plain) {
    if (!word) continue;
    for (const char* modifier : {"slightly", "somewhat", "fairly", "very", "extremely"}) {
      candidates.push_back({Concat(modifier, ' ', model.word(*word)), kPhraseCost + cost(*word)});
    }
  }
  if (plain[0] && plain[1]) {
    candidates.push_back({Concat("neither ", model.word(*plain[0]), " nor ", model.word(*plain[1])),
                          kPhraseCost / 2});
  }
  return candidates;
}

// The cheapest path of `count` candidates from the first to the last, by dynamic programming.
std::vector<size_t> SpaceEvenly(std::span<const LabelCandidate> line, int count) {
  constexpr double kNever = std::numeric_limits<double>::infinity();
  const double step = std::abs(line.back().position - line.front().position) / (count - 1);
  std::vector<std::vector<std::pair<double, size_t>>> best(count, {line.size(), {kNever, 0}});
  best[0][0].first = 0;
  for (int place = 1; place < count; ++place) {
    for (size_t to = 1; to < line.size(); ++to) {
      const double offset = std::abs(line[to].position - line.front().position) / step - place;
      for (size_t from = 0; from < to; ++from) {
        const double gap = std::abs(line[to].position - line[from].position);
        if (gap < kLeastGap && count > 2) continue;
        const double unevenness = count == 2 ? 0 : std::pow(gap / step - 1, 2) + offset * offset;
        best[place][to] = std::min(
            best[place][to], {best[place - 1][from].first + line[to].cost + unevenness / 2, from});
      }
    }
  }
  if (best.back().back().first == kNever) return {};
  std::vector<size_t> path(count, line.size() - 1);
  for (int place = count - 1; place > 0; --place) path[place - 1] = best[place][path[place]].second;
  return path;
}

}  // namespace

std::vector<PhraseOrdering::Item> ChooseLabels(const Model& model, const std::string& low,
                                               const std::string& high, int count,
                                               const LabelOptions& options, Monitor& monitor) {
  if (low == high) throw Error("the two ends are the same, ", Quoted(low));
  const auto first = ParsePhrase(model, low, monitor);
  const auto last = ParsePhrase(model, high, monitor);
  if (!first || !last || !MayShareScale(model, first->word, last->word)) return {};
  std::vector<LabelCandidate> candidates =
      ProposeLabels(model, first->word, last->word, options, monitor);
  std::erase_if(candidates, [&](const auto& one) { return one.text == low || one.text == high; });
  candidates.insert(candidates.begin(), {low});
  candidates.push_back({high});

  std::vector<std::string> texts;
  for (const LabelCandidate& candidate : candidates) texts.push_back(candidate.text);
  for (const auto& item : OrderPhrases(model, texts, {}, monitor).items) {
    for (LabelCandidate& candidate : candidates) {
      if (candidate.text == item.text) candidate.position = item.position;
    }
  }
  const double start = candidates.front().position;
  const double direction = candidates.back().position < start ? -1 : 1;
  const auto along = [&](const LabelCandidate& one) { return direction * (one.position - start); };
  const double length = along(candidates.back());
  std::erase_if(candidates, [&](const LabelCandidate& one) {
    return one.text != low && one.text != high && (along(one) <= 0 || along(one) >= length);
  });
  std::ranges::stable_sort(candidates, {}, along);

  std::vector<PhraseOrdering::Item> labels;
  for (const size_t index : SpaceEvenly(candidates, count)) {
    labels.push_back(
        {candidates[index].text, static_cast<int>(labels.size()) + 1, candidates[index].position});
  }
  if (labels.empty()) {
    throw Error("fewer than ", count, " distinct labels run from ", Quoted(low), " to ",
                Quoted(high), "; choose ends further apart, or fewer labels");
  }
  return labels;
}

}  // namespace scales
