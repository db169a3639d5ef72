// Tregex (Levy & Andrew 2006): patterns over phrase trees.
//
// Nodes       NP  NP|PP  "."  /^VB/  __ (any)  @NP (ignoring function tags)  !NP
//             NP=name (captures)  =name (that same node)  ~name (a node with that node's label)
// Dominance   <  >  <<  >>  <N  >N  <-N  >-N  <,  >,  <-  >-  <:  >:  <<,  >>,  <<-  >>-  <<:  >>:
// Sisters     $  $+  $-  $++  $--  (also written $.  $,  $..  $,,)
// Precedence  .  ,  ..  ,,
// Others      ==  <=  and chains through nodes that fit C:  <+(C)  >+(C)  .+(C)  ,+(C)
// Relations all bind to the first node unless ( ) regroups them. They combine with & (or nothing),
// | and [ ]; ! negates one and ? makes it optional.
//
// A plain label fits a leaf as it is written or as Token::word has it, so `not` fits "N'T". A
// regular expression, in ICU's syntax, may match any part of a label as it is written.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/monitor.h"
#include "core/text/tree.h"

namespace scales {

struct TregexSyntax;

struct TregexMatch {
  int node = kNoNode;
  std::vector<int> captures;  // In the order of Tregex::names(); kNoNode where unbound.
};

// A compiled pattern. Thread-safe, and cheap to copy.
class Tregex {
 public:
  static constexpr size_t kMaxBytes = 10'000;
  static constexpr size_t kMaxParts = 200;  // Nodes, relations and operators.
  static constexpr int kMaxNesting = 32;
  static constexpr size_t kMaxSteps = 20'000'000;  // On one tree.
  static constexpr size_t kMaxMatches = 100'000;   // In one tree.

  // An Error gives the position of the fault, in characters from 1. Throws TooBig beyond the
  // limits.
  explicit Tregex(std::string_view pattern);

  const std::vector<std::string>& names() const;

  // A tree can match only if it holds at least one word from each of these lists. Labels in lower
  // case are taken for words.
  std::vector<std::vector<std::string>> RequiredWords() const;

  // One match for each node and each distinct set of captures, in the nodes' order. Throws TooBig
  // beyond the limits.
  std::vector<TregexMatch> Match(const Tree& tree, Monitor& monitor) const;

 private:
  std::shared_ptr<const TregexSyntax> syntax_;
};

}  // namespace scales
