#include "core/model/learned.h"

#include "core/model/placement.h"
#include "core/model/strength.h"
#include "core/model/usage.h"
#include "core/vectors/context2vec.h"

namespace scales {
namespace {

WordSpace PackSpace(const Learned& learned) {
  const Embedding& embedding = learned.embedding;
  return {embedding.words.names, PackedMatrix(embedding.words.vectors), embedding.contexts.names,
          PackedMatrix(embedding.contexts.vectors), learned.pic};
}

}  // namespace

Model BuildModel(const Learned& learned, const Model* prior, Monitor& monitor) {
  Model model;
  model.prior = prior;
  model.space = PackSpace(learned);
  if (!learned.context2vec.empty()) {
    model.context2vec = std::make_shared<Context2Vec>(Context2Vec::Decode(learned.context2vec));
  }
  monitor.Poll();
  const std::vector<CountRow> rows = learned.counts.Rows();
  if (prior != nullptr) model.lexicon.words = prior->lexicon.words;
  AddGradedWords(rows, learned.patterns, model.lexicon.words);
  monitor.Poll();
  model.corpus_words = static_cast<double>(learned.counts.Get(kTotalCount, kWordTotal));
  model.patterns = PatternCounts(learned.patterns, rows, model.lexicon.words);
  model.exemplars = Exemplars(learned.exemplars, model.lexicon.words);
  const std::vector<Usage> usage = GatherUsage(rows, model);
  PlaceWords(usage, model, monitor);
  WeighStrengths(usage, model);
  return model;
}

}  // namespace scales
