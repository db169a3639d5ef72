#include "core/model/placement.h"

#include <algorithm>

#include "core/base/top.h"
#include "core/vectors/kernels.h"

namespace scales {
namespace {

// Rated uses at which a corpus's stars count as much as the prior's valence.
constexpr double kPriorValenceUses = 100;

constexpr size_t kLikeWords = 8;
constexpr size_t kCommonWords = 400;
// Vectors of words seen less often than this are mostly noise.
constexpr double kVectorUses = 30;

double RatedValence(const Usage& usage) { return std::tanh(2.2 * usage.rating); }

double ObservedGradability(const Usage& usage) {
  const double uses = usage.as_adjective + usage.as_adverb;
  const double degrees = usage.graded + usage.maximized + usage.as_weaker + usage.as_stronger;
  const double share = (degrees + 0.05 * usage.as_predicate + 0.1) / (uses + 10);
  return Logistic(1.5 * std::log(share / 0.02));
}

WordFacts ObservedFacts(const Usage& usage, double corpus_words) {
  WordFacts facts;
  facts.count = usage.uses;
  // A small corpus makes every word look common, so its size has a floor.
  facts.familiarity =
      std::log10(1e9 * (usage.as_adjective + usage.as_adverb + 1) / (corpus_words + 1e6));
  facts.gradability = ObservedGradability(usage);
  facts.valence = facts.approval = facts.polarity = RatedValence(usage);
  facts.adjective_share = (usage.as_adjective + 0.5) / (usage.uses + 1);
  facts.is_adverb = usage.as_adverb > usage.as_adjective ? 1 : 0;
  return facts;
}

// Takes the mean direction of the common words out of every row, and scales rows to length 1.
void Center(Matrix& matrix, std::span<const WordId> common) {
  std::vector<float> mean(matrix.width());
  for (const WordId word : common) AddScaled(1.0F / common.size(), matrix[word], mean);
  for (size_t row = 0; row < matrix.rows(); ++row) {
    if (Dot(matrix[row], matrix[row]) == 0) continue;
    AddScaled(-1, mean, matrix[row]);
    Normalize(matrix[row]);
  }
}

// What the corpus's own vectors say of each word.
struct CorpusView {
  std::vector<WordId> common;
  PackedMatrix scales;
  PackedMatrix sides;
};

// Plain vectors put opposites together. The company that a word keeps in "x and y" does not
// (Hatzivassiloglou & McKeown 1997), and nor do ratings, so sides come from those.
CorpusView ViewCorpus(std::span<const Usage> usage, const Model& model) {
  const size_t width = std::max<size_t>(1, model.space.word_vectors.width());
  Matrix scales(usage.size(), width);
  std::vector<float> commonness(usage.size());
  for (WordId word = 0; word < usage.size(); ++word) {
    if (!usage[word].vector) continue;
    model.space.word_vectors.AddDirection(*usage[word].vector, 1, scales[word]);
    commonness[word] = usage[word].as_adjective * ObservedGradability(usage[word]);
  }
  CorpusView view;
  view.common = Top(commonness, kCommonWords, 0);
  Center(scales, view.common);

  Matrix company(usage.size(), width);
  for (const PatternHit& hit : model.patterns.hits.all()) {
    if (model.patterns.patterns[hit.pattern].kind != PatternKind::kOrientation) continue;
    AddScaled(std::sqrt(hit.count), scales[hit.other], company[hit.word]);
  }
  Matrix sides(usage.size(), 2 * width + 1);
  for (WordId word = 0; word < usage.size(); ++word) {
    Normalize(company[word]);
    AddScaled(0.3F, company[word], sides[word].first(width));
    AddScaled(0.2F, scales[word], sides[word].subspan(width, width));
    sides[word].back() = std::tanh(12 * usage[word].rating);
  }
  view.scales = PackedMatrix(scales);
  view.sides = PackedMatrix(sides);
  return view;
}

// The cosine at which a typical common word has about a scale's worth of neighbours.
float TypicalKinship(const CorpusView& view) {
  constexpr size_t kNeighbours = 12;
  std::vector<float> reaches;
  for (const WordId word : view.common) {
    std::vector<float> cosines;
    for (const WordId other : view.common) cosines.push_back(view.scales.Cosine(word, other));
    const size_t place = std::min(kNeighbours, cosines.size() / 2);
    std::ranges::nth_element(cosines, cosines.begin() + place, std::greater());
    reaches.push_back(cosines[place]);
  }
  if (reaches.empty()) return 1;
  std::ranges::nth_element(reaches, reaches.begin() + reaches.size() / 2);
  return std::max(0.2F, reaches[reaches.size() / 2]);
}

class Newcomers {
 public:
  Newcomers(std::span<const Usage> usage, const Model& model, const CorpusView& view)
      : usage_(usage), model_(model), known_(model.prior->lexicon), view_(view) {}

