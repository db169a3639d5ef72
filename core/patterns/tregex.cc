#include "core/patterns/tregex.h"

#include <algorithm>
#include <exception>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "core/base/error.h"
#include "core/patterns/tregex_syntax.h"
#include "core/text/unicode.h"

namespace scales {
namespace {

// A borrowed callable, which unlike std::function never allocates. True means "stop searching".
template <typename... Arguments>
class Callback {
 public:
  template <typename Callable>
  Callback(const Callable& callable)
      : callable_(&callable), call_([](const void* self, Arguments... arguments) -> bool {
          return (*static_cast<const Callable*>(self))(arguments...);
        }) {}

  bool operator()(Arguments... arguments) const { return call_(callable_, arguments...); }

 private:
  const void* callable_;
  bool (*call_)(const void*, Arguments...);
};

// Backtracks through a pattern. Each method calls `then` for every way in which its part holds, and
// returns true as soon as `then` does. The recursion is as deep as the pattern, never the tree.
class TregexSearch {
 public:
  TregexSearch(const TregexSyntax& syntax, const Tree& tree, Monitor& monitor)
      : syntax_(syntax), tree_(tree), monitor_(monitor), bound_(syntax.names.size(), kNoNode) {}

  std::vector<TregexMatch> Run() {
    std::vector<TregexMatch> matches;
    std::set<std::vector<int>> seen;
    for (int node = 0; node < tree_.size(); ++node) {
      seen.clear();
      Solve(syntax_.root, node, [&] {
        Spend(10 + bound_.size());
        if (!seen.insert(bound_).second) return false;
        if (matches.size() == Tregex::kMaxMatches) {
          throw TooBig("the tree pattern has over ", Tregex::kMaxMatches, " matches in one tree");
        }
        matches.push_back({node, bound_});
        return false;
      });
    }
    return matches;
  }

 private:
  enum Verdict : uint8_t { kUnknown, kHolds, kFails };

  void Spend(size_t steps) {
    constexpr size_t kStepsPerPoll = 10'000;
    steps_ += steps;
    if (steps_ < next_poll_) return;
    next_poll_ = steps_ + kStepsPerPoll;
    monitor_.Poll();
    if (steps_ > Tregex::kMaxSteps) {
      throw TooBig("the tree pattern takes over ", Tregex::kMaxSteps,
                   " steps on one tree; make it more specific");
    }
  }

  bool Solve(int index, int node, Callback<> then) {
    const TregexPart& part = syntax_.parts[index];
    // Without captures, one way of holding is as good as another.
    return part.captures ? Explore(part, node, then) : Holds(index, node) && then();
  }

  // Remembers what is dear to work out, which keeps nested relations polynomial.
  bool Holds(int index, int node) {
    const TregexPart& part = syntax_.parts[index];
    const auto explore = [&] { return Explore(part, node, [] { return true; }); };
    const bool dear = !part.operands.empty() || !part.regexes.empty();
    if (steps_ < kStepsBeforeRemembering || part.kind != TregexPart::kNode || part.refers ||
        !dear) {
      return explore();
    }
    verdicts_.resize(syntax_.parts.size());
    verdicts_[index].resize(tree_.size());
    Verdict& verdict = verdicts_[index][node];
    if (verdict == kUnknown) verdict = explore() ? kHolds : kFails;
    Spend(1);
    return verdict == kHolds;
  }

  bool Explore(const TregexPart& part, int node, Callback<> then) {
    Spend(1);
    switch (part.kind) {
      case TregexPart::kNode:
        return Fits(part, node) != part.negated && Bind(part, node, then);
      case TregexPart::kRelation:
        return Follow(part, node, [&](int other) { return Solve(part.operands[0], other, then); });
      case TregexPart::kAll:
        return SolveAll(part.operands, node, then);
      case TregexPart::kAny:
        return std::ranges::any_of(part.operands, [&](int one) { return Solve(one, node, then); });
      case TregexPart::kNot:
        return !Holds(part.operands[0], node) && then();
      case TregexPart::kOptional: {
        bool found = false;
        const auto note = [&] {
          found = true;
          return then();
        };
        return Solve(part.operands[0], node, note) || (!found && then());
      }
    }
    return false;
  }

  bool SolveAll(std::span<const int> parts, int node, Callback<> then) {
    if (parts.empty()) return then();
    return Solve(parts[0], node, [&] { return SolveAll(parts.subspan(1), node, then); });
  }

