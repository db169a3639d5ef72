#include "tools/train_parser/train_grammar.h"

#include <bit>
#include <map>
#include <numeric>

#include "core/text/parse_state.h"
#include "tools/train_parser/learner.h"

namespace scales {
namespace {

constexpr Learner<Tagger::kMaxClasses>::Options kTagOptions{40000, 60, 0.25};
constexpr Learner<Parser::kMoveWidth>::Options kMoveOptions{600000, 150, 0.2};
constexpr Learner<Parser::kMaxRelations>::Options kRelationOptions{30000, 30, 0.15};
constexpr int kTaggerEpochs = 15;
constexpr int kParserEpochs = 25;
constexpr size_t kFolds = 5;

// The share of lessons that hide capitals, since many people type none.
constexpr double kLowerCaseShare = 0.15;

template <typename Label>
std::vector<Label> Commonest(const std::map<Label, int>& counts, size_t most) {
  std::vector<Label> labels;
  labels.reserve(counts.size());
  for (const auto& [label, count] : counts) labels.push_back(label);
  std::ranges::stable_sort(labels, std::greater(), [&](Label label) { return counts.at(label); });
  labels.resize(std::min(labels.size(), most));
  return labels;
}

template <typename Label, typename Test>
uint64_t ClassesWhere(const Array<Label>& classes, Test test) {
  uint64_t bits = 0;
  for (size_t i = 0; i < classes.size(); ++i) bits |= uint64_t{test(classes[i])} << i;
  return bits;
}

Array<Tagger::TagPair> ChooseTagPairs(const std::vector<Example>& examples) {
  std::map<std::pair<Pos, Tag>, int> counts;
  for (const Example& example : examples) {
    for (const Token& token : example.gold.tokens) ++counts[{token.pos, token.tag}];
  }
  std::vector<Tagger::TagPair> pairs;
  for (const auto& [pos, tag] : Commonest(counts, Tagger::kMaxClasses)) pairs.push_back({pos, tag});
  return pairs;
}

Array<Relation> ChooseRelations(const std::vector<Example>& examples) {
  std::map<Relation, int> counts;
  for (const Example& example : examples) {
    for (const Token& token : example.gold.tokens) ++counts[token.relation];
  }
  counts.erase(Relation::kRoot);
  return Commonest(counts, Parser::kMaxRelations);
}

// Leaves out the examples of one fold, or none for kFolds.
Tagger TrainTagger(const WordList& lexicon, const std::vector<Example>& examples, size_t left_out) {
  Tagger tagger{ChooseTagPairs(examples), {}};
  Learner<Tagger::kMaxClasses> learner(kTagOptions);
  std::vector<const Example*> order;
  for (size_t i = 0; i < examples.size(); ++i) {
    if (i % kFolds != left_out) order.push_back(&examples[i]);
  }
  Random random(left_out);
  for (int epoch = 0; epoch < kTaggerEpochs; ++epoch) {
    random.Shuffle(std::span(order));
    for (const Example* example : order) {
      const bool cased = random.Uniform() >= kLowerCaseShare;
      SentenceTraits words(example->gold, cased ? example->text : std::string_view(), lexicon);
      for (int i = 0; i < words.size(); ++i) {
        const Token& gold = example->gold.tokens[i];
        const uint64_t correct = ClassesWhere(tagger.classes, [&](Tagger::TagPair pair) {
          return pair.pos == gold.pos && pair.tag == gold.tag;
        });
        const auto [pos, tag] = tagger.classes[learner.Learn(
            Tagger::Features(words, i), FirstClasses(tagger.classes.size()), correct)];
        words[i].SetTags(pos, tag);
      }
    }
  }
  tagger.classifier = learner.Finish();
  return tagger;
}

// Tags each example with a tagger that never saw it, so that the parser meets real mistakes.
std::vector<SentenceTraits> Jackknife(const WordList& lexicon,
                                      const std::vector<Example>& examples) {
  std::vector<Tagger> taggers(kFolds);
  for (size_t fold = 0; fold < kFolds; ++fold) taggers[fold] = TrainTagger(lexicon, examples, fold);
  std::vector<SentenceTraits> tagged;
  for (size_t i = 0; i < examples.size(); ++i) {
    Sentence sentence = examples[i].gold;
    taggers[i % kFolds]
        .Apply(tagged.emplace_back(sentence, examples[i].text, lexicon), sentence)
        .Finish();
  }
  return tagged;
}

// The allowed moves that lose the fewest gold arcs: the dynamic oracle of Goldberg and Nivre 2013.
uint64_t CheapestMoves(const ParseState& state, const std::vector<Token>& gold) {
  const int size = static_cast<int>(gold.size()), next = state.next(), top = state.Stacked(0);
  const auto head_of = [&](int i) { return gold[i].head == kNoHead ? size : gold[i].head; };
  std::array<int, 3> costs{};
  if (next < size) {
    for (const int stacked : state.stack()) {
      costs[ParseState::kShift] += head_of(stacked) == next;
      costs[ParseState::kShift] += stacked != top && head_of(next) == stacked;
    }
    costs[ParseState::kShift] += top >= 0 && head_of(next) == size;
  }
  if (top >= 0) {
    int orphans = 0;
    for (int i = next; i < size; ++i) orphans += head_of(i) == top;
    const int head = head_of(top);
    const bool reachable =
        head == size ? state.stack().size() == 1 : head >= next || head == state.Stacked(1);
    for (const ParseState::Move move : {ParseState::kToNext, ParseState::kToBelow}) {
      costs[move] = orphans + (reachable && head != state.HeadAfter(move));
    }
  }
  for (int& cost : costs) cost = -cost;
  const int best = costs[BestClass(costs, state.AllowedMoves())];
  uint64_t cheapest = 0;
  for (size_t move = 0; move < costs.size(); ++move) cheapest |= (costs[move] == best) << move;
  return cheapest & state.AllowedMoves();
}

class ParserTrainer {
 public:
  explicit ParserTrainer(Array<Relation> relations) : relations_(std::move(relations)) {}