  // Writes the new word's vectors, and leans its facts towards those of the words like it.
  void Place(WordId word, WordFacts& facts, std::span<float> scale, std::span<float> side) const {
    double mass = 0;
    double strength = 0;
    double polarity = 0;
    double valence = 0;
    for (const auto& [like, weight, sign] : LikeWords(word)) {
      known_.scale_vectors.AddDirection(known_.UsualSense(like), weight, scale);
      known_.side_vectors.AddDirection(like, weight * sign, side);
      mass += weight;
      strength += weight * known_.facts[like].strength();
      polarity += weight * sign * known_.facts[like].polarity;
      valence += weight * sign * known_.facts[like].valence;
    }
    if (mass == 0) return;
    facts.strength_from[kPriorSource] = PastItsScalemates(word, strength / mass);
    facts.polarity = polarity / mass;
    const double trust = usage_[word].rated / (usage_[word].rated + 10);
    facts.valence = std::lerp(valence / mass, RatedValence(usage_[word]), trust);
    facts.approval = facts.valence;
  }

 private:
  struct Likeness {
    WordId word;
    float weight;
    float sign;  // -1 for an opposite.
  };

  // A new word's strength is barely known, so "spotless but not X" must carry X as far as
  // "spotless". This is the likeliest strength, given such matches and a wide prior at `guess`.
  double PastItsScalemates(WordId word, double guess) const {
    constexpr double kPriorVariance = 16;
    std::vector<PatternHit> matches;
    for (const PatternHit& hit : model_.patterns.hits.Of(word)) {
      const PatternFacts& pattern = model_.patterns.patterns[hit.pattern];
      if (hit.other < known_.words.size() && pattern.reliable() && pattern.orders())
        matches.push_back(hit);
    }
    double strength = guess;
    for (int round = 0; round < 40; ++round) {
      double slope = (guess - strength) / kPriorVariance;
      double curvature = 1 / kPriorVariance;
      for (const PatternHit& hit : matches) {
        const double expected = Logistic(strength - known_.facts[hit.other].strength());
        slope +=
            std::sqrt(hit.count) * ((model_.patterns.SaysWordIsWeaker(hit) ? 0 : 1) - expected);
        curvature += std::sqrt(hit.count) / 4;
      }
      strength += slope / curvature;
    }
    return strength;
  }

  std::vector<Likeness> LikeWords(WordId word) const {
    std::vector<Likeness> likes;
    for (const PatternHit& hit : model_.patterns.hits.Of(word)) {
      const PatternFacts& pattern = model_.patterns.patterns[hit.pattern];
      if (hit.other >= known_.words.size() || !pattern.reliable()) continue;
      if (pattern.orders()) likes.push_back({hit.other, std::sqrt(hit.count), 1});
      if (pattern.kind == PatternKind::kOpposites) likes.push_back({hit.other, 0.3F, -1});
    }
    if (!usage_[word].vector) return likes;
    std::vector<float> cosines(known_.words.size());
    view_.scales.ProjectAll(view_.scales.Row(word), cosines);
    std::vector<WordId> nearest = Top(cosines, 6 * kLikeWords, 0);
    std::erase_if(nearest, [&](WordId other) { return usage_[other].uses < kVectorUses; });
    nearest.resize(std::min(nearest.size(), kLikeWords));
    const double trust = usage_[word].uses / (usage_[word].uses + kVectorUses);
    for (const WordId other : nearest) {
      const double closeness = std::exp(15 * (cosines[other] - cosines[nearest[0]]));
      const float sign = std::clamp(0.5F + 2 * view_.sides.Cosine(word, other), -1.0F, 1.0F);
      likes.push_back({other, static_cast<float>(trust * closeness), sign});
    }
    return likes;
  }

