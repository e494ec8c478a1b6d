// The ways in which emitted code leaves the guest. Each is `call Stubs::Exit(call)`: the registers
// are saved, the host does the work, and the guest goes on at the return address. A JavaScript
// exception instead unwinds the guest's frames from the host.
#pragma once

#include <cstdint>

namespace crankcase::jit {

enum class RuntimeCall : uint8_t {
  // Preserving calls keep every register but the flags, and take and give their values in cells.
  // They run no user code and throw nothing. Those marked GC may collect, and those marked
  // INVALIDATES may break a code dependency.
  kInterrupt,  // The countdown of ticks has run out.
  kAllocate,   // GC. kOperand = the untagged address of kOperand bytes of new space.
  kBoxNumber,  // GC. kOperand = kDouble as a tagged number, a Smi if it fits.
  kTruncate,   // kOperand = ToInt32(kDouble).
  kModulo,     // kDouble %= kSecondDouble.
  // kDouble = the Math function of kDouble (and kSecondDouble) whose lang::Builtin is kOperand.
  kUnaryMath,
  kBinaryMath,
  kFlatten,       // GC. kOperand = the flat form of the string kOperand.
  kFromCharCode,  // GC. kOperand = the string of the raw code unit kOperand.
  // The rest act on the object kOperand, and leave it there, moved.
  kGrowElements,        // GC. Makes room for kSecondOperand (raw) fast elements; the length stays.
  kTransitionElements,  // GC, INVALIDATES. To the ElementsKind kSecondOperand, joined with its own.
  kOptimizer,           // Calls OptimizingTier::OnExit, for deoptimization and the like.

  // These never return.
  kStackOverflow,   // Throws the RangeError of Enter.
  kStackExhausted,  // Stops the run.

  // The rest serve the shared stubs, whose registers they take. The result is in eax.
  kLeaveEntry,
  kPrepareCall,
  kCallNative,
  // Finishes an inlined array loop. ecx is the window of a hir::IterationState, which a callback's
  // result may follow, and eax its size.
  kResumeIteration,
  kBudgetSpent,
  kBecameWarm,
  kCreateReceiver,
  kCallTargetChanged,
  kConstructArray,
  kOperation,   // Performs the instruction of the site in ebx, and records nothing.
  kMiss,        // The same for an inline cache, which it updates.
  kOddElement,  // The same for an element that its handler cannot reach, noting why.
  kCount,
};

constexpr bool IsPreserving(RuntimeCall call) { return call <= RuntimeCall::kOptimizer; }

}  // namespace crankcase::jit
