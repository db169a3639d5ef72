#include "core/patterns/tregex_syntax.h"

#include <algorithm>
#include <charconv>

#include "core/base/error.h"
#include "core/patterns/tregex.h"
#include "core/text/unicode.h"

namespace scales {
namespace {

struct RelationSpelling {
  std::string_view text;
  TreeStep step;
  int16_t nth = 0;
  bool repeats = false;
};

// Longest first, so that the first to fit is the right one.
constexpr RelationSpelling kRelationSpellings[] = {{"<<,", TreeStep::kNthChild, 1, true},
                                                   {"<<-", TreeStep::kNthChild, -1, true},
                                                   {"<<`", TreeStep::kNthChild, -1, true},
                                                   {"<<:", TreeStep::kOnlyChild, 0, true},
                                                   {">>,", TreeStep::kParentOfNth, 1, true},
                                                   {">>-", TreeStep::kParentOfNth, -1, true},
                                                   {">>`", TreeStep::kParentOfNth, -1, true},
                                                   {">>:", TreeStep::kParentOfOnly, 0, true},
                                                   {"$++", TreeStep::kNextSister, 0, true},
                                                   {"$..", TreeStep::kNextSister, 0, true},
                                                   {"$--", TreeStep::kPreviousSister, 0, true},
                                                   {"$,,", TreeStep::kPreviousSister, 0, true},
                                                   {"<<", TreeStep::kDescendant},
                                                   {">>", TreeStep::kParent, 0, true},
                                                   {"<,", TreeStep::kNthChild, 1},
                                                   {"<-", TreeStep::kNthChild, -1},
                                                   {"<`", TreeStep::kNthChild, -1},
                                                   {"<:", TreeStep::kOnlyChild},
                                                   {"<=", TreeStep::kSelfOrChild},
                                                   {"<+", TreeStep::kChild, 0, true},
                                                   {">,", TreeStep::kParentOfNth, 1},
                                                   {">-", TreeStep::kParentOfNth, -1},
                                                   {">`", TreeStep::kParentOfNth, -1},
                                                   {">:", TreeStep::kParentOfOnly},
                                                   {">+", TreeStep::kParent, 0, true},
                                                   {"$+", TreeStep::kNextSister},
                                                   {"$.", TreeStep::kNextSister},
                                                   {"$-", TreeStep::kPreviousSister},
                                                   {"$,", TreeStep::kPreviousSister},
                                                   {"..", TreeStep::kLater},
                                                   {",,", TreeStep::kEarlier},
                                                   {".+", TreeStep::kNext, 0, true},
                                                   {",+", TreeStep::kPrevious, 0, true},
                                                   {"==", TreeStep::kSelf},
                                                   {"<", TreeStep::kChild},
                                                   {">", TreeStep::kParent},
                                                   {"$", TreeStep::kSister},
                                                   {".", TreeStep::kNext},
                                                   {",", TreeStep::kPrevious}};

// Recursive descent, no deeper than Tregex::kMaxNesting.
class TregexParser {
 public:
  explicit TregexParser(std::string_view text) : text_(text) {}

  TregexSyntax Parse() {
    syntax_.root = ConstrainedNode();
    if (!Rest().empty()) Expected("a relation such as '<'");
    return std::move(syntax_);
  }

 private:
  template <typename Failure = Error, typename... Parts>
  [[noreturn]] void Fail(const Parts&... cause) const {
    throw Failure("bad tree pattern at character ", CountCharacters(text_.substr(0, at_)) + 1, ": ",
                  cause...);
  }

  [[noreturn]] void Expected(std::string_view what) {
    Fail("expected ", what, " but found ", Rest().empty() ? "the end" : Quoted(Rest()));
  }

  // Skips white space.
  std::string_view Rest() {
    for (size_t next = at_; at_ < text_.size() && IsSeparator(NextCodePoint(text_, next));) {
      at_ = next;
    }
    return text_.substr(at_);
  }

  bool Accept(std::string_view mark) {
    if (!Rest().starts_with(mark)) return false;
    at_ += mark.size();
    return true;
  }

  void Require(std::string_view mark) {
    if (!Accept(mark)) Expected(Quoted(mark));
  }

