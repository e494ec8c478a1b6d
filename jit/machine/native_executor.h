// The executor that runs IA-32 on the host's own CPU, in compatibility mode.
#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "jit/machine/executor.h"

namespace crankcase::jit {

absl::StatusOr<std::unique_ptr<Executor>> MakeNativeExecutor();

}  // namespace crankcase::jit
