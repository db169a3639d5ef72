#include "core/meaning/answers.h"

#include "core/base/split.h"
#include "core/meaning/phrase_position.h"
#include "core/meaning/turn.h"
#include "core/ordering/order.h"
#include "core/ordering/sides.h"

namespace scales {
namespace {

// An answer this much weaker than the question, in log-odds of strength, falls short of it.
constexpr double kShortfall = 3;
// One degree word's shift in intensity, in the same units.
constexpr double kStrengthPerDegree = 2.5;
constexpr double kClearApproval = 0.1;
// Limits on RelatedOdds. Lower ones answer more real exchanges, and more that have no bearing.
constexpr double kRelatedOdds = -4.5;
constexpr double kRelatedOddsIfBothJudge = -5.5;  // Both words praise or blame.
constexpr double kAlikeInPraiseOdds = -4;
constexpr double kScalemateOdds = -1.5;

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
  // Any praise grants "Was it good?", and only a softened answer fails "Was it very good?".
  const bool asks_little = Intensity(model.facts(asked.word)) < 0.45 && Boost(asked) <= 0;
  if (same_word && Boost(said) < 0) return {-1, bearing, "weaker"};
  if (asks_little)
    return {sure, bearing, lead < -kShortfall / 2 ? "same side" : "at least as strong"};
  if (lead > -kShortfall)
    return {std::min(sure, 1 + lead + kShortfall), bearing, "at least as strong"};
  return {std::max(-sure, lead + kShortfall - 0.5), bearing, "weaker"};
}

double UsualKinship(const Lexicon& lexicon, WordId a, WordId b) {
  return lexicon.SenseKinship(lexicon.UsualSense(a), lexicon.UsualSense(b));
}

// The odds that one word bears on the other. A word's rarer senses reach almost anything, so they
// count for less, and words that are clearly allies or opposites count for more.
double RelatedOdds(const Model& model, WordId a, WordId b) {
  const Lexicon& lexicon = model.lexicon;

  const double odds = ScalemateOdds(model, a, b);
  if (odds > kScalemateOdds) return odds;
  if (!model.facts(a).gradable() || !model.facts(b).gradable()) return odds - 2.5;
  return odds - 0.5 * (lexicon.Kinship(a, b) - UsualKinship(lexicon, a, b)) +
         0.4 * (std::abs(lexicon.SameSide(a, b)) - 3);
}

// "Good", "awful" and their like grade anything.
bool IsGeneralVerdict(const Model& model, WordId word) {
  const auto good = model.lexicon.words.Find("good");
  return good && UsualKinship(model.lexicon, *good, word) > 2;
}

double Approval(const Model& model, const Phrase& phrase) {
  const double approval = model.facts(phrase.word).approval;
  return PhraseValence(model, phrase, std::abs(approval) < kClearApproval ? 0 : approval);
}

// Words on different scales still answer each other if both praise or both blame, provided that
// they are related, or one is a general verdict, or the question is how someone feels.
Verdict JudgeByApproval(const Model& model, const Claim& asked, const Claim& said, double odds) {
  const Phrase& question = asked.mention.phrase;
  const Phrase& answer = said.mention.phrase;
  const bool personal = IsOneOf(asked.mention.target, "you i we he she");
  const double wanted = Approval(model, question);
  const double given = Approval(model, answer);
  if (wanted * given == 0 ||
      (odds < kAlikeInPraiseOdds && !personal && !IsGeneralVerdict(model, question.word) &&
       !IsGeneralVerdict(model, answer.word))) {
    return {};
  }
  const double clarity = std::min({std::abs(wanted), std::abs(given), 0.3});
  return {wanted * given > 0 ? 1.5 : -1.5, 0.15 + 0.7 * clarity, "praise or blame"};
}

Verdict Judge(const Model& model, const Claim& asked, const Claim& said) {
  const Phrase& question = asked.mention.phrase;
  const Phrase& answer = said.mention.phrase;
  const double odds = RelatedOdds(model, question.word, answer.word);
  const Verdict by_approval = JudgeByApproval(model, asked, said, odds);
  if (odds < (by_approval.bearing == 0 ? kRelatedOdds : kRelatedOddsIfBothJudge))
    return by_approval;
  Verdict by_scale = JudgeOnOneScale(model, question, answer, Logistic(0.7 * odds + 1));
  // "The old hotel" in both turns only names the topic.
  if (question.word == answer.word && asked.attributive && said.attributive && !answer.negated) {
    by_scale.bearing *= 0.4;
  }
  const bool complains = answer.excessive && !answer.negated && question.word != answer.word;
  const bool by_praise =
      by_approval.bearing > by_scale.bearing || (complains && by_approval.bearing > 0);
  return by_praise ? by_approval : by_scale;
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

// Null if the turn has no claim.
const Claim* MostSalient(const Turn& turn) {
  return turn.claims.empty() ? nullptr
                             : &*std::ranges::max_element(turn.claims, {}, &Claim::salience);
}

// For turns in which no two graded words bear on each other.
void JudgeWithoutPair(const Model& model, const Turn& question, const Turn& answer,
                      Reading& reading) {
  if (question.content_words.empty()) return;
  const Claim* asked = MostSalient(question);
  const Claim* said = MostSalient(answer);
  const bool grades_a_thing = asked != nullptr && !IsOneOf(asked->mention.target, "you i we");
  // "Shall we go?" "That would be lovely."
  if (!grades_a_thing && said != nullptr && IsGeneralVerdict(model, said->mention.phrase.word)) {
    if (const double given = Approval(model, said->mention.phrase); given != 0) {
      return Decide(given > 0 ? 0.8 : -0.8, "praise or blame", reading);
    }
  }
  if (asked == nullptr) return;
  // "Is it a grand house?" "It is a house." keeps the noun and withholds the adjective.
  const bool keeps_noun = std::ranges::count(answer.content_words, asked->mention.target) > 0;
  if (answer.denies && (answer.claims.empty() || keeps_noun)) {
    Decide(-1, "denial", reading);
  } else if (keeps_noun && answer.claims.empty() && asked->attributive) {
    Decide(Intensity(model.facts(asked->mention.phrase.word)) > 0.65 ? -0.3 : 0.5,
           "adjective dropped", reading);
  }
}

}  // namespace

Reading ReadAnswer(const Model& model, std::string_view question_text, std::string_view answer_text,
                   AnswerMethod method, Monitor& monitor) {
  const Turn question = ReadQuestionTurn(model, question_text, monitor);
  const Turn answer = ReadAnswerTurn(model, question, answer_text, monitor);
  Reading reading;
  reading.rule = "no bearing";
  if (const Claim* asked = MostSalient(question)) reading.asked = TermOf(model, *asked);
  if (const Claim* said = MostSalient(answer)) reading.said = TermOf(model, *said);
  const bool combined = method == AnswerMethod::kCombined;
  if (combined && answer.hedged) {
    reading.rule = "hedge";
  } else if (combined && answer.direct) {
    Decide(*answer.direct ? 4 : -4, "direct", reading);
  } else if (!CompareClaims(model, question, answer, method, monitor, reading) && combined) {
    JudgeWithoutPair(model, question, answer, reading);
  }
  return reading;
}

}  // namespace scales
