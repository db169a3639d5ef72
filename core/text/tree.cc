#include "core/text/tree.h"

#include <algorithm>

#include "core/base/error.h"

namespace scales {

void Tree::Open(std::string_view label) {
  if (size() == kMaxNodes) throw TooBig("a tree has over ", kMaxNodes, " nodes");
  const int index = size();
  Node& node = nodes_.emplace_back();
  node.label = label;
  node.parent = open_;
  node.first_leaf = leaves_.size();
  if (open_ != kNoNode) {
    node.previous_sister = nodes_[open_].last_child;
    nodes_[open_].last_child = index;
  }
  open_ = index;
}

void Tree::AddLeaf(std::string_view label) {
  Open(label);
  leaves_.push_back(open_);
  Close();
}

void Tree::Close() {
  Node& node = nodes_[open_];
  node.end = size();
  node.leaf_end = leaves_.size();
  open_ = node.parent;
}

int Tree::NextSister(int node) const {
  const int parent = nodes_[node].parent;
  return parent == kNoNode || nodes_[parent].last_child == node ? kNoNode : nodes_[node].end;
}

std::string Tree::ToPenn(int node) const {
  std::string out;
  for (int at = node; at < nodes_[node].end; ++at) {
    if (at != node) out += ' ';
    if (!IsLeaf(at)) out += '(';
    out += nodes_[at].label;
    if (!IsLeaf(at)) continue;
    for (int done = at; done != node && NextSister(done) == kNoNode; done = nodes_[done].parent) {
      out += ')';
    }
  }
  return out;
}

std::string_view BasicCategory(std::string_view label) {
  return label.starts_with('-') ? label : label.substr(0, label.find_first_of("-=", 1));
}

std::string EscapeLeaf(std::string_view form) {
  std::string label;
  for (const char c : form) {
    if (c == '(' || c == ')') {
      label += c == '(' ? "-LRB-" : "-RRB-";
    } else {
      label += static_cast<unsigned char>(c) <= ' ' ? '_' : c;
    }
  }
  return label;
}

std::string UnescapeLeaf(std::string_view label) {
  constexpr std::pair<std::string_view, char> kEscapes[] = {
      {"-LRB-", '('}, {"-RRB-", ')'}, {"-LSB-", '['}, {"-RSB-", ']'}, {"-LCB-", '{'},
      {"-RCB-", '}'}, {"\\/", '/'},   {"\\*", '*'},   {"``", '"'},    {"''", '"'}};
  std::string form;
  while (!label.empty()) {
    const auto* escape = std::ranges::find_if(
        kEscapes, [&](const auto& known) { return label.starts_with(known.first); });
    const bool escaped = escape != std::end(kEscapes);
    form += escaped ? escape->second : label[0];
    label.remove_prefix(escaped ? escape->first.size() : 1);
  }
  return form;
}

}  // namespace scales
