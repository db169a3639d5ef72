#include "core/meaning/answers.h"

#include "core/meaning/turn.h"
#include "core/ordering/order.h"
#include "core/ordering/sides.h"

namespace scales {
namespace {

// An answer this much weaker than the question, in log-odds of strength, falls short of it.
constexpr double kShortfall = 2.2;
// One degree word's shift in intensity, in the same units.
constexpr double kStrengthPerDegree = 2;
constexpr double kClearValence = 0.15;

struct Verdict {
  double yes = 0;      // Log-odds.
  double bearing = 0;  // How much the answer's word has to do with the question's, 0 to 1.
  std::string_view rule;
};

bool IsReversed(const Phrase& phrase) { return phrase.negated || phrase.wished || phrase.lessened; }

double Boost(const Phrase& phrase) {
  return phrase.degree + (phrase.comparison == Comparison::kSuperlative ? 1.5 : 0);
}

Verdict JudgeOnOneScale(const Model& model, const Phrase& asked, const Phrase& said,
                        double bearing) {
  const bool same_word = asked.word == said.word;
  const double together = same_word ? 6 : SameSideOdds(model, asked.word, said.word);
  const double sure = std::min(4.0, std::abs(together));
  const double lead = (same_word ? 0 : StrongerOdds(model, said.word, asked.word)) +
                      kStrengthPerDegree * (Boost(said) - std::min(Boost(asked), 0.5));
  // "Is it less noisy?" asks whether it is quiet.
  const bool same_side = (together > 0) != asked.lessened;
  if (IsReversed(said)) {
    if (same_side) return {-sure, bearing, "negated"};
    // "Was it good?" "Not bad." grants a mild word, but not "Was it superb?"
    const bool mild = Intensity(model.facts(asked.word)) < 0.6;
    return {mild ? sure / 2 : -sure / 2, bearing, "opposite negated"};
  }
  if (!same_side) return {-sure, bearing, "opposite side"};
  if (same_word && Boost(asked) <= 0) return {sure, bearing, "same word"};
  if (lead > -kShortfall)
    return {std::min(sure, 1 + lead + kShortfall), bearing, "at least as strong"};
  return {std::max(-sure, lead + kShortfall - 0.5), bearing, "weaker"};
}

// Words on different scales still answer each other if both praise or blame.
Verdict JudgeByValence(const Model& model, const Claim& asked, const Claim& said) {
  const double wanted =
      PhraseValence(asked.mention.phrase, model.facts(asked.mention.phrase.word).valence);
  const double given = said.mention.valence.value_or(0);
  const double clarity = std::min(std::abs(wanted), std::abs(given));
  if (clarity < kClearValence / 2) return {};
  return {wanted * given > 0 ? 1.2 : -1.2, 0.3 * std::min(1.0, clarity / 0.4), "praise or blame"};
}

Verdict Judge(const Model& model, const Claim& asked, const Claim& said) {
  const Phrase& question = asked.mention.phrase;
  const Phrase& answer = said.mention.phrase;
  const double odds = ScalemateOdds(model, question.word, answer.word);
  const Verdict by_valence = JudgeByValence(model, asked, said);
  if (!MayShareScale(model, question.word, answer.word)) return by_valence;
  const Verdict by_scale = JudgeOnOneScale(model, question, answer, Logistic(0.7 * odds + 1));
  if (answer.excessive && !answer.negated && !question.excessive &&
      model.facts(question.word).valence > kClearValence && question.word != answer.word) {
    return {-1.2, by_scale.bearing, "praise or blame"};
  }
  return by_valence.bearing > by_scale.bearing ? by_valence : by_scale;
}

// Thesis 6.6.
Verdict JudgeByRank(const Model& model, const Claim& asked, const Claim& said, Monitor& monitor) {
  const WordId question = asked.mention.phrase.word;
  const WordId answer = said.mention.phrase.word;
  if (!MayShareScale(model, question, answer)) return {};
  bool further_right = true;
  if (question != answer) {
    OrderOptions options;
    options.kind = ScaleKind::kFull;
    const auto placed = OrderWords(model, {question, answer}, options, monitor).words;
    further_right = placed[1].word == answer || placed[0].rank == placed[1].rank;
  }
  return {further_right != said.mention.phrase.negated ? 1.0 : -1.0,
          Logistic(ScalemateOdds(model, question, answer)), "further right"};
}

Reading::Term TermOf(const Model& model, const Claim& claim) {
  const Phrase& phrase = claim.mention.phrase;
  return {std::string(model.word(phrase.word)), claim.text,
          PhrasePosition(phrase, UsualPosition(model, phrase.word)), phrase.negated};
}

void Decide(double yes, std::string_view rule, Reading& reading) {
  reading.answer = yes > 0 ? Answer::kYes : Answer::kNo;
  reading.confidence = Logistic(std::abs(yes));
  reading.rule = rule;
}

// Every pair of claims votes by its bearing, and the weightiest on the winning side is reported.
bool CompareClaims(const Model& model, const Turn& question, const Turn& answer,
                   AnswerMethod method, Monitor& monitor, Reading& reading) {
  struct Vote {
    double weight = 0;
    Verdict verdict;
    const Claim* asked = nullptr;
    const Claim* said = nullptr;
  };
  std::array<Vote, 2> weightiest;
  double total = 0;
  double weights = 0;
  for (const Claim& asked : question.claims) {
    for (const Claim& said : answer.claims) {
      const Verdict verdict = method == AnswerMethod::kWilkinson
                                  ? JudgeByRank(model, asked, said, monitor)
                                  : Judge(model, asked, said);
      const double weight = std::pow(verdict.bearing * asked.salience * said.salience, 2);
      total += weight * verdict.yes;
      weights += weight;
      Vote& best = weightiest[verdict.yes > 0 ? 1 : 0];
      if (weight > best.weight) best = {weight, verdict, &asked, &said};
    }
  }
  const Vote& winner = weightiest[total > 0 ? 1 : 0];
  if (winner.asked == nullptr) return false;
  reading.asked = TermOf(model, *winner.asked);
  reading.said = TermOf(model, *winner.said);
  Decide(total / weights * std::sqrt(winner.verdict.bearing), winner.verdict.rule, reading);
  return true;
}

}  // namespace

Reading ReadAnswer(const Model& model, std::string_view question_text, std::string_view answer_text,
                   AnswerMethod method, Monitor& monitor) {
  const Turn question = ReadQuestionTurn(model, question_text, monitor);
  const Turn answer = ReadAnswerTurn(model, answer_text, monitor);
  Reading reading;
  reading.rule = "no bearing";
  const auto most_salient = [&](const Turn& turn) -> std::optional<Reading::Term> {
    if (turn.claims.empty()) return std::nullopt;
    return TermOf(model, *std::ranges::max_element(turn.claims, {}, &Claim::salience));
  };
  reading.asked = most_salient(question);
  reading.said = most_salient(answer);
  const bool combined = method == AnswerMethod::kCombined;
  if (combined && answer.hedged) {
    reading.rule = "hedge";
  } else if (combined && answer.direct) {
    Decide(*answer.direct ? 4 : -4, "direct", reading);
  } else if (!CompareClaims(model, question, answer, method, monitor, reading) && combined &&
             reading.asked) {
    // "Is it a huge gap?" "It is a gap." keeps the noun and withholds the adjective.
    const Claim& asked = *std::ranges::max_element(question.claims, {}, &Claim::salience);
    const bool keeps_noun = std::ranges::count(answer.content_words, asked.mention.target) > 0;
    if (answer.denies && (answer.claims.empty() || keeps_noun)) {
      Decide(-1, "denial", reading);
    } else if (keeps_noun && answer.claims.empty()) {
      Decide(Intensity(model.facts(asked.mention.phrase.word)) > 0.6 ? -0.3 : 0.5,
             "adjective dropped", reading);
    }
  }
  return reading;
}

}  // namespace scales
