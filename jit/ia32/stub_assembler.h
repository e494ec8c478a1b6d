// Emits the shared stubs. Each family has a file of its own.
//
// A stub keeps no frame. It ends by returning, by jumping to a function, or by jumping to an exit
// with its operands and the stack as it found them, so that the host sees its caller's frame.
#pragma once

#include <string>

#include "jit/feedback/record_layout.h"
#include "jit/heap/layout.h"
#include "jit/heap/roots.h"
#include "jit/ia32/assembler.h"
#include "jit/ia32/internal_stubs.h"

namespace crankcase::jit::ia32 {

using x86::CondCode;
using x86::eax, x86::ebp, x86::ebx, x86::ecx, x86::edi, x86::edx, x86::esi, x86::esp;
using x86::xmm0, x86::xmm1, x86::xmm2;

// The registers for an instruction's values, in order.
inline constexpr std::array<x86::Gp, 3> kOperandRegisters = {eax, edx, ecx};

inline x86::Mem SiteField(int32_t offset) { return x86::dword_ptr(ebx, offset); }
inline x86::Mem HandlerField(int32_t offset) { return x86::dword_ptr(esi, offset); }
inline x86::Mem FrameSlot(int32_t offset) { return x86::dword_ptr(ebp, offset); }
inline x86::Mem MapWord(const x86::Gp& object) { return Field(object, kMapOffset); }
inline x86::Mem NumberValue(const x86::Gp& number) {
  return Field(number, HeapNumberLayout::kValue, 8);
}

class StubAssembler : public Assembler {
 public:
  StubAssembler(CodeSpace& space, InternalStubs& stubs, Faults faults)
      : Assembler(space), stubs(stubs), faults(faults) {}

  // Starts a stub, at an even address.
  Address Begin(std::string name);
  // Starts the stub that both tiers use for `op`.
  void BeginShared(lang::Opcode op);

  // A label that leaves the guest.
  [[nodiscard]] const Label& exit(RuntimeCall call) const { return exit_labels[call]; }
  [[nodiscard]] const Label& slow() const { return exit(RuntimeCall::kOperation); }
  [[nodiscard]] const Label& miss() const { return exit(RuntimeCall::kMiss); }

  void Return(Tagged value);
  // Misses if the site's feedback does not yet cover these classes.
  void MissOn(uint32_t bits);
  void EnterStubFrame();

  void JumpIfNotObject(const x86::Gp& value, const Label& target);
  void JumpIfNotString(const x86::Gp& value, const Label& target);
  void JumpIfNullish(const x86::Gp& value, const Label& target);

  // `result` = the tagged number `value`.
  void LoadNumber(const x86::Xmm& result, const x86::Gp& value, const x86::Gp& temporary,
                  const Label& not_number);
  // `result` = `value` if that is exactly an int32, which -0 is not. Uses xmm2.
  void ToExactInt32(const x86::Gp& result, const x86::Xmm& value, const Label& inexact);
  // ToInt32, for the values that the processor can truncate.
  void Truncate(const x86::Gp& result, const x86::Xmm& value, const Label& too_large);
  // Changes `value`, esi and xmm2.
  void Uint32ToDouble(const x86::Xmm& result, const x86::Gp& value);
  // `result` = a new object of `map` that holds xmm0.
  void AllocateDouble(const x86::Gp& result, Tagged map, const Label& full);
  // Returns xmm0 as a tagged number. Keeps eax, edx and ebx on the way to `full`.
  void ReturnDouble(const Label& full);
  // eax = edx bytes of new space, all undefined. Changes edx.
  void AllocateFilled(const Label& full);
  // eax = a new, empty object of the map in esi. Changes edx.
  void AllocateObject(const Label& full);

  InternalStubs& stubs;
  const Faults faults;
  EnumTable<RuntimeCall, static_cast<size_t>(RuntimeCall::kCount), Label> exit_labels;
  // ReturnDouble, leaving the whole instruction to the runtime when new space is full.
  Label return_double = newLabel();
};

void EmitExitStubs(StubAssembler& a);
void EmitValueStubs(StubAssembler& a);
void EmitArithmeticStubs(StubAssembler& a);
void EmitComparisonStubs(StubAssembler& a);
void EmitCallStubs(StubAssembler& a, Tagged array_function);
void EmitPropertyStubs(StubAssembler& a);
void EmitElementStubs(StubAssembler& a);
void EmitControlStubs(StubAssembler& a);

}  // namespace crankcase::jit::ia32
