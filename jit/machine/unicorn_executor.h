// The executor that emulates IA-32 with Unicorn. It works on every host.
#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "jit/machine/executor.h"

namespace crankcase::jit {

absl::StatusOr<std::unique_ptr<Executor>> MakeUnicornExecutor();

}  // namespace crankcase::jit
