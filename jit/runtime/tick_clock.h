// The host's half of the clock. The guest counts a window of ticks down, and interrupts at its end;
// that is when fuel is checked.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "jit/machine/executor.h"
#include "lang/realm/limits.h"

namespace crankcase::jit {

class TickClock {
 public:
  explicit TickClock(Executor& executor) : executor_(executor) {}

  // `baseline_ticks` is as in lang::EventLog, or null.
  void Start(const lang::RunLimits& limits, std::vector<uint8_t>* baseline_ticks);
  [[nodiscard]] uint64_t now() const;

  // The countdown has run out. Stops the run if the fuel has too.
  void OnInterrupt();
  // Brings `baseline_ticks` up to date.
  void Flush();

  // A tick may take as long as this many instructions.
  void AllowFor(size_t instructions);

 private:
  void OpenWindow();

  Executor& executor_;
  std::vector<uint8_t>* baseline_ticks_ = nullptr;
  uint64_t fuel_ = 0;
  uint64_t window_start_ = 0;
  uint32_t window_ = 0;
  size_t longest_function_ = 0;
};

}  // namespace crankcase::jit
