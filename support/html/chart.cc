#include "support/html/chart.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "absl/strings/str_format.h"
#include "support/html/render.h"
#include "support/html/templates.h"

namespace crankcase {
namespace {

// The plot's size in chart.svg, whose y axis points down.
constexpr double kWidth = 480;
constexpr double kHeight = 240;
constexpr int kMaxIntervals = 5;
constexpr int kLegendSpacing = 16;

class Axis {
 public:
  // Ticks fall on 1, 2 or 5 times a power of ten.
  Axis(double largest, double pixels) : pixels_(pixels) {
    const double least_step = (largest > 0 ? largest : 1) / kMaxIntervals;
    const double power = std::pow(10, std::floor(std::log10(least_step)));
    for (const double factor : {10, 5, 2, 1}) {
      if (factor * power >= least_step) step_ = factor * power;
    }
    intervals_ = std::max(1, static_cast<int>(std::ceil(largest / step_)));
  }

  [[nodiscard]] double Place(double value) const { return value / (step_ * intervals_) * pixels_; }

  [[nodiscard]] nlohmann::json Ticks() const {
    nlohmann::json ticks;
    for (int i = 0; i <= intervals_; ++i) {
      ticks.push_back(
          {{"at", std::lround(Place(i * step_))}, {"label", absl::StrFormat("%.10g", i * step_)}});
    }
    return ticks;
  }

 private:
  double pixels_;
  double step_ = 1;
  int intervals_ = 1;
};

}  // namespace

std::string DrawSvg(const Chart& chart) {
  Point largest;
  for (const Curve& curve : chart.curves) {
    for (const auto& [x, y] : curve.points) {
      largest = {std::max(largest.x, x), std::max(largest.y, y)};
    }
  }
  const Axis across(largest.x, kWidth);
  const Axis up(largest.y, -kHeight);
  nlohmann::json curves = nlohmann::json::array();
  for (const Curve& curve : chart.curves) {
    std::string points;
    for (const auto& [x, y] : curve.points) {
      absl::StrAppendFormat(&points, "%.1f,%.1f ", across.Place(x), up.Place(y));
    }
    const size_t index = curves.size();
    curves.push_back({{"name", curve.name},
                      {"points", points},
                      {"hue", (210 + index * 137) % 360},
                      {"legend_at", static_cast<double>(index * kLegendSpacing) - kHeight}});
  }
  return Render(EmbeddedContents(PageTemplates(), "chart.svg"),
                {{"title", chart.title},
                 {"x_label", chart.x_label},
                 {"width", chart.curves.size() > 1 ? 760 : 600},
                 {"x_ticks", across.Ticks()},
                 {"y_ticks", up.Ticks()},
                 {"curves", curves}});
}

}  // namespace crankcase
