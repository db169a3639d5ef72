#include "core/text/parse_state.h"

namespace scales {
namespace {

uint32_t DistanceBand(int distance) { return distance < 5 ? distance : distance < 10 ? 5 : 6; }

}  // namespace

ParseState::ParseState(const SentenceTraits& words) : words_(words), nodes_(words.size() + 2) {
  for (int i = -1; i <= words.size(); ++i) nodes_[i + 1].first = i;
  stack_.reserve(words.size());
}

uint64_t ParseState::AllowedMoves() const {
  const bool more = next_ < words_.size();
  return more << kShift | (more && !stack_.empty()) << kToNext | (stack_.size() > 1) << kToBelow;
}

void ParseState::Attach(Move move, Relation relation) {
  const int dependent = stack_.back();
  Node& head = nodes_[HeadAfter(move) + 1];
  if (move == kToNext) head.first = node(dependent).first;
  Side& side = move == kToNext ? head.left : head.right;
  side.outermost = dependent;
  side.inner_relation = side.relation;
  side.relation = static_cast<uint8_t>(relation) + 1;
  side.relations |= 1U << static_cast<uint8_t>(relation) % 32;
  stack_.pop_back();
}

// s0, s1 and s2 are the stack from the top; b0, b1 and b2 are the words still to come.
FeatureList ParseState::MoveFeatures() const {
  const int top = Stacked(0), below = Stacked(1);
  const WordTraits &s0 = words_[top], &s1 = words_[below], &s2 = words_[Stacked(2)],
                   &b0 = words_[next_], &b1 = words_[next_ + 1], &b2 = words_[next_ + 2];
  const Side &s0_left = node(top).left, &s0_right = node(top).right, &s1_left = node(below).left,
             &s1_right = node(below).right, &b0_left = node(next_).left;
  const uint32_t s0_opener = words_[s0_left.outermost].word;
  const uint32_t b0_opener = words_[b0_left.outermost].word;
  const uint32_t ahead = DistanceBand(next_ - top);
  const uint32_t behind = below < 0 ? 0 : DistanceBand(top - below);
  const uint32_t before_s0 = words_[node(top).first - 1].tag;
  FeatureList f;
  f.Add(s0.word, s0.tag);
  f.Add(s1.word, s1.tag);
  f.Add(b0.word, b0.tag);
  f.Add(b1.word, b1.tag);
  f.Add(b2.word);
  f.Add(s0.facts.fine_class, s0.pos);
  f.Add(s1.facts.fine_class, s1.pos);
  f.Add(b0.facts.fine_class, b0.pos);
  f.Add(b1.facts.fine_class, b0.pos);

  f.Add(s0.tag, b0.tag);
  f.Add(s0.word, b0.word);
  f.Add(s0.word, b0.tag);
  f.Add(s0.tag, b0.word);
  f.Add(s0.facts.fine_class, b0.pos, s0.pos);
  f.Add(s0.pos, b0.facts.fine_class, b0.pos);
  f.Add(s0.facts.coarse_class, b0.facts.coarse_class);
  f.Add(s0.tag, s1.tag);
  f.Add(s0.word, s1.word);
  f.Add(s0.word, s1.tag);
  f.Add(s0.tag, s1.word);
  f.Add(s0.facts.coarse_class, s1.facts.coarse_class);
  f.Add(b0.word, b1.word);
  f.Add(b0.word, b1.tag, s0.pos);

  f.Add(s0.tag, b0.tag, b1.tag);
  f.Add(s0.tag, b0.tag, s1.tag);
  f.Add(s0.tag, s1.tag, s2.tag);
  f.Add(b0.tag, b1.tag, b2.tag);
  f.Add(s0.pos, b0.pos, b1.pos, b2.pos);
  f.Add(s0.pos, s1.pos, b0.pos, b1.pos);
  f.Add(s0.pos, s1.pos, s2.pos, b0.pos);
  f.Add(s0.pos, s1.pos, b0.word);
  f.Add(s0.word, s1.pos, b0.pos);
  f.Add(s0.pos, b0.pos, b1.word);
  f.Add(b0.pos, b1.pos, b2.pos, words_[next_ + 3].pos);
  f.Add(s0.tag, b0.word, b1.pos, b2.pos);

  f.Add(ahead, s0.tag, b0.tag);
  f.Add(ahead, s0.word);
  f.Add(ahead, b0.word);
  f.Add(behind, s0.tag, s1.tag);
  f.Add(behind, s0_left.relation, s1.pos);
  f.Add(std::min<size_t>(stack_.size(), 5), s0.pos, b0.tag);
  f.Add(words_[next_ - 1].tag, s0.tag, b0.tag);
  f.Add(before_s0, s0.pos, s1.pos, s0_left.relation);
  f.Add(words_[top - 1].tag, s0.tag, b0.pos);
  f.Add(words_[words_.size() - 1].word, s0.pos, b0.pos, below < 0);

  f.Add(s0.tag, s0_left.relations);
  f.Add(s0.tag, s0_right.relations);
  f.Add(s1.tag, s1_left.relations);
  f.Add(b0.tag, b0_left.relations);
  f.Add(s0.tag, s0_left.relation, s0_left.inner_relation, s1.pos);
  f.Add(s0.tag, s0_right.relation, s0_right.inner_relation, b0.pos);
  f.Add(s0.tag, b0.tag, b0_left.relation, b0_left.inner_relation);
  f.Add(s0.pos, b0.pos, s0_left.relation, b0_left.relation);
  f.Add(s0.pos, b0.pos, b0_left.relations);
  f.Add(s0.pos, b0.pos, s0_left.relations);
  f.Add(s0.pos, s1.pos, s0_left.relations);
  f.Add(s0.pos, s1.pos, s0_left.relation, s1_left.relation);
  f.Add(s0.pos, s1.tag, s1_right.relation, s0_left.relation);
  f.Add(s1.pos, s1_right.relations, s0.pos);
  f.Add(s1.pos, s2.pos, s1_left.relation, s0_left.relation);
  f.Add(s0_opener, s0.tag, s1.tag);
  f.Add(s0_opener, s1.word);
  f.Add(s0_opener, s1.facts.fine_class);
  f.Add(s0_opener, s0.word);
  f.Add(s0_opener, s0.pos, b0.tag);
  f.Add(s0_opener, b0.word);
  f.Add(b0_opener, s0.tag, b0.pos);
  f.Add(b0_opener, s0.word);
  f.Add(words_[s1_left.outermost].word, s1.pos, s0.pos);
  f.Add(words_[s0_right.outermost].tag, s0.tag, b0.tag);
  f.Add(s0_left.relation, b0.word, s1.pos, s0.pos);
  return f;
}

FeatureList ParseState::RelationFeatures(Move move) const {
  const int index = stack_.back(), head_index = HeadAfter(move);
  const WordTraits &word = words_[index], &head = words_[head_index];
  const Node &below = node(index), &above = node(head_index);
  const Side& siblings = move == kToNext ? above.left : above.right;
  const uint32_t opener = words_[below.left.outermost].word;
  FeatureList f;
  f.Add(move, word.word);
  f.Add(move, head.word, word.pos);
  f.Add(move, word.tag, head.tag);
  f.Add(move, word.word, head.pos);
  f.Add(move, word.word, head.word);
  f.Add(move, word.facts.fine_class, word.pos);
  f.Add(move, head.facts.fine_class, word.pos);
  f.Add(move, word.pos, head.pos, DistanceBand(std::abs(index - head_index)));
  f.Add(move, word.pos, below.left.relations);
  f.Add(move, word.pos, below.right.relations);
  f.Add(move, word.pos, head.pos, below.left.relation);
  f.Add(move, word.pos, head.pos, above.left.relations);
  f.Add(move, word.pos, siblings.relation, siblings.inner_relation);
  f.Add(move, opener, word.pos);
  f.Add(move, word.pos, words_[below.first - 1].tag);
  f.Add(move, word.pos, words_[next_].tag, head.pos);
  f.Add(move, word.pos, words_[index + 1].word);
  f.Add(move, word.tag, head.tag, words_[siblings.outermost].word);
  return f;
}

}  // namespace scales
