#include "core/text/phrase_tree.h"

#include <algorithm>
#include <array>
#include <span>

#include "core/base/error.h"
#include "core/text/penn.h"

namespace scales {
namespace {

std::vector<int> TokenDepths(std::span<const Token> tokens) {
  std::vector<int> depths(tokens.size());  // From 1.
  std::vector<int> path;
  for (int start = 0; start < std::ssize(tokens); ++start) {
    int at = start;
    for (; at != kNoHead && depths[at] == 0; at = tokens[at].head) path.push_back(at);
    int depth = at == kNoHead ? 0 : depths[at];
    for (; !path.empty(); path.pop_back()) depths[path.back()] = ++depth;
  }
  return depths;
}

// Phrases cannot cross. Each token takes the nearest shallower token on its head's side, which is
// the head itself unless arcs cross.
std::vector<int> UncrossedHeads(std::span<const Token> tokens) {
  const std::vector<int> depths = TokenDepths(tokens);
  std::vector<int> heads(tokens.size(), kNoHead);
  std::vector<int> open;
  for (int i = 0; i < std::ssize(tokens); ++i) {
    for (; !open.empty() && depths[open.back()] > depths[i]; open.pop_back()) {
      if (heads[open.back()] == kNoHead) heads[open.back()] = i;
    }
    if (tokens[i].head != kNoHead && tokens[i].head < i) {
      heads[i] = depths[open.back()] < depths[i] ? open.back() : heads[open.back()];
    }
    open.push_back(i);
  }
  return heads;
}

// The phrases that a head may project, from the inside out. Each dependent joins one.
enum Layer : uint8_t {
  kOwnLayer,
  kAfterNounLayer,
  kJoinedLayer,
  kCaseLayer,
  kJoinedCaseLayer,
  kVerbLayer,
  kJoinedVerbLayer,
  kClauseLayer,
  kJoinedClauseLayer,
  kMarkLayer,
  kLayerCount
};

std::string_view OwnPhrase(Pos pos) {
  switch (pos) {
    case Pos::kAdj:
      return "ADJP";
    case Pos::kAdv:
      return "ADVP";
    case Pos::kVerb:
    case Pos::kAux:
      return "VP";
    case Pos::kAdp:
      return "PP";
    case Pos::kIntj:
      return "INTJ";
    case Pos::kNoun:
    case Pos::kPropn:
    case Pos::kPron:
    case Pos::kNum:
    case Pos::kDet:
    case Pos::kSym:
      return "NP";
    default:
      return "X";
  }
}

std::string_view PhraseAt(int layer, Pos pos) {
  if (layer < kCaseLayer) return OwnPhrase(pos);
  if (layer < kVerbLayer) return "PP";
  if (layer < kClauseLayer) return "VP";
  return layer < kMarkLayer ? "S" : "SBAR";
}

class PhraseBuilder {
 public:
  PhraseBuilder(std::span<const Token> tokens, std::string_view document)
      : tokens_(tokens),
        document_(document),
        starts_(tokens.size() + 2),
        dependents_(tokens.size()) {
    const std::vector<int> heads = UncrossedHeads(tokens);
    for (const int head : heads) ++starts_[head + 1];
    for (size_t i = 1; i < starts_.size(); ++i) starts_[i] += starts_[i - 1];
    for (int i = tokens.size(); i-- > 0;) dependents_[--starts_[heads[i] + 1]] = i;
  }

  Tree Build() {
    Tree tree;
    Plan(Step::kOpen, 0, "ROOT");
    for (const int root : DependentsOf(kNoHead)) Plan(Step::kPhrase, root);
    Plan(Step::kClose);
    std::vector<Step> pending;
    while (!plan_.empty() || !pending.empty()) {
      pending.insert(pending.end(), plan_.rbegin(), plan_.rend());
      plan_.clear();
      const Step step = pending.back();
      pending.pop_back();
      if (step.action == Step::kOpen) tree.Open(step.label);
      if (step.action == Step::kClose) tree.Close();
      if (step.action == Step::kPhrase) PlanPhrase(step.token);
      if (step.action == Step::kWord) AddWord(tokens_[step.token], tree);
    }
    return tree;
  }

