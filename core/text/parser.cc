#include "core/text/parser.h"

#include <bit>

#include "core/text/parse_state.h"

namespace scales {

void Parser::Apply(const SentenceTraits& words, Sentence& sentence) const {
  if (sentence.tokens.empty()) return;
  ParseState state(words);
  while (const uint64_t allowed = state.AllowedMoves()) {
    const auto move = static_cast<ParseState::Move>(
        std::has_single_bit(allowed) ? std::countr_zero(allowed)
                                     : BestClass(moves.Scores(state.MoveFeatures()), allowed));
    if (move == ParseState::kShift) {
      state.Shift();
      continue;
    }
    Token& token = sentence.tokens[state.Stacked(0)];
    token.head = state.HeadAfter(move);
    token.relation = relations[BestClass(labeller.Scores(state.RelationFeatures(move)),
                                         FirstClasses(relations.size()))];
    state.Attach(move, token.relation);
  }
  Token& root = sentence.tokens[state.Stacked(0)];
  root.head = kNoHead;
  root.relation = Relation::kRoot;
}

}  // namespace scales
