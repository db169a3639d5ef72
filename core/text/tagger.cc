#include "core/text/tagger.h"

#include "core/base/split.h"
#include "core/text/unicode.h"

namespace scales {
namespace {

uint32_t UsesOf(const WordProfile& facts) { return facts.uses * 16 + facts.main_use; }

// Whether the word is in no list of ours, and ends a phrase that only an adjective could: "it was
// very _", "it was good but not _". Treebanks teach that unknown words are nouns, and so would hide
// a corpus's own adjectives.
bool IsNewAdjective(const SentenceTraits& words, std::span<const Token> tokens, int index) {
  constexpr int kReach = 4;
  const WordTraits& word = words[index];
  if (word.facts.frequency != 0 || word.facts.uses != 0 || word.title_case ||
      !std::ranges::all_of(tokens[index].word, IsAsciiLower) ||
      tokens[index].word.ends_with("ly")) {
    return false;
  }
  if (index + 1 < words.size() && !IsOneOf(tokens[index + 1].word, ". , ; ! ? ) and but")) {
    return false;
  }
  bool graded = false;
  bool joined = false;
  for (int before = index - 1; before >= std::max(0, index - kReach); --before) {
    const Token& token = tokens[before];
    if (IsOneOf(token.word, "very absolutely extremely quite fairly rather too so pretty really")) {
      graded = true;
    } else if (IsOneOf(token.word, "but if even almost though yet")) {
      joined = true;
    } else if (!IsOneOf(token.word, ", not")) {
      return joined ? token.tag == Tag::kJJ
                    : graded && IsOneOf(token.word, "is are was were 's 're be been");
    }
  }
  return false;
}

}  // namespace

FeatureList Tagger::Features(const SentenceTraits& words, int index) {
  const WordTraits &before2 = words[index - 2], &before = words[index - 1], &word = words[index],
                   &after = words[index + 1], &after2 = words[index + 2];
  const uint32_t uses = UsesOf(word.facts);
  FeatureList f;
  f.Add(word.word);
  f.Add(word.ending & 0xFF, word.shape);
  f.Add(word.ending & 0xFFFF);
  f.Add(word.ending & 0xFFFFFF);
  f.Add(word.ending);
  f.Add(word.beginning);
  f.Add(word.shape, word.facts.capitals);
  f.Add(word.facts.fine_class);
  f.Add(word.facts.coarse_class, word.shape);
  f.Add(uses, word.shape);
  f.Add(uses, word.ending & 0xFFFF);
  f.Add(UsesOf(word.last_part), word.facts.frequency / 3);
  f.Add(before.shape, word.shape, after.shape);

  f.Add(before.tag);
  f.Add(before.tag, before2.tag);
  f.Add(before.tag, word.word);
  f.Add(before.tag, uses);
  f.Add(before.tag, word.facts.coarse_class);
  f.Add(before.tag, after.facts.coarse_class);
  f.Add(before.pos, before2.pos, words[index - 3].pos);
  f.Add(before.word);
  f.Add(before.word, word.word);
  f.Add(before.facts.fine_class);
  f.Add(before2.word);
  f.Add(before2.facts.coarse_class, before.pos);

  f.Add(after.word);
  f.Add(after.word, word.word);
  f.Add(after.facts.fine_class);
  f.Add(after.facts.coarse_class, word.word);
  f.Add(after.facts.coarse_class, word.facts.coarse_class);
  f.Add(after.facts.coarse_class, after2.facts.coarse_class);
  f.Add(UsesOf(after.facts), after.shape);
  f.Add(UsesOf(after.facts), uses);
  f.Add(after.ending & 0xFFFFFF);
  f.Add(after2.facts.fine_class);
  f.Add(after2.facts.coarse_class, word.word);
  return f;
}

Job Tagger::Apply(SentenceTraits& words, Sentence& sentence) const {
  Decision<kMaxClasses> decision;
  for (int i = 0; i < words.size(); ++i) {
    decision.Prepare(classifier, Features(words, i));
    co_await kNextTurn;
    const auto [pos, tag] = IsNewAdjective(words, sentence.tokens, i)
                                ? TagPair{Pos::kAdj, Tag::kJJ}
                                : classes[decision.Choose(FirstClasses(classes.size()))];
    words[i].SetTags(pos, tag);
    sentence.tokens[i].pos = pos;
    sentence.tokens[i].tag = tag;
  }
}

}  // namespace scales
