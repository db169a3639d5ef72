#include "core/text/sentence.h"

#include <algorithm>
#include <array>

namespace scales {
namespace {

constexpr auto kPosNames = std::to_array<std::string_view>(
    {"X", "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON",
     "PROPN", "PUNCT", "SCONJ", "SYM", "VERB"});

constexpr auto kTagNames = std::to_array<std::string_view>(
    {"XX",  "CC",   "CD",  "DT",  "EX",  "FW",  "IN",   "JJ",  "JJR", "JJS",   "LS",   "MD",  "NN",
     "NNP", "NNPS", "NNS", "PDT", "POS", "PRP", "PRP$", "RB",  "RBR", "RBS",   "RP",   "SYM", "TO",
     "UH",  "VB",   "VBD", "VBG", "VBN", "VBP", "VBZ",  "WDT", "WP",  "WP$",   "WRB",  "ADD", "AFX",
     "GW",  "HYPH", "NFP", ",",   ".",   ":",   "$",    "``",  "''",  "-LRB-", "-RRB-"});

constexpr auto kRelationNames = std::to_array<std::string_view>(
    {"dep",       "acl",        "advcl", "advmod",   "amod", "appos",    "aux",    "case",
     "cc",        "ccomp",      "clf",   "compound", "conj", "cop",      "csubj",  "det",
     "discourse", "dislocated", "expl",  "fixed",    "flat", "goeswith", "iobj",   "list",
     "mark",      "nmod",       "nsubj", "nummod",   "obj",  "obl",      "orphan", "parataxis",
     "punct",     "reparandum", "root",  "vocative", "xcomp"});

static_assert(kPosNames.size() == kPosCount && kTagNames.size() == kTagCount &&
              kRelationNames.size() == kRelationCount);

template <typename Label, typename Names>
std::optional<Label> LabelNamed(const Names& names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Label>(found - names.begin());
}

}  // namespace

std::string_view NameOf(Pos pos) { return kPosNames[static_cast<size_t>(pos)]; }
std::string_view NameOf(Tag tag) { return kTagNames[static_cast<size_t>(tag)]; }
std::string_view NameOf(Relation relation) { return kRelationNames[static_cast<size_t>(relation)]; }

std::optional<Pos> PosNamed(std::string_view name) { return LabelNamed<Pos>(kPosNames, name); }
std::optional<Tag> TagNamed(std::string_view name) { return LabelNamed<Tag>(kTagNames, name); }
std::optional<Relation> RelationNamed(std::string_view name) {
  return LabelNamed<Relation>(kRelationNames, name);
}

std::optional<size_t> FindHeadCycle(const Sentence& sentence) {
  const int size = static_cast<int>(sentence.tokens.size());
  std::vector<int> reached_from(size, -1);
  for (int start = 0; start < size; ++start) {
    int at = start;
    for (; at != kNoHead && reached_from[at] < 0; at = sentence.tokens[at].head) {
      reached_from[at] = start;
    }
    if (at != kNoHead && reached_from[at] == start) return at;
  }
  return std::nullopt;
}

}  // namespace scales
