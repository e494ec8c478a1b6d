// The code that all functions share. It is emitted once for each executor, so that the emulator
// keeps its translation from one program to the next.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "jit/faults/faults.h"
#include "jit/heap/tagged.h"
#include "jit/ia32/code_space.h"
#include "jit/ia32/runtime_calls.h"
#include "lang/bytecode/opcodes.h"

namespace crankcase::jit::ia32 {

// Stubs with a convention of their own. Like calls, they keep only ebp and esp.
enum class Stub : uint8_t {
  // The calling convention, with any value in edi; a TypeError if it is not callable.
  kCall,
  // eax = the fresh receiver for `new edi`, or undefined unless the caller is to allocate it. Runs
  // no user code and throws nothing.
  kCreateReceiver,
  // The values of RecordLayout::kCode. The first goes by way of OptimizingTier::OnCall.
  kPrepareCall,
  kBaselineEntry,
  kNativeEntry,
  kCount,
};

struct InternalStubs;

class Stubs {
 public:
  // `array_function` is the built-in `Array`, which never moves.
  explicit Stubs(Tagged array_function);
  Stubs(const Stubs&) = delete;
  Stubs& operator=(const Stubs&) = delete;
  ~Stubs();

  // Emits all stubs, and invalidates the addresses from an earlier call.
  void Install(CodeSpace& code, Faults faults);

  [[nodiscard]] Address Get(Stub stub) const;
  [[nodiscard]] Address Exit(RuntimeCall call) const;

  // Performs any instruction as baseline code would, but records no call or operand feedback.
  // Property, keyed and global accesses use the site's own inline cache. It is a full call: it may
  // collect, throw and run user code, and keeps only ebp and esp.
  //   ebx            the instruction's site, FunctionRecord::site(offset)
  //   eax, edx, ecx  its kRegister and kValue operands, tagged, in the order a, b, c
  //   ecx            the address of the first value of its window; the rest lie below it and all
  //                  belong to the caller. Construct writes the fresh receiver to the first.
  //   eax            the result; for JumpIfTrue and JumpIfFalse, ToBoolean of the operand
  // CreateArguments also takes the function's own call: edi the callee, edx the count, ecx `this`.
  // There is none for GetNewTarget, GetCallee, GetOuterContext, Enter, Jump, Loop, Return and
  // Catch.
  [[nodiscard]] Address Generic(lang::Opcode op) const;

  // The name of the stub that starts at `address`, or nothing.
  [[nodiscard]] std::string NameAt(Address address) const;

  // For the baseline compiler and the inline caches.
  [[nodiscard]] const InternalStubs& internal() const { return *internal_; }

 private:
  Tagged array_function_;
  std::unique_ptr<InternalStubs> internal_;
};

}  // namespace crankcase::jit::ia32
