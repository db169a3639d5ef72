#include "extension/document_store.h"

#include <limits>

#include "core/base/split.h"

namespace scales {
namespace {

constexpr size_t kBatchBytes = 2 << 20;
constexpr size_t kBatchDocuments = 20'000;

std::string_view ShelfRows(Shelf shelf) {
  switch (shelf) {
    case Shelf::kCounted:
      return "SELECT id, text, rating, parse FROM {documents} LEFT JOIN {parses} USING (id) "
             "WHERE id NOT IN {pending} AND id >= ? ORDER BY id";
    case Shelf::kPending:
      return "SELECT id, text, rating, parse FROM {pending} CROSS JOIN {documents} USING (id) "
             "LEFT JOIN {parses} USING (id) WHERE id >= ? ORDER BY id";
    case Shelf::kRetired:
      break;
  }
  return "SELECT id, text, rating, parse FROM {retired} WHERE id >= ? ORDER BY id";
}

}  // namespace

int64_t DocumentReader::Count(Shelf shelf) {
  const auto rows = [&](std::string_view table) {
    Statement count = corpus_.Prepare(Concat("SELECT count(*) FROM ", table));
    count.Step();
    return count.Integer(0);
  };
  if (shelf == Shelf::kRetired) return rows("{retired}");
  return shelf == Shelf::kPending ? rows("{pending}") : rows("{documents}") - rows("{pending}");
}

void DocumentReader::Read(Shelf shelf, const Take& take) {
  Statement select = corpus_.Prepare(ShelfRows(shelf));
  std::vector<StoredDocument> batch;
  for (int64_t first = std::numeric_limits<int64_t>::min();; first = batch.back().id + 1) {
    batch.clear();
    select.Bind(first);
    for (size_t bytes = 0;
         bytes < kBatchBytes && batch.size() < kBatchDocuments && select.Step();) {
      batch.push_back({select.Integer(0), std::string(select.Text(1)), select.Real(2),
                       std::string(select.Bytes(3))});
      bytes += batch.back().text.size();
      if (shelf != Shelf::kPending && select.Type(3) != SQLITE_BLOB) {
        throw Corrupt("a counted document has no parse");
      }
    }
    select.Reset();
    if (batch.empty()) return;
    take(batch);
    if (batch.back().id == std::numeric_limits<int64_t>::max()) return;
  }
}

DocumentWriter::DocumentWriter(Corpus& corpus)
    : corpus_(corpus),
      exists_(corpus.Prepare("SELECT 1 FROM {documents} WHERE id = ?")),
      last_id_(corpus.Prepare("SELECT max(id) FROM {documents}")),
      parse_(corpus.Prepare(
          "SELECT parse FROM {parses} JOIN {documents} USING (id) WHERE id = ? AND text = ?")),
      insert_document_(corpus.Prepare("INSERT INTO {documents} VALUES (?, ?, ?)")),
      insert_pending_(corpus.Prepare("REPLACE INTO {pending} VALUES (?)")),
      insert_parse_(corpus.Prepare("REPLACE INTO {parses} VALUES (?, ?)")),
      insert_exemplar_(corpus.Prepare("REPLACE INTO {exemplars} VALUES (?,?,?,?,?,?,?,?,?,?)")),
      retire_(corpus.Prepare("INSERT INTO {retired} SELECT NULL, id, text, rating, parse "
                             "FROM {documents} LEFT JOIN {parses} USING (id) "
                             "WHERE id = ? AND id NOT IN {pending}")),
      delete_document_(corpus.Prepare("DELETE FROM {documents} WHERE id = ?")),
      delete_pending_(corpus.Prepare("DELETE FROM {pending} WHERE id = ?")),
      delete_parse_(corpus.Prepare("DELETE FROM {parses} WHERE id = ?")),
      delete_exemplars_(corpus.Prepare("DELETE FROM {exemplars} WHERE document = ?")),
      restamp_(corpus.Prepare("REPLACE INTO {config} VALUES (?, random())")) {}

bool DocumentWriter::Exists(int64_t id) {
  const ResetOnExit reset(exists_);
  return exists_.Bind(id).Step();
}

int64_t DocumentWriter::NextRowid() {
  const ResetOnExit reset(last_id_);
  last_id_.Bind().Step();
  if (last_id_.Integer(0) == std::numeric_limits<int64_t>::max()) {
    throw Error("the largest rowid is taken; give the row a rowid");
  }
  return last_id_.Integer(0) + 1;
}

std::string DocumentWriter::ParseOf(int64_t id, std::string_view text) {
  const ResetOnExit reset(parse_);
  return std::string(parse_.Bind(id, text).Step() ? parse_.Bytes(0) : "");
}

void DocumentWriter::AddPending(int64_t id, std::optional<std::string_view> text,
                                std::optional<double> rating, std::string_view parse) {
  insert_document_.Run(id, text, rating);
  insert_pending_.Run(id);
  if (!parse.empty()) insert_parse_.Run(id, Blob{parse});
}

void DocumentWriter::Remove(int64_t id) {
  for (Statement* step :
       {&retire_, &delete_document_, &delete_pending_, &delete_parse_, &delete_exemplars_}) {
    step->Run(id);
  }
  // Loaded models hold exemplars, and a removed document's must go at once.
  if (sqlite3_changes(corpus_.db()) > 0) restamp_.Run(kModelStampKey);
  restamp_.Run(kEditStampKey);
}

void DocumentWriter::MarkCounted(const CountedDocument& document) {
  delete_pending_.Run(document.id);
  insert_parse_.Run(document.id, Blob{document.parse});
  for (size_t i = 0; i < document.exemplars.size(); ++i) {
    const FoundExemplar& one = document.exemplars[i];
    insert_exemplar_.Run(document.id, i, one.pattern, one.begin, one.end, one.words[0],
                         one.words[1], one.contexts[0], one.contexts[1], one.window);
  }
}

std::string_view Excerpt(std::string_view text, uint32_t begin, uint32_t end) {
  if (begin > end || end > text.size())
    throw Corrupt("a stored exemplar lies outside its document");
  return text.substr(begin, end - begin);
}

std::optional<std::string> ReadSnippet(const Corpus& corpus, const Exemplar& exemplar) {
  Statement select = corpus.Prepare("SELECT text FROM {documents} WHERE id = ?");
  if (!select.Bind(exemplar.document).Step()) return std::nullopt;
  return Join(Split(Excerpt(select.Text(0), exemplar.begin, exemplar.end), " \t\r\n"), " ");
}

}  // namespace scales
