#include "core/text/conllu.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/base/line_reader.h"
#include "core/text/normalize.h"
#include "core/text/unicode.h"

namespace scales {
namespace {

struct ConlluRow {
  std::string_view id, form, upos, xpos, head, relation, misc;

  bool space_after() const { return misc.find("SpaceAfter=No") == std::string_view::npos; }
};

// Version 1 of Universal Dependencies had other names for some labels.
std::string_view CurrentLabel(std::string_view name) {
  constexpr std::pair<std::string_view, std::string_view> kRenamed[] = {
      {"CONJ", "CCONJ"},  {"dobj", "obj"},   {"nsubjpass", "nsubj"}, {"csubjpass", "csubj"},
      {"auxpass", "aux"}, {"neg", "advmod"}, {"mwe", "fixed"},       {"name", "flat"}};
  for (const auto& [old_name, new_name] : kRenamed) {
    if (name == old_name) return new_name;
  }
  return name;
}

// Gathers the lines of one sentence.
class ConlluSentence {
 public:
  explicit ConlluSentence(const LineReader& reader) : reader_(reader) {}

  bool empty() const { return words_.empty() && ranges_.empty(); }

  void Add(std::string_view line) {
    bytes_ += line.size();
    if (bytes_ > kMaxConlluSentenceBytes) {
      throw TooBig("line ", reader_.line_number(), ": the sentence is over 16 MB");
    }
    const ConlluRow row = Split(line);
    if (const size_t dot = row.id.find('.'); dot != std::string_view::npos) {
      Number(row.id.substr(0, dot), "ID");
      Number(row.id.substr(dot + 1), "ID");
      return;
    }
    const size_t dash = row.id.find('-');
    const size_t id = Number(row.id.substr(0, dash), "ID");
    if (id != words_.size() + 1) {
      reader_.Fail("expected ID ", words_.size() + 1, " but found ", Quoted(row.id));
    }
    if (row.form.empty()) reader_.Fail("the form is empty");
    Written written{std::string(row.form), row.space_after(), reader_.line_number()};
    if (dash == std::string_view::npos) {
      words_.push_back(std::move(written));
      sentence_.tokens.push_back(Labelled(row));
      return;
    }
    const size_t last = Number(row.id.substr(dash + 1), "ID");
    if (last < id || (!ranges_.empty() && id <= ranges_.back().end)) {
      reader_.Fail("the range ", Quoted(row.id), " is empty or overlaps another");
    }
    ranges_.push_back({std::move(written), id - 1, last});
  }

  void Finish(const std::function<void(std::string, Document)>& take) {
    for (const Range& range : ranges_) SpaceRange(range);
    CheckTree();
    std::string text;
    for (size_t i = 0; i < words_.size(); ++i) {
      const bool last = i + 1 == words_.size();
      Token& token = sentence_.tokens[i];
      token.word = NormalizeWord(words_[i].form, last ? std::string_view() : words_[i + 1].form);
      token.begin = text.size();
      text += words_[i].form;
      token.end = text.size();
      if (words_[i].space_after && !last) text += ' ';
    }
    Document document;
    document.push_back(std::move(sentence_));
    take(std::move(text), std::move(document));
  }

 private:
  struct Written {
    std::string form;
    bool space_after;
    size_t line;

    template <typename... Parts>
    [[noreturn]] void Fail(const Parts&... cause) const {
      throw Error("line ", line, ": ", cause...);
    }
  };

  struct Range {
    Written whole;
    size_t begin, end;  // Indexes of its words.
  };

  ConlluRow Split(std::string_view line) const {
    std::array<std::string_view, 10> columns;
    const size_t count = std::ranges::count(line, '\t') + 1;
    if (count != columns.size()) {
      reader_.Fail("CoNLL-U has 10 columns separated by tabs, but this line has ", count);
    }
    if (!IsUtf8(line)) reader_.Fail("this is not UTF-8 text; save the file as UTF-8");
    for (std::string_view& column : columns) {
      column = line.substr(0, line.find('\t'));
      line.remove_prefix(std::min(line.size(), column.size() + 1));
    }
    return {columns[0], columns[1], columns[3], columns[4], columns[6], columns[7], columns[9]};
  }

  int Number(std::string_view digits, std::string_view column) const {
    int number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc() || end != digits.data() + digits.size() || number < 0) {
      reader_.Fail("the ", column, " ", Quoted(digits), " is not a word's number");
    }
    return number;
  }

  Token Labelled(const ConlluRow& row) const {
    Token token;
    const std::optional<Pos> pos = row.upos == "_" ? Pos::kX : PosNamed(CurrentLabel(row.upos));
    if (!pos) reader_.Fail(Quoted(row.upos), " is not a universal part of speech");
    token.pos = *pos;
    token.tag = TagNamed(row.xpos).value_or(Tag::kXX);
    token.head = Number(row.head, "head") - 1;
    const std::string_view relation = CurrentLabel(row.relation.substr(0, row.relation.find(':')));
    token.relation =
        token.head == kNoHead ? Relation::kRoot : RelationNamed(relation).value_or(Relation::kDep);
    return token;
  }

  void SpaceRange(const Range& range) {
    if (range.end > words_.size()) range.whole.Fail("the range runs past the end of the sentence");
    std::string spelled;
    for (size_t i = range.begin; i < range.end; ++i) spelled += words_[i].form;
    const bool spaced = spelled != range.whole.form;
    for (size_t i = range.begin; i < range.end; ++i) words_[i].space_after = spaced;
    words_[range.end - 1].space_after = range.whole.space_after;
  }

  void CheckTree() const {
    int roots = 0;
    for (size_t i = 0; i < words_.size(); ++i) {
      const int head = sentence_.tokens[i].head;
      if (head >= static_cast<int>(words_.size())) {
        words_[i].Fail("the head ", head + 1, " is outside the sentence");
      }
      if (head == kNoHead && ++roots > 1) words_[i].Fail("the sentence has a second root");
    }
    if (const auto index = FindHeadCycle(sentence_)) words_[*index].Fail("the heads form a cycle");
  }

  const LineReader& reader_;
  std::vector<Written> words_;
  std::vector<Range> ranges_;
  Sentence sentence_;
  size_t bytes_ = 0;
};

}  // namespace

void ReadConllu(std::istream& in, Monitor& monitor,
                const std::function<void(std::string text, Document)>& take) {
  LineReader reader(in, monitor);
  std::string line;
  for (bool more = true; more;) {
    ConlluSentence sentence(reader);
    while ((more = reader.Next(line)) && line.find_first_not_of(" \t") != std::string::npos) {
      if (!line.starts_with('#')) sentence.Add(line);
    }
    if (!sentence.empty()) sentence.Finish(take);
  }
}

}  // namespace scales
