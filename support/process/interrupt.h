// Lets long-running work end cleanly on SIGINT or SIGTERM.
#pragma once

#include <csignal>

namespace crankcase {

// Blocks those signals during its lifetime, so that the work can poll for them.
class Interrupt {
 public:
  Interrupt() {
    sigemptyset(&signals_);
    sigaddset(&signals_, SIGINT);
    sigaddset(&signals_, SIGTERM);
    sigprocmask(SIG_BLOCK, &signals_, &previous_mask_);
  }
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  ~Interrupt() {
    IsRequested();
    sigprocmask(SIG_SETMASK, &previous_mask_, nullptr);
  }

  bool IsRequested() {
    const timespec no_wait = {};
    while (sigtimedwait(&signals_, nullptr, &no_wait) > 0) is_requested_ = true;
    return is_requested_;
  }

 private:
  sigset_t signals_{};
  sigset_t previous_mask_{};
  bool is_requested_ = false;
};

}  // namespace crankcase
