// What the library keeps on the host during one run.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

#include "lang/realm/limits.h"
#include "lang/realm/time_limit.h"
#include "lang/realm/value.h"

namespace crankcase::lang {

// One call of `print` or `console.log`.
struct PrintedLine {
  std::u16string text;  // Without the line end.
  std::string exact;    // The arguments again, telling -0 from 0 and "1" from 1.
  uint64_t clock = 0;
};

struct Function;

// An instruction that was running.
struct StackEntry {
  const Function* function = nullptr;
  int32_t offset = 0;
};

struct RunState {
  static constexpr size_t kMaxStackEntries = 10;

  // Starts a run. Lines go to `stream` if there is one, and else to `printed`.
  void Reset(const RunLimits& limits, std::ostream* stream = nullptr) {
    *this = RunState();
    steps_left = limits.library_steps;
    time_limit = TimeLimit(limits.seconds);
    output = stream;
  }

  // Charges a library loop.
  void Spend(uint64_t steps) {
    if (steps > steps_left) throw RunStopped{StopReason::kLibrarySteps};
    steps_left -= steps;
    time_limit.Poll();
  }

  uint64_t steps_left = kUnlimited;
  TimeLimit time_limit;
  std::ostream* output = nullptr;
  std::vector<PrintedLine> printed;
  size_t printed_bytes = 0;
  uint64_t random_state = 0;
  uint32_t identity_hash_count = 0;
  int32_t library_depth = 0;
  // Where the last exception or refusal arose, innermost first. A new exception clears it, and the
  // side that unwinds fills it in.
  std::vector<StackEntry> stack;
  // Whether the last exception is for calling or constructing a value that cannot be.
  bool has_invalid_callee = false;
  std::string unsupported;     // The built-in that stopped the run, such as "Promise".
  std::vector<Value> joining;  // The arrays that `join` is inside.
};

}  // namespace crankcase::lang
