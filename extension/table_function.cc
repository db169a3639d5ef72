// A table function's columns are its results, then its arguments, then a row number. A plan has a
// bit for each argument and then each lookup whose value xFilter gets, in that order.
#include <unordered_map>

#include "core/base/split.h"
#include "extension/function.h"

namespace scales {
namespace {

constexpr int kTooManyArguments = 1 << 30;
constexpr size_t kRememberedCalls = 1024;

using TableRegistration = Registration<TableFunction>;

struct RememberedRows {
  std::weak_ptr<const Model> model;
  Rows rows;
};

struct FunctionTable : sqlite3_vtab {
  FunctionTable(sqlite3* connection, const TableRegistration& registered)
      : sqlite3_vtab{}, db(connection), function(registered.function), cache(registered.cache) {}

  sqlite3* db;
  const TableFunction& function;
  std::shared_ptr<ModelCache> cache;
  OpenCorpora corpora;
  std::unordered_map<std::string, RememberedRows> remembered;
};

struct FunctionCursor : sqlite3_vtab_cursor {
  ~FunctionCursor() { Clear(); }

  void Clear() {
    for (sqlite3_value* value : values) sqlite3_value_free(value);
    values.clear();
    rows.Clear();
    row = 0;
  }
  FunctionTable& table() const { return *static_cast<FunctionTable*>(pVtab); }

