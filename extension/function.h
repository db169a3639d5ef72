// How SQL functions are declared. One adapter serves every scalar function and one every table
// function; both give NULL or no rows when a required argument is NULL.
#pragma once

#include <memory>
#include <vector>

#include "extension/call.h"

namespace scales {

struct ScalarFunction {
  const char* name;
  int required;
  int most;
  bool writes;  // To the database; such a function cannot be called from a view or a trigger.
  Value (*run)(Call&);
};

struct TableFunction {
  const char* name;
  std::vector<std::string_view> columns;    // Each a name and a type.
  std::vector<std::string_view> arguments;  // Hidden columns.
  size_t required;
  void (*run)(Call&, Rows&);
  // Columns whose `=` values follow the arguments in the call, to narrow the work. SQLite still
  // checks them.
  std::vector<int> lookups = {};
  // If set, the index of its corpus argument, and rows are remembered for the model that gave them.
  std::optional<size_t> remembered_by = std::nullopt;
};

// The declarations must outlive the connection.
void Register(sqlite3* db, const std::shared_ptr<ModelCache>& cache,
              const ScalarFunction& function);
void Register(sqlite3* db, const std::shared_ptr<ModelCache>& cache, const TableFunction& function);

// What SQLite holds for a registered function.
template <typename Function>
struct Registration {
  static void Delete(void* registration) { delete static_cast<Registration*>(registration); }

  const Function& function;
  std::shared_ptr<ModelCache> cache;
};

// Makes the outcome of Guard the outcome of a function call.
void ReturnFailure(sqlite3_context* context, int code, char* message);

// Each file of extension/functions/ declares some.
struct Functions {
  std::vector<ScalarFunction> scalars;
  std::vector<TableFunction> tables;
};
Functions ScaleFunctions();
Functions TextFunctions();
Functions CorpusFunctions();
Functions SurveyFunctions();
void RegisterPlot(sqlite3* db);

}  // namespace scales
