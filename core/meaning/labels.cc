#include "core/meaning/labels.h"

#include "core/base/error.h"
#include "core/base/split.h"
#include "core/ordering/sides.h"
#include "core/scales/members.h"

namespace scales {
namespace {

constexpr size_t kLabelPool = 24;
constexpr double kLeastGap = 0.02;
// Sides that differ in length by less than this factor get the same number of labels.
constexpr double kMostLopsided = 1.6;
// Costs, in squared steps of the ideal spacing.
constexpr double kPhraseCost = 0.15;
constexpr double kRarityCost = 0.15;
constexpr double kMisfitCost = 0.06;
constexpr double kNewWordCost = 0.5;  // Of leaving the word of an end such as "very satisfied".
constexpr double kEverydayFamiliarity = 5.2;
constexpr double kLeastGradedShare = 0.02;

struct LabelCandidate {
  std::string text;
  double cost = 0;
  double position = 0;
  double along = 0;  // From 0 at the low end to 1 at the high one.
};

class LabelProposer {
 public:
  LabelProposer(const Model& model, const Phrase& low, const Phrase& high,
                std::array<std::string_view, 2> texts, Monitor& monitor)
      : model_(model),
        ends_{low, high},
        texts_(texts),
        meeting_(model.lexicon.Meet(low.word, high.word)),
        words_{low.word, high.word} {
    if (low.word == high.word) return;
    MemberOptions pool;
    pool.limit = kLabelPool;
    const auto found = FindMembers(model, words_, pool, monitor).value_or(Membership());
    for (const auto& member : found.members) words_.push_back(member.word);
  }

  std::vector<LabelCandidate> Propose(bool phrases) const {
    std::vector<LabelCandidate> candidates;
    for (const WordId word : words_) candidates.push_back({std::string(Text(word)), Cost(word)});
    if (!phrases) return candidates;
    const std::array plain = {PlainWord(ends_[0]), PlainWord(ends_[1])};
    for (const auto& word : plain) {
      if (!word) continue;
      const double cost = Cost(*word) + (IsModifiedEnd(*word) ? 0 : kPhraseCost);
      for (const auto& [modifier, oddness] : kModifiers) {
        if (model_.facts(*word).is_adverb != 0 && !IsOneOf(modifier, "fairly very")) continue;
        // Verbs and comparatives take no "very".
        if (Text(*word) != model_.word(*word) && !IsOneOf(modifier, "slightly somewhat")) continue;
        candidates.push_back({Concat(modifier, ' ', Text(*word)), cost + oddness});
      }
    }
    if (AreOnOneSide(model_, ends_[0].word, ends_[1].word)) return candidates;
    const auto add_middle = [&](WordId low, WordId high) {
      if (model_.facts(low).is_adverb != 0) return;
      candidates.push_back(
          {Concat("neither ", Text(low), " nor ", Text(high)), Cost(low) + Cost(high)});
    };
    if (!ends_[0].plain() && !ends_[1].plain()) add_middle(ends_[0].word, ends_[1].word);
    for (const WordId word : words_) {
      if (!AreOnOneSide(model_, ends_[0].word, word) || !TakesModifiers(word)) continue;
      if (const auto opposite = Antonym(word)) add_middle(word, *opposite);
    }
    return candidates;
  }

 private:
  static constexpr auto kModifiers = std::to_array<std::pair<std::string_view, double>>(
      {{"slightly", 0.05}, {"somewhat", 0}, {"fairly", 0.02}, {"very", 0}, {"extremely", 0.02}});

  // A modified end's word keeps its form: "agree" from "strongly agree".
  std::string_view Text(WordId word) const {
    for (size_t i = 0; i < ends_.size(); ++i) {
      const Phrase& end = ends_[i];
      if (end.word != word || end.first == end.head || end.head != end.last) continue;
      const std::string_view text = texts_[i].substr(0, texts_[i].find_last_not_of(".!? ") + 1);
      return text.substr(text.rfind(' ') + 1);
    }
    return model_.word(word);
  }

  bool IsModifiedEnd(WordId word) const {
    return std::ranges::any_of(ends_,
                               [&](const Phrase& end) { return end.word == word && !end.plain(); });
  }

