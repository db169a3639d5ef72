#include "core/text/chunk_splitter.h"

#include <unicode/brkiter.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <memory>

#include "core/base/error.h"
#include "core/text/unicode.h"
#include "core/text/word_set.h"

namespace scales {
namespace {

constexpr WordSet kLeadingAbbreviations(
    "mr. mrs. ms. dr. drs. prof. rev. capt. lt. col. sgt. gov. sen. messrs. mme. mlle. mt. vs. cf. "
    "e.g. i.e. eg. ie. viz. approx. esp. incl.");
constexpr WordSet kOtherAbbreviations(
    "st. etc. inc. corp. co. ltd. jr. sr. bros. ave. blvd. rd. ft. dept. univ. al. ph.d. gen. jan. "
    "feb. apr. aug. sep. sept. oct. nov. dec. tues. thurs. fri. lb. lbs. oz. sq. spp. subsp. "
    "resp. hon. ste. p. pp.");
constexpr WordSet kAbbreviationsBeforeNumbers(
    "no. nos. fig. figs. vol. ext. tel. ref. ca. ch. eq. sec. art. mar. jun. jul. rs. min. max.");
constexpr WordSet kEmoticons(":) :-) :( :-( ;) ;-) :d :-d :p :-p =) =( :/ :-/ <3 ^_^ ^^ :o :'(");
constexpr WordSet kSlashedWords("w/ w/o b/c n/a a/c c/o w/out");
constexpr WordSet kAddressEndings(
    "com org net edu gov uk ca de doc docx xls pdf htm html jpg gif txt ppt zip exe");
constexpr WordSet kUnits(
    "am pm a.m p.m k m mm cm km kg mg ml g lb lbs oz ft min mins minutes hr hrs hours days nights "
    "years yrs mph gb mb usd euro euros");
constexpr WordSet kNegatable(
    "is are was were do does did has have had could would should must need might ca wo ai sha");
constexpr WordSet kClitics("'s 'm 'd 'll 're 've");

// A hyphen before one of these was typed for a dash, as in "great hotel-very clean".
constexpr WordSet kAfterDash(
    "the a an i we it they he she you this there but and very not no which so my our was is");
constexpr WordSet kKeptBeforeAnyWord("so not do know has can");

// Words that are two tokens with nothing between them, by the length of the second.
constexpr WordSet kFusedWithOne("im thats whats theres hes shes");
constexpr WordSet kFusedWithTwo(
    "ive youre theyre youve weve theyve youll theyll gonna wanna gotta");

// Before one of these, "its" was typed for "it's".
constexpr WordSet kAfterItIs("a an the not been just really so too quite ok okay in on like all");

bool IsAsciiAlnum(char c) { return IsAsciiLower(c) || IsAsciiDigit(c); }

bool StartsAlnum(std::string_view text) {
  size_t offset = 0;
  return !text.empty() && u_isalnum(NextCodePoint(text, offset));
}

size_t CountLeading(std::string_view text, bool (*belongs)(char)) {
  return std::ranges::find_if_not(text, belongs) - text.begin();
}

void CheckIcu(UErrorCode status) {
  if (U_FAILURE(status)) throw Error("ICU cannot break text into words: ", u_errorName(status));
}

// Never freed: at exit other threads may still use it, or the host may have shut ICU down.
const icu::BreakIterator& WordRules() {
  static const icu::BreakIterator* const rules = [] {
    UErrorCode status = U_ZERO_ERROR;
    const auto* made = icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status);
    CheckIcu(status);
    return made;
  }();
  return *rules;
}

// ICU's rules are for all languages: they keep "fine.dreadful" whole, for one.
class WordBreaks {
 public:
  explicit WordBreaks(std::string_view chunk) : chunk_(chunk) {}

  // The end of the word or sign at `at`, which must not decrease from call to call.
  size_t After(size_t at) {
    const size_t letters = at + CountLeading(chunk_.substr(at), IsAsciiLower);
    const size_t simple = std::max(letters, at + 1);
    const char next = simple == chunk_.size() ? ' ' : chunk_[simple];
    // ICU costs ten times as much as this test for the plain cases, on which it agrees.
    if ((next & 0x80) == 0 &&
        (letters > at ? !IsAsciiDigit(next) && next != '_' && next != '\''
                      : (chunk_[at] & 0x80) == 0 && !IsAsciiDigit(chunk_[at]))) {
      return simple;
    }
    if (iterator_ == nullptr) Open();
    while (boundary_ <= at) boundary_ = iterator_->next();
    for (size_t i = at + 1; i + 1 < boundary_; ++i) {
      const bool joins_words = chunk_[i] == '.' || chunk_[i] == ':' || chunk_[i] == '@';
      if (joins_words && !IsAsciiDigit(chunk_[i + 1])) return i;
    }
    // Underscores at the end of a word mark emphasis.
    const size_t last = chunk_.substr(at, boundary_ - at).find_last_not_of('_');
    if (last != std::string_view::npos && at + last + 1 < boundary_) return at + last + 1;
    return boundary_;
  }

