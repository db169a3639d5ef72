#pragma once

#include "core/base/turns.h"
#include "core/text/classifier.h"
#include "core/text/word_traits.h"

namespace scales {

// A greedy transition parser (parse_state.h) that labels each arc as it makes it.
struct Parser {
  static constexpr size_t kMoveWidth = 4;
  static constexpr size_t kMaxRelations = 32;

  Classifier<kMoveWidth> moves;
  Array<Relation> relations;  // The classes of `labeller`.
  Classifier<kMaxRelations> labeller;

  // Gives `sentence` a projective tree with one root. `words` must be tagged.
  Job Apply(const SentenceTraits& words, Sentence& sentence) const;

  template <typename Archive>
  void Visit(Archive& archive) {
    archive(moves, relations, labeller);
  }
};

}  // namespace scales
