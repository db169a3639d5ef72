#include "tools/train_parser/examples.h"

#include <algorithm>
#include <sstream>

#include "core/text/conllu.h"
#include "core/text/normalize.h"
#include "core/text/segmenter.h"
#include "tools/train_parser/xz_file.h"

namespace scales {
namespace {

// Treebanks tag the parts of "top-notch" and "life-threatening". The whole is an adjective where
// it modifies a noun or WordNet says so.
void RetagJoined(Token& token, const Lexicon& lexicon) {
  if (token.pos == Pos::kPropn || token.pos == Pos::kAdj) return;
  const bool modifier = token.relation == Relation::kAmod ||
                        (token.relation == Relation::kCompound && token.pos != Pos::kNum);
  const bool listed = lexicon.Find(token.word).main_use == WordFacts::kAdjective &&
                      token.relation != Relation::kAdvmod;
  if (!modifier && !listed) return;
  token.pos = Pos::kAdj;
  token.tag = Tag::kJJ;
  if (modifier) token.relation = Relation::kAmod;
}

// Replaces the gold tokens that `whole` covers, if they are several and form a subtree.
void Join(const Token& whole, const Lexicon& lexicon, std::vector<Token>& tokens) {
  const int first = std::ranges::find(tokens, whole.begin, &Token::begin) - tokens.begin();
  const int last = std::ranges::find(tokens, whole.end, &Token::end) - tokens.begin();
  if (first >= last || last == std::ssize(tokens)) return;
  const auto inside = [&](int index) { return index >= first && index <= last; };
  int top = -1;
  for (int i = first; i <= last; ++i) {
    if (inside(tokens[i].head)) continue;
    if (top >= 0 && tokens[i].head != tokens[top].head) return;
    if (top < 0 || tokens[i].pos != Pos::kPunct) top = i;
  }
  Token joined = tokens[top];
  joined.word = whole.word;
  joined.begin = whole.begin;
  joined.end = whole.end;
  RetagJoined(joined, lexicon);
  tokens[first] = joined;
  tokens.erase(tokens.begin() + first + 1, tokens.begin() + last + 1);
  for (Token& token : tokens) {
    if (token.head > first) token.head = std::max(first, token.head - (last - first));
  }
}

Example MakeExample(std::string text, Sentence gold, const Lexicon& lexicon) {
  std::vector<Token>& tokens = gold.tokens;
  const auto form = [&](size_t i) {
    if (i == tokens.size()) return std::string_view();
    return std::string_view(text).substr(tokens[i].begin, tokens[i].end - tokens[i].begin);
  };
  // The reader used the linked-in lexicon, on which the new model must not depend.
  for (size_t i = 0; i < tokens.size(); ++i) {
    tokens[i].word = NormalizeWord(form(i), form(i + 1), lexicon);
  }
  Monitor monitor;
  Segment(text, lexicon, monitor, [&](const Sentence& ours) {
    for (const Token& token : ours.tokens) {
      if (token.word.find('-') != std::string::npos) Join(token, lexicon, tokens);
    }
  });
  return {std::move(text), std::move(gold)};
}

}  // namespace

void ReadExamples(const std::filesystem::path& path, const Lexicon& lexicon,
                  std::vector<Example>& examples) {
  std::istringstream in(ReadXz(path));
  Monitor monitor;
  ReadConllu(in, monitor, [&](std::string text, Document document) {
    examples.push_back(MakeExample(std::move(text), std::move(document[0]), lexicon));
  });
}

}  // namespace scales
