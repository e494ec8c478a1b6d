// What the host does for each way of leaving the guest.
#pragma once

#include "jit/ia32/cells.h"
#include "jit/ia32/runtime_calls.h"

namespace crankcase::jit {

class Runtime;

// Changes `registers` to those that the guest goes on with. The caller opens a handle scope.
void ServeExit(Runtime& runtime, RuntimeCall call, GuestRegisters& registers);

}  // namespace crankcase::jit
