// Makes the executors. Each has guest memory of its own. Make one in the
// process that uses it: a native executor does not survive a fork.
#pragma once

#include <cstdint>
#include <memory>

#include "absl/status/statusor.h"
#include "jit/machine/executor.h"

namespace crankcase::jit {

enum class ExecutorKind : uint8_t { kUnicorn, kNative };

// A process can hold many Unicorn executors, but only one native executor at a
// time. Fails with a one-line reason where the host cannot run IA-32 code.
absl::StatusOr<std::unique_ptr<Executor>> MakeExecutor(ExecutorKind kind);

}  // namespace crankcase::jit
