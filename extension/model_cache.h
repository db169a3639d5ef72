#pragma once

#include <list>
#include <map>
#include <memory>

#include "core/model/model.h"
#include "extension/corpus.h"

namespace scales {

using ModelPointer = std::shared_ptr<const Model>;

// What a query needs of a corpus.
enum class View : uint8_t { kWithPrior, kAlone, kScalesOnly };

// A corpus found by name, with the statement that reads its stamp. Whoever keeps one must let it go
// before the connection closes.
struct OpenCorpus {
  explicit OpenCorpus(Corpus found);

  Corpus corpus;
  Statement stamp;
};

// A connection's loaded models, keyed by the stamp that is stored with each. A commit by another
// connection, a rollback or a rename then needs no notice: the stamp read says which model is
// meant.
class ModelCache {
 public:
  // Throws if the corpus is untrained. Leaves `open.stamp` on its row, so that until the caller
  // resets it all reads see the corpus as the model does.
  ModelPointer Get(OpenCorpus& open, View view, Monitor& monitor);

 private:
  struct Entry {
    int64_t stamp;
    View view;
    ModelPointer model;
  };

  std::list<Entry> entries_;  // Most recently used first.
};

}  // namespace scales
