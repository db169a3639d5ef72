// The aggregate scale_plot.
#include <cmath>

#include "core/meaning/plot.h"
#include "core/text/unicode.h"
#include "extension/function.h"

namespace scales {
namespace {

constexpr const char* kPlot = "scale_plot";

struct Plot {
  std::vector<PlotPoint> points;
  bool svg = false;
};

// SQLite's per-group memory holds only a pointer, which the final call frees.
Plot** PlotSlot(sqlite3_context* context, bool create) {
  return static_cast<Plot**>(sqlite3_aggregate_context(context, create ? sizeof(void*) : 0));
}

void AddPlotPoint(sqlite3_context* context, int count, sqlite3_value** values) {
  char* message = nullptr;
  const int code = Guard(kPlot, &message, [&] {
    const std::string format = count > 2 ? Fold(TextOf(values[2])) : "";
    if (!format.empty() && format != "text" && format != "svg") {
      throw Error("format must be 'text' or 'svg', not ", Quoted(format));
    }
    const int type = sqlite3_value_numeric_type(values[1]);
    if (type == SQLITE_NULL || sqlite3_value_type(values[0]) == SQLITE_NULL) return;
    const double position = sqlite3_value_double(values[1]);
    if ((type != SQLITE_INTEGER && type != SQLITE_FLOAT) || !std::isfinite(position)) {
      throw Error("position must be a finite number, not ", Quoted(TextOf(values[1])));
    }
    Plot** plot = PlotSlot(context, true);
    if (plot == nullptr) throw std::bad_alloc();
    if (*plot == nullptr) *plot = new Plot{{}, format == "svg"};
    if ((*plot)->points.size() == kMaxPlotPoints)
      throw TooBig("there are over ", kMaxPlotPoints, " rows to draw");
    (*plot)->points.push_back({std::string(TextOf(values[0]).substr(0, 4096)), position});
  });
  ReturnFailure(context, code, message);
}

void FinishPlot(sqlite3_context* context) {
  Plot** slot = PlotSlot(context, false);
  const std::unique_ptr<Plot> plot(slot != nullptr ? *slot : nullptr);
  if (!plot) return;
  char* message = nullptr;
  const int code = Guard(kPlot, &message, [&] {
    Value((plot->svg ? PlotSvg : PlotText)(std::move(plot->points))).Return(context);
  });
  ReturnFailure(context, code, message);
}

}  // namespace

void RegisterPlot(sqlite3* db) {
  for (const int count : {2, 3}) {
    Check(db, sqlite3_create_function_v2(db, kPlot, count, SQLITE_UTF8 | SQLITE_INNOCUOUS, nullptr,
                                         nullptr, AddPlotPoint, FinishPlot, nullptr));
  }
}

}  // namespace scales
