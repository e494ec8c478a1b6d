// What the shared string stubs of optimized code leave to the host.
#pragma once

#include "jit/lir/opcodes.h"
#include "jit/runtime/runtime.h"

namespace crankcase::jit {

// Does the StringAdd or CompareStrings whose operands are in the cells. May collect and throw.
void ServeStringOperation(Runtime& runtime, lir::Opcode opcode);

}  // namespace crankcase::jit
