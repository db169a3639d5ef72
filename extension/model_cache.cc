#include "extension/model_cache.h"

#include "extension/model_store.h"

namespace scales {
namespace {

constexpr size_t kCachedModels = 6;

ModelPointer LoadModel(const Corpus& corpus, View view, Monitor& monitor) {
  auto model = std::make_shared<Model>();
  if (view != View::kScalesOnly) {
    Learned learned = ReadLearned(corpus);
    learned.exemplars = ReadExemplars(corpus, learned.patterns.size());
    *model = BuildModel(learned, view == View::kWithPrior ? &English() : nullptr, monitor);
  }
  model->scales = ScaleBook(ReadScales(corpus));
  return model;
}

}  // namespace

OpenCorpus::OpenCorpus(Corpus found)
    : corpus(std::move(found)), stamp(corpus.Prepare("SELECT value FROM {config} WHERE key = ?")) {}

ModelPointer ModelCache::Get(OpenCorpus& open, View view, Monitor& monitor) {
  if (!open.stamp.Bind(kModelStampKey).Step()) {
    throw Error("corpus ", Quoted(open.corpus.name()),
                " is not trained; run scale_train on it first");
  }
  const int64_t stamp = open.stamp.Integer(0);
  const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
    return entry.stamp == stamp && (entry.view == view || view == View::kScalesOnly);
  });
  if (found != entries_.end()) {
    entries_.splice(entries_.begin(), entries_, found);
  } else {
    open.corpus.CheckFormat();
    if (entries_.size() >= kCachedModels) entries_.pop_back();
    entries_.push_front({stamp, view, LoadModel(open.corpus, view, monitor)});
  }
  return entries_.front().model;
}

}  // namespace scales
