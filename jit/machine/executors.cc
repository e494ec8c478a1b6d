#include "jit/machine/executors.h"

#include "jit/machine/native_executor.h"
#include "jit/machine/unicorn_executor.h"

namespace crankcase::jit {

absl::StatusOr<std::unique_ptr<Executor>> MakeExecutor(ExecutorKind kind) {
  return kind == ExecutorKind::kNative ? MakeNativeExecutor() : MakeUnicornExecutor();
}

}  // namespace crankcase::jit
