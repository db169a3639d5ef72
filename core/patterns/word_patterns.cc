#include "core/patterns/word_patterns.h"

#include <algorithm>
#include <tuple>

#include "core/base/error.h"
#include "core/text/unicode.h"

namespace scales {
namespace {

using Wording = std::vector<std::string>;

bool IsSlot(std::string_view word) { return word == "x" || word == "y"; }

// Words, commas and the marks ( ) |.
std::vector<std::string> SplitWordPattern(std::string_view text) {
  std::vector<std::string> pieces;
  for (size_t at = 0; at < text.size();) {
    const size_t mark = std::min(text.find_first_of(" (),|/", at), text.size());
    const size_t end = std::max(at + 1, mark);
    if (text[at] != ' ') pieces.emplace_back(text[at] == '/' ? "|" : text.substr(at, end - at));
    at = end;
  }
  return pieces;
}

// Each of `heads` followed by each of `tails`.
std::vector<Wording> Continued(std::span<const Wording> heads, std::span<const Wording> tails) {
  if (heads.size() * tails.size() > WordPatterns::kMaxWordings) {
    throw TooBig("it has over ", WordPatterns::kMaxWordings, " wordings; split it in two");
  }
  std::vector<Wording> wordings;
  for (const Wording& head : heads) {
    for (const Wording& tail : tails) {
      Wording& wording = wordings.emplace_back(head);
      wording.insert(wording.end(), tail.begin(), tail.end());
      if (wording.size() > WordPatterns::kMaxWords) {
        throw TooBig("it has over ", WordPatterns::kMaxWords, " words");
      }
    }
  }
  return wordings;
}

// Reads "a|b|c" from `at` on.
std::vector<Wording> ReadAlternatives(std::span<const std::string> pieces, size_t& at) {
  std::vector<Wording> choices;
  for (;; ++at) {
    if (at == pieces.size() || pieces[at] == "|" || pieces[at] == "(" || pieces[at] == ")") {
      throw Error("'|' needs a single word on each side");
    }
    if (pieces[at].ends_with("n't")) {
      throw Error("write ", Quoted(pieces[at]), " as two words, as in 'is not'");
    }
    choices.push_back({pieces[at++]});
    if (at == pieces.size() || pieces[at] != "|") return choices;
  }
}

std::vector<Wording> WordingsOf(std::string_view text) {
  const std::vector<std::string> pieces = SplitWordPattern(Fold(text));
  if (std::ranges::count(pieces, "x") != 1 || std::ranges::count(pieces, "y") != 1) {
    throw Error("it needs the slots x and y once each, as in 'x but not y'");
  }
  std::vector<Wording> wordings(1);
  std::vector<Wording> optional;  // Of the open bracket, if there is one.
  for (size_t at = 0; at < pieces.size();) {
    if (pieces[at] == "(") {
      if (!optional.empty()) throw Error("brackets cannot be nested");
      optional.emplace_back();
      ++at;
    } else if (pieces[at] == ")") {
      if (optional.empty()) throw Error("')' has no '('");
      if (optional[0].empty()) throw Error("'()' holds no words");
      optional.emplace_back();
      wordings = Continued(wordings, optional);
      optional.clear();
      ++at;
    } else {
      const std::vector<Wording> choices = ReadAlternatives(pieces, at);
      if ((choices.size() > 1 || !optional.empty()) &&
          std::ranges::any_of(choices, [](const Wording& word) { return IsSlot(word[0]); })) {
        throw Error("a slot cannot be optional or an alternative");
      }
      std::vector<Wording>& open = optional.empty() ? wordings : optional;
      open = Continued(open, choices);
    }
  }
  if (!optional.empty()) throw Error("'(' is never closed");
  return wordings;
}

// As "very" in "well but not very fast". In "slightly but not much higher" both words modify it.
bool OnlyModifiesNextWord(std::span<const Token> tokens, int first, int second) {
  const int next = second + 1;
  if (next == std::ssize(tokens)) return false;
  // The parse of a run of adverbs is too often wrong to be asked.
  if (tokens[second].tag == Tag::kRB && tokens[next].tag == Tag::kRB) return true;
  return tokens[second].head == next && tokens[first].head != next;
}

// Negation turns a pattern round: "not good or even decent", "not very big but not small".
bool FollowsNegation(std::span<const Token> tokens, int slot) {
  if (slot > 1 && tokens[slot - 1].tag == Tag::kRB && tokens[slot - 2].word == "not") return true;
  return slot > 0 && (tokens[slot - 1].word == "not" || tokens[slot - 1].word == "never");
}

// Several wordings of a pattern may fit the same two words.
void DropRepeats(std::vector<PatternMatch>& matches) {
  const auto key = [](const PatternMatch& match) {
    return std::tuple(match.x, match.y, match.pattern);
  };
  std::ranges::sort(matches, {}, key);
  const auto same = [&](const PatternMatch& a, const PatternMatch& b) { return key(a) == key(b); };
  matches.erase(std::unique(matches.begin(), matches.end(), same), matches.end());
}

}  // namespace

void WordPatterns::Add(uint32_t index, const Pattern& pattern) {
  const bool orders =
      pattern.kind == PatternKind::kWeakStrong || pattern.kind == PatternKind::kStrongWeak;
  for (const Wording& wording : WordingsOf(pattern.text)) {
    const auto first = std::ranges::find_if(wording, IsSlot);
    uint32_t node = 0;
    for (auto word = first + 1; word != wording.end(); ++word) node = AddChild(node, *word);
    nodes_[node].endings.push_back({index, *first == "y", orders, {wording.begin(), first}});
  }
}

uint32_t WordPatterns::AddChild(uint32_t node, const std::string& word) {
  const uint32_t known = IsSlot(word) ? nodes_[node].by_slot : Child(node, word);
  if (known != 0) return known;
  const uint32_t child = nodes_.size();
  nodes_.emplace_back();
  if (IsSlot(word)) {
    nodes_[node].by_slot = child;
  } else {
    auto& edges = nodes_[node].by_word;
    const std::pair edge(words_.Add(word), child);
    edges.insert(std::ranges::lower_bound(edges, edge), edge);
  }
  return child;
}

uint32_t WordPatterns::Child(uint32_t node, std::string_view word) const {
  const auto& edges = nodes_[node].by_word;
  const std::optional<uint32_t> id = edges.empty() ? std::nullopt : words_.Find(word);
  if (!id) return 0;
  const auto edge = std::ranges::lower_bound(edges, std::pair(*id, 0U));
  return edge != edges.end() && edge->first == *id ? edge->second : 0;
}

template <typename WordAt, typename Take>
void WordPatterns::Walk(int first, int size, WordAt word_at, Take take) const {
  const auto leads = [&](const Ending& ending) {
    int at = first - std::ssize(ending.lead);
    return at >= 0 && std::ranges::all_of(ending.lead, [&](const std::string& word) {
             return word == word_at(at++);
           });
  };
  uint32_t between = 0;
  for (int second = first + 1; second < size; ++second) {
    uint32_t after = nodes_[between].by_slot;
    for (int end = second + 1; after != 0; ++end) {
      for (const Ending& ending : nodes_[after].endings) {
        if (leads(ending)) take(ending, second, end);
      }
      after = end < size ? Child(after, word_at(end)) : 0;
    }
    between = Child(between, word_at(second));
    if (between == 0) return;
  }
}

std::vector<PatternMatch> WordPatterns::Match(const Sentence& sentence) const {
  const std::span<const Token> tokens = sentence.tokens;
  const auto word_at = [&](int at) -> std::string_view { return tokens[at].word; };
  std::vector<PatternMatch> matches;
  for (int first = 0; first < std::ssize(tokens); ++first) {
    if (!FitsSlot(tokens[first])) continue;
    Walk(first, tokens.size(), word_at, [&](const Ending& ending, int second, int end) {
      if (!FitSlots(tokens[first], tokens[second])) return;
      if (end == second + 1 && OnlyModifiesNextWord(tokens, first, second)) return;
      if (ending.orders && ending.lead.empty() && FollowsNegation(tokens, first)) return;
      matches.push_back(
          {ending.pattern, ending.y_first ? second : first, ending.y_first ? first : second});
    });
  }
  DropRepeats(matches);
  return matches;
}

std::vector<PatternMatch> WordPatterns::MatchNgram(std::span<const std::string> words) const {
  const auto word_at = [&](int at) -> std::string_view { return words[at]; };
  std::vector<PatternMatch> matches;
  for (int first = 0; first < std::ssize(words); ++first) {
    Walk(first, words.size(), word_at, [&](const Ending& ending, int second, int end) {
      if (std::ssize(ending.lead) != first || end != std::ssize(words)) return;
      if (words[first] == words[second]) return;
      matches.push_back(
          {ending.pattern, ending.y_first ? second : first, ending.y_first ? first : second});
    });
  }
  DropRepeats(matches);
  return matches;
}

}  // namespace scales
