// Turns a generator body into a state machine. The body is first compiled with a jump to the next
// instruction at each suspend point, so that ordinary liveness tells which registers to save there.
#pragma once

#include <cstdint>
#include <span>

#include "lang/bytecode/bytecode.h"
#include "lang/compiler/constant_pool.h"
#include "lang/compiler/emitter.h"

namespace crankcase::lang {

// The parameters of a generator body. At a suspend point, kSentValueRegister holds the iterator
// result; after it, the value that the caller sent.
inline constexpr int32_t kResumeModeRegister = 1;
inline constexpr int32_t kSentValueRegister = 2;
// The slot of the state context that holds the index of the last suspend point, or kNotStarted.
inline constexpr int32_t kResumePointSlot = 0;
inline constexpr int32_t kNotStarted = -1;

// Redirects the jumps at `suspend_offsets` to code that saves the live registers and returns, and
// inserts after Enter the dispatch that restores them. The register `state_context` holds the
// context for them. Returns the number of slots that this context needs.
int32_t LowerSuspendPoints(Function& function, Emitter& code, ConstantPool& constants,
                           int32_t state_context, std::span<const int32_t> suspend_offsets);

}  // namespace crankcase::lang
