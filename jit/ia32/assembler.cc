#include "jit/ia32/assembler.h"

#include "jit/heap/spaces.h"
#include "jit/probe/check.h"

namespace crankcase::jit::ia32 {

void Assembler::Errors::handleError(asmjit::Error error, const char* message,
                                    asmjit::BaseEmitter* origin) {
  FailCheck("an instruction cannot be encoded", message);
}

Assembler::Assembler(CodeSpace& space) : space_(space), start_(space.next()) {
  holder_.init(asmjit::Environment(asmjit::Arch::kX86), start_);
  holder_.setErrorHandler(&errors_);
  holder_.attach(this);
}

Assembler::~Assembler() { holder_.detach(this); }

Address Assembler::AddressOf(const Label& label) const {
  ENGINE_CHECK(holder_.isLabelBound(label));
  return start_ + static_cast<uint32_t>(holder_.labelOffset(label));
}

Address Assembler::Install() {
  ENGINE_CHECK(space_.next() == start_ && !holder_.hasUnresolvedLinks());
  if (holder_.hasRelocEntries()) ENGINE_CHECK(holder_.relocateToBase(start_) == asmjit::kErrorOk);
  return space_.Install({bufferData(), offset()});
}

void Assembler::JumpIfSmi(const x86::Gp& value, const Label& target) {
  test(value, kHeapObjectTag);
  jz(target);
}

void Assembler::JumpIfNotSmi(const x86::Gp& value, const Label& target) {
  test(value, kHeapObjectTag);
  jnz(target);
}

void Assembler::Allocate(const x86::Gp& result, uint32_t size, const Label& full) {
  mov(result, Absolute(kAllocationTop));
  add(result, size);
  cmp(result, Absolute(kAllocationLimit));
  ja(full);
  mov(Absolute(kAllocationTop), result);
  sub(result, size - kHeapObjectTag);
}

void Assembler::RecordWrite(const x86::Mem& slot, const x86::Gp& temporary) {
  lea(temporary, slot);
  shr(temporary, kBarrierShift);
  mov(x86::byte_ptr(temporary, static_cast<int32_t>(kBarrierBase)), 1);
}

}  // namespace crankcase::jit::ia32
