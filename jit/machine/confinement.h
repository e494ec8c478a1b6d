// What keeps a guest on the bare CPU from harming its host: faults are caught on a stack of their
// own, system calls are refused, and no host memory is writable below 4 GiB.
#pragma once

#include <array>
#include <csignal>
#include <cstdint>

#include "absl/status/status.h"
#include "jit/machine/mapping.h"

namespace crankcase::jit {

// From now on, every 32-bit system call of this thread, and every one made from guest code, raises
// SIGSYS instead. This cannot be undone, and child processes inherit it.
absl::Status ForbidGuestSystemCalls();

// Routes the signals that a guest can cause to `handler`, for as long as this object lives.
class FaultTrap {
 public:
  using Handler = void (*)(int signal, siginfo_t* info, void* context);

  explicit FaultTrap(Handler handler);
  FaultTrap(const FaultTrap&) = delete;
  FaultTrap& operator=(const FaultTrap&) = delete;
  ~FaultTrap();

  // Gives a signal that the host itself caused to whoever handled it before.
  void PassOn(int signal, siginfo_t* info, void* context) const;

 private:
  Mapping stack_;
  stack_t previous_stack_{};
  std::array<struct sigaction, NSIG> previous_{};
};

}  // namespace crankcase::jit
