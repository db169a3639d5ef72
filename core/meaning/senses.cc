#include "core/meaning/senses.h"

#include "core/meaning/phrase.h"
#include "core/vectors/contexts.h"
#include "core/vectors/kernels.h"

namespace scales {
namespace {

constexpr size_t kWitnesses = 6;
constexpr double kUsualSenseLead = 0.04;
constexpr double kLostValenceCost = 0.4;

// What describes the noun, as a direction among word vectors. Empty if the noun is unknown.
std::vector<float> DescriberDirection(const WordSpace& space, std::string_view noun) {
  std::vector<float> direction;
  for (const std::string& name : {ContextName(Relation::kAmod, ArcEnd::kHead, noun),
                                  ContextName(Relation::kNsubj, ArcEnd::kChild, noun)}) {
    if (const auto row = space.contexts.Find(name)) {
      direction.resize(space.context_vectors.width());
      space.context_vectors.AddDirection(*row, 1, direction);
    }
  }
  Normalize(direction);
  return direction;
}

struct Testimony {
  double suits = 0;    // How well the scale's other words suit the noun.
  double valence = 0;  // Of those on the word's own side.
};

Testimony AskWitnesses(const Model& model, const WordSpace& space, const ScaleBook::Entry& sense,
                       std::span<const float> describer) {
  Testimony testimony;
  double heard = 0;
  double on_side = 0;
  for (const ScaleBook::Entry& member : model.scales.Typical(sense.scale)) {
    const std::string_view text = model.scales.Text(member.word);
    const auto row = space.words.Find(text);
    const auto word = model.lexicon.words.Find(text);
    // A word of several senses would vouch for all of them.
    if (!row || !word || member.word == sense.word || model.scales.Senses(text).size() > 1)
      continue;
    testimony.suits += space.word_vectors.Project(*row, describer);
    if ((member.position < 0) == (sense.position < 0)) {
      testimony.valence += model.facts(*word).valence;
      ++on_side;
    }
    if (++heard == kWitnesses) break;
  }
  return {heard > 0 ? testimony.suits / heard : -1, testimony.valence / std::max(1.0, on_side)};
}

}  // namespace

Sense ChooseSense(const Model& model, WordId word, std::string_view target) {
  const WordFacts& facts = model.facts(word);
  const auto senses = model.scales.Senses(model.word(word));
  if (senses.empty()) return {std::nullopt, UsualPosition(model, word), facts.valence};
  Sense chosen{senses[0].scale, senses[0].position, facts.valence};
  if (senses.size() == 1 || target.empty()) return chosen;
  const WordSpace& space = (model.prior != nullptr ? *model.prior : model).space;
  const std::vector<float> describer = DescriberDirection(space, target);
  if (describer.empty()) return chosen;
  double best = AskWitnesses(model, space, senses[0], describer).suits + kUsualSenseLead;
  for (const ScaleBook::Entry& sense : senses.subspan(1)) {
    const Testimony testimony = AskWitnesses(model, space, sense, describer);
    // A word that mostly praises, such as "great", is seldom meant in a sense that does not.
    const double lost_valence =
        std::max(0.0, std::abs(facts.valence) - std::abs(testimony.valence));
    const double merit = testimony.suits - kLostValenceCost * lost_valence;
    if (merit <= best) continue;
    best = merit;
    chosen = {sense.scale, sense.position, (facts.valence + testimony.valence) / 2};
  }
  return chosen;
}

}  // namespace scales
