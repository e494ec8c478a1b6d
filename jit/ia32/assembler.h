// asmjit's IA-32 assembler, bound to a place in the guest's code space, with the operands and
// short sequences that both tiers use. Any encoding error fails the run.
#pragma once

#include <asmjit/x86.h>

#include <cstdint>

#include "jit/heap/tagged.h"
#include "jit/ia32/code_space.h"

namespace crankcase::jit::ia32 {

namespace x86 = asmjit::x86;
using asmjit::Imm;
using asmjit::Label;

// The field at `offset` of the tagged pointer in `object`.
inline x86::Mem Field(const x86::Gp& object, int32_t offset, uint32_t size = 4) {
  return x86::ptr(object, offset - kHeapObjectTag, size);
}
inline x86::Mem Absolute(Address address, uint32_t size = 4) {
  return x86::ptr(uint64_t{address}, size);
}
// A word as a signed immediate, which every 32-bit instruction accepts.
inline Imm Word(uint32_t bits) { return {static_cast<int32_t>(bits)}; }
inline Imm Word(Tagged value) { return Word(value.bits()); }

class Assembler : public x86::Assembler {
 public:
  // The code will lie at space.next(), so nothing else may be installed before it.
  explicit Assembler(CodeSpace& space);
  ~Assembler() override;

  [[nodiscard]] Address here() const { return start_ + static_cast<uint32_t>(offset()); }
  // Of a bound label.
  [[nodiscard]] Address AddressOf(const Label& label) const;
  // Returns the address of the first byte.
  Address Install();

  void Call(Address target) { call(Imm(target)); }
  void Jump(Address target) { jmp(Imm(target)); }
  void JumpIf(x86::CondCode condition, Address target) { j(condition, Imm(target)); }

  void JumpIfSmi(const x86::Gp& value, const Label& target);
  void JumpIfNotSmi(const x86::Gp& value, const Label& target);
  // `result` = a tagged pointer to `size` bytes of garbage in new space. Changes nothing else but
  // the flags, also on the way to `full`.
  void Allocate(const x86::Gp& result, uint32_t size, const Label& full);
  // The write barrier for a store to `slot`. `temporary` may be one of the slot's registers.
  void RecordWrite(const x86::Mem& slot, const x86::Gp& temporary);

 private:
  class Errors : public asmjit::ErrorHandler {
    void handleError(asmjit::Error error, const char* message,
                     asmjit::BaseEmitter* origin) override;
  };

  CodeSpace& space_;
  Address start_;
  Errors errors_;
  asmjit::CodeHolder holder_;
};

}  // namespace crankcase::jit::ia32
