// The calling convention, and the frames on the guest's stack.
//
// A call puts the callee in edi, the count of arguments (without `this`) in eax and the address of
// `this` in ecx, and calls [record + RecordLayout::kCode]. Arguments follow `this` at descending
// addresses; they belong to the caller, whose frame reports them to the collector. The result is in
// eax. Only ebp and esp survive a call.
//
// Every frame starts `push ebp; mov ebp, esp; push marker`.
#pragma once

#include <cstdint>

namespace crankcase::jit {

// The low two bits of a frame's marker. An optimized frame uses the rest as it likes.
enum class FrameKind : uint8_t {
  kEntry,  // Where the host called in. Tagged values below the marker.
  kStub,   // Tagged values below the marker.
  kBaseline,
  kOptimized,
};

inline constexpr uint32_t kFrameKindBits = 2;

// Offsets from ebp.
struct FrameLayout {
  static constexpr int32_t kReturnAddress = 4;
  static constexpr int32_t kCallerFrame = 0;
  static constexpr int32_t kMarker = -4;
};

struct BaselineFrameLayout {
  static constexpr int32_t kSite = -8;    // Of the instruction that last called out.
  static constexpr int32_t kDepth = -12;  // The call depth within this function.
  // eax and ecx of the call, for the prologue.
  static constexpr int32_t kArgumentCount = -16;
  static constexpr int32_t kArguments = -20;
  static constexpr int32_t kDiscard = -24;  // The destination of instructions that have none.
  // From here down all is tagged.
  static constexpr int32_t kClosure = -28;

  static constexpr int32_t RegisterOffset(int32_t index) { return kClosure - 4 - (4 * index); }
  // Between instructions, esp = ebp - Size(register_count).
  static constexpr int32_t Size(int32_t register_count) { return -kClosure + (4 * register_count); }
};

}  // namespace crankcase::jit
