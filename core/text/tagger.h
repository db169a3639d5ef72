#pragma once

#include "core/base/turns.h"
#include "core/text/classifier.h"
#include "core/text/word_traits.h"

namespace scales {

// Chooses each word's Pos and Tag together, from left to right.
struct Tagger {
  static constexpr size_t kMaxClasses = 64;

  struct TagPair {
    Pos pos;
    Tag tag;
  };

  Array<TagPair> classes;
  Classifier<kMaxClasses> classifier;

  // Reads the tags of earlier words only.
  static FeatureList Features(const SentenceTraits& words, int index);

  // Sets the tags in both `words` and `sentence`.
  Job Apply(SentenceTraits& words, Sentence& sentence) const;

  template <typename Archive>
  void Visit(Archive& archive) {
    archive(classes, classifier);
  }
};

}  // namespace scales