 private:
  void Open() {
    UErrorCode status = U_ZERO_ERROR;
    iterator_.reset(WordRules().clone());
    if (!iterator_) throw std::bad_alloc();
    UText text = UTEXT_INITIALIZER;
    utext_openUTF8(&text, chunk_.data(), static_cast<int64_t>(chunk_.size()), &status);
    iterator_->setText(&text, status);
    utext_close(&text);
    CheckIcu(status);
  }

  std::string_view chunk_;
  std::unique_ptr<icu::BreakIterator> iterator_;
  size_t boundary_ = 0;
};

// Each of these gives the length of a token of its kind at the start of `rest`, or 0.

size_t AddressLength(std::string_view rest) {
  constexpr size_t kMaxHostBytes = 80;
  const auto trimmed = [](std::string_view text) {
    return text.substr(0, text.find_last_not_of(".,;:!?)]'-") + 1);
  };
  const std::string_view host =
      trimmed(rest.substr(0, CountLeading(rest.substr(0, kMaxHostBytes), [](char c) {
                            return IsAsciiAlnum(c) || c == '.' || c == '-' || c == '_' || c == '@';
                          })));
  const size_t dot = host.rfind('.');
  const bool named = dot != std::string_view::npos && host.find("..") == std::string_view::npos &&
                     (kAddressEndings.Has(host.substr(dot + 1)) || host.starts_with("www."));
  const std::string_view path = rest.substr(host.size());
  if (path.starts_with("://") || (named && path.starts_with('/'))) {
    return trimmed(rest.substr(0, rest.find_first_of("<>\""))).size();
  }
  const size_t at = host.find('@');
  return named || (at != std::string_view::npos && at + 3 < host.size()) ? host.size() : 0;
}

size_t AbbreviationLength(std::string_view rest, std::string_view following, bool starts_chunk) {
  const auto ends_token = [&](size_t length) { return !rest.substr(length).starts_with(".."); };
  size_t initials = 0;
  while (initials + 1 < rest.size() && IsAsciiLower(rest[initials]) && rest[initials + 1] == '.') {
    initials += 2;
  }
  const size_t letters = CountLeading(rest.substr(initials), IsAsciiLower);
  if (initials > 0 && letters == 1) return initials + 1;
  if (initials > 2) return initials;
  if (initials == 2) return starts_chunk && rest[0] != 'i' && ends_token(1) ? 2 : 0;
  if (rest.starts_with("ph.d")) return rest.starts_with("ph.d.") ? 5 : 4;
  if (!rest.substr(letters).starts_with('.') || !ends_token(letters)) return 0;
  const std::string_view dotted = rest.substr(0, letters + 1);
  if (kLeadingAbbreviations.Has(dotted) || kOtherAbbreviations.Has(dotted)) return dotted.size();
  std::string_view after = dotted == rest ? following.substr(0, 3) : rest.substr(dotted.size());
  after.remove_prefix(
      CountLeading(after, [](char c) { return c == ' ' || c == '\r' || c == '\n'; }));
  const bool numbered = !after.empty() && IsAsciiDigit(after[0]);
  return numbered && kAbbreviationsBeforeNumbers.Has(dotted) ? dotted.size() : 0;
}

size_t ListedLength(std::string_view rest, const WordSet& listed) {
  for (size_t length = std::min<size_t>(rest.size(), 5); length > 1; --length) {
    if (listed.Has(rest.substr(0, length)) && !StartsAlnum(rest.substr(length))) return length;
  }
  return 0;
}

size_t SignsLength(std::string_view rest) {
  if (const size_t length = ListedLength(rest, kEmoticons)) return length;
  if (const size_t length = ListedLength(rest, kClitics)) return length;
  const auto is_stop = [](char c) { return c == '.' || c == '!' || c == '?'; };
  if (is_stop(rest[0])) return CountLeading(rest, is_stop);
  if (std::string_view("-*=_+~#$<>/,'").find(rest[0]) == std::string_view::npos) return 0;
  return std::min(rest.find_first_not_of(rest[0]), rest.size());
}

// Dates, times and telephone numbers, and numbers before their units.
size_t NumberLength(std::string_view rest) {
  size_t length = CountLeading(rest, IsAsciiDigit);
  for (size_t group = length; length < rest.size();) {
    const char joint = rest[length];
    const size_t next = CountLeading(rest.substr(length + 1), IsAsciiDigit);
    const bool joins = joint == '/' || joint == ':' || joint == '.' || joint == ',' ||
                       (joint == '-' && group == 3 &&
                        (next == 4 || rest.substr(length + 1 + next).starts_with('-')));
    if (next == 0 || !joins) break;
    length += 1 + next;
    group = next;
  }
  const std::string_view after = rest.substr(length);
  if (after.starts_with("'s") || (after.size() > 1 && after[0] == '-' && IsAsciiLower(after[1]))) {
    return 0;
  }
  const size_t letters = CountLeading(after, IsAsciiAlnum);
  return letters == 0 || kUnits.Has(after.substr(0, letters)) ? length : 0;
}

size_t HyphenatedEnd(std::string_view chunk, size_t begin, WordBreaks& breaks) {
  size_t end = breaks.After(begin);
  const std::string_view first = chunk.substr(begin, end - begin);
  while (chunk.substr(end).starts_with('-') && StartsAlnum(chunk.substr(end + 1))) {
    const std::string_view rest = chunk.substr(end + 1);
    const size_t letters = CountLeading(rest, IsAsciiAlnum);
    if (end == begin + first.size() && kAfterDash.Has(rest.substr(0, letters)) &&
        !rest.substr(letters).starts_with('-') && !kKeptBeforeAnyWord.Has(first)) {
      break;
    }
    end = breaks.After(end + 1);
  }
  return end;
}

// The length of the "n't", "'s" or the like that ends a word and is a token of its own, or 0.
size_t CliticLength(std::string_view word) {
  if (word.size() > 3 && word.ends_with("n't")) return 3;
  if (word.ends_with("nt") && kNegatable.Has(word.substr(0, word.size() - 2))) return 2;
  if (word.ends_with("'nt") && kNegatable.Has(word.substr(0, word.size() - 3))) return 3;
  if (word == "cannot") return 3;
  if (kFusedWithOne.Has(word)) return 1;
  if (kFusedWithTwo.Has(word)) return 2;
  const size_t apostrophe = word.rfind('\'');
  if (apostrophe == std::string_view::npos || apostrophe == 0) return 0;
  return kClitics.Has(word.substr(apostrophe)) ? word.size() - apostrophe : 0;
}

void AddWord(std::string_view chunk, size_t begin, size_t end, std::vector<uint32_t>& ends) {
  const size_t outer = CliticLength(chunk.substr(begin, end - begin));
  if (outer > 0) {
    const size_t inner = CliticLength(chunk.substr(begin, end - outer - begin));
    if (inner > 0) ends.push_back(end - outer - inner);
    ends.push_back(end - outer);
  }
  ends.push_back(end);
}

std::string FirstWord(std::string_view text) {
  text = text.substr(0, 16);
  text.remove_prefix(CountLeading(text, [](char c) { return IsSeparator(c); }));
  return Fold(
      text.substr(0, CountLeading(text, [](char c) { return IsAsciiLetter(c) || c == '-'; })));
}

size_t SpecialLength(std::string_view chunk, size_t at, std::string_view following) {
  const std::string_view rest = chunk.substr(at);
  if (!IsAsciiAlnum(rest[0])) return rest.size() == 1 ? 1 : SignsLength(rest);
  if (const size_t length = AddressLength(rest)) return length;
  if (IsAsciiDigit(rest[0])) return NumberLength(rest);
  if (rest.substr(1).starts_with('/')) return ListedLength(rest, kSlashedWords);
  return AbbreviationLength(rest, following, at == 0 || chunk[at - 1] == '(');
}

}  // namespace

void SplitChunk(std::string_view chunk, std::string_view following, std::vector<uint32_t>& ends) {
  ends.clear();
  if (chunk == "its" && kAfterItIs.Has(FirstWord(following))) {
    ends = {2, 3};
    return;
  }
  if (CountLeading(chunk, IsAsciiLower) == chunk.size()) {
    AddWord(chunk, 0, chunk.size(), ends);
    return;
  }
  WordBreaks breaks(chunk);
  for (size_t at = 0; at < chunk.size(); at = ends.back()) {
    if (const size_t length = SpecialLength(chunk, at, following)) {
      ends.push_back(at + length);
    } else if (StartsAlnum(chunk.substr(at))) {
      AddWord(chunk, at, HyphenatedEnd(chunk, at, breaks), ends);
    } else {
      ends.push_back(breaks.After(at));
    }
  }
}

bool TakesContractedNot(std::string_view word) { return kNegatable.Has(word); }
bool IsLeadingAbbreviation(std::string_view word) { return kLeadingAbbreviations.Has(word); }
bool IsEmoticon(std::string_view word) { return kEmoticons.Has(word); }

}  // namespace scales
