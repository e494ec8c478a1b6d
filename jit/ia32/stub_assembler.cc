#include "jit/ia32/stub_assembler.h"

#include <utility>

#include "jit/ia32/frame_layout.h"

namespace crankcase::jit::ia32 {

Address StubAssembler::Begin(std::string name) {
  align(asmjit::AlignMode::kCode, 4);
  stubs.names[here()] = std::move(name);
  return here();
}

void StubAssembler::BeginShared(lang::Opcode op) {
  stubs.generic[op] = stubs.baseline[op] = Begin(std::string(lang::Info(op).name));
}

void StubAssembler::Return(Tagged value) {
  mov(eax, Word(value));
  ret();
}

void StubAssembler::MissOn(uint32_t bits) {
  test(SiteField(SiteLayout::kCache), Word(bits));
  jnz(miss());
}

void StubAssembler::EnterStubFrame() {
  push(ebp);
  mov(ebp, esp);
  push(static_cast<int32_t>(FrameKind::kStub));
}

void StubAssembler::JumpIfNotObject(const x86::Gp& value, const Label& target) {
  JumpIfSmi(value, target);
  cmp(MapWord(value), Word(roots::kFirstObjectMap));
  jb(target);
}

void StubAssembler::JumpIfNotString(const x86::Gp& value, const Label& target) {
  JumpIfSmi(value, target);
  cmp(MapWord(value), Word(roots::kConsStringMap));
  ja(target);
}

void StubAssembler::JumpIfNullish(const x86::Gp& value, const Label& target) {
  for (const Tagged nullish : {roots::kUndefined, roots::kNull}) {
    cmp(value, Word(nullish));
    je(target);
  }
}

void StubAssembler::LoadNumber(const x86::Xmm& result, const x86::Gp& value,
                               const x86::Gp& temporary, const Label& not_number) {
  const Label boxed = newLabel();
  const Label done = newLabel();
  JumpIfNotSmi(value, boxed);
  mov(temporary, value);
  sar(temporary, kSmiShift);
  cvtsi2sd(result, temporary);
  jmp(done);
  bind(boxed);
  cmp(MapWord(value), Word(roots::kHeapNumberMap));
  jne(not_number);
  movsd(result, NumberValue(value));
  bind(done);
}

void StubAssembler::ToExactInt32(const x86::Gp& result, const x86::Xmm& value,
                                 const Label& inexact) {
  const Label done = newLabel();
  cvttsd2si(result, value);
  cvtsi2sd(xmm2, result);
  ucomisd(xmm2, value);
  jne(inexact);
  jp(inexact);
  test(result, result);
  jnz(done);
  movmskpd(result, value);
  and_(result, 1);
  jnz(inexact);
  bind(done);
}

void StubAssembler::Truncate(const x86::Gp& result, const x86::Xmm& value, const Label& too_large) {
  cvttsd2si(result, value);
  cmp(result, 1);  // Overflows only for the processor's mark of failure, INT32_MIN.
  jo(too_large);
}

void StubAssembler::Uint32ToDouble(const x86::Xmm& result, const x86::Gp& value) {
  // Converts the two halves, each of which is positive as an int32.
  movzx(esi, value.r16());
  cvtsi2sd(result, esi);
  sub(value, esi);
  shr(value, 1);
  cvtsi2sd(xmm2, value);
  addsd(result, xmm2);
  addsd(result, xmm2);
}

void StubAssembler::AllocateDouble(const x86::Gp& result, Tagged map, const Label& full) {
  Allocate(result, HeapNumberLayout::kSize, full);
  mov(MapWord(result), Word(map));
  movsd(NumberValue(result), xmm0);
}

void StubAssembler::ReturnDouble(const Label& full) {
  const Label box = newLabel();
  const Label done = newLabel();
  ToExactInt32(ecx, xmm0, box);
  add(ecx, ecx);
  jno(done);
  bind(box);
  AllocateDouble(ecx, roots::kHeapNumberMap, full);
  bind(done);
  mov(eax, ecx);
  ret();
}

void StubAssembler::AllocateFilled(const Label& full) {
  const Label fill = newLabel();
  add(edx, Absolute(kAllocationTop));
  cmp(edx, Absolute(kAllocationLimit));
  ja(full);
  mov(eax, Absolute(kAllocationTop));
  mov(Absolute(kAllocationTop), edx);
  bind(fill);
  sub(edx, kWordSize);
  mov(x86::dword_ptr(edx), Word(roots::kUndefined));
  cmp(edx, eax);
  ja(fill);
  add(eax, kHeapObjectTag);
}

void StubAssembler::AllocateObject(const Label& full) {
  mov(edx, Field(esi, MapLayout::kInstanceSize));
  AllocateFilled(full);
  mov(MapWord(eax), esi);
  mov(Field(eax, ObjectLayout::kProperties), Word(roots::kEmptyFixedArray));
  mov(Field(eax, ObjectLayout::kElements), Word(roots::kEmptyFixedArray));
}

}  // namespace crankcase::jit::ia32