  // A label stands alone, so it is read in its usual sense.
  double Cost(WordId word) const {
    if (word == ends_[0].word || word == ends_[1].word) return 0;
    const double fit = model_.lexicon.Fit(meeting_, model_.lexicon.UsualSense(word));
    const bool leaves_end = std::ranges::any_of(ends_, [&](const Phrase& end) {
      return !end.plain() && AreOnOneSide(model_, end.word, word);
    });
    return kRarityCost * std::max(0.0, kEverydayFamiliarity - model_.facts(word).familiarity) +
           kMisfitCost * std::max(0.0, 5 - fit) + (leaves_end ? kNewWordCost : 0);
  }

  // "Very often" is said, and "very sometimes" is not.
  bool TakesModifiers(WordId word) const {
    const bool built_in = model_.prior != nullptr && model_.IsBuiltIn(word);
    const WordFacts& facts = (built_in ? *model_.prior : model_).facts(word);
    return facts.support_from[kAdverbSource] >= kLeastGradedShare * facts.count;
  }

  std::optional<WordId> Antonym(WordId word) const {
    for (const WordLink& link : model_.links().antonyms.Of(word)) {
      if (std::ranges::count(words_, link.other) > 0) return link.other;
    }
    return std::nullopt;
  }

  // The word of the end's side that takes the modifiers: "fairly good", never "fairly superb".
  std::optional<WordId> PlainWord(const Phrase& end) const {
    if (!end.plain()) return end.word;
    const auto plainness = [&](WordId word) {
      const WordFacts& facts = model_.facts(word);
      return facts.familiarity - 4 * std::max(0.5, Intensity(facts)) - 4 * Cost(word) +
             (Antonym(word) ? 1 : 0);
    };
    std::optional<WordId> best;
    for (const WordId word : words_) {
      if (!AreOnOneSide(model_, end.word, word) || !TakesModifiers(word)) continue;
      if (!best || plainness(word) > plainness(*best)) best = word;
    }
    return best;
  }

  const Model& model_;
  std::array<Phrase, 2> ends_;
  std::array<std::string_view, 2> texts_;
  Lexicon::Meeting meeting_;
  std::vector<WordId> words_;
};

// Keeps the candidates that lie between the first and the last, in order.
void LayOut(std::vector<LabelCandidate>& line) {
  const double start = line.front().position;
  const double end = line.back().position;
  const bool balanced = -start / end < kMostLopsided && -start / end > 1 / kMostLopsided;
  for (LabelCandidate& one : line) {
    const double side = one.position * start > 0 ? -start : end;
    one.along = balanced ? (1 + one.position / side) / 2 : (one.position - start) / (end - start);
  }
  line.front().along = 0;
  line.back().along = 1;
  line.erase(
      std::remove_if(line.begin() + 1, line.end() - 1,
                     [](const LabelCandidate& one) { return !(one.along > 0 && one.along < 1); }),
      line.end() - 1);
  std::ranges::stable_sort(line, {}, &LabelCandidate::along);
}

// The cheapest path of `count` candidates from the first to the last, by dynamic programming.
std::vector<size_t> SpaceEvenly(std::span<const LabelCandidate> line, int count) {
  constexpr double kNever = std::numeric_limits<double>::infinity();
  const double step = 1.0 / (count - 1);
  std::vector<std::vector<std::pair<double, size_t>>> best(count, {line.size(), {kNever, 0}});
  best[0][0].first = 0;
  for (int place = 1; place < count; ++place) {
    for (size_t to = 1; to < line.size(); ++to) {
      const double offset = line[to].along / step - place;
      for (size_t from = 0; from < to; ++from) {
        if (std::abs(line[to].position - line[from].position) < kLeastGap && count > 2) continue;
        const double gap = line[to].along - line[from].along;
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
      LabelProposer(model, *first, *last, {low, high}, monitor).Propose(options.phrases);
  std::erase_if(candidates, [&](const auto& one) { return one.text == low || one.text == high; });
  candidates.insert(candidates.begin(), {low});
  candidates.push_back({high});

  std::vector<std::string> texts;
  texts.reserve(candidates.size());
  for (const LabelCandidate& candidate : candidates) texts.push_back(candidate.text);
  for (const auto& item : OrderPhrases(model, texts, {}, monitor).items) {
    for (LabelCandidate& candidate : candidates) {
      if (candidate.text == item.text) candidate.position = item.position;
    }
  }
  // From "not at all useful" to "very useful", the scale has one side and starts at nothing.
  if (first->word == last->word && first->negated != last->negated) {
    (first->negated ? candidates.front() : candidates.back()).position = 0;
  }
  LayOut(candidates);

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
