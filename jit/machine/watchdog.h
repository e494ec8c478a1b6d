// Stops a guest that runs on without progress. It samples the thread's CPU
// time, and counts only the samples that fall in guest code, so neither a busy
// machine nor a slow runtime call can make it fire. It also stops a guest that
// makes progress for too long, and tells the two apart.
#pragma once

#include <sys/types.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <ctime>

namespace crankcase::jit {

class Watchdog {
 public:
  // Called in a signal handler, with the interrupted ucontext_t.
  using StopGuest = void (*)(void* executor, void* signal_context);

  // Two words that the guest keeps. Progress is a tick, or a return from a call made before it.
  struct Pulse {
    int32_t depth = 0;
    uint32_t countdown = 0;
  };

  // Marks the time that the thread spends in the guest.
  class Scope {
   public:
    Scope(Watchdog& watchdog, StopGuest stop, void* executor);
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();

   private:
    Watchdog& watchdog_;
  };

  Watchdog();
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;
  ~Watchdog();

  // Call this when a program starts. `pulse` must outlive the run; `seconds` are of guest time.
  void Start(const volatile Pulse& pulse, uint64_t seconds);
  // For a tick that the pulse may not show.
  void NoteProgress() { idle_samples_.store(0, std::memory_order_relaxed); }

  // How long the guest may run without progress.
  void set_patience(std::chrono::milliseconds patience) { patience_ = patience; }

  // Whether it stops the guest, for either cause.
  [[nodiscard]] bool expired() const;
  [[nodiscard]] bool is_out_of_time() const { return is_out_of_time_; }

 private:
  static void OnSample(int signal, siginfo_t* info, void* context);
  void TakeSample();
  void StartTimer();

  std::chrono::milliseconds patience_{2000};
  uint64_t seconds_ = UINT64_MAX;
  const volatile Pulse* pulse_ = nullptr;
  Pulse last_progress_;
  uint64_t samples_ = 0;
  std::atomic<int> idle_samples_ = 0;
  std::atomic<bool> is_out_of_time_ = false;
  std::atomic<StopGuest> stop_ = nullptr;  // Null outside the guest.
  void* executor_ = nullptr;
  timer_t timer_{};
  // A forked child inherits no timer, and starts its own.
  pid_t timer_owner_ = 0;
};

}  // namespace crankcase::jit
