// Baseline code as text, for `--print=asm`.
#pragma once

#include "jit/ia32/baseline_compiler.h"
#include "jit/runtime/diagnostics.h"

namespace crankcase::jit {

class Runtime;

// Each instruction, followed by its machine code or by the shared stub that runs it.
Artifact ListBaseline(Runtime& runtime, const FunctionRecord& record,
                      const ia32::BaselineCode& code);

}  // namespace crankcase::jit
