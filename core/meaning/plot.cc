#include "core/meaning/plot.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <tuple>

#include "core/base/error.h"

namespace scales {
namespace {

constexpr int kLongestLabel = 60;

struct PlotRow {
  std::string label;
  int width = 0;  // In terminal cells.
  double position = 0;
  double share = 0;  // Of the axis's reach, -1 to 1.
};

struct Layout {
  std::vector<PlotRow> rows;
  int label_width = 0;
  double reach = 1;
};

PlotRow CleanRow(const PlotPoint& point) {
  const auto text = icu::UnicodeString::fromUTF8(point.label);
  PlotRow row;
  row.position = point.position;
  icu::UnicodeString clean;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    if (row.width >= kLongestLabel || at >= 8 * kLongestLabel) {
      clean.append(u'…');
      ++row.width;
      break;
    }
    const UChar32 c = text.char32At(at);
    const bool harmful = u_iscntrl(c) != 0 || U_IS_UNICODE_NONCHAR(c);
    clean.append(harmful ? UChar32{' '} : c);
    const int shape = u_getIntPropertyValue(c, UCHAR_EAST_ASIAN_WIDTH);
    if (u_charType(c) != U_NON_SPACING_MARK)
      row.width += shape == U_EA_WIDE || shape == U_EA_FULLWIDTH ? 2 : 1;
  }
  clean.toUTF8String(row.label);
  return row;
}

Layout LayOut(std::vector<PlotPoint>& points) {
  std::ranges::sort(points, {},
                    [](const PlotPoint& point) { return std::tie(point.position, point.label); });
  Layout layout;
  for (const PlotPoint& point : points) {
    layout.rows.push_back(CleanRow(point));
    layout.label_width = std::max(layout.label_width, layout.rows.back().width);
    layout.reach = std::max(layout.reach, std::ceil(std::abs(point.position)));
  }
  for (PlotRow& row : layout.rows) row.share = row.position / layout.reach;
  return layout;
}

std::string Signed(double position) {
  return Concat(std::showpos, std::fixed, std::setprecision(2), position);
}

std::string EscapeXml(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '&')
      escaped += "&amp;";
    else if (c == '<')
      escaped += "&lt;";
    else if (c == '>')
      escaped += "&gt;";
    else
      escaped += c;
  }
  return escaped;
}

}  // namespace

std::string PlotText(std::vector<PlotPoint> points) {
  constexpr int kHalf = 20;
  const Layout layout = LayOut(points);
  std::string plot;
  for (const PlotRow& row : layout.rows) {
    plot += std::string(layout.label_width - row.width, ' ') + row.label + "  ";
    const int end = static_cast<int>(std::lround(row.share * kHalf));
    for (int cell = -kHalf; cell <= kHalf; ++cell) {
      const bool on_stem = cell > std::min(0, end) && cell < std::max(0, end);
      plot += cell == end ? "●" : cell == 0 ? "│" : on_stem ? "─" : " ";
    }
    plot += "  " + Signed(row.position) + '\n';
  }
  return plot + Concat(std::string(layout.label_width + 1, ' '), std::left, std::setw(kHalf + 1),
                       -layout.reach, '0', std::right, std::setw(kHalf), layout.reach);
}

std::string PlotSvg(std::vector<PlotPoint> points) {
  constexpr int kHalf = 200;
  constexpr int kRow = 26;
  const Layout layout = LayOut(points);
  const int label_end = 16 + 9 * layout.label_width;
  const int middle = label_end + 20 + kHalf;
  const int width = middle + kHalf + 70;
  const int foot = kRow * static_cast<int>(layout.rows.size()) + 14;
  std::string svg =
      Concat(R"(<svg xmlns="http://www.w3.org/2000/svg" width=")", width, R"(" height=")",
             foot + 30, R"(" font-family="sans-serif" font-size="14" text-anchor="end">)",
             "\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
  const auto line = [&](long x1, int y1, long x2, int y2, std::string_view style) {
    svg += Concat("<line x1=\"", x1, "\" y1=\"", y1, "\" x2=\"", x2, "\" y2=\"", y2, "\" ", style,
                  "/>\n");
  };
  const auto text = [&](int x, int y, std::string_view style, std::string_view content) {
    svg +=
        Concat("<text x=\"", x, "\" y=\"", y, "\" ", style, '>', EscapeXml(content), "</text>\n");
  };
  for (int tick = -2; tick <= 2; ++tick) {
    const int x = middle + tick * kHalf / 2;
    line(x, 8, x, foot, tick == 0 ? "stroke=\"#777\"" : "stroke=\"#e2e2e2\"");
    text(x, foot + 18, R"(fill="#555" font-size="12" text-anchor="middle")",
         Concat(layout.reach / 2 * tick));
  }
  int y = 0;
  for (const PlotRow& row : layout.rows) {
    y += kRow;
    const long x = middle + std::lround(row.share * kHalf);
    const char* colour = row.position < 0 ? "#c2571a" : "#2166ac";
    text(label_end, y, "fill=\"#222\"", row.label);
    line(middle, y - 5, x, y - 5, Concat("stroke=\"", colour, R"(" stroke-width="2")"));
    svg += Concat("<circle cx=\"", x, "\" cy=\"", y - 5, R"(" r="5" fill=")", colour, "\"/>\n");
    text(width - 12, y, R"(fill="#555" font-size="12")", Signed(row.position));
  }
  return svg + "</svg>";
}

}  // namespace scales