  std::vector<sqlite3_value*> values;  // Owned; null where absent.
  HeldScales scales;
  Rows rows;
  size_t row = 0;
};

// With counter rowids, plans that join the terms of an OR would drop rows, so the key is the
// arguments and the row number.
std::string Declaration(const TableFunction& function) {
  std::string sql = "CREATE TABLE x(";
  for (const std::string_view column : function.columns) {
    const size_t gap = column.find(' ');
    sql += Concat(QuoteIdentifier(column.substr(0, gap)), column.substr(gap), ", ");
  }
  for (const std::string_view argument : function.arguments) sql += Concat(argument, " HIDDEN, ");
  return sql + Concat("row_number HIDDEN, PRIMARY KEY (", Join(function.arguments, ", "),
                      ", row_number)) WITHOUT ROWID");
}

int ConnectFunction(sqlite3* db, void* data, int, const char* const*, sqlite3_vtab** out,
                    char** error) {
  const auto& registration = *static_cast<TableRegistration*>(data);
  return Guard(registration.function.name, error, [&] {
    Check(db, sqlite3_declare_vtab(db, Declaration(registration.function).c_str()));
    sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
    *out = new FunctionTable(db, registration);
  });
}

int PlanFunction(sqlite3_vtab* vtab, sqlite3_index_info* info) {
  const TableFunction& function = static_cast<FunctionTable*>(vtab)->function;
  const int first_argument = static_cast<int>(function.columns.size());
  const size_t arguments = function.arguments.size();
  int passed = 0;
  double cost = function.lookups.empty() ? 100 : 1e5;
  for (size_t slot = 0; slot < arguments + function.lookups.size(); ++slot) {
    const bool is_argument = slot < arguments;
    const int column =
        is_argument ? first_argument + static_cast<int>(slot) : function.lookups[slot - arguments];
    bool wanted = false;
    int usable = -1;
    for (int i = 0; i < info->nConstraint; ++i) {
      const auto& constraint = info->aConstraint[i];
      if (constraint.op != SQLITE_INDEX_CONSTRAINT_EQ) continue;
      if (constraint.iColumn == first_argument + static_cast<int>(arguments))
        info->idxNum |= kTooManyArguments;
      if (constraint.iColumn != column) continue;
      wanted = true;
      if (constraint.usable == 0) continue;
      if (is_argument || sqlite3_stricmp(sqlite3_vtab_collation(info, i), "BINARY") == 0)
        usable = i;
    }
    if (usable >= 0) {
      info->aConstraintUsage[usable] = {++passed, is_argument};
      info->idxNum |= 1 << slot;
      if (!is_argument) cost = std::min(cost, 10.0);
    } else if (is_argument && wanted) {
      return SQLITE_CONSTRAINT;
    } else if (slot < function.required) {
      cost = 1e30;  // xFilter raises the error: the planner also asks about parts of a valid query.
    }
  }
  info->estimatedCost = cost;
  info->estimatedRows = static_cast<sqlite3_int64>(std::min(cost / 10, 1e9));
  return SQLITE_OK;
}

void RunRemembering(FunctionTable& table, Call& call, Rows& rows) {
  std::string key;
  for (size_t i = 0; i < table.function.arguments.size(); ++i) {
    key.append(call.IsNull(i) ? "" : std::to_string(call.Text(i).size()))
        .append(":")
        .append(call.Text(i));
  }
  const size_t corpus = table.function.remembered_by.value_or(0);
  if (const auto found = table.remembered.find(key); found != table.remembered.end()) {
    const ModelPointer model = found->second.model.lock();
    if (call.IsNull(corpus) ||
        (model && &call.ModelOf(corpus, model->prior != nullptr ? View::kWithPrior
                                                                : View::kAlone) == model.get())) {
      rows = found->second.rows;
      return;
    }
  }
  table.function.run(call, rows);
  if (table.remembered.size() == kRememberedCalls) table.remembered.clear();
  if (key.size() < 1024) table.remembered[key] = {call.corpus_model(), rows};
}

int StartFunction(sqlite3_vtab_cursor* base, int plan, const char*, int, sqlite3_value** argv) {
  auto& cursor = *static_cast<FunctionCursor*>(base);
  FunctionTable& table = cursor.table();
  const TableFunction& function = table.function;
  return Guard(function.name, &table.zErrMsg, [&] {
    cursor.Clear();
    if ((plan & kTooManyArguments) != 0) {
      throw Error("too many arguments; they are ", Join(function.arguments, ", "));
    }
    cursor.values.resize(function.arguments.size() + function.lookups.size());
    for (size_t slot = 0; slot < cursor.values.size(); ++slot) {
      if ((plan >> slot & 1) != 0) {
        cursor.values[slot] = sqlite3_value_dup(*argv++);
        if (cursor.values[slot] == nullptr) throw std::bad_alloc();
      } else if (slot < function.required) {
        throw Error("the argument ", function.arguments[slot],
                    " is missing (a RIGHT JOIN loses arguments; use LEFT JOIN)");
      }
    }
    Call call(table.db, *table.cache, table.corpora, cursor.values, &cursor.scales);
    for (size_t slot = 0; slot < function.required; ++slot) {
      if (call.IsNull(slot)) return;
    }
    if (function.remembered_by) {
      RunRemembering(table, call, cursor.rows);
    } else {
      function.run(call, cursor.rows);
    }
  });
}

int FunctionColumn(sqlite3_vtab_cursor* base, sqlite3_context* context, int index) {
  auto& cursor = *static_cast<FunctionCursor*>(base);
  const TableFunction& function = cursor.table().function;
  const size_t width = function.columns.size();
  const auto column = static_cast<size_t>(index);
  if (column < width) {
    cursor.rows.cells()[cursor.row * width + column].Return(context);
  } else if (column == width + function.arguments.size()) {
    sqlite3_result_int64(context, static_cast<sqlite3_int64>(cursor.rows.Identity(cursor.row)));
  } else if (sqlite3_value* value = cursor.values[column - width]) {
    sqlite3_result_value(context, value);
  }
  return SQLITE_OK;
}

sqlite3_module MakeFunctionModule() {
  sqlite3_module module{};
  module.xConnect = ConnectFunction;
  module.xBestIndex = PlanFunction;
  module.xDisconnect = [](sqlite3_vtab* vtab) {
    delete static_cast<FunctionTable*>(vtab);
    return SQLITE_OK;
  };
  module.xOpen = [](sqlite3_vtab*, sqlite3_vtab_cursor** out) {
    *out = new (std::nothrow) FunctionCursor();
    return *out != nullptr ? SQLITE_OK : SQLITE_NOMEM;
  };
  module.xClose = [](sqlite3_vtab_cursor* cursor) {
    delete static_cast<FunctionCursor*>(cursor);
    return SQLITE_OK;
  };
  module.xFilter = StartFunction;
  module.xNext = [](sqlite3_vtab_cursor* cursor) {
    ++static_cast<FunctionCursor*>(cursor)->row;
    return SQLITE_OK;
  };
  module.xEof = [](sqlite3_vtab_cursor* base) -> int {
    auto& cursor = *static_cast<FunctionCursor*>(base);
    return cursor.row * cursor.table().function.columns.size() >= cursor.rows.cells().size();
  };
  module.xColumn = FunctionColumn;
  return module;
}

}  // namespace

void Register(sqlite3* db, const std::shared_ptr<ModelCache>& cache,
              const TableFunction& function) {
  static const sqlite3_module module = MakeFunctionModule();
  Check(db,
        sqlite3_create_module_v2(db, function.name, &module, new TableRegistration{function, cache},
                                 TableRegistration::Delete));
}

}  // namespace scales
