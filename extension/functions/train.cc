// scale_train and scale_discover.
#include "core/scales/discovery.h"
#include "core/training/ngrams.h"
#include "core/training/training.h"
#include "extension/document_store.h"
#include "extension/functions/corpus_functions.h"
#include "extension/functions/method_options.h"
#include "extension/model_store.h"

namespace scales {
namespace {

// The options that shape the vectors. A corpus remembers them, and changing one retrains.
constexpr auto kSettingKeys =
    std::to_array<const char*>({"vectors", "dimensions", "epochs", "window", "negatives",
                                "min_count", "seed", "pic", "context2vec"});

// Notices another connection's training or edit between the reading and the storing. New documents
// are harmless: they stay pending.
class Stamps {
 public:
  explicit Stamps(const Corpus& corpus)
      : model_(corpus.GetInteger(kModelStampKey)), edits_(corpus.GetInteger(kEditStampKey)) {}

  void Recheck(const Corpus& corpus) const {
    const Stamps now(corpus);
    if (now.model_ == model_ && now.edits_ == edits_) return;
    throw SqliteError(SQLITE_BUSY,
                      "the corpus changed meanwhile, so nothing was stored; try again");
  }

  // Half of one model and half of the next is not damage.
  template <typename Read>
  auto Reading(const Corpus& corpus, const Read& read) const {
    try {
      return read();
    } catch (const Corrupt&) {
      Recheck(corpus);
      throw;
    }
  }