  // A name that is given twice must fall on the same node.
  bool Bind(const TregexPart& part, int node, Callback<> then) {
    if (part.name == kNoPart) return SolveAll(part.operands, node, then);
    const int before = bound_[part.name];
    if (before != kNoNode && before != node) return false;
    bound_[part.name] = node;
    const bool stop = SolveAll(part.operands, node, then);
    bound_[part.name] = before;
    return stop;
  }

  bool Fits(const TregexPart& part, int node) {
    const auto label_of = [&](int of) -> std::string_view {
      Spend(tree_[of].label.size() / 16);
      return part.basic_category ? BasicCategory(tree_[of].label) : tree_[of].label;
    };
    if (part.same_node_as != kNoPart) return bound_[part.same_node_as] == node;
    const std::string_view label = label_of(node);
    if (part.same_label_as != kNoPart) {
      const int other = bound_[part.same_label_as];
      return other != kNoNode && label_of(other) == label;
    }
    if (part.labels.empty() && part.regexes.empty()) return true;
    Spend(part.labels.size() / 4);
    const bool leaf = tree_.IsLeaf(node);
    for (const std::string& wanted : part.labels) {
      if (wanted == label || (leaf && wanted == tree_[node].word)) return true;
    }
    return std::ranges::any_of(part.regexes,
                               [&](const auto& regex) { return Finds(*regex, label); });
  }

  // ICU calls this every 10,000 steps of a match, and at each place where it tries one. No
  // exception may pass through ICU.
  bool SpendInRegex(size_t steps) {
    try {
      Spend(steps);
    } catch (...) {
      regex_failure_ = std::current_exception();
    }
    return !regex_failure_;
  }

