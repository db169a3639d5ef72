// scale_info, scale_vector and scale_patterns, and the declarations of the writers.
#include "extension/functions/corpus_functions.h"

#include "core/training/ngrams.h"
#include "extension/document_store.h"
#include "extension/function.h"
#include "extension/model_store.h"

namespace scales {
namespace {

Json DescribeEnglish() {
  const Model& english = English();
  return JsonObject(
      {{"version", SCALES_VERSION},
       {"format", kFormatVersion},
       {"words", static_cast<int64_t>(english.corpus_words)},
       {"vocabulary", english.lexicon.words.size()},
       {"gradable", std::ranges::count_if(english.lexicon.facts, &WordFacts::gradable)},
       {"vectors", english.space.words.size()},
       {"dimensions", english.space.word_vectors.width()},
       {"scales", english.scales.size()}});
}

Value Info(Call& call) {
  return Dump(call.IsNull(0) ? DescribeEnglish() : DescribeCorpus(call.FindCorpus(0)));
}

Value Vector(Call& call) {
  const WordSpace& space = call.ModelOf(1).space;
  const auto row = space.words.Find(call.Phrase(0));
  if (!row) return {};
  // A model holds vectors rounded to bytes; a corpus also stores them exactly.
  if (!call.IsNull(1)) return Value::Bytes{ReadVector(call.model_corpus(), *row)};
  const std::vector<float> vector = space.word_vectors.Row(*row);
  return Value::Bytes{std::string(FloatBytes(vector).bytes)};
}

void PatternRows(Call& call, Rows& rows) {
  const PatternCounts& counts = call.ModelOf(0).patterns;
  for (const PatternFacts& pattern : counts.patterns) {
    rows.Add(counts.texts[pattern.text], NameOf(pattern.kind), counts.texts[pattern.source],
             static_cast<int64_t>(std::min(pattern.total, 1e18F)));
  }
}

}  // namespace

Json DescribeCorpus(const Corpus& corpus) {
  const auto number = [&](std::string_view sql, const auto&... values) {
    Statement select = corpus.Prepare(sql);
    return select.Bind(values...).Step() ? select.Integer(0) : 0;
  };
  // Left on its row, this makes the figures one snapshot.
  Statement snapshot = corpus.Prepare("SELECT 1 FROM {config}");
  snapshot.Step();
  DocumentReader documents(corpus);
  const int64_t pending = documents.Count(Shelf::kPending);
  Json info = JsonObject(
      {{"version", SCALES_VERSION},
       {"format", kFormatVersion},
       {"trained", corpus.GetInteger(kModelStampKey).has_value()},
       {"documents", documents.Count(Shelf::kCounted) + pending},
       {"changed_documents", pending + number("SELECT count(DISTINCT document) FROM {retired} "
                                              "WHERE document NOT IN {pending}")}});
  for (const std::string_view total :
       {kRatedTotal, kEmptyTotal, kInvalidTotal, kSentenceTotal, kWordTotal, kNgramTotal}) {
    info[std::string(total)] =
        number("SELECT count FROM {counts} WHERE kind = ? AND first = ?", +kTotalCount, total);
  }
  info["vocabulary"] =
      number("SELECT count(DISTINCT first) FROM {counts} WHERE kind = ?", +kWordCount);
  info["pattern_matches"] =
      number("SELECT total(count) FROM {counts} WHERE kind >= ?", +kFirstPatternCount);
  info["vectors"] = number("SELECT max(id) + 1 FROM {vectors}");
  info["dimensions"] = number("SELECT length(vector) / 4 FROM {vectors}");
  info["scales"] = number("SELECT scale FROM {scales} ORDER BY id DESC");
  info["settings"] = ReadSettings(corpus);
  return info;
}

Functions CorpusFunctions() {
  return {{{"scale_train", 1, 2, true, TrainCorpus},
           {"scale_discover", 1, 2, true, DiscoverScales},
           {"scale_import", 3, 3, true, ImportFile},
           {"scale_vector", 1, 2, false, Vector},
           {"scale_info", 0, 1, false, Info}},
          {{"scale_patterns",
            {"pattern TEXT", "kind TEXT", "source TEXT", "count INTEGER"},
            {"corpus"},
            0,
            PatternRows}}};
}

}  // namespace scales
