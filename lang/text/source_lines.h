// Finds the lines of a program's text by number, for listings and reports.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace crankcase::lang {

class SourceLines {
 public:
  // `source` is normalized, as Program::source is, and outlives this.
  explicit SourceLines(std::string_view source);

  const std::vector<std::string_view>& all() const { return lines_; }
  // Line `number`, from 1, without its indentation and cut to fit a screen.
  // Empty if there is no such line.
  std::string Excerpt(int32_t number) const;

 private:
  std::vector<std::string_view> lines_;
};

}  // namespace crankcase::lang
