#pragma once

#include <memory>
#include <span>

#include "core/base/lazy_table.h"
#include "core/model/exemplars.h"
#include "core/model/lexicon.h"
#include "core/model/pattern_counts.h"
#include "core/model/scale_book.h"

namespace scales {

class Context2Vec;

// An embedding as queries read it.
struct WordSpace {
  Vocabulary words;
  PackedMatrix word_vectors;
  Vocabulary contexts;
  PackedMatrix context_vectors;
  Array<float> pic;  // PIC's matrix by rows, then its bias; empty if it was not trained.

  template <typename Archive>
  void Visit(Archive& archive) {
    archive(words, word_vectors, contexts, context_vectors, pic);
  }
};

// A dictionary's link between two words. Each link stands once for each of its words.
struct WordLink {
  WordId word = 0;
  WordId other = 0;
};

// What only built-in English has, mostly from WordNet.
struct Dictionary {
  WordIndex<WordLink> synonyms;
  WordIndex<WordLink> antonyms;
  Vocabulary nouns;
  WordIndex<WordLink> attributes;  // From a sense's row to the noun it grades: temperature.
  WordIndex<WordLink> adjectives;  // From a noun or verb to its adjective: doubt, doubtful.

  template <typename Archive>
  void Visit(Archive& archive) {
    archive(synonyms, antonyms, nouns, attributes, adjectives);
  }
};

// What the other words of a scale say about one word's sense on it.
struct Witnesses {
  std::vector<float> direction;  // The mean of their word vectors' directions; empty if none spoke.
  double valence = 0;            // Of those on the word's own side.
};

// All that queries know: built-in English, a corpus alone, or a corpus with English as its prior.
// Immutable once built, and so thread-safe.
struct Model {
  Lexicon lexicon;  // Begins with the prior's words, under the same ids.
  PatternCounts patterns;
  Exemplars exemplars;
  WordSpace space;
  Dictionary dictionary;
  ScaleBook scales;
  LazyTable<Witnesses> witnesses;  // By ScaleBook::Entry::number.
  double corpus_words = 0;
  std::shared_ptr<const Context2Vec> context2vec;
  const Model* prior = nullptr;

  const WordFacts& facts(WordId word) const { return lexicon.facts[word]; }
  std::string_view word(WordId id) const { return lexicon.words[id]; }
  const Dictionary& links() const { return prior != nullptr ? prior->dictionary : dictionary; }
  bool IsBuiltIn(WordId id) const {
    const Model& english = prior != nullptr ? *prior : *this;
    return english.dictionary.nouns.size() > 0 && id < english.lexicon.words.size();
  }

  template <typename Archive>
  void Visit(Archive& archive) {
    archive(lexicon, patterns, exemplars, space, dictionary, scales, corpus_words);
  }
};

// Built-in English, read in place and shared by the whole process.
const Model& English();

}  // namespace scales
