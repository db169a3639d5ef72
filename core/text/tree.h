#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace scales {

inline constexpr int kNoNode = -1;

// A phrase-structure tree. Nodes are numbered in the order that Penn brackets write them, so the
// root is 0, a first child follows its parent, and a subtree is a range.
class Tree {
 public:
  static constexpr int kMaxNodes = 250'000;

  struct Node {
    std::string label;  // A category, or at a leaf the word as written.
    std::string word;   // At a leaf, the word as Token::word has it.
    int parent = kNoNode;
    int previous_sister = kNoNode;
    int last_child = kNoNode;
    int end = 0;         // One past its last descendant.
    int first_leaf = 0;  // Leaves are counted from 0: leaf i stands for token i.
    int leaf_end = 0;
  };

  // Building: each Open needs at least one child before its Close. Throws TooBig beyond kMaxNodes.
  void Open(std::string_view label);
  void AddLeaf(std::string_view label);
  void Close();
  int open_node() const { return open_; }
  void SetWord(int leaf, std::string word) { nodes_[leaves_[leaf]].word = std::move(word); }

  int size() const { return nodes_.size(); }
  const Node& operator[](int node) const { return nodes_[node]; }
  const std::vector<int>& leaves() const { return leaves_; }
  bool IsLeaf(int node) const { return nodes_[node].last_child == kNoNode; }
  int FirstChild(int node) const { return IsLeaf(node) ? kNoNode : node + 1; }
  int NextSister(int node) const;

  // The subtree in Penn brackets, on one line.
  std::string ToPenn(int node = 0) const;

 private:
  std::vector<Node> nodes_;
  std::vector<int> leaves_;
  int open_ = kNoNode;
};

// A label without its function tags and indexes: "NP" for "NP-SBJ-1".
std::string_view BasicCategory(std::string_view label);

// A word as a Penn leaf, and back: "(" is "-LRB-".
std::string EscapeLeaf(std::string_view form);
std::string UnescapeLeaf(std::string_view label);

}  // namespace scales
