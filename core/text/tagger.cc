#include "core/text/tagger.h"

namespace scales {
namespace {

uint32_t UsesOf(const WordFacts& facts) { return facts.uses * 16 + facts.main_use; }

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

void Tagger::Apply(SentenceTraits& words, Sentence& sentence) const {
  for (int i = 0; i < words.size(); ++i) {
    const auto [pos, tag] =
        classes[BestClass(classifier.Scores(Features(words, i)), FirstClasses(classes.size()))];
    words[i].SetTags(pos, tag);
    sentence.tokens[i].pos = pos;
    sentence.tokens[i].tag = tag;
  }
}

}  // namespace scales
