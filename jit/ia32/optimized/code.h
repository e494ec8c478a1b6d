// What the runtime knows of one piece of optimized code: the layout of its frame, each place where
// it calls out, and the heap objects that it refers to.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "jit/hir/deopt_reason.h"
#include "jit/ia32/cells.h"
#include "jit/ia32/frame_layout.h"
#include "jit/lir/lir.h"

namespace crankcase::jit::ia32 {

// Below the marker, which holds the code's id, come the allocator's slots and then the tagged
// arguments of a call in progress.
struct OptimizedFrameLayout {
  static constexpr int32_t SlotOffset(uint32_t slot) {
    return FrameLayout::kMarker - kWordSize - (kWordSize * static_cast<int32_t>(slot));
  }
  static constexpr int32_t Size(uint32_t slot_count) { return -SlotOffset(slot_count) - kWordSize; }
  // Code that intercepts exceptions keeps its call depth where a baseline frame does, so that OSR
  // finds it in place.
  static constexpr int32_t kDepth = BaselineFrameLayout::kDepth;
  static constexpr uint32_t kSlotsUpToDepth = (FrameLayout::kMarker - kDepth) / kWordSize;
  // How many slots a baseline frame covers.
  static constexpr uint32_t SlotsOfBaselineFrame(int32_t register_count) {
    return (BaselineFrameLayout::Size(register_count) / kWordSize) - 1;
  }
};

// Counts the points that optimized code passes down to the next forced deopt.
inline constexpr Address kDeoptCountdown = cells::kOptimizerCells.start;
// 1 while eax holds an exception that the unwinder has given to optimized code, else 0.
inline constexpr Address kExceptionFlag = kDeoptCountdown + kWordSize;

// One activation of the compiled function or of one inlined into it.
struct InlinedCall {
  const lang::Function* function = nullptr;
  int32_t caller = -1;      // An index into OptimizedCode::calls.
  int32_t call_offset = 0;  // In the caller.
};

// A return address within the code.
struct CodeExit {
  enum class Kind : uint8_t {
    kCall,  // It comes back, and the collector may run meanwhile.
    kEager,
    kLazy,
    kForced,
    kAssertion,
  };
  // What an exception does to a frame that is at this call.
  enum class OnThrow : uint8_t { kUnwind, kResume, kDeoptimize };
  using Slice = lir::Translation::Slice;

  Address pc = 0;
  Kind kind = Kind::kCall;
  hir::DeoptReason reason = hir::DeoptReason::kNoFeedback;
  bool hoisted = false;
  uint32_t instruction = 0;  // An index into OptimizedCode::opcodes.
  int32_t call = 0;          // With `offset`, the site. An index into OptimizedCode::calls.
  int32_t offset = 0;

  // Of a call.
  lir::RegisterMask tagged_registers = 0;
  Slice tagged_slots;
  Address lazy_landing = 0;  // Where to return to instead once the code is invalid; 0 if nowhere.

  OnThrow on_throw = OnThrow::kUnwind;

  // Of a deopt.
  int32_t translation = -1;
  Slice operands;
  int32_t added_depth = 0;  // What the code has added to the depth cell at this point.

  hir::Opcode claim_of = hir::Opcode::kAssert;  // Of an assertion.
};

struct OptimizedCode {
  // An immediate in the code that holds a movable object.
  struct EmbeddedPointer {
    Address address = 0;
    lir::ValueId constant = lir::ValueId::kNone;
  };

  // The HIR instruction behind the code from `address` on, for listings.
  struct Origin {
    Address address = 0;
    const hir::Instruction* instruction = nullptr;
  };

  [[nodiscard]] std::span<const uint32_t> TaggedSlots(const CodeExit& exit) const {
    return std::span(slots).subspan(exit.tagged_slots.first, exit.tagged_slots.count);
  }
  [[nodiscard]] std::span<const lir::Location> Operands(const CodeExit& exit) const {
    return std::span(operands).subspan(exit.operands.first, exit.operands.count);
  }

  Address iteration_return = 0;  // See SharedCode.
  Address entry = 0;
  Address end = 0;  // Of the instructions. Constants follow.
  uint32_t slot_count = 0;

  std::vector<CodeExit> exits;  // By address.
  std::vector<uint32_t> slots;
  std::vector<lir::Location> operands;
  std::vector<lir::Translation> translations;
  std::vector<InlinedCall> calls;

  // A constant Location is an index here. The tagged ones are roots: they include every object,
  // map and name that the code mentions.
  std::vector<lir::Value> constants;
  std::vector<EmbeddedPointer> pointers;

  // For coverage. If `marks` is not 0, the code sets two bytes there for each LIR instruction: the
  // first, in a block's last instruction, once the block has run; the second in its slow path.
  std::vector<lir::Opcode> opcodes;
  std::vector<uint32_t> block_starts;
  Address marks = 0;
};

}  // namespace crankcase::jit::ia32
