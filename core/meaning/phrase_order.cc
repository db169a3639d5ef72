#include "core/meaning/phrase_order.h"

#include "core/base/error.h"
#include "core/meaning/phrase_position.h"
#include "core/ordering/sides.h"
#include "core/ordering/solver.h"

namespace scales {
namespace {

// Ranks items by position, or by its size if they all lie on one side of a half-scale.
void RankByPosition(std::vector<PhraseOrdering::Item>& items, ScaleKind kind) {
  const bool low = std::ranges::any_of(items, [](const auto& item) { return item.position < 0; });
  const bool high = std::ranges::any_of(items, [](const auto& item) { return item.position >= 0; });
  const bool full = kind == ScaleKind::kFull || (kind == ScaleKind::kGuess && low && high);
  const double direction = full || high ? 1 : -1;
  const auto key = [&](const PhraseOrdering::Item& item) {
    return std::round(1e4 * direction * item.position);
  };
  std::ranges::stable_sort(items, {}, key);
  for (size_t i = 0; i < items.size(); ++i) {
    items[i].rank = i == 0 ? 1 : items[i - 1].rank + (key(items[i]) > key(items[i - 1]) ? 1 : 0);
  }
}

}  // namespace

PhraseOrdering OrderPhrases(const Model& model, std::vector<std::string> texts,
                            const OrderOptions& options, Monitor& monitor) {
  std::ranges::sort(texts);
  texts.erase(std::unique(texts.begin(), texts.end()), texts.end());
  if (texts.size() > kMaxOrderWords) {
    throw TooBig("cannot order ", texts.size(), " words; the limit is ", kMaxOrderWords);
  }
  PhraseOrdering result;
  std::vector<Phrase> phrases;
  std::vector<WordId> words;
  for (std::string& text : texts) {
    const auto phrase = ParsePhrase(model, text, monitor);
    if (!phrase) {
      result.unknown.push_back(std::move(text));
      continue;
    }
    phrases.push_back(*phrase);
    result.items.push_back({std::move(text)});
    if (std::ranges::count(words, phrase->word) == 0) words.push_back(phrase->word);
  }
  const Ordering ordering = OrderWords(model, words, options, monitor);
  result.exact = ordering.exact;
  for (size_t i = 0; i < phrases.size(); ++i) {
    const Placed& placed = *std::ranges::find(ordering.words, phrases[i].word, &Placed::word);
    result.items[i].rank = placed.rank;
    result.items[i].position = PhrasePosition(phrases[i], placed.position);
    result.items[i].confidence = placed.confidence;
  }
  if (std::ranges::all_of(phrases, &Phrase::plain)) {
    std::ranges::stable_sort(result.items, {}, &PhraseOrdering::Item::rank);
  } else {
    RankByPosition(result.items, options.kind);
  }
  return result;
}

std::optional<int> ComparePhrases(const Model& model, const std::string& a, const std::string& b,
                                  Monitor& monitor) {
  const auto first = ParsePhrase(model, a, monitor);
  const auto second = ParsePhrase(model, b, monitor);
  if (!first || !second || !MayShareScale(model, first->word, second->word)) return std::nullopt;
  const auto items = OrderPhrases(model, {a, b}, {}, monitor).items;
  if (items.front().rank == items.back().rank) return 0;
  return items.front().text == a ? -1 : 1;
}

std::vector<Evidence> ExplainComparison(const Model& model, const std::string& a,
                                        const std::string& b, Monitor& monitor) {
  const auto first = ParsePhrase(model, a, monitor);
  const auto second = ParsePhrase(model, b, monitor);
  const std::optional<int> verdict = ComparePhrases(model, a, b, monitor);
  if (!first || !second || !verdict || a == b) return {};
  if (!first->plain() || !second->plain()) {
    const auto items = OrderPhrases(model, {a, b}, {}, monitor).items;
    return {{"modifiers",
             Concat(items[0].text, " lies at ", std::round(100 * items[0].position) / 100, " and ",
                    items[1].text, " at ", std::round(100 * items[1].position) / 100),
             *verdict * std::abs(items[1].position - items[0].position),
             0,
             {}}};
  }
  const double together = SameSideOdds(model, first->word, second->word);
  if (together >= 0) return GatherEvidence(model, first->word, second->word);
  return {{"sides",
           Concat(*verdict < 0 ? a : b, " lies below the middle and ", *verdict < 0 ? b : a,
                  " above it"),
           *verdict * -together,
           0,
           {}}};
}

}  // namespace scales
