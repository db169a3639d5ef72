#pragma once

#include <string>
#include <vector>

namespace scales {

inline constexpr size_t kMaxPlotPoints = 1000;

struct PlotPoint {
  std::string label;
  double position = 0;  // Finite.
};

// Both draw a row for each point, lowest first, on an axis from -1 to 1 or as far as the points
// reach. Labels stay text: control characters become spaces, and markup is escaped.
std::string PlotText(std::vector<PlotPoint> points);
std::string PlotSvg(std::vector<PlotPoint> points);

}  // namespace scales
