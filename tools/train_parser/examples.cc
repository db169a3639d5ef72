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
void RetagJoined(Token& token, const WordList& lexicon) {
  if (token.pos == Pos::kPropn || token.pos == Pos::kAdj) return;
  const bool modifier = token.relation == Relation::kAmod ||
                        (token.relation == Relation::kCompound && token.pos != Pos::kNum);
  const bool listed = lexicon.Find(token.word).main_use == WordProfile::kAdjective &&
                      token.relation != Relation::kAdvmod;
  if (!modifier && !listed) return;
  token.pos = Pos::kAdj;
  token.tag = Tag::kJJ;
  if (modifier) token.relation = Relation::kAmod;
}

// Replaces the gold tokens that `whole` covers, if they are several and form a subtree.
void Join(const Token& whole, const WordList& lexicon, std::vector<Token>& tokens) {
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

Example MakeExample(std::string text, Sentence gold, const WordList& lexicon) {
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

// Which tokens to drop so that "the room was clean" becomes "room clean". Empty if there are none.
std::vector<bool> CopulasAndArticles(const std::vector<Token>& tokens) {
  std::vector<bool> dropped;
  for (int i = 1; i < std::ssize(tokens); ++i) {
    const Token &copula = tokens[i], &subject = tokens[i - 1];
    if (copula.relation != Relation::kCop || subject.relation != Relation::kNsubj) continue;
    if (subject.pos != Pos::kNoun || tokens[copula.head].pos != Pos::kAdj) continue;
    dropped.resize(tokens.size());
    dropped[i] = true;
    for (int j = 0; j < i; ++j) {
      if (tokens[j].head == i - 1 && tokens[j].word == "the") dropped[j] = true;
    }
  }
  return dropped;
}

Sentence Without(const std::vector<Token>& tokens, const std::vector<bool>& dropped) {
  Sentence shorter;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (dropped[i]) continue;
    int& head = shorter.tokens.emplace_back(tokens[i]).head;
    if (head != kNoHead) head -= std::count(dropped.begin(), dropped.begin() + head, true);
  }
  return shorter;
}

bool IsParticipialAdjective(std::string_view word, WordProfile facts) {
  constexpr int kLeastFrequency = 6;
  return word.ends_with("ing") && facts.frequency >= kLeastFrequency &&
         (facts.uses & WordProfile::kAdjective) != 0 && (facts.uses & WordProfile::kNoun) == 0;
}

}  // namespace

void ReadExamples(const std::filesystem::path& path, const WordList& lexicon,
                  std::vector<Example>& examples) {
  std::istringstream in(ReadXz(path));
  Monitor monitor;
  ReadConllu(in, monitor, [&](std::string text, Document document) {
    examples.push_back(MakeExample(std::move(text), std::move(document[0]), lexicon));
  });
}

void AddFragments(const WordList& lexicon, std::vector<Example>& examples) {
  constexpr size_t kLongestCopied = 25;
  for (size_t i = 0, count = examples.size(); i < count; ++i) {
    const std::vector<Token>& tokens = examples[i].gold.tokens;
    const std::vector<bool> dropped = CopulasAndArticles(tokens);
    if (dropped.empty() || tokens.size() > kLongestCopied) continue;
    const auto orphaned = [&](const Token& token) {
      return token.head != kNoHead && dropped[token.head];
    };
    if (std::ranges::any_of(tokens, orphaned)) continue;
    examples.push_back({examples[i].text, Without(tokens, dropped)});
  }
  for (uint32_t id = 0; id < lexicon.words.size(); ++id) {
    if (!IsParticipialAdjective(lexicon.words[id], lexicon.facts[id])) continue;
    std::vector<Token>& tokens = examples.emplace_back().gold.tokens;
    tokens.push_back(
        {std::string(lexicon.words[id]), 0, 0, kNoHead, Pos::kAdj, Tag::kJJ, Relation::kRoot});
    tokens.push_back(
        {id % 3 == 0 ? "!" : ".", 0, 0, 0, Pos::kPunct, Tag::kPeriod, Relation::kPunct});
  }
}

}  // namespace scales
