// scale_import.
#include <cerrno>
#include <filesystem>
#include <fstream>

#include "core/base/split.h"
#include "core/text/analyzer.h"
#include "core/text/conllu.h"
#include "core/text/penn.h"
#include "core/text/stored_parse.h"
#include "core/training/ngrams.h"
#include "core/vectors/vector_file.h"
#include "extension/document_store.h"
#include "extension/functions/corpus_functions.h"
#include "extension/model_store.h"

namespace scales {
namespace {

Json ImportVectors(Corpus& corpus, std::istream& in, Monitor& monitor) {
  const Embedding embedding{ReadVectorFile(in, monitor), {}};
  WriteEmbedding(corpus, embedding);
  corpus.Prepare("DELETE FROM {networks} WHERE name = 'pic'").Run();
  Json settings = ReadSettings(corpus);
  settings["vectors"] = "keep";
  settings.erase("pic");
  corpus.Set(kSettingsKey, Dump(settings));
  corpus.Restamp(kModelStampKey);
  return JsonObject(
      {{"vectors", embedding.words.names.size()}, {"dimensions", embedding.words.vectors.width()}});
}

Json ImportNgrams(Corpus& corpus, std::istream& in, Monitor& monitor) {
  std::vector<Pattern> patterns = ReadPatterns(corpus);
  if (patterns.empty()) {
    patterns = DefaultPatterns(corpus.db());
    WritePatterns(corpus, patterns);
  }
  CheckStoredPatterns(patterns);
  const Counts counts = ReadNgrams(in, PatternSet(patterns), monitor);
  AddCounts(corpus, counts);
  corpus.Restamp(kModelStampKey);
  return JsonObject({{"ngrams", counts.Get(kTotalCount, kNgramTotal)}});
}

// Each sentence becomes a pending document that keeps the parse it came with.
Json ImportParsed(Corpus& corpus, std::istream& in, decltype(ReadConllu) read, Monitor& monitor) {
  DocumentWriter writer(corpus);
  int64_t sentences = 0;
  read(in, monitor, [&](const std::string& text, const Document& document) {
    writer.AddPending(writer.NextRowid(), text, std::nullopt, EncodeParse(text, document));
    ++sentences;
  });
  if (sentences == 0) throw Error("the file has no sentences");
  return JsonObject({{"documents", sentences}});
}

// Closing a file drops every lock that the process holds on it, SQLite's included.
void CheckNotOpen(sqlite3* db, const std::string& path) {
  Statement databases(db, "PRAGMA database_list");
  while (databases.Step()) {
    for (const char* suffix : {"", "-shm"}) {
      std::error_code absent;
      if (std::filesystem::equivalent(path, Concat(databases.Text(2), suffix), absent)) {
        throw Error("this is an open database; only the kind shard reads databases");
      }
    }
  }
}

Json Import(Corpus& corpus, std::string_view kind, const std::string& path, Monitor& monitor) {
  std::error_code failure;
  if (!std::filesystem::is_regular_file(path, failure))
    throw Error(failure ? failure.message() : "not a file");
  if (kind == "shard") return MergeShard(corpus, path, monitor);
  CheckNotOpen(corpus.db(), path);
  std::ifstream in(path, std::ios::binary);
  if (!in) throw Error(std::generic_category().message(errno));
  if (kind == "vectors") return ImportVectors(corpus, in, monitor);
  if (kind == "ngrams") return ImportNgrams(corpus, in, monitor);
  return ImportParsed(corpus, in, kind == "conllu" ? ReadConllu : ReadPennTrees, monitor);
}

}  // namespace

Value ImportFile(Call& call) {
  Corpus corpus = call.FindCorpus(0);
  const std::string kind = call.Phrase(1);
  if (!IsOneOf(kind, "vectors ngrams conllu trees shard")) {
    throw Error("kind must be vectors, ngrams, conllu, trees or shard, not ", Quoted(kind));
  }
  const std::string path(call.Text(2));
  Json summary;
  try {
    corpus.Publish([&](Corpus& target) { summary = Import(target, kind, path, call.monitor()); });
  } catch (Error& error) {
    error.Prefix(path);
    throw;
  }
  return Dump(summary);
}

}  // namespace scales
