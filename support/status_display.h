// Shows the progress of long-running work on stderr: redrawn on a terminal, and as one line every
// ten seconds in a log.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/clock.h"

namespace crankcase {

class StatusDisplay {
 public:
  StatusDisplay();
  StatusDisplay(const StatusDisplay&) = delete;
  StatusDisplay& operator=(const StatusDisplay&) = delete;
  ~StatusDisplay() { EraseStatus(); }

  [[nodiscard]] bool IsUpdateDue() const { return Clock::now() >= next_update_time_; }

  // In a log, the lines are joined into one.
  void ShowStatus(const std::vector<std::string>& lines);

  // Writes a line that is not erased.
  void LogLine(std::string_view line);

 private:
  void EraseStatus();

  bool is_terminal_;
  Clock::duration update_interval_;
  Clock::time_point next_update_time_;
  size_t visible_line_count_ = 0;
};

}  // namespace crankcase
