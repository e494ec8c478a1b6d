#include "jit/runtime/tick_clock.h"

#include <algorithm>
#include <chrono>
#include <cstddef>

#include "jit/ia32/cells.h"
#include "lang/realm/limits.h"

namespace crankcase::jit {
namespace {

constexpr std::chrono::milliseconds kBasePatience{2000};
// Several times what the emulator takes to translate the code of an instruction, which it does on
// every pass through a function that overflows its buffer.
constexpr std::chrono::microseconds kTimePerInstruction{20};

static_assert(cells::kTickCountdown == cells::kDepth + offsetof(Watchdog::Pulse, countdown));

}  // namespace

void TickClock::Start(const lang::RunLimits& limits, std::vector<uint8_t>* baseline_ticks) {
  fuel_ = limits.fuel;
  baseline_ticks_ = baseline_ticks;
  window_start_ = 0;
  longest_function_ = 0;
  OpenWindow();
  const std::span<uint8_t> pulse = executor_.memory().Bytes(cells::kDepth, sizeof(Watchdog::Pulse));
  executor_.watchdog().Start(*reinterpret_cast<Watchdog::Pulse*>(pulse.data()), limits.seconds);
}

uint64_t TickClock::now() const {
  const uint32_t countdown = std::min(executor_.memory().Load(cells::kTickCountdown), window_);
  return std::min(window_start_ + window_ - countdown, fuel_);
}

// The last window ends with the one tick for which there is no fuel.
void TickClock::OpenWindow() {
  window_ = std::min<uint64_t>(fuel_ - window_start_, cells::kTicksPerInterrupt - 1) + 1;
  executor_.memory().Store(cells::kTickCountdown, window_);
  std::ranges::fill(executor_.memory().Bytes(cells::kBaselineTicks, window_ + 1), 0);
  executor_.watchdog().NoteProgress();
}

void TickClock::OnInterrupt() {
  if (window_ > fuel_ - window_start_) throw lang::RunStopped{lang::StopReason::kFuel};
  Flush();
  window_start_ += window_;
  OpenWindow();
}

void TickClock::Flush() {
  if (baseline_ticks_ == nullptr) return;
  const uint64_t end = now();
  const std::span<const uint8_t> marks =
      executor_.memory().Bytes(cells::kBaselineTicks, window_ + 1);
  baseline_ticks_->resize((end / 8) + 1);
  for (uint64_t tick = window_start_ + 1; tick <= end; ++tick) {
    const uint8_t mark = marks[window_ + 1 - (tick - window_start_)];
    (*baseline_ticks_)[tick / 8] |= (mark & 1) << (tick % 8);
  }
}

void TickClock::AllowFor(size_t instructions) {
  if (instructions <= longest_function_) return;
  longest_function_ = instructions;
  executor_.watchdog().set_patience(
      kBasePatience +
      std::chrono::duration_cast<std::chrono::milliseconds>(kTimePerInstruction * instructions));
}

}  // namespace crankcase::jit
