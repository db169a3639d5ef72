#include "core/meaning/senses.h"

#include "core/meaning/phrase_position.h"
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

Witnesses GatherWitnesses(const Model& model, const WordSpace& space,
                          const ScaleBook::Entry& sense) {
  Witnesses witnesses;
  double heard = 0;
  double on_side = 0;
  for (const ScaleBook::Entry& member : model.scales.Typical(sense.scale)) {
    const std::string_view text = model.scales.Text(member.word);
    const auto row = space.words.Find(text);
    const auto word = model.lexicon.words.Find(text);
    // A word of several senses would vouch for all of them.
    if (!row || !word || member.word == sense.word || model.scales.Senses(text).size() > 1)
      continue;
    witnesses.direction.resize(space.word_vectors.width());
    space.word_vectors.AddDirection(*row, 1, witnesses.direction);
    if ((member.position < 0) == (sense.position < 0)) {
      witnesses.valence += model.facts(*word).valence;
      ++on_side;
    }
    if (++heard == kWitnesses) break;
  }
  for (float& value : witnesses.direction) value /= heard;
  witnesses.valence /= std::max(1.0, on_side);
  return witnesses;
}

struct Testimony {
  double suits = 0;  // How well the scale's other words suit the noun.
  double valence = 0;
};

Testimony AskWitnesses(const Model& model, const WordSpace& space, const ScaleBook::Entry& sense,
                       std::span<const float> describer) {
  const auto& [direction, valence] =
      model.witnesses.Get(sense.number, model.scales.entries().size(),
                          [&] { return GatherWitnesses(model, space, sense); });
  return {direction.empty() ? -1 : Dot(direction, describer), valence};
}

}  // namespace

Sense ChooseSense(const Model& model, WordId word, std::string_view target) {
  const WordFacts& facts = model.facts(word);
  const auto senses = model.scales.Senses(model.word(word));
  if (senses.empty()) return {std::nullopt, UsualPosition(model, word), facts.valence};
  // The size is the word's own, so that a mention can be compared with the word's usual position.
  const auto position = [&](const ScaleBook::Entry& sense) {
    return std::copysign(Intensity(facts), sense.position);
  };
  Sense chosen{senses[0].scale, position(senses[0]), facts.valence};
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
    chosen = {sense.scale, position(sense), (facts.valence + testimony.valence) / 2};
  }
  return chosen;
}

}  // namespace scales
