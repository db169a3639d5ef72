// Merges a corpus from another database: its documents with their parses, and its counts.
#include "core/text/phrase_tree.h"
#include "core/text/stored_parse.h"
#include "extension/document_store.h"
#include "extension/functions/corpus_functions.h"
#include "extension/model_store.h"

namespace scales {
namespace {

struct CloseDatabase {
  void operator()(sqlite3* db) const { sqlite3_close(db); }
};
using Database = std::unique_ptr<sqlite3, CloseDatabase>;

// A connection of its own, since a database cannot be attached inside a transaction.
Database OpenShard(const std::string& path) {
  sqlite3* opened = nullptr;
  const int code = sqlite3_open_v2(path.c_str(), &opened, SQLITE_OPEN_READONLY, nullptr);
  Database db(opened);
  Check(opened, code);
  sqlite3_db_config(opened, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
  sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
  Statement(opened, "BEGIN").Run();
  return db;
}

// The only corpus in the database, or else the one named like the target.
Corpus FindShard(sqlite3* db, const std::string& target) {
  Statement select(db,
                   "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage = 0 "
                   "AND sql LIKE '%USING%scale_corpus%'");
  std::vector<std::string> names;
  while (select.Step()) names.emplace_back(select.Text(0));
  if (names.empty()) throw Error("the database has no scale_corpus table");
  if (names.size() > 1 && std::ranges::count(names, target) == 0) {
    throw Error("the database has several corpora, and none is named ", Quoted(target));
  }
  Corpus shard(db, "main", names.size() == 1 ? names[0] : target);
  shard.CheckFormat();
  DocumentReader documents(shard);
  if (!shard.GetInteger(kModelStampKey) ||
      documents.Count(Shelf::kPending) + documents.Count(Shelf::kRetired) > 0) {
    throw Error("the shard is not trained on all of its documents; run scale_train on it first");
  }
  return shard;
}

// Rowids are kept, since users join on them. If any is taken, all move up past the corpus's own.
int64_t ChooseRowidOffset(const Corpus& corpus, const Corpus& shard, DocumentWriter& writer) {
  Statement theirs = shard.Prepare("SELECT id FROM {documents} ORDER BY id");
  std::optional<int64_t> first;
  int64_t last = 0;
  bool collides = false;
  while (theirs.Step()) {
    last = theirs.Integer(0);
    first = first.value_or(last);
    collides = collides || writer.Exists(last);
  }
  int64_t offset = 0;
  if (collides && (__builtin_sub_overflow(writer.NextRowid(), first.value_or(0), &offset) ||
                   __builtin_add_overflow(last, offset, &last))) {
    throw Error("its rowids are taken in ", Quoted(corpus.name()), ", and too large to move");
  }
  return offset;
}

}  // namespace

Json MergeShard(Corpus& corpus, const std::string& path, Monitor& monitor) {
  const Database db = OpenShard(path);
  const Corpus shard = FindShard(db.get(), corpus.name());
  // A job that is tried again must not count a shard twice.
  const int64_t stamp = shard.GetInteger(kModelStampKey).value_or(0);
  const std::string merged_key = Concat("shard ", stamp);
  if (corpus.GetInteger(merged_key) || corpus.GetInteger(kModelStampKey) == stamp) {
    throw Error("this shard is already in the corpus");
  }
  const std::vector<Pattern> patterns = ReadPatterns(shard);
  const std::vector<Pattern> own_patterns = ReadPatterns(corpus);
  if (!own_patterns.empty() && own_patterns != patterns)
    throw Error("the shard was counted with other patterns");
  CheckStoredPatterns(patterns);
  WritePatterns(corpus, patterns);

  DocumentWriter writer(corpus);
  const int64_t offset = ChooseRowidOffset(corpus, shard, writer);
  ExemplarReader exemplars(shard, patterns.size());
  Statement select = shard.Prepare(
      "SELECT id, text, rating, parse FROM {documents} LEFT JOIN {parses} USING (id)");
  int64_t documents = 0;
  int64_t sentences = 0;
  for (; select.Step(); ++documents) {
    monitor.Poll();
    const int64_t id = select.Integer(0);
    const auto text = select.Type(1) == SQLITE_NULL ? std::nullopt : std::optional(select.Text(1));
    const CountedDocument counted{id + offset, std::string(select.Bytes(3)), exemplars.Of(id)};
    // Damage must not spread to this corpus.
    for (const Sentence& sentence : DecodeParse(text.value_or(""), counted.parse)) {
      if (!sentence.given_tree.empty()) PhraseTree(sentence);
      ++sentences;
    }
    for (const FoundExemplar& one : counted.exemplars)
      Excerpt(text.value_or(""), one.begin, one.end);
    writer.AddPending(counted.id, text, select.Real(2), "");
    writer.MarkCounted(counted);
  }
  const Counts counts = ReadCounts(shard, patterns.size());
  if (sentences != counts.Get(kTotalCount, kSentenceTotal)) {
    throw Corrupt("the shard's counts do not match its parses");
  }
  AddCounts(corpus, counts);
  corpus.Set(merged_key, offset);
  corpus.Set(kDriftKey, kStaleVectors);
  corpus.Restamp(kModelStampKey);
  return JsonObject({{"documents", documents}, {"rowid_offset", offset}});
}

}  // namespace scales
