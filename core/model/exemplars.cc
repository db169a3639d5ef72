#include "core/model/exemplars.h"

namespace scales {

Exemplars::Exemplars(std::span<const FoundExemplar> found, const Vocabulary& words) {
  std::vector<Use> found_uses;
  for (const FoundExemplar& one : found) {
    const auto x = words.Find(one.words[0]);
    const auto y = words.Find(one.words[1]);
    if (!x || !y || x == y) continue;
    for (const WordId word : {*x, *y})
      found_uses.push_back({word, static_cast<uint32_t>(all.size())});
    all.Edit().push_back({one.document,
                          one.pattern,
                          one.begin,
                          one.end,
                          texts.Add(one.window),
                          {*x, *y},
                          {texts.Add(one.contexts[0]), texts.Add(one.contexts[1])}});
  }
  uses = WordIndex(std::move(found_uses));
}

std::vector<const Exemplar*> Exemplars::Between(WordId a, WordId b) const {
  std::vector<const Exemplar*> shared;
  for (const Use& use : uses.Of(a)) {
    const Exemplar& exemplar = all[use.exemplar];
    if (exemplar.words[exemplar.words[0] == a ? 1 : 0] == b) shared.push_back(&exemplar);
  }
  return shared;
}

}  // namespace scales