  std::span<const Usage> usage_;
  const Model& model_;
  const Lexicon& known_;
  const CorpusView& view_;
};

WordFacts MoveFacts(const WordFacts& prior, const WordFacts& observed, const Usage& usage) {
  WordFacts facts = prior;
  facts.strength_from = {};
  facts.support_from = {};
  facts.strength_from[kPriorSource] = prior.strength();
  facts.count = observed.count;
  if (prior.familiarity > 0)
    facts.familiarity =
        std::lerp(prior.familiarity, observed.familiarity, 0.5 * usage.uses / (usage.uses + 20));
  // A corpus that grades a word often has shown that it is gradable there.
  if (usage.graded + usage.maximized >= 10 && observed.gradability > 0.9F) {
    facts.gradability = std::max(prior.gradability, 0.6F);
  }
  // Stars also show where a word is used ("always", "expensive but worth it"), so only clear ones
  // overturn the prior or give a neutral word a side.
  const double clarity = std::abs(observed.valence);
  const bool agrees = prior.valence * std::copysign(1, observed.valence) > 0.1;
  const double most_share = agrees ? std::lerp(0.6, 1.0, clarity) : clarity * clarity;
  facts.valence = std::lerp(prior.valence, observed.valence,
                            most_share * usage.rated / (usage.rated + kPriorValenceUses));
  return facts;
}

}  // namespace

void PlaceWords(std::span<const Usage> usage, Model& model, Monitor& monitor) {
  Lexicon& lexicon = model.lexicon;
  std::vector<WordFacts>& facts = lexicon.facts.Edit();
  for (const Usage& word : usage) facts.push_back(ObservedFacts(word, model.corpus_words));
  CorpusView view = ViewCorpus(usage, model);
  monitor.Poll();
  const size_t known_words = model.prior != nullptr ? model.prior->lexicon.words.size() : 0;
  std::vector<WordId> word_of_row;
  if (model.prior != nullptr) {
    for (const WordSense& sense : model.prior->lexicon.senses.all())
      word_of_row.push_back(sense.word);
  }
  for (WordId word = known_words; word < usage.size(); ++word) word_of_row.push_back(word);
  lexicon.SetSenses(word_of_row);
  if (model.prior == nullptr) {
    lexicon.kinship_threshold = TypicalKinship(view);
    lexicon.scale_vectors = std::move(view.scales);
    lexicon.side_vectors = std::move(view.sides);
    return;
  }

  const Lexicon& known = model.prior->lexicon;
  for (WordId word = 0; word < known_words; ++word) {
    facts[word] = MoveFacts(known.facts[word], facts[word], usage[word]);
  }
  const Newcomers newcomers(usage, model, view);
  Matrix scales(usage.size() - known_words, known.scale_vectors.width());
  Matrix sides(usage.size() - known_words, known.side_vectors.width());
  for (size_t i = 0; known_words + i < usage.size(); ++i) {
    monitor.Poll();
    newcomers.Place(known_words + i, facts[known_words + i], scales[i], sides[i]);
  }
  lexicon.kinship_threshold = known.kinship_threshold;
  lexicon.scale_vectors = known.scale_vectors;
  lexicon.scale_vectors.Append(scales);
  lexicon.side_vectors = known.side_vectors;
  lexicon.side_vectors.Append(sides);
}

}  // namespace scales
