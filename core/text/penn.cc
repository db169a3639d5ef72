#include "core/text/penn.h"

#include <algorithm>
#include <utility>

#include "core/base/line_reader.h"
#include "core/text/analyzer.h"
#include "core/text/normalize.h"
#include "core/text/unicode.h"

namespace scales {
namespace {

// The next bracket, label or word, or nothing at the end.
std::string_view NextPennPiece(std::string_view text, size_t& at) {
  size_t begin = at;
  while (at < text.size()) {
    if (text[at] == '(' || text[at] == ')') {
      at += at == begin;
      break;
    }
    size_t next = at;
    const int32_t code_point = NextCodePoint(text, next);
    if (IsSeparator(code_point) || code_point == 0xFEFF) {
      if (at > begin) break;
      begin = next;
    }
    at = next;
  }
  return text.substr(begin, at - begin);
}

bool IsPennAtom(std::string_view piece) { return !piece.empty() && piece != "(" && piece != ")"; }

void SetLeafWords(Tree& tree) {
  std::string next;
  for (int leaf = tree.leaves().size(); leaf-- > 0;) {
    std::string form = UnescapeLeaf(tree[tree.leaves()[leaf]].label);
    tree.SetWord(leaf, NormalizeWord(form, next));
    next = std::move(form);
  }
}

// Builds trees from their pieces. Its caller says where a fault lies.
class PennBuilder {
 public:
  bool inside() const { return awaits_label_ || tree_.open_node() != kNoNode; }

  // Why the piece cannot come next, or nothing if it can.
  std::string Fault(std::string_view piece) const {
    if (!inside()) {
      if (piece == "(") return "";
      return piece == ")" ? "')' has no '('" : Concat("expected '(' but found ", Quoted(piece));
    }
    if (piece == ")" && (awaits_label_ || tree_.IsLeaf(tree_.open_node()))) {
      return "the brackets hold no word";
    }
    if (awaits_label_ && piece == "(" && tree_.size() > 0) {
      return "a bracket has no label; if a new tree starts here, the last one lacks a ')'";
    }
    return "";
  }

  // True when the piece completes a tree.
  bool Add(std::string_view piece) {
    bytes_ += piece.size();
    if (bytes_ > kMaxPennTreeBytes) throw TooBig("a tree is over 16 MB");
    if (awaits_label_) {
      awaits_label_ = piece == "(";
      tree_.Open(awaits_label_ ? "ROOT" : piece);
    } else if (piece == "(") {
      awaits_label_ = true;
    } else if (piece == ")") {
      tree_.Close();
    } else {
      tree_.AddLeaf(piece);
    }
    return !inside();
  }

  Tree Take() {
    bytes_ = 0;
    return std::exchange(tree_, {});
  }

