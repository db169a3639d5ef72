// Parsed text. The enumerators' values are stored in corpora: add new ones at the end.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scales {

// Universal Dependencies parts of speech.
enum class Pos : uint8_t {
  kX,
  kAdj,
  kAdp,
  kAdv,
  kAux,
  kCconj,
  kDet,
  kIntj,
  kNoun,
  kNum,
  kPart,
  kPron,
  kPropn,
  kPunct,
  kSconj,
  kSym,
  kVerb
};

// Penn Treebank tags.
enum class Tag : uint8_t {
  kXX,
  kCC,
  kCD,
  kDT,
  kEX,
  kFW,
  kIN,
  kJJ,
  kJJR,
  kJJS,
  kLS,
  kMD,
  kNN,
  kNNP,
  kNNPS,
  kNNS,
  kPDT,
  kPOS,
  kPRP,
  kPRPS,
  kRB,
  kRBR,
  kRBS,
  kRP,
  kSYM,
  kTO,
  kUH,
  kVB,
  kVBD,
  kVBG,
  kVBN,
  kVBP,
  kVBZ,
  kWDT,
  kWP,
  kWPS,
  kWRB,
  kADD,
  kAFX,
  kGW,
  kHYPH,
  kNFP,
  kComma,
  kPeriod,
  kColon,
  kDollar,
  kOpenQuote,
  kCloseQuote,
  kOpenBracket,
  kCloseBracket
};

// Universal Dependencies relations, without subtypes.
enum class Relation : uint8_t {
  kDep,
  kAcl,
  kAdvcl,
  kAdvmod,
  kAmod,
  kAppos,
  kAux,
  kCase,
  kCc,
  kCcomp,
  kClf,
  kCompound,
  kConj,
  kCop,
  kCsubj,
  kDet,
  kDiscourse,
  kDislocated,
  kExpl,
  kFixed,
  kFlat,
  kGoeswith,
  kIobj,
  kList,
  kMark,
  kNmod,
  kNsubj,
  kNummod,
  kObj,
  kObl,
  kOrphan,
  kParataxis,
  kPunct,
  kReparandum,
  kRoot,
  kVocative,
  kXcomp
};

inline constexpr size_t kPosCount = static_cast<size_t>(Pos::kVerb) + 1;
inline constexpr size_t kTagCount = static_cast<size_t>(Tag::kCloseBracket) + 1;
inline constexpr size_t kRelationCount = static_cast<size_t>(Relation::kXcomp) + 1;

// As treebanks write them: "ADJ", "PRP$", "amod".
std::string_view NameOf(Pos pos);
std::string_view NameOf(Tag tag);
std::string_view NameOf(Relation relation);
std::optional<Pos> PosNamed(std::string_view name);
std::optional<Tag> TagNamed(std::string_view name);
std::optional<Relation> RelationNamed(std::string_view name);

inline constexpr int kNoHead = -1;

struct Token {
  // The word as models know it: folded, with "n't" and "nt" as "not" and "goooood" as "good".
  std::string word;
  uint32_t begin = 0;  // Byte offsets in the document.
  uint32_t end = 0;
  int head = kNoHead;  // An index into the sentence's tokens. Heads form a tree.
  Pos pos = Pos::kX;
  Tag tag = Tag::kXX;
  Relation relation = Relation::kDep;
};

struct Sentence {
  std::vector<Token> tokens;  // Never empty.
  std::string given_tree;     // The Penn tree it was imported with, if any: a leaf for each token.
};

using Document = std::vector<Sentence>;

// A token whose chain of heads never reaches a root, if there is one. Heads must be in range.
std::optional<size_t> FindHeadCycle(const Sentence& sentence);

}  // namespace scales
