// Draws line charts as SVG.
#pragma once

#include <string>
#include <vector>

namespace crankcase {

struct Point {
  double x = 0;
  double y = 0;
};

struct Curve {
  std::string name;  // Empty to leave it out of the legend.
  std::vector<Point> points;
};

// Both axes start at zero.
struct Chart {
  std::string title;
  std::string x_label;
  std::vector<Curve> curves;
};

std::string DrawSvg(const Chart& chart);

}  // namespace crankcase