 private:
  std::optional<int64_t> model_;
  std::optional<int64_t> edits_;
};

// Returns the number of threads.
size_t ReadWorkOptions(Options& options, SqlMonitor& monitor) {
  const Json* progress = options.Raw("progress");
  if (progress != nullptr && progress->is_string()) {
    monitor.ShowThrough(progress->get<std::string>());
  } else if (options.Flag("progress").value_or(true)) {
    monitor.ShowOnTerminal();
  }
  return options.Integer("threads", 1, 256).value_or(0);
}

TrainOptions ReadTrainOptions(Options& options) {
  using enum Architecture;
  const auto architecture =
      options.Choose<std::optional<Architecture>>("vectors", {{"dependency", kDependency},
                                                              {"cbow", kCbow},
                                                              {"skipgram", kSkipGram},
                                                              {"keep", std::nullopt}});
  EmbeddingOptions vectors;
  vectors.dimensions = options.Integer("dimensions", 2, 1024).value_or(vectors.dimensions);
  vectors.epochs = options.Integer("epochs", 1, 1000).value_or(vectors.epochs);
  vectors.window = options.Integer("window", 1, 50).value_or(vectors.window);
  vectors.negatives = options.Integer("negatives", 1, 50).value_or(vectors.negatives);
  vectors.min_count = options.Integer("min_count", 1, INT32_MAX).value_or(vectors.min_count);
  TrainOptions train;
  train.seed = vectors.seed = options.Seed();
  if (architecture) {
    vectors.architecture = *architecture;
    train.vectors = vectors;
  }
  train.pic = options.Flag("pic").value_or(false);
  if (train.pic && architecture != kDependency) throw Error("\"pic\" needs dependency vectors");
  train.context2vec = options.Flag("context2vec").value_or(false);
  train.fresh_vectors = options.Flag("rebuild").value_or(false);
  return train;
}

// Fills in the remembered settings that the call leaves out, and returns those now in force.
Json MergeSettings(const Json& remembered, Json& given) {
  Json settings = Json::object();
  for (const char* key : kSettingKeys) {
    if (!given.contains(key) && remembered.contains(key)) given[key] = remembered[key];
    if (given.contains(key) && !given[key].is_null()) settings[key] = given[key];
  }
  return settings;
}

// Returns whether they differ from those that the counts were made with.
bool ChoosePatterns(const Corpus& corpus, const std::optional<std::string>& table,
                    Learned& learned) {
  if (!table && !learned.patterns.empty()) {
    CheckStoredPatterns(learned.patterns);
    return false;
  }
  std::vector<Pattern> chosen =
      table ? PatternsFromTable(corpus.db(), *table) : DefaultPatterns(corpus.db());
  if (chosen == learned.patterns) return false;
  if (learned.counts.Get(kTotalCount, kNgramTotal) > 0) {
    throw Error(
        "imported n-grams were counted with the present patterns; use a new corpus for others");
  }
  learned.patterns = std::move(chosen);
  return true;
}

void StoreTraining(Corpus& corpus, const Learned& learned, bool recount, Training& training) {
  if (recount) {
    WritePatterns(corpus, learned.patterns);
    corpus.Prepare("DELETE FROM {counts}").Run();
    corpus.Prepare("DELETE FROM {exemplars}").Run();
  }
  corpus.Prepare("DELETE FROM {retired}").Run();
  DocumentWriter writer(corpus);
  training.counted.Rewind();
  for (CountedDocument document; training.counted.Next(document);) writer.MarkCounted(document);
  AddCounts(corpus, training.count_changes);
  if (training.vectors_changed) WriteEmbedding(corpus, learned.embedding);
  if (training.networks_changed) WriteNetworks(corpus, learned.pic, learned.context2vec);
  corpus.Set(kDriftKey, training.drift);
}

void ReadSeedOptions(Options& options, DiscoveryOptions& discovery) {
  discovery.min_consensus =
      options.Number("min_consensus", 0, 100).value_or(discovery.min_consensus);
  const Json* seeds = options.Raw("seeds");
  if (seeds == nullptr || !seeds->is_array()) {
    discovery.seed_source = options.Choose<SeedSource>(
        "seeds",
        {{"antonyms", SeedSource::kAntonyms}, {"van-miltenburg", SeedSource::kVanMiltenburg}});
    return;
  }
  discovery.seed_source = SeedSource::kGiven;
  for (const Json& pair : *seeds) {
    const std::vector<std::string> words = WordsOf(pair, "a seed pair");
    if (words.size() != 2 || words[0] == words[1])
      options.Reject("seeds", "a list of pairs of words");
    discovery.seed_pairs.emplace_back(words[0], words[1]);
  }
}

void ReadClusterOptions(Options& options, DiscoveryOptions& discovery) {
  discovery.words = options.Words("words");
  discovery.clusters = options.Integer("clusters", 1, 100'000);
  discovery.lexicon_vectors =
      options.Choose<bool>("vectors", {{"corpus", false}, {"lexicon", true}});
  const Json* widths = discovery.lexicon_vectors ? nullptr : options.Raw("dimensions");
  if (widths == nullptr) return;
  for (const Json& width : *widths)
    discovery.dimensions.push_back(WholeNumber(width, 2, 1024).value_or(0));
  std::ranges::sort(discovery.dimensions);
  if (discovery.dimensions.empty() || discovery.dimensions.size() > 20 ||
      discovery.dimensions[0] == 0) {
    options.Reject("dimensions", "a list of up to 20 whole numbers from 2 to 1024");
  }
}

DiscoveryOptions ReadDiscoveryOptions(Options& options) {
  using enum DiscoveryMethod;
  DiscoveryOptions discovery;
  discovery.method = options.Choose<DiscoveryMethod>(
      "method", {{"combined", kCombined}, {"wilkinson", kWilkinson}, {"shivade", kShivade}});
  discovery.seed = options.Seed();
  discovery.min_count = options.Number("min_count", 0, 1e18);
  if (discovery.method == kWilkinson) ReadSeedOptions(options, discovery);
  if (discovery.method == kShivade) ReadClusterOptions(options, discovery);
  return discovery;
}

}  // namespace

Value TrainCorpus(Call& call) {
  Corpus corpus = call.FindCorpus(0);
  const Stamps stamps(corpus);
  Options options(call.Text(1));
  const Json remembered = ReadSettings(corpus);
  const Json settings = MergeSettings(remembered, options.json());
  TrainOptions train = ReadTrainOptions(options);
  const std::optional<std::string> pattern_table = options.Text("patterns");
  const bool discover = options.Flag("discover").value_or(true);
  const View view = ReadView(options);
  const size_t threads = ReadWorkOptions(options, call.monitor());
  options.Finish();
  corpus.CheckWritable();

  Learned learned = stamps.Reading(corpus, [&] { return ReadLearned(corpus); });
  train.recount = ChoosePatterns(corpus, pattern_table, learned);
  train.drift = std::clamp<int64_t>(corpus.GetInteger(kDriftKey).value_or(0), 0, kStaleVectors);
  train.fresh_vectors = train.fresh_vectors || settings != remembered;
  WorkerPool pool(threads, call.monitor());
  DocumentReader documents(corpus);
  Training training =
      stamps.Reading(corpus, [&] { return Train(documents, train, pool, learned); });
  Discovery discovery;
  const auto find_scales = [&](size_t, size_t worker) {
    WorkerPool finders(pool.size(), pool.MonitorFor(worker));
    const Model* prior = view == View::kWithPrior ? &English() : nullptr;
    discovery = Discover(BuildModel(learned, prior, finders.monitor()), {}, finders);
  };
  // Storing takes one thread, so another can find the scales meanwhile.
  const bool meanwhile = discover && pool.size() > 1;
  if (discover && !meanwhile) find_scales(0, 0);

  // The user's function is not called while storing, where its own writes could do harm.
  call.monitor().Report("storing", 0);
  call.monitor().StopCalling();
  Json summary;
  corpus.Publish([&](Corpus& target) {
    stamps.Recheck(target);
    pool.Run(meanwhile ? 1 : 0, find_scales,
             [&] { StoreTraining(target, learned, train.recount, training); });
    if (discover) WriteScales(target, discovery.scales);
    target.Set(kSettingsKey, Dump(settings));
    target.Restamp(kModelStampKey);
    summary = DescribeCorpus(target);
  });
  summary["parsed_documents"] = training.added;
  summary["removed_documents"] = training.removed;
  return Dump(summary);
}

Value DiscoverScales(Call& call) {
  Corpus corpus = call.FindCorpus(0);
  const Stamps stamps(corpus);
  Options options(call.Text(1));
  DiscoveryOptions wanted = ReadDiscoveryOptions(options);
  const View view = ReadView(options);
  const size_t threads = ReadWorkOptions(options, call.monitor());
  options.Finish();
  corpus.CheckWritable();

  WorkerPool pool(threads, call.monitor());
  DocumentReader documents(corpus);
  wanted.train_cbow = [&](size_t dimensions) {
    return TrainEmbedding(
        documents,
        {.architecture = Architecture::kCbow, .dimensions = dimensions, .seed = wanted.seed}, pool);
  };
  const Model& model = call.ModelOf(0, view);
  call.EndRead();
  const Discovery discovery = Discover(model, wanted, pool);
  corpus.Publish([&](Corpus& target) {
    stamps.Recheck(target);
    WriteScales(target, discovery.scales);
    target.Restamp(kModelStampKey);
  });
  Json summary = JsonObject({{"scales", discovery.scales.size()}});
  if (!discovery.chosen_dimensions.empty()) summary["dimensions"] = discovery.chosen_dimensions;
  return Dump(summary);
}

}  // namespace scales