 private:
  struct Step {
    enum Action : uint8_t { kOpen, kClose, kPhrase, kWord } action;
    int token;
    std::string_view label;
  };

  void Plan(Step::Action action, int token = 0, std::string_view label = {}) {
    plan_.push_back({action, token, label});
  }

  void AddWord(const Token& token, Tree& tree) const {
    tree.Open(NameOf(token.tag));
    tree.AddLeaf(EscapeLeaf(
        document_.empty() ? token.word : document_.substr(token.begin, token.end - token.begin)));
    tree.Close();
  }

  std::span<const int> DependentsOf(int head) const {
    return std::span(dependents_).subspan(starts_[head + 1], starts_[head + 2] - starts_[head + 1]);
  }

  // The layer that a dependent's relation alone calls for.
  Layer LayerByRelation(int dependent, int head) const {
    switch (tokens_[dependent].relation) {
      case Relation::kCase:
        return dependent < head ? kCaseLayer : kOwnLayer;
      case Relation::kCop:
      case Relation::kAux:
        return kVerbLayer;
      case Relation::kMark:
        return tokens_[dependent].tag == Tag::kTO ? kVerbLayer : kMarkLayer;
      case Relation::kNsubj:
      case Relation::kCsubj:
      case Relation::kExpl:
        return kClauseLayer;
      case Relation::kNmod:
      case Relation::kAcl:
      case Relation::kAppos:
        return dependent > head && OwnPhrase(tokens_[head].pos) == "NP" ? kAfterNounLayer
                                                                        : kOwnLayer;
      default:
        return kOwnLayer;
    }
  }

  Layer OuterLayer(int head) const {
    Layer outer = kOwnLayer;
    for (const int dependent : DependentsOf(head)) {
      outer = std::max(outer, LayerByRelation(dependent, head));
    }
    return outer;
  }

  Layer LayerOf(int dependent, int head, Layer outer) const {
    const Token& token = tokens_[dependent];
    const bool copular = outer >= kVerbLayer && OwnPhrase(tokens_[head].pos) != "VP";
    if (token.relation == Relation::kConj && dependent > head) {
      const Layer own = OuterLayer(dependent);
      if (own >= kClauseLayer && outer >= kClauseLayer) return kJoinedClauseLayer;
      if (own >= kVerbLayer || (copular && token.pos == Pos::kVerb)) {
        return outer >= kVerbLayer ? kJoinedVerbLayer : kJoinedLayer;
      }
      return own == kCaseLayer && outer >= kCaseLayer ? kJoinedCaseLayer : kJoinedLayer;
    }
    if (token.relation == Relation::kParataxis && outer >= kClauseLayer) return kJoinedClauseLayer;
    if (token.relation == Relation::kAdvcl && copular) return kVerbLayer;
    if (token.word == "not" && outer >= kVerbLayer && dependent < head) return kVerbLayer;
    return LayerByRelation(dependent, head);
  }

  // How many of a conjunct's first dependents stand outside its phrase: the ", but not".
  size_t LinkCount(int token) const {
    if (tokens_[token].relation != Relation::kConj || tokens_[token].head == kNoHead) return 0;
    const std::span<const int> dependents = DependentsOf(token);
    return std::ranges::find_if_not(dependents,
                                    [&](int i) {
                                      const Relation relation = tokens_[i].relation;
                                      return i < token && (relation == Relation::kPunct ||
                                                           relation == Relation::kCc ||
                                                           tokens_[i].word == "not");
                                    }) -
           dependents.begin();
  }