  // When exploring it follows its own wrong moves, and so learns to make the best of them.
  void Learn(const SentenceTraits& words, const std::vector<Token>& gold, bool explore) {
    ParseState state(words);
    while (const uint64_t allowed = state.AllowedMoves()) {
      const uint64_t correct = CheapestMoves(state, gold);
      int choice = moves_.Learn(state.MoveFeatures(), allowed, correct);
      if (!explore && (correct >> choice & 1) == 0) choice = std::countr_zero(correct);
      const auto move = static_cast<ParseState::Move>(choice);
      if (move == ParseState::kShift) {
        state.Shift();
      } else {
        state.Attach(move, LearnRelation(state, move, gold[state.Stacked(0)]));
      }
    }
  }

  Parser Finish() const { return {moves_.Finish(), relations_, labeller_.Finish()}; }

 private:
  Relation LearnRelation(const ParseState& state, ParseState::Move move, const Token& gold) {
    const bool right_head = gold.head == state.HeadAfter(move);
    const uint64_t correct = ClassesWhere(
        relations_, [&](Relation relation) { return right_head && relation == gold.relation; });
    return relations_[labeller_.Learn(state.RelationFeatures(move), FirstClasses(relations_.size()),
                                      correct)];
  }

  Array<Relation> relations_;
  Learner<Parser::kMoveWidth> moves_{kMoveOptions};
  Learner<Parser::kMaxRelations> labeller_{kRelationOptions};
};

Parser TrainParser(const WordList& lexicon, const std::vector<Example>& examples) {
  const std::vector<SentenceTraits> tagged = Jackknife(lexicon, examples);
  ParserTrainer trainer(ChooseRelations(examples));
  std::vector<size_t> order(examples.size());
  std::iota(order.begin(), order.end(), 0);
  Random random(1);
  for (int epoch = 0; epoch < kParserEpochs; ++epoch) {
    random.Shuffle(std::span(order));
    for (const size_t i : order) trainer.Learn(tagged[i], examples[i].gold.tokens, epoch > 0);
  }
  return trainer.Finish();
}

}  // namespace

Grammar TrainGrammar(WordList lexicon, const std::vector<Example>& examples) {
  Tagger tagger = TrainTagger(lexicon, examples, kFolds);
  Parser parser = TrainParser(lexicon, examples);
  return {std::move(lexicon), std::move(tagger), std::move(parser)};
}

}  // namespace scales
