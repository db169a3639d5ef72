// Sentences are found among tokens, not by ICU, whose rules end one at every line end and after
// "Dr.", but never before lower case.
#include "core/text/segmenter.h"

#include <algorithm>
#include <span>

#include "core/text/chunk_splitter.h"
#include "core/text/tokenizer.h"
#include "core/text/unicode.h"
#include "core/text/word_set.h"
#include "core/text/word_traits.h"

namespace scales {
namespace {

constexpr size_t kLookahead = 2;

constexpr WordSet kClosers("\" ' '' ) ] } »");
constexpr WordSet kPauses(", ; : - -- – — ...");

// In title case these begin a sentence, even where no full stop says so.
constexpr WordSet kOpeners(
    "the this these we it they he she there my our but if when after however what please");
constexpr WordSet kBeforeTitles(
    "a an the of in on at to by for from with and or as than like is was called named titled "
    "about into near see saw watch watched watching read film movie book song show");

bool IsEndMark(std::string_view word) {
  return word[0] == '.' || word[0] == '!' || word[0] == '?' || word == "。";
}

// The tokens from the start of a sentence onward.
class SentenceEndFinder {
 public:
  SentenceEndFinder(std::span<const Token> tokens, std::string_view text)
      : tokens_(tokens), text_(text) {}

  size_t Length() const {
    const size_t most = std::min(tokens_.size(), kMaxSentenceTokens);
    for (size_t i = 0; i < most; ++i) {
      if (!IsEndMark(tokens_[i].word)) {
        if (i + 1 < tokens_.size() && StartsUnmarked(i + 1)) return i + 1;
        continue;
      }
      const size_t mark = i;
      while (i + 1 < most && Trails(i + 1)) ++i;
      if (i + 1 < tokens_.size() && EndsAt(mark, i + 1)) return i + 1;
    }
    if (most == tokens_.size()) return most;
    for (size_t length = most; length > most / 2; --length) {
      if (kPauses.Has(tokens_[length - 1].word)) return length;
    }
    return most;
  }

 private:
  bool IsTitle(size_t i) const { return i < tokens_.size() && IsTitleCase(tokens_[i], text_); }
  bool Touches(size_t i) const { return tokens_[i - 1].end == tokens_[i].begin; }

  // Whether a token after a stop still belongs to the stop's sentence.
  bool Trails(size_t i) const {
    const std::string_view word = tokens_[i].word;
    return IsEndMark(word) || IsEmoticon(word) || word == ")" || (Touches(i) && kClosers.Has(word));
  }

  bool EndsAt(size_t mark, size_t next) const {
    const std::string_view stop = tokens_[mark].word, after = tokens_[next].word;
    if (after == "," || after == ";" || after == ":") return false;
    if (mark == 0 || (mark == 1 && IsAsciiDigit(tokens_[0].word[0]) && tokens_[0].word.size() < 3 &&
                      stop == "." && next == 2)) {
      return false;  // A leading ellipsis, or the number of an item in a list.
    }
    const bool ellipsis = stop.starts_with("..") && stop.ends_with('.');
    const bool quoted = stop != "." && kClosers.Has(tokens_[next - 1].word);
    return !(ellipsis || quoted) || IsTitle(next) || after == "\"";
  }

  // Titles run into reviews, and an abbreviation's dot may serve as a full stop too.
  bool StartsUnmarked(size_t i) const {
    if (!IsTitle(i) || !kOpeners.Has(tokens_[i].word)) return false;
    const std::string_view before = tokens_[i - 1].word;
    if (before.ends_with('.')) return !IsLeadingAbbreviation(before);
    return IsAsciiLetter(before.back()) && !kBeforeTitles.Has(before) && !IsTitle(i + 1) && i > 1;
  }

  std::span<const Token> tokens_;
  std::string_view text_;
};

}  // namespace

void Segment(std::string_view text, const WordList& lexicon, Monitor& monitor,
             const std::function<void(Sentence)>& take) {
  Tokenizer tokenizer(text, lexicon, monitor);
  std::vector<Token> pending;
  pending.reserve(std::min(text.size() / 4, 4 * kMaxSentenceTokens));
  while (!tokenizer.done()) {
    const bool complete = tokenizer.Read(4 * kMaxSentenceTokens, pending);
    std::span<Token> rest = pending;
    while (rest.size() > (complete ? 0 : kMaxSentenceTokens + kLookahead)) {
      const std::span<Token> tokens = rest.first(SentenceEndFinder(rest, text).Length());
      Sentence sentence;
      sentence.tokens.assign(std::move_iterator(tokens.begin()), std::move_iterator(tokens.end()));
      take(std::move(sentence));
      rest = rest.subspan(tokens.size());
    }
    pending.erase(pending.begin(), pending.end() - std::ssize(rest));
  }
}

}  // namespace scales
