#include "support/status_display.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <iostream>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"

namespace crankcase {
namespace {

constexpr std::chrono::milliseconds kTerminalInterval{250};
constexpr std::chrono::milliseconds kLogInterval{10'000};

// A line that wrapped would not be fully erased.
size_t GetMaxLineWidth() {
  winsize size = {};
  ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
  return size.ws_col > 1 ? size.ws_col - 1 : std::string::npos;
}

}  // namespace

StatusDisplay::StatusDisplay()
    : is_terminal_(isatty(STDERR_FILENO) != 0),
      update_interval_(is_terminal_ ? kTerminalInterval : kLogInterval),
      next_update_time_(Clock::now() + update_interval_) {}

void StatusDisplay::ShowStatus(const std::vector<std::string>& lines) {
  next_update_time_ = Clock::now() + update_interval_;
  if (!is_terminal_) return LogLine(absl::StrJoin(lines, "; "));
  std::string text;
  for (const std::string& line : lines) {
    absl::StrAppend(&text, line.substr(0, GetMaxLineWidth()), "\n");
  }
  EraseStatus();
  std::cerr << text;
  visible_line_count_ = lines.size();
}

void StatusDisplay::LogLine(std::string_view line) {
  EraseStatus();
  std::cerr << absl::StrCat(line, "\n");
}

void StatusDisplay::EraseStatus() {
  if (visible_line_count_ > 0) std::cerr << absl::StrCat("\r\x1b[", visible_line_count_, "A\x1b[J");
  visible_line_count_ = 0;
}

}  // namespace crankcase