 private:
  Tree tree_;
  bool awaits_label_ = false;
  size_t bytes_ = 0;
};

[[noreturn]] void FailInPenn(std::string_view text, size_t offset, std::string_view cause) {
  throw Error("malformed tree at character ", CountCharacters(text.substr(0, offset)) + 1, ": ",
              cause);
}

// Reads from `at` to the end of the next tree. The tree is empty if the text holds no more.
Tree NextPennTree(std::string_view text, size_t& at) {
  PennBuilder builder;
  for (std::string_view piece; !(piece = NextPennPiece(text, at)).empty();) {
    const std::string fault = builder.Fault(piece);
    if (!fault.empty()) FailInPenn(text, at - piece.size(), fault);
    if (builder.Add(piece)) break;
  }
  if (builder.inside()) FailInPenn(text, at, "a ')' is missing");
  Tree tree = builder.Take();
  SetLeafWords(tree);
  return tree;
}

Tree WithoutEmptyElements(const Tree& tree) {
  std::vector<int> words_before = {0};
  for (const int leaf : tree.leaves()) {
    words_before.push_back(words_before.back() + (tree[tree[leaf].parent].label != "-NONE-"));
  }
  Tree kept;
  std::vector<int> open_ends;
  for (int node = 0; node < tree.size(); ++node) {
    if (words_before[tree[node].first_leaf] < words_before[tree[node].leaf_end]) {
      if (tree.IsLeaf(node)) {
        kept.AddLeaf(tree[node].label);
      } else {
        kept.Open(tree[node].label);
        open_ends.push_back(tree[node].end);
      }
    }
    for (; !open_ends.empty() && open_ends.back() == node + 1; open_ends.pop_back()) kept.Close();
  }
  return kept;
}

Pos PosOfPennToken(const Token& token) {
  constexpr std::string_view kBe[] = {"be",   "am",    "is", "are", "was", "were",
                                      "been", "being", "'s", "'re", "'m"};
  constexpr std::pair<std::string_view, Pos> kByPrefix[] = {
      {"JJ", Pos::kAdj},    {"AFX", Pos::kAdj}, {"RB", Pos::kAdv},   {"WRB", Pos::kAdv},
      {"NNP", Pos::kPropn}, {"NN", Pos::kNoun}, {"VB", Pos::kVerb},  {"MD", Pos::kAux},
      {"PRP", Pos::kPron},  {"WP", Pos::kPron}, {"WDT", Pos::kPron}, {"EX", Pos::kPron},
      {"DT", Pos::kDet},    {"PDT", Pos::kDet}, {"IN", Pos::kAdp},   {"RP", Pos::kAdp},
      {"CC", Pos::kCconj},  {"CD", Pos::kNum},  {"TO", Pos::kPart},  {"POS", Pos::kPart},
      {"UH", Pos::kIntj},   {"SYM", Pos::kSym}, {"$", Pos::kSym},    {"HYPH", Pos::kPunct},
      {"NFP", Pos::kPunct}};
  const std::string_view tag = NameOf(token.tag);
  if (token.word == "not") return Pos::kPart;
  if (tag.starts_with("VB") && std::ranges::count(kBe, token.word) > 0) return Pos::kAux;
  for (const auto& [prefix, pos] : kByPrefix) {
    if (tag.starts_with(prefix)) return pos;
  }
  return IsAsciiLetter(tag[0]) ? Pos::kX : Pos::kPunct;
}

bool WrittenTogether(Tag left, Tag right, std::string_view right_form) {
  constexpr Tag kOpening[] = {Tag::kOpenBracket, Tag::kOpenQuote, Tag::kDollar, Tag::kHYPH};
  constexpr Tag kClosing[] = {Tag::kCloseBracket, Tag::kCloseQuote, Tag::kComma,
                              Tag::kPeriod,       Tag::kPOS,        Tag::kHYPH};
  constexpr std::string_view kAttached[] = {"n't", "'s", "'re", "'m", "'ve", "'ll", "'d", ":", ";"};
  return std::ranges::count(kOpening, left) + std::ranges::count(kClosing, right) +
             std::ranges::count(kAttached, Fold(right_form)) >
         0;
}

Sentence SentenceOfTree(Tree tree, std::string& text) {
  SetLeafWords(tree);
  Sentence sentence;
  for (const int leaf : tree.leaves()) {
    const std::string form = UnescapeLeaf(tree[leaf].label);
    Token token;
    token.word = tree[leaf].word;
    token.tag = TagNamed(BasicCategory(tree[tree[leaf].parent].label)).value_or(Tag::kXX);
    token.pos = PosOfPennToken(token);
    if (!text.empty() && !WrittenTogether(sentence.tokens.back().tag, token.tag, form)) text += ' ';
    token.begin = text.size();
    text += form;
    token.end = text.size();
    sentence.tokens.push_back(std::move(token));
  }
  ParseTagged(sentence);
  sentence.given_tree = tree.ToPenn();
  return sentence;
}

}  // namespace

bool LooksLikePennTree(std::string_view text) {
  size_t at = 0;
  int labels = 0;
  int depth = 0;
  std::string_view label;
  std::string_view piece = NextPennPiece(text, at);
  for (; piece == "("; ++depth) {
    piece = NextPennPiece(text, at);
    if (!IsPennAtom(piece)) continue;
    if (std::ranges::any_of(piece, IsAsciiLower)) return false;
    label = piece;
    ++labels;
    piece = NextPennPiece(text, at);
  }
  if (labels != 1) return labels > 1;
  // One label may be a shouted word: "(NOT CLEAN)", "(IN THEORY) it works".
  if (!TagNamed(label) || !IsPennAtom(piece) || NextPennPiece(text, at) != ")") return false;
  return depth > 1 || !IsPennAtom(NextPennPiece(text, at));
}

Tree ParsePennTree(std::string_view text) {
  size_t at = 0;
  Tree tree = NextPennTree(text, at);
  if (tree.size() == 0) FailInPenn(text, at, "expected '('");
  const std::string_view rest = NextPennPiece(text, at);
  if (!rest.empty()) FailInPenn(text, at - rest.size(), Quoted(rest) + " follows the tree's end");
  return tree;
}

void ParsePennTrees(std::string_view text, Monitor& monitor,
                    const std::function<void(Tree)>& take) {
  for (size_t at = 0;;) {
    monitor.Poll();
    Tree tree = NextPennTree(text, at);
    if (tree.size() == 0) return;
    take(std::move(tree));
  }
}

void ReadPennTrees(std::istream& in, Monitor& monitor,
                   const std::function<void(std::string text, Document)>& take) {
  LineReader reader(in, monitor);
  PennBuilder builder;
  size_t first_line = 0;
  const auto add = [&](std::string_view piece) {
    if (!builder.inside()) first_line = reader.line_number();
    const std::string fault = builder.Fault(piece);
    if (!fault.empty()) reader.Fail(fault);
    try {
      return builder.Add(piece);
    } catch (const TooBig& error) {
      throw TooBig("line ", first_line, ": ", error.what(), "; does it lack a ')'?");
    }
  };
  for (std::string line; reader.Next(line);) {
    if (!IsUtf8(line)) reader.Fail("this is not UTF-8 text; save the file as UTF-8");
    size_t at = 0;
    for (std::string_view piece; !(piece = NextPennPiece(line, at)).empty();) {
      if (!builder.inside() && (piece.starts_with('#') || piece.starts_with("*x*"))) break;
      if (!add(piece)) continue;
      monitor.Poll();
      Tree tree = WithoutEmptyElements(builder.Take());
      if (tree.size() == 0) continue;
      std::string text;
      Document document = {SentenceOfTree(std::move(tree), text)};
      take(std::move(text), std::move(document));
    }
  }
  if (builder.inside()) throw Error("line ", first_line, ": the tree that starts here lacks a ')'");
}

}  // namespace scales