  // The label or name that comes next, which may be empty.
  std::string_view PeekWord() {
    constexpr std::string_view kMarks = "()[]{}<>$.,:;|&!?=~@#%/\"";
    const std::string_view rest = Rest();
    size_t length = 0;
    for (size_t next = 0; length < rest.size(); length = next) {
      if (kMarks.find(rest[length]) != kMarks.npos || IsSeparator(NextCodePoint(rest, next))) break;
    }
    if (rest.starts_with("PRP$") || rest.starts_with("WP$")) ++length;
    return rest.substr(0, length);
  }

  std::string_view Word(std::string_view what) {
    const std::string_view word = PeekWord();
    if (word.empty()) Expected(what);
    at_ += word.size();
    return word;
  }

  template <typename Read>
  int Nested(Read read) {
    if (++depth_ > Tregex::kMaxNesting)
      Fail<TooBig>("it nests over ", Tregex::kMaxNesting, " deep");
    const int part = read();
    --depth_;
    return part;
  }

  int Add(TregexPart part) {
    if (syntax_.parts.size() == Tregex::kMaxParts) {
      Fail<TooBig>("it has over ", Tregex::kMaxParts, " nodes, relations and operators");
    }
    syntax_.parts.push_back(std::move(part));
    return syntax_.parts.size() - 1;
  }

  int AddOperator(TregexPart::Kind kind, const std::vector<int>& operands) {
    TregexPart part;
    part.kind = kind;
    const int index = Add(std::move(part));
    for (const int operand : operands) Attach(index, operand);
    return index;
  }

  void Attach(int owner, int operand) {
    TregexPart& part = syntax_.parts[owner];
    part.operands.push_back(operand);
    part.captures |= syntax_.parts[operand].captures;
    part.refers |= syntax_.parts[operand].refers;
  }

  // The text between two `mark`s, in which a backslash protects the next character.
  std::string Delimited(char mark, bool keep_backslashes) {
    std::string inside;
    size_t end = at_ + 1;
    for (; end < text_.size() && text_[end] != mark; ++end) {
      if (text_[end] == '\\' && end + 1 < text_.size()) {
        if (keep_backslashes) inside += '\\';
        ++end;
      }
      inside += text_[end];
    }
    if (end == text_.size()) Fail("'", mark, "' is never closed");
    at_ = end + 1;
    return inside;
  }

  std::unique_ptr<icu::RegexPattern> Regex() {
    const size_t start = at_;
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::RegexPattern> regex(
        icu::RegexPattern::compile(icu::UnicodeString::fromUTF8(Delimited('/', true)), 0, status));
    if (U_SUCCESS(status)) return regex;
    at_ = start;
    Fail("the regular expression is malformed (", u_errorName(status), ")");
  }

  // A '|' before anything but a label parts two relations.
  bool AcceptLabelBar() {
    const size_t start = at_;
    if (Accept("|") &&
        (!PeekWord().empty() || Rest().starts_with('/') || Rest().starts_with('"'))) {
      return true;
    }
    at_ = start;
    return false;
  }

  void ReadLabels(TregexPart& node) {
    do {
      if (Rest().starts_with('/')) {
        node.regexes.push_back(Regex());
      } else if (Rest().starts_with('"')) {
        node.labels.push_back(Delimited('"', false));
      } else {
        node.labels.emplace_back(Word("a label"));
      }
    } while (AcceptLabelBar());
    if (std::ranges::count(node.labels, "__") == 0) return;
    node.labels.clear();
    node.regexes.clear();
  }

  int Reference() {
    const auto known = std::ranges::find(syntax_.names, PeekWord());
    if (known == syntax_.names.end()) Fail("no earlier node is named ", Quoted(PeekWord()));
    at_ += known->size();
    return known - syntax_.names.begin();
  }

  int Declaration() {
    if (unnamed_ > 0) Fail("a node cannot be named inside a negation or a chain");
    const std::string_view name = Word("a name");
    if (std::ranges::count(syntax_.names, name) == 0) syntax_.names.emplace_back(name);
    return std::ranges::find(syntax_.names, name) - syntax_.names.begin();
  }

