#include "core/text/tokenizer.h"

#include <algorithm>
#include <charconv>

#include "core/text/chunk_splitter.h"
#include "core/text/normalize.h"
#include "core/text/unicode.h"
#include "core/text/word_set.h"

namespace scales {
namespace {

constexpr size_t kBytesBetweenPolls = 4096;
constexpr size_t kMaxHtmlTagBytes = 2048;

constexpr WordSet kBlockTags(
    "br p div li ul ol dd dt tr td th table hr h1 h2 h3 h4 h5 h6 title blockquote pre section");

struct HtmlTag {
  size_t length = 0;  // 0 if there is no tag.
  bool ends_paragraph = false;
};

// Attributes must have a value, so that "a <b and c> d" stays text.
HtmlTag HtmlTagAt(std::string_view rest) {
  if (!rest.starts_with('<')) return {};
  rest = rest.substr(0, kMaxHtmlTagBytes);
  size_t end = 1;
  while (end < rest.size() && rest[end] != '<' && rest[end] != '>') ++end;
  if (end == rest.size() || rest[end] != '>') return {};
  std::string_view inside = rest.substr(1, end - 1);
  if (inside.starts_with('!')) return {end + 1, false};
  if (inside.starts_with('/')) inside.remove_prefix(1);
  if (inside.empty() || !IsAsciiLetter(inside[0])) return {};
  std::string name;
  for (; !inside.empty() && (IsAsciiLetter(inside[0]) || IsAsciiDigit(inside[0]));
       inside.remove_prefix(1)) {
    name += AsciiLower(inside[0]);
  }
  const bool bare = inside.find_first_not_of(" /") == std::string_view::npos;
  if (!bare && !(IsSeparator(inside[0]) && inside.find('=') != std::string_view::npos)) return {};
  return {end + 1, kBlockTags.Has(name)};
}

// Misread as GBK, a curly apostrophe and the letter after it became two Chinese characters. Returns
// what the one at `offset` stood for, or 0.
char MisreadAsGbk(std::string_view text, size_t offset) {
  constexpr std::string_view kApostrophe = "鈥";
  static constexpr std::pair<std::string_view, char> kLetters[] = {
      {"檛", 't'}, {"檚", 's'}, {"檓", 'm'}, {"檙", 'r'}, {"檝", 'v'}, {"檇", 'd'}, {"檒", 'l'}};
  const std::string_view rest = text.substr(offset);
  for (const auto& [spelling, letter] : kLetters) {
    if (rest.starts_with(kApostrophe) && rest.substr(kApostrophe.size()).starts_with(spelling)) {
      return '\'';
    }
    if (rest.starts_with(spelling) && text.substr(0, offset).ends_with(kApostrophe)) return letter;
  }
  return 0;
}

// Like NextCodePoint, but it reads HTML entities, and punctuation that was once misread as
// Windows-1252 or GBK, as the characters they stand for.
int32_t NextCharacter(std::string_view text, size_t& offset) {
  static constexpr std::pair<std::string_view, int32_t> kSpellings[] = {
      {"&amp;", '&'},     {"&quot;", '"'},   {"&apos;", '\''},  {"&lt;", '<'},
      {"&gt;", '>'},      {"&nbsp;", ' '},   {"&rsquo;", U'’'}, {"&lsquo;", U'‘'},
      {"&ldquo;", U'“'},  {"&rdquo;", U'”'}, {"&ndash;", U'–'}, {"&mdash;", U'—'},
      {"&hellip;", U'…'}, {"â€™", U'’'},     {"â€˜", U'‘'},     {"â€œ", U'“'},
      {"â€“", U'–'},      {"â€”", U'—'},     {"â€¦", U'…'}};
  if ((text[offset] & 0x80) == 0 && text[offset] != '&') return text[offset++];
  const std::string_view rest = text.substr(offset, 12);
  if (const char meant = MisreadAsGbk(text, offset)) {
    NextCodePoint(text, offset);
    return meant;
  }
  if (rest[0] != '&' && rest[0] != "â"[0]) return NextCodePoint(text, offset);
  for (const auto& [spelling, character] : kSpellings) {
    if (!rest.starts_with(spelling)) continue;
    offset += spelling.size();
    return character;
  }
  if (const size_t end = rest.find(';'); rest.starts_with("&#") && end != std::string_view::npos) {
    const bool hex = AsciiLower(rest[2]) == 'x';
    uint16_t code = 0;
    const auto read = std::from_chars(&rest[2 + hex], &rest[end], code, hex ? 16 : 10);
    if (read.ec == std::errc() && read.ptr == &rest[end] && code < 0xD800) {
      offset += end + 1;
      return code;
    }
  }
  return NextCodePoint(text, offset);
}

// In "isn t" the apostrophe became a space or a bad byte. Makes "is" and "not" of it, if it can.
void MendNegation(std::vector<Token>& tokens, const WordList& lexicon) {
  if (tokens.size() < 2 || tokens.back().word != "t") return;
  Token &verb = tokens[tokens.size() - 2], &negation = tokens.back();
  const std::string_view word = verb.word, stem = word.substr(0, word.size() - 1);
  if (!word.ends_with('n') || !TakesContractedNot(stem) || verb.end - verb.begin != word.size()) {
    return;
  }
  verb.word = NormalizeWord(stem, "n't", lexicon);
  negation.begin = --verb.end;
  negation.word = "not";
}

}  // namespace

bool Tokenizer::Read(size_t enough, std::vector<Token>& tokens) {
  while (!SkipGap()) {
    if (tokens.size() >= enough) return false;
    ReadChunk();
    AppendChunk(tokens);
  }
  return true;
}

void Tokenizer::PollWhenDue() {
  if (at_ - polled_at_ < kBytesBetweenPolls) return;
  polled_at_ = at_;
  monitor_.Poll();
}

bool Tokenizer::SkipGap() {
  int line_ends = 0;
  while (!done()) {
    PollWhenDue();
    if (text_[at_] == ' ') {
      ++at_;
      continue;
    }
    if (IsAsciiLetter(text_[at_])) break;
    if (const HtmlTag tag = HtmlTagAt(text_.substr(at_)); tag.length > 0) {
      at_ += tag.length;
      if (tag.ends_paragraph) return true;
      line_ends = 0;
      continue;
    }
    size_t after = at_;
    const int32_t character = NextCharacter(text_, after);
    if (!IsSeparator(character)) break;
    at_ = after;
    line_ends += character == '\n' || (character == '\r' && !text_.substr(at_).starts_with('\n'));
    if (line_ends == 2 || character == U'\u2029') return true;
  }
  return done();
}

void Tokenizer::ReadChunk() {
  chunk_.clear();
  origins_.clear();
  while (!done() && text_[at_] != ' ' && chunk_.size() < kMaxChunkBytes) {
    if (IsAsciiLetter(text_[at_])) {
      chunk_ += AsciiLower(text_[at_]);
      origins_.push_back(at_++);
      continue;
    }
    size_t after = at_;
    const int32_t character = NextCharacter(text_, after);
    if (IsSeparator(character) || HtmlTagAt(text_.substr(at_)).length > 0) break;
    const char plain = PlainPunctuation(character);
    AppendCodePoint(chunk_, plain != 0 ? plain : character);
    chunk_.back() = AsciiLower(chunk_.back());
    origins_.resize(chunk_.size(), at_);
    at_ = after;
  }
  origins_.push_back(at_);
}

void Tokenizer::AppendChunk(std::vector<Token>& tokens) {
  const std::string_view chunk = chunk_;
  SplitChunk(chunk, text_.substr(at_), ends_);
  for (size_t i = 0, begin = 0; i < ends_.size(); begin = ends_[i++]) {
    const size_t end = ends_[i], next_end = i + 1 < ends_.size() ? ends_[i + 1] : end;
    tokens.push_back({.word = NormalizeWord(chunk.substr(begin, end - begin),
                                            chunk.substr(end, next_end - end), lexicon_),
                      .begin = origins_[begin],
                      .end = origins_[end]});
    if (i == 0) MendNegation(tokens, lexicon_);
  }
}

}  // namespace scales
