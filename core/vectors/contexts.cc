#include "core/vectors/contexts.h"

namespace scales {
namespace {

std::string CompleteContext(std::string label, ArcEnd end, std::string_view word) {
  label += end == ArcEnd::kChild ? '>' : '<';
  label += word;
  return label;
}

}  // namespace

bool IsPunctuation(const Token& token) { return token.pos == Pos::kPunct; }

std::vector<ContextArc> FindContextArcs(const Sentence& sentence) {
  const std::vector<Token>& tokens = sentence.tokens;
  const int size = static_cast<int>(tokens.size());
  std::vector<ContextArc> arcs;
  arcs.reserve(size);
  for (int i = 0; i < size; ++i) arcs.push_back({tokens[i].head, i, ContextArc::kNoPreposition});
  for (int i = 0; i < size; ++i) {
    const Token& token = tokens[i];
    if (token.head == kNoHead || token.relation != Relation::kCase || token.pos != Pos::kAdp) {
      continue;
    }
    const Relation above = tokens[token.head].relation;
    if (above != Relation::kNmod && above != Relation::kObl) continue;
    arcs[token.head].preposition = i;  // The last one wins, as "of" does in "out of".
    arcs[i].head = kNoHead;
  }
  std::erase_if(arcs, [&](const ContextArc& arc) {
    return arc.head == kNoHead || IsPunctuation(tokens[arc.child]) ||
           IsPunctuation(tokens[arc.head]);
  });
  return arcs;
}

std::string ContextName(Relation relation, ArcEnd end, std::string_view word) {
  return CompleteContext(std::string(NameOf(relation)), end, word);
}

std::string ContextName(std::string_view preposition, ArcEnd end, std::string_view word) {
  return CompleteContext(std::string("prep_").append(preposition), end, word);
}

std::vector<std::vector<std::string>> DependencyContexts(const Sentence& sentence) {
  const std::vector<Token>& tokens = sentence.tokens;
  std::vector<std::vector<std::string>> contexts(tokens.size());
  for (const ContextArc& arc : FindContextArcs(sentence)) {
    const auto name = [&](ArcEnd end, int token) {
      return arc.preposition == ContextArc::kNoPreposition
                 ? ContextName(tokens[arc.child].relation, end, tokens[token].word)
                 : ContextName(tokens[arc.preposition].word, end, tokens[token].word);
    };
    contexts[arc.head].push_back(name(ArcEnd::kChild, arc.child));
    contexts[arc.child].push_back(name(ArcEnd::kHead, arc.head));
  }
  return contexts;
}

}  // namespace scales
