// Replaces the innermost frame, which is optimized, with the baseline frames that it stands for.
#pragma once

#include <string_view>

#include "jit/runtime/tiering/code_table.h"

namespace crankcase::jit {

struct DeoptCause {
  lang::DeoptKind kind;
  std::string_view reason;
};

// Must be called before the deopt itself invalidates the code.
DeoptCause GetDeoptCause(const FramePosition& position);

// Throws lang::Thrown from the rebuilt frames if the frame's call has thrown.
// Also logs the deopt, and for a failed check widens its site's feedback. Whether the code stays
// valid is for the caller to decide.
void Deoptimize(Runtime& runtime, const Frame& frame, const FramePosition& position,
                DeoptCause cause);

}  // namespace crankcase::jit
