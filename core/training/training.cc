#include "core/training/training.h"

#include "core/substitution/pic_trainer.h"
#include "core/training/tally.h"
#include "core/vectors/context2vec.h"

namespace scales {
namespace {

constexpr int64_t kDriftShare = 10;

// The models that learn from parsed text, as opposed to counts.
class Learners {
 public:
  Learners(const TrainOptions& options, bool fresh, WorkerPool& pool) : fresh_(fresh), pool_(pool) {
    if (options.vectors) embedding_.emplace(*options.vectors, pool);
    if (fresh && options.pic) pic_.emplace(options.seed);
    if (fresh && options.context2vec) {
      context2vec_.emplace(Context2VecOptions{.seed = options.seed}, pool);
    }
  }

  bool need_counted_documents() const { return fresh_ && (embedding_ || context2vec_); }

  int64_t sentences() const { return sentences_; }

  void Add(std::span<const Document> batch) {
    for (const Document& document : batch) sentences_ += std::ssize(document);
    if (embedding_) embedding_->Add(batch);
    if (pic_) pic_->Add(batch);
    if (context2vec_) context2vec_->Add(batch);
  }

  void Finish(Learned& learned, Training& training) {
    training.vectors_changed = embedding_ && (fresh_ || training.added > 0);
    if (training.vectors_changed) {
      if (fresh_) learned.embedding = {};
      learned.embedding = embedding_->Train(std::move(learned.embedding));
    }
    training.networks_changed = fresh_;
    if (!fresh_) return;
    learned.pic = pic_ ? pic_->Train(learned.embedding, pool_.monitor()) : std::vector<float>();
    learned.context2vec = context2vec_ ? context2vec_->Train().Encode() : "";
  }

 private:
  bool fresh_;
  int64_t sentences_ = 0;
  WorkerPool& pool_;
  std::optional<EmbeddingTrainer> embedding_;
  std::optional<PicTrainer> pic_;
  std::optional<Context2VecTrainer> context2vec_;
};

// Counts shelves on every worker, each into counts of its own.
class Counter {
 public:
  Counter(DocumentSource& source, const std::vector<Pattern>& patterns, WorkerPool& pool)
      : source_(source), patterns_(patterns), pool_(pool), counts_(pool.size()) {}

  void Subtract(Shelf shelf) {
    VisitShelf(source_, shelf, pool_, {"removing", TallyEach(-1), [&](auto, auto) { Forget(); }});
  }

  // Returns the number of documents.
  int64_t Add(Shelf shelf, CountedSpool& counted, Learners& learners) {
    int64_t added = 0;
    const auto keep = [&](std::span<const StoredDocument> stored,
                          std::span<const Document> parsed) {
      std::vector<std::vector<FoundExemplar>> exemplars(stored.size());
      for (Worker& worker : counts_) {
        for (auto& [index, found] : worker.exemplars) exemplars[index] = std::move(found);
      }
      Forget();
      for (size_t i = 0; i < stored.size(); ++i)
        counted.Append(stored[i].id, stored[i].parse, exemplars[i]);
      learners.Add(parsed);
      added += static_cast<int64_t>(stored.size());
    };
    VisitShelf(source_, shelf, pool_, {"parsing", TallyEach(1), keep});
    return added;
  }

  Counts TakeCounts() {
    Counts total = std::move(counts_[0].counts);
    for (size_t worker = 1; worker < counts_.size(); ++worker) {
      pool_.monitor().Poll();
      total.Add(std::exchange(counts_[worker].counts, {}));
    }
    return total;
  }

 private:
  struct alignas(64) Worker {
    Counts counts;
    std::vector<std::pair<size_t, std::vector<FoundExemplar>>> exemplars;
  };

  decltype(ShelfVisitor::each) TallyEach(int sign) {
    return [this, sign](size_t index, const StoredDocument& stored, const Document& parsed,
                        size_t worker) {
      Worker& mine = counts_[worker];
      mine.exemplars.emplace_back(
          index, Tally(stored, parsed, patterns_, sign, mine.counts, pool_.MonitorFor(worker)));
    };
  }

  void Forget() {
    for (Worker& worker : counts_) worker.exemplars.clear();
  }

  DocumentSource& source_;
  const PatternSet patterns_;
  WorkerPool& pool_;
  std::vector<Worker> counts_;
};

template <typename Learner>
void ReadCounted(DocumentSource& source, WorkerPool& pool, Learner& learner) {
  VisitShelf(
      source, Shelf::kCounted, pool,
      {"reading parses", {}, [&](auto, std::span<const Document> batch) { learner.Add(batch); }});
}

// A parse that has lost whole sentences, or a lost row of counts, shows only in the sums.
void CheckCounts(const Counts& counts, const Training& training, const Learners& learners) {
  bool sound = !learners.need_counted_documents() ||
               learners.sentences() == counts.Get(kTotalCount, kSentenceTotal);
  if (training.removed > 0) {
    for (const CountRow& row : training.count_changes.Rows()) {
      sound = sound && counts.Get(row.kind, row.first, row.second) >= 0;
    }
  }
  if (!sound) throw Corrupt("the stored counts do not match the stored parses");
}

}  // namespace

Training Train(DocumentSource& source, const TrainOptions& options, WorkerPool& pool,
               Learned& learned) {
  Training training;
  training.removed = source.Count(Shelf::kRetired);
  const int64_t drift = options.drift + training.removed + source.Count(Shelf::kPending);
  const bool fresh = options.fresh_vectors || options.recount ||
                     drift * kDriftShare > learned.counts.Get(kTotalCount, kDocumentTotal);
  training.drift = fresh ? 0 : drift;

  Learners learners(options, fresh, pool);
  Counter counter(source, learned.patterns, pool);
  if (options.recount) {
    learned.counts = {};
    counter.Add(Shelf::kCounted, training.counted, learners);
  } else {
    counter.Subtract(Shelf::kRetired);
    if (learners.need_counted_documents()) ReadCounted(source, pool, learners);
  }
  training.added = counter.Add(Shelf::kPending, training.counted, learners);
  training.count_changes = counter.TakeCounts();
  learned.counts.Add(training.count_changes);
  CheckCounts(learned.counts, training, learners);
  learners.Finish(learned, training);
  return training;
}

Embedding TrainEmbedding(DocumentSource& source, const EmbeddingOptions& options,
                         WorkerPool& pool) {
  EmbeddingTrainer trainer(options, pool);
  ReadCounted(source, pool, trainer);
  return trainer.Train({});
}

}  // namespace scales