  // Function words and one-word modifiers get no phrase of their own.
  bool StandsBare(int index) const {
    const Token& token = tokens_[index];
    if (token.head == kNoHead || !DependentsOf(index).empty()) return false;
    constexpr Relation kBare[] = {Relation::kAmod, Relation::kAux,      Relation::kCase,
                                  Relation::kCc,   Relation::kCompound, Relation::kCop,
                                  Relation::kDet,  Relation::kFixed,    Relation::kFlat,
                                  Relation::kMark, Relation::kNummod,   Relation::kPunct};
    if (std::ranges::count(kBare, token.relation) > 0) return true;
    if (token.word == "not" || token.tag == Tag::kPRPS) return true;
    const Pos modified = tokens_[token.head].pos;
    return token.relation == Relation::kAdvmod && (modified == Pos::kAdj || modified == Pos::kAdv);
  }

  // Fills layers_, which never falls on the way out from the head, and returns the outermost.
  Layer AssignLayers(int head, std::span<const int> dependents, size_t left_count) {
    const Layer outer = OuterLayer(head);
    const bool sentence = tokens_[head].head == kNoHead && OwnPhrase(tokens_[head].pos) == "VP";
    Layer top = sentence ? kClauseLayer : kOwnLayer;
    layers_.resize(dependents.size());
    Layer reached = kOwnLayer;
    const auto assign = [&](size_t i) {
      layers_[i] = reached = std::max(reached, LayerOf(dependents[i], head, outer));
      top = std::max(top, reached);
    };
    for (size_t i = left_count; i-- > 0;) assign(i);
    reached = kOwnLayer;
    for (size_t i = left_count; i < dependents.size(); ++i) assign(i);
    // Punctuation and conjunctions go with what follows them.
    for (size_t i = dependents.size(); i-- > left_count;) {
      const Relation relation = tokens_[dependents[i]].relation;
      if (relation != Relation::kPunct && relation != Relation::kCc) continue;
      layers_[i] = i + 1 < dependents.size() ? layers_[i + 1] : top;
    }
    return top;
  }

  void PlanPhrase(int head) {
    if (StandsBare(head)) return Plan(Step::kWord, head);
    const size_t links = LinkCount(head);
    for (const int link : DependentsOf(head).first(links)) Plan(Step::kPhrase, link);
    const std::span<const int> dependents = DependentsOf(head).subspan(links);
    const size_t left_count = std::ranges::lower_bound(dependents, head) - dependents.begin();
    const Layer top = AssignLayers(head, dependents, left_count);
    std::array<bool, kLayerCount> used{};
    used[kOwnLayer] = used[top] = true;
    for (const Layer layer : layers_) used[layer] = true;

    size_t next = 0;
    const auto plan_dependents = [&](int layer, size_t end) {
      for (; next < end && layers_[next] == layer; ++next) Plan(Step::kPhrase, dependents[next]);
    };
    for (int layer = top; layer >= kOwnLayer; --layer) {
      if (used[layer]) Plan(Step::kOpen, 0, PhraseAt(layer, tokens_[head].pos));
      plan_dependents(layer, left_count);
    }
    Plan(Step::kWord, head);
    for (int layer = kOwnLayer; layer <= top; ++layer) {
      plan_dependents(layer, dependents.size());
      if (used[layer]) Plan(Step::kClose);
    }
  }

  std::span<const Token> tokens_;
  std::string_view document_;
  std::vector<int> starts_;      // Into dependents_, by head + 1.
  std::vector<int> dependents_;  // Grouped by head, in sentence order.
  std::vector<Layer> layers_;    // Of the dependents of the phrase being planned.
  std::vector<Step> plan_;       // The steps that replace the one just taken.
};

Tree StoredTree(std::string_view brackets) {
  try {
    return ParsePennTree(brackets);
  } catch (const Error& error) {
    throw Corrupt("a stored tree is malformed: ", error.what());
  }
}

}  // namespace

Tree PhraseTree(const Sentence& sentence, std::string_view document) {
  Tree tree = sentence.given_tree.empty() ? PhraseBuilder(sentence.tokens, document).Build()
                                          : StoredTree(sentence.given_tree);
  if (tree.leaves().size() != sentence.tokens.size()) {
    throw Corrupt("a stored tree does not fit its sentence");
  }
  for (size_t i = 0; i < sentence.tokens.size(); ++i) tree.SetWord(i, sentence.tokens[i].word);
  return tree;
}

}  // namespace scales