  int Description() {
    TregexPart node;
    node.negated = Accept("!");
    node.basic_category = Accept("@");
    if (Accept("=")) {
      node.same_node_as = Reference();
    } else if (Accept("~")) {
      node.same_label_as = Reference();
    } else {
      ReadLabels(node);
    }
    if (!Rest().starts_with("==") && Accept("=")) node.name = Declaration();
    node.captures = node.name != kNoPart;
    node.refers = node.same_node_as != kNoPart || node.same_label_as != kNoPart;
    return Add(std::move(node));
  }

  int Node() {
    if (!Accept("(")) return Description();
    const int node = Nested([&] { return ConstrainedNode(); });
    Require(")");
    return node;
  }

  bool AtConstraint() {
    return !Rest().empty() && std::string_view("<>$.,=!?[(").find(Rest()[0]) != text_.npos;
  }

  int ConstrainedNode() {
    const int node = Node();
    if (AtConstraint()) Attach(node, Alternatives());
    return node;
  }

  int Alternatives() {
    std::vector<int> operands = {Conjunction()};
    while (Accept("|")) operands.push_back(Conjunction());
    return operands.size() == 1 ? operands[0] : AddOperator(TregexPart::kAny, operands);
  }

  int Conjunction() {
    std::vector<int> operands = {Constraint()};
    while (Accept("&") || AtConstraint()) operands.push_back(Constraint());
    return operands.size() == 1 ? operands[0] : AddOperator(TregexPart::kAll, operands);
  }

  template <typename Read>
  int Unnamed(Read read) {
    ++unnamed_;
    const int part = Nested(read);
    --unnamed_;
    return part;
  }

  int Constraint() {
    const auto operand = [&] { return Constraint(); };
    if (Accept("!")) return AddOperator(TregexPart::kNot, {Unnamed(operand)});
    if (Accept("?")) return AddOperator(TregexPart::kOptional, {Nested(operand)});
    const bool square = Accept("[");
    if (!square && !Accept("(")) return Link();
    const int group = Nested([&] { return Alternatives(); });
    Require(square ? "]" : ")");
    return group;
  }

  // Reads the number of "<2" or ">-1", if there is one.
  void ReadChildNumber(std::string_view spelling, TregexPart& link) {
    if (at_ == text_.size() || !IsAsciiDigit(text_[at_])) return;
    if (spelling != "<" && spelling != ">" && spelling != "<-" && spelling != ">-") return;
    int number = 0;
    const char* end = std::from_chars(text_.data() + at_, text_.data() + text_.size(), number).ptr;
    if (number == 0) Fail("a child's number counts from 1");
    at_ = end - text_.data();
    link.step = spelling[0] == '<' ? TreeStep::kNthChild : TreeStep::kParentOfNth;
    link.nth = spelling.ends_with('-') ? -number : number;
  }

  int Link() {
    const auto* spelling = std::ranges::find_if(
        kRelationSpellings, [&](const RelationSpelling& known) { return Accept(known.text); });
    if (spelling == std::end(kRelationSpellings)) Expected("a relation such as '<'");
    if (text_.substr(at_).starts_with('#')) Fail("head relations such as '<#' are not supported");
    TregexPart link;
    link.kind = TregexPart::kRelation;
    link.step = spelling->step;
    link.nth = spelling->nth;
    link.repeats = spelling->repeats;
    ReadChildNumber(spelling->text, link);
    if (spelling->text.ends_with('+') && !spelling->text.starts_with('$')) {
      if (!Rest().starts_with('(')) Expected("'('");
      link.via = Unnamed([&] { return Node(); });
      link.refers = syntax_.parts[link.via].refers;
    }
    const int index = Add(std::move(link));
    Attach(index, Node());
    return index;
  }

  std::string_view text_;
  size_t at_ = 0;
  int depth_ = 0;
  int unnamed_ = 0;  // How many enclosing parts forbid names.
  TregexSyntax syntax_;
};

}  // namespace

TregexSyntax ParseTregex(std::string_view pattern) {
  if (pattern.size() > Tregex::kMaxBytes) {
    throw TooBig("a tree pattern may have at most ", Tregex::kMaxBytes, " bytes");
  }
  return TregexParser(pattern).Parse();
}

}  // namespace scales
