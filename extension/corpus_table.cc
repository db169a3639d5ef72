// The scale_corpus virtual table. Its writes only store: a new document goes on the pending shelf,
// and a counted one that is deleted or replaced on the retired shelf, until the next training.
//
// Nothing is buffered, so SQLite's own journal undoes whatever a rollback must.
#include "extension/corpus_table.h"

#include <algorithm>
#include <cmath>

#include "core/text/analyzer.h"
#include "extension/document_store.h"

namespace scales {
namespace {

constexpr const char* kModule = "scale_corpus";
enum Column : uint8_t { kTextColumn, kRatingColumn, kWriterColumn };

struct CorpusTable : sqlite3_vtab {
  CorpusTable(sqlite3* db, const char* schema, const char* name)
      : sqlite3_vtab{}, corpus(db, schema, name) {}

  Corpus corpus;
  std::shared_ptr<DocumentWriter> writer;  // Shared with the write in progress.
};

struct CorpusCursor : sqlite3_vtab_cursor {
  std::optional<Statement> select;
  int plan = 0;
  bool done = true;
};

template <typename Work>
int OnTable(sqlite3_vtab* vtab, const Work& work) {
  return Guard(kModule, &vtab->zErrMsg, [&] { work(*static_cast<CorpusTable*>(vtab)); });
}

template <bool kCreate>
int ConnectCorpus(sqlite3* db, void*, int argc, const char* const* argv, sqlite3_vtab** out,
                  char** error) {
  return Guard(kModule, error, [&] {
    if (kCreate && argc > 3) throw Error("it takes no arguments; its columns are text and rating");
    Check(db,
          sqlite3_declare_vtab(db, "CREATE TABLE x(text TEXT, rating REAL, scales_writer HIDDEN)"));
    sqlite3_vtab_config(db, SQLITE_VTAB_CONSTRAINT_SUPPORT, 1);
    sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
    auto table = std::make_unique<CorpusTable>(db, argv[1], argv[2]);
    if (kCreate) table->corpus.Create();
    *out = table.release();
  });
}

int DisconnectCorpus(sqlite3_vtab* vtab) {
  delete static_cast<CorpusTable*>(vtab);
  return SQLITE_OK;
}

int DestroyCorpus(sqlite3_vtab* vtab) {
  const int code = OnTable(vtab, [](CorpusTable& table) {
    table.writer.reset();
    for (const std::string_view suffix : kShadowSuffixes) {
      table.corpus.Prepare(Concat("DROP TABLE IF EXISTS {", suffix, "}")).Run();
    }
  });
  return code == SQLITE_OK ? DisconnectCorpus(vtab) : code;
}

int RenameCorpus(sqlite3_vtab* vtab, const char* name) {
  return OnTable(vtab, [&](CorpusTable& table) {
    table.corpus.CheckFormat();
    table.writer.reset();
    for (const std::string_view suffix : kShadowSuffixes) {
      Statement(table.corpus.db(),
                table.corpus.Expand(Concat("ALTER TABLE {", suffix, "} RENAME TO ")) +
                    QuoteIdentifier(Concat(name, '_', suffix)))
          .Run();
    }
  });
}

// A plan has a bit for each comparison with the rowid that it uses, in this order.
constexpr std::array<std::pair<int, std::string_view>, 5> kRowidTests = {{
    {SQLITE_INDEX_CONSTRAINT_EQ, "="},
    {SQLITE_INDEX_CONSTRAINT_GT, ">"},
    {SQLITE_INDEX_CONSTRAINT_GE, ">="},
    {SQLITE_INDEX_CONSTRAINT_LT, "<"},
    {SQLITE_INDEX_CONSTRAINT_LE, "<="},
}};

int PlanCorpusScan(sqlite3_vtab*, sqlite3_index_info* info) {
  int arguments = 0;
  for (size_t bit = 0; bit < kRowidTests.size(); ++bit) {
    for (int i = 0; i < info->nConstraint; ++i) {
      const auto& constraint = info->aConstraint[i];
      if (constraint.usable == 0 || constraint.iColumn >= 0) continue;
      if (constraint.op != kRowidTests[bit].first) continue;
      info->aConstraintUsage[i] = {++arguments, 1};
      info->idxNum |= 1 << bit;
      break;
    }
  }
  info->estimatedRows = (info->idxNum & 1) != 0 ? 1 : 1'000'000 >> (2 * arguments);
  info->estimatedCost = 5.0 * static_cast<double>(info->estimatedRows);
  const bool by_rowid = info->nOrderBy == 1 && info->aOrderBy[0].iColumn < 0;
  info->orderByConsumed = by_rowid && info->aOrderBy[0].desc == 0 ? 1 : 0;
  return SQLITE_OK;
}

int OpenCorpusCursor(sqlite3_vtab* vtab, sqlite3_vtab_cursor** out) {
  return OnTable(vtab, [&](CorpusTable& table) {
    table.corpus.CheckFormat();
    *out = new CorpusCursor();
  });
}

int CloseCorpusCursor(sqlite3_vtab_cursor* cursor) {
  delete static_cast<CorpusCursor*>(cursor);
  return SQLITE_OK;
}

int NextDocument(sqlite3_vtab_cursor* base) {
  auto& cursor = *static_cast<CorpusCursor*>(base);
  return OnTable(base->pVtab, [&](CorpusTable&) { cursor.done = !cursor.select->Step(); });
}

int StartCorpusScan(sqlite3_vtab_cursor* base, int plan, const char*, int argc,
                    sqlite3_value** argv) {
  auto& cursor = *static_cast<CorpusCursor*>(base);
  return OnTable(base->pVtab, [&](CorpusTable& table) {
    if (!cursor.select || cursor.plan != plan) {
      std::string sql = "SELECT text, rating, NULL, id FROM {documents} WHERE 1";
      for (size_t bit = 0; bit < kRowidTests.size(); ++bit) {
        if ((plan >> bit & 1) != 0) sql += Concat(" AND id ", kRowidTests[bit].second, " ?");
      }
      cursor.select = table.corpus.Prepare(sql + " ORDER BY id");
      cursor.plan = plan;
    }
    cursor.select->Reset();
    for (int i = 0; i < argc; ++i) {
      Check(table.corpus.db(), sqlite3_bind_value(cursor.select->get(), i + 1, argv[i]));
    }
    cursor.done = !cursor.select->Step();
  });
}

std::optional<double> ReadRating(sqlite3_value* value, int64_t rowid) {
  const int type = sqlite3_value_numeric_type(value);
  if (type == SQLITE_INTEGER || type == SQLITE_FLOAT) {
    const double rating = sqlite3_value_double(value);
    if (std::abs(rating) < 1e100) return rating;
  }
  const std::string_view text = TextOf(value);
  if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) return std::nullopt;
  throw SqliteError(SQLITE_MISMATCH, Concat("row ", rowid, ": the rating ", Quoted(text),
                                            " is not a number such as 4 or 4.5"));
}

std::optional<int64_t> ReadRowid(sqlite3_value* value) {
  if (sqlite3_value_type(value) == SQLITE_NULL) return std::nullopt;
  if (const auto rowid = WholeNumberOf(value)) return rowid;
  throw SqliteError(SQLITE_MISMATCH,
                    Concat("the rowid ", Quoted(TextOf(value)), " is not an integer"));
}

// Inside a transaction a failed single-row write is not undone, so every check comes first.
int64_t WriteRow(sqlite3* db, DocumentWriter& writer, std::optional<int64_t> old_rowid,
                 sqlite3_value** row) {
  const std::optional<int64_t> given = ReadRowid(row[0]);
  if (old_rowid && !given) throw SqliteError(SQLITE_MISMATCH, "a rowid cannot be set to NULL");
  const int64_t rowid = given ? *given : writer.NextRowid();
  sqlite3_value* text = row[1 + kTextColumn];
  const std::optional<double> rating = ReadRating(row[1 + kRatingColumn], rowid);
  if (TextOf(text).size() > kMaxDocumentBytes) {
    throw TooBig("row ", rowid, ": the text is over ", kMaxDocumentBytes >> 20, " MB; split it");
  }
  const bool taken = given && given != old_rowid && writer.Exists(rowid);
  if (taken && sqlite3_vtab_on_conflict(db) != SQLITE_REPLACE) {
    throw SqliteError(SQLITE_CONSTRAINT_ROWID, Concat("UNIQUE constraint failed: rowid ", rowid));
  }
  // An imported parse cannot be made again, so it outlives a change of rating or rowid.
  const std::string parse =
      old_rowid || taken ? writer.ParseOf(old_rowid.value_or(rowid), TextOf(text)) : "";
  if (taken) writer.Remove(rowid);
  if (old_rowid) writer.Remove(*old_rowid);
  const bool is_null = sqlite3_value_type(text) == SQLITE_NULL;
  writer.AddPending(rowid, is_null ? std::nullopt : std::optional(TextOf(text)), rating, parse);
  return rowid;
}

int UpdateCorpus(sqlite3_vtab* vtab, int argc, sqlite3_value** argv, sqlite3_int64* rowid) {
  const int code = OnTable(vtab, [&](CorpusTable& table) {
    if (argc > 1) {
      sqlite3_value* command = argv[2 + kWriterColumn];
      if (void* writer = sqlite3_value_pointer(command, Corpus::kWriterPointerType)) {
        (*static_cast<Corpus::Writer*>(writer))(table.corpus);
        return;
      }
      if (sqlite3_value_type(command) != SQLITE_NULL) throw Error("scales_writer cannot be set");
    }
    if (!table.writer) table.writer = std::make_shared<DocumentWriter>(table.corpus);
    const std::shared_ptr<DocumentWriter> writer = table.writer;
    // A failed or ignored write must leave last_insert_rowid() as it was.
    const KeepLastRowid keep(table.corpus.db());
    const std::optional<int64_t> old_rowid = ReadRowid(argv[0]);
    if (argc == 1) {
      writer->Remove(old_rowid.value_or(0));
    } else {
      *rowid = WriteRow(table.corpus.db(), *writer, old_rowid, argv + 1);
    }
  });
  // Statements that lead back to this table would hold it, and so the connection, open for ever.
  if ((code & 0xFF) == SQLITE_CORRUPT) static_cast<CorpusTable*>(vtab)->writer.reset();
  return code;
}

sqlite3_module MakeCorpusModule() {
  sqlite3_module module{};
  module.iVersion = 3;
  module.xCreate = ConnectCorpus<true>;
  module.xConnect = ConnectCorpus<false>;
  module.xBestIndex = PlanCorpusScan;
  module.xDisconnect = DisconnectCorpus;
  module.xDestroy = DestroyCorpus;
  module.xOpen = OpenCorpusCursor;
  module.xClose = CloseCorpusCursor;
  module.xFilter = StartCorpusScan;
  module.xNext = NextDocument;
  module.xEof = [](sqlite3_vtab_cursor* cursor) -> int {
    return static_cast<CorpusCursor*>(cursor)->done;
  };
  module.xColumn = [](sqlite3_vtab_cursor* cursor, sqlite3_context* context, int column) {
    sqlite3_result_value(
        context, sqlite3_column_value(static_cast<CorpusCursor*>(cursor)->select->get(), column));
    return SQLITE_OK;
  };
  module.xRowid = [](sqlite3_vtab_cursor* cursor, sqlite3_int64* rowid) {
    *rowid = static_cast<CorpusCursor*>(cursor)->select->Integer(kWriterColumn + 1);
    return SQLITE_OK;
  };
  module.xUpdate = UpdateCorpus;
  module.xBegin = [](sqlite3_vtab* vtab) {
    return OnTable(vtab, [](CorpusTable& table) { table.corpus.CheckFormat(); });
  };
  module.xRename = RenameCorpus;
  module.xShadowName = [](const char* suffix) -> int {
    return std::ranges::count(kShadowSuffixes, suffix) > 0;
  };
  return module;
}

}  // namespace

void RegisterCorpusTable(sqlite3* db) {
  static const sqlite3_module module = MakeCorpusModule();
  Check(db, sqlite3_create_module_v2(db, kModule, &module, nullptr, nullptr));
}

}  // namespace scales
