#include "extension/function.h"

namespace scales {
namespace {

using ScalarRegistration = Registration<ScalarFunction>;

// Any argument that is a constant can carry state from one row of a statement to the next, and the
// corpus comes after the required ones.
OpenCorpora* KeptCorpora(sqlite3_context* context, const ScalarFunction& function) {
  return static_cast<OpenCorpora*>(sqlite3_get_auxdata(context, function.required));
}

void CallScalar(sqlite3_context* context, int count, sqlite3_value** values) {
  const auto& registration = *static_cast<ScalarRegistration*>(sqlite3_user_data(context));
  const ScalarFunction& function = registration.function;
  char* message = nullptr;
  const int code = Guard(function.name, &message, [&] {
    OpenCorpora fresh;
    OpenCorpora* kept = KeptCorpora(context, function);
    Call call(sqlite3_context_db_handle(context), *registration.cache,
              kept != nullptr ? *kept : fresh, {values, static_cast<size_t>(count)});
    for (int i = 0; i < function.required; ++i) {
      if (call.IsNull(i)) return;
    }
    function.run(call).Return(context);
    if (fresh.empty()) return;
    sqlite3_set_auxdata(context, function.required, new OpenCorpora(std::move(fresh)),
                        [](void* corpora) { delete static_cast<OpenCorpora*>(corpora); });
  });
  ReturnFailure(context, code, message);
}

}  // namespace

void ReturnFailure(sqlite3_context* context, int code, char* message) {
  if (code == SQLITE_OK) return;
  if (message == nullptr) {
    sqlite3_result_error_nomem(context);
  } else {
    sqlite3_result_error(context, message, -1);
    sqlite3_result_error_code(context, code);
  }
  sqlite3_free(message);
}

void Register(sqlite3* db, const std::shared_ptr<ModelCache>& cache,
              const ScalarFunction& function) {
  // None is DETERMINISTIC: answers change with the model, and an index would keep the old ones.
  const int flags = SQLITE_UTF8 | (function.writes ? SQLITE_DIRECTONLY : SQLITE_INNOCUOUS);
  for (int count = function.required; count <= function.most; ++count) {
    Check(db, sqlite3_create_function_v2(db, function.name, count, flags,
                                         new ScalarRegistration{function, cache}, CallScalar,
                                         nullptr, nullptr, ScalarRegistration::Delete));
  }
}

}  // namespace scales