  icu::RegexMatcher& MatcherOf(const icu::RegexPattern& regex) {
    constexpr int kTimeLimit = 200;  // In ICU's units of 10,000 steps.
    std::unique_ptr<icu::RegexMatcher>& matcher = matchers_[&regex];
    if (matcher) return *matcher;
    UErrorCode status = U_ZERO_ERROR;
    matcher.reset(regex.matcher(status));
    if (U_FAILURE(status)) throw std::bad_alloc();
    matcher->setTimeLimit(kTimeLimit, status);
    matcher->setMatchCallback(
        [](const void* self, int32_t) -> UBool { return Self(self).SpendInRegex(10'000); }, this,
        status);
    matcher->setFindProgressCallback(
        [](const void* self, int64_t) -> UBool {
          return Self(self).SpendInRegex(1 + Self(self).regex_input_.length() / 16);
        },
        this, status);
    return *matcher;
  }

  static TregexSearch& Self(const void* self) {
    return *static_cast<TregexSearch*>(const_cast<void*>(self));
  }

  bool Finds(const icu::RegexPattern& regex, std::string_view label) {
    Spend(50 + label.size());
    regex_input_ = icu::UnicodeString::fromUTF8(icu::StringPiece(label.data(), label.size()));
    UErrorCode status = U_ZERO_ERROR;
    const bool found = MatcherOf(regex).reset(regex_input_).find(status);
    if (regex_failure_) std::rethrow_exception(regex_failure_);
    if (U_FAILURE(status)) throw TooBig("a regular expression takes too long on ", Quoted(label));
    return found;
  }

  // Visits each node that the relation reaches.
  bool Follow(const TregexPart& link, int node, Callback<int> visit) {
    if (!link.repeats) return Step(link, node, visit);
    std::vector<int> reached = {node};
    // Nodes that end at the same word have the same neighbours, so only one of them goes on.
    std::set<int> edges;
    const auto arrive = [&](int other) {
      if (visit(other)) return true;
      if (link.via != kNoPart && !Holds(link.via, other)) return false;
      if (link.step == TreeStep::kNext && !edges.insert(tree_[other].leaf_end).second) return false;
      if (link.step == TreeStep::kPrevious && !edges.insert(tree_[other].first_leaf).second) {
        return false;
      }
      reached.push_back(other);
      return false;
    };
    while (!reached.empty()) {
      const int from = reached.back();
      reached.pop_back();
      if (Step(link, from, arrive)) return true;
    }
    return false;
  }

  int NthChild(int node, int nth) {
    if (node == kNoNode) return kNoNode;
    int child = nth > 0 ? tree_.FirstChild(node) : tree_[node].last_child;
    for (int left = std::abs(nth); left > 1 && child != kNoNode; --left) {
      Spend(1);
      child = nth > 0 ? tree_.NextSister(child) : tree_[child].previous_sister;
    }
    return child;
  }

  int OnlyChild(int node) const {
    return node != kNoNode && tree_[node].last_child == node + 1 ? node + 1 : kNoNode;
  }

  bool Step(const TregexPart& link, int node, Callback<int> visit) {
    const Tree::Node& here = tree_[node];
    const auto one = [&](int other) { return other != kNoNode && visit(other); };
    const auto children = [&](int parent, int except) {
      for (int child = tree_.FirstChild(parent); child != kNoNode;
           child = tree_.NextSister(child)) {
        if (child != except && visit(child)) return true;
      }
      return false;
    };
    const auto range = [&](int begin, int end, int latest_end) {
      for (int other = begin; other < end; ++other) {
        Spend(1);
        if (tree_[other].end <= latest_end && visit(other)) return true;
      }
      return false;
    };
    switch (link.step) {
      case TreeStep::kSelf:
        return visit(node);
      case TreeStep::kSelfOrChild:
        return visit(node) || children(node, kNoNode);
      case TreeStep::kChild:
        return children(node, kNoNode);
      case TreeStep::kParent:
        return one(here.parent);
      case TreeStep::kDescendant:
        return range(node + 1, here.end, here.end);
      case TreeStep::kNthChild:
        return one(NthChild(node, link.nth));
      case TreeStep::kParentOfNth:
        return NthChild(here.parent, link.nth) == node && visit(here.parent);
      case TreeStep::kOnlyChild:
        return one(OnlyChild(node));
      case TreeStep::kParentOfOnly:
        return OnlyChild(here.parent) == node && visit(here.parent);
      case TreeStep::kSister:
        return here.parent != kNoNode && children(here.parent, node);
      case TreeStep::kNextSister:
        return one(tree_.NextSister(node));
      case TreeStep::kPreviousSister:
        return one(here.previous_sister);
      case TreeStep::kNext:
        return here.end < tree_.size() &&
               range(here.end, tree_.leaves()[here.leaf_end] + 1, tree_.size());
      case TreeStep::kPrevious:
        if (here.first_leaf == 0) return false;
        for (int other = tree_.leaves()[here.first_leaf - 1];
             tree_[other].leaf_end == here.first_leaf; other = tree_[other].parent) {
          if (visit(other)) return true;
        }
        return false;
      case TreeStep::kLater:
        return range(here.end, tree_.size(), tree_.size());
      case TreeStep::kEarlier:
        return range(0, node, node);
    }
    return false;
  }

  // Most searches end sooner than their tables could be set up.
  static constexpr size_t kStepsBeforeRemembering = 2000;

  const TregexSyntax& syntax_;
  const Tree& tree_;
  Monitor& monitor_;
  std::vector<int> bound_;                      // The node of each name.
  std::vector<std::vector<Verdict>> verdicts_;  // By part and node.
  size_t steps_ = 0;
  size_t next_poll_ = kStepsBeforeRemembering;
  icu::UnicodeString regex_input_;
  std::map<const icu::RegexPattern*, std::unique_ptr<icu::RegexMatcher>> matchers_;
  std::exception_ptr regex_failure_;
};

using WordLists = std::vector<std::vector<std::string>>;

bool DescribesWords(const TregexPart& part) {
  return !part.negated && !part.basic_category && part.regexes.empty() && !part.labels.empty() &&
         std::ranges::all_of(part.labels, [](const std::string& label) {
           return std::ranges::all_of(label, IsAsciiLower);
         });
}

WordLists WordsRequiredBy(const TregexSyntax& syntax, int index) {
  const TregexPart& part = syntax.parts[index];
  WordLists lists;
  if (part.kind == TregexPart::kNot || part.kind == TregexPart::kOptional) return lists;
  if (DescribesWords(part)) lists.push_back(part.labels);
  if (part.kind == TregexPart::kAny) lists.emplace_back();
  for (const int operand : part.operands) {
    const WordLists inner = WordsRequiredBy(syntax, operand);
    if (part.kind != TregexPart::kAny) {
      lists.insert(lists.end(), inner.begin(), inner.end());
    } else if (inner.empty()) {
      return {};
    } else {
      lists[0].insert(lists[0].end(), inner[0].begin(), inner[0].end());
    }
  }
  return lists;
}

}  // namespace

Tregex::Tregex(std::string_view pattern)
    : syntax_(std::make_shared<TregexSyntax>(ParseTregex(pattern))) {}

const std::vector<std::string>& Tregex::names() const { return syntax_->names; }

WordLists Tregex::RequiredWords() const { return WordsRequiredBy(*syntax_, syntax_->root); }

std::vector<TregexMatch> Tregex::Match(const Tree& tree, Monitor& monitor) const {
  return TregexSearch(*syntax_, tree, monitor).Run();
}

}  // namespace scales
