// Hands out the guest's code region. Shared stubs stay; a program's code lasts until the next
// program starts.
#pragma once

#include <cstdint>
#include <span>

#include "jit/machine/executor.h"

namespace crankcase::jit::ia32 {

class CodeSpace {
 public:
  explicit CodeSpace(Executor& executor) : executor_(executor) {}

  [[nodiscard]] Executor& executor() const { return executor_; }

  // Where the next code will lie, a multiple of 16.
  [[nodiscard]] Address next() const { return next_; }
  // Puts `bytes` at next() and returns that address. Stops the run if the region is full.
  Address Install(std::span<const uint8_t> bytes);

  // What has been installed so far survives Reset.
  void KeepInstalled();
  void Reset() { next_ = kept_end_; }
  // Also releases the code that KeepInstalled kept.
  void Clear() { next_ = kept_end_ = kCodeStart; }

 private:
  Executor& executor_;
  Address kept_end_ = kCodeStart;
  Address next_ = kCodeStart;
};

}  // namespace crankcase::jit::ia32
