// A parsed Tregex pattern.
#pragma once

#include <unicode/regex.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace scales {

inline constexpr int kNoPart = -1;

// One move from a node to its neighbours.
enum class TreeStep : uint8_t {
  kSelf,
  kSelfOrChild,
  kChild,
  kParent,
  kDescendant,
  kNthChild,     // Counted from 1, or from -1 at the end.
  kParentOfNth,  // The parent, of a node that is its nth child.
  kOnlyChild,
  kParentOfOnly,
  kSister,
  kNextSister,
  kPreviousSister,
  kNext,  // Any node that starts where this one ends.
  kPrevious,
  kLater,
  kEarlier,
};

struct TregexPart {
  enum Kind : uint8_t { kNode, kRelation, kAll, kAny, kNot, kOptional };

  Kind kind = kNode;
  // A node's constraints, a relation's one target node, or an operator's operands.
  std::vector<int> operands;
  bool captures = false;  // It, or a part inside it, names a node.
  bool refers = false;    // It, or a part inside it, refers to a named node.

  // Of a node. With no labels and no regular expressions, any label fits.
  std::vector<std::string> labels;
  std::vector<std::unique_ptr<icu::RegexPattern>> regexes;
  bool negated = false;
  bool basic_category = false;
  int name = kNoPart;  // Indexes into TregexSyntax::names.
  int same_node_as = kNoPart;
  int same_label_as = kNoPart;

  // Of a relation.
  TreeStep step = TreeStep::kSelf;
  int nth = 0;
  bool repeats = false;  // One step or more.
  int via = kNoPart;     // The node that repeated steps must pass through, if any.
};

struct TregexSyntax {
  std::vector<TregexPart> parts;
  int root = kNoPart;
  std::vector<std::string> names;
};

TregexSyntax ParseTregex(std::string_view pattern);

}  // namespace scales
