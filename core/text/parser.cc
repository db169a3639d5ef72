#include "core/text/parser.h"

#include <bit>

#include "core/text/parse_state.h"

namespace scales {

Job Parser::Apply(const SentenceTraits& words, Sentence& sentence) const {
  if (sentence.tokens.empty()) co_return;
  ParseState state(words);
  Decision<kMoveWidth> which_move;
  Decision<kMaxRelations> which_relation;
  while (const uint64_t allowed = state.AllowedMoves()) {
    auto move = static_cast<ParseState::Move>(std::countr_zero(allowed));
    if (!std::has_single_bit(allowed)) {
      which_move.Prepare(moves, state.MoveFeatures());
      co_await kNextTurn;
      move = static_cast<ParseState::Move>(which_move.Choose(allowed));
    }
    if (move == ParseState::kShift) {
      state.Shift();
      continue;
    }
    which_relation.Prepare(labeller, state.RelationFeatures(move));
    co_await kNextTurn;
    Token& token = sentence.tokens[state.Stacked(0)];
    token.head = state.HeadAfter(move);
    token.relation = relations[which_relation.Choose(FirstClasses(relations.size()))];
    state.Attach(move, token.relation);
  }
  Token& root = sentence.tokens[state.Stacked(0)];
  root.head = kNoHead;
  root.relation = Relation::kRoot;
}

}  // namespace scales
