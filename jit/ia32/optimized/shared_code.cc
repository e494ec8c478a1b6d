#include "jit/ia32/optimized/shared_code.h"

#include <bit>
#include <cstdint>

#include "jit/heap/roots.h"
#include "jit/hir/iteration_state.h"
#include "jit/ia32/assembler.h"
#include "jit/ia32/cells.h"
#include "jit/ia32/frame_layout.h"
#include "lang/realm/limits.h"

namespace crankcase::jit::ia32 {
namespace {

using x86::eax, x86::ebx, x86::ecx, x86::edx, x86::esi;

class StringStubs {
 public:
  StringStubs(Assembler& a, const Stubs& stubs)
      : a_(a), done_(a.newLabel()), give_up_(a.newLabel()) {
    a_.bind(done_);
    a_.mov(Absolute(cells::kOperand), eax);
    Restore();
    a_.ret();
    a_.bind(give_up_);
    Restore();
    a_.Jump(stubs.Exit(RuntimeCall::kOptimizer));
  }

  Address EmitAdd() {
    const Address start = Begin();
    const Label left_is_not_empty = a_.newLabel();
    a_.cmp(edx, Word(roots::kEmptyString));
    a_.je(done_);
    a_.cmp(eax, Word(roots::kEmptyString));
    a_.jne(left_is_not_empty);
    a_.mov(eax, edx);
    a_.jmp(done_);
    a_.bind(left_is_not_empty);
    a_.mov(ebx, Field(eax, StringLayout::kLength));
    a_.add(ebx, Field(edx, StringLayout::kLength));
    a_.cmp(ebx, Word(Tagged::Smi(lang::kMaxStringLength)));
    a_.ja(give_up_);
    a_.Allocate(ecx, StringLayout::kConsSize, give_up_);
    a_.mov(Field(ecx, kMapOffset), Word(roots::kConsStringMap));
    a_.mov(Field(ecx, StringLayout::kLength), ebx);
    a_.mov(Field(ecx, StringLayout::kFirst), eax);
    a_.mov(Field(ecx, StringLayout::kSecond), edx);
    a_.mov(eax, ecx);
    a_.jmp(done_);
    return start;
  }

  Address EmitOrder() {
    const Address start = Begin();
    a_.bind(order_);
    Unwrap(eax);
    Unwrap(edx);
    // A Smi length is also the size of the text in bytes.
    a_.mov(ecx, Field(eax, StringLayout::kLength));
    a_.cmp(ecx, Field(edx, StringLayout::kLength));
    a_.cmova(ecx, Field(edx, StringLayout::kLength));
    const Label next = a_.newLabel();
    const Label differ = a_.newLabel();
    const auto unit = [](const x86::Gp& string) {
      return x86::word_ptr(string, ebx, 0, StringLayout::kChars - kHeapObjectTag);
    };
    a_.mov(ebx, -2);
    a_.bind(next);
    a_.add(ebx, 2);
    a_.cmp(ebx, ecx);
    a_.je(by_length_);
    a_.movzx(esi, unit(eax));
    a_.cmp(x86::si, unit(edx));
    a_.je(next);
    a_.movzx(edx, unit(edx));
    a_.mov(eax, esi);
    a_.jmp(differ);
    a_.bind(by_length_);
    a_.mov(eax, Field(eax, StringLayout::kLength));
    a_.mov(edx, Field(edx, StringLayout::kLength));
    a_.bind(differ);
    a_.sub(eax, edx);
    a_.jmp(done_);
    return start;
  }

  Address EmitDiffer() {
    const Address start = Begin();
    a_.mov(ecx, Field(eax, StringLayout::kLength));
    a_.cmp(ecx, Field(edx, StringLayout::kLength));
    a_.jne(by_length_);
    // Names have the lowest map, and two of them are equal only if they are identical.
    a_.mov(ecx, Field(eax, kMapOffset));
    a_.add(ecx, Field(edx, kMapOffset));
    a_.cmp(ecx, Word(2 * roots::kNameMap.bits()));
    a_.jne(order_);
    a_.sub(eax, edx);
    a_.jmp(done_);
    return start;
  }

 private:
  Address Begin() {
    const Address start = a_.here();
    for (const x86::Gp& reg : {eax, ecx, edx, ebx, esi}) a_.push(reg);
    a_.mov(eax, Absolute(cells::kOperand));
    a_.mov(edx, Absolute(cells::kSecondOperand));
    return start;
  }

  void Restore() {
    for (const x86::Gp& reg : {esi, ebx, edx, ecx, eax}) a_.pop(reg);
  }

  // Gives the flat form of a string that has one.
  void Unwrap(const x86::Gp& string) {
    const Label flat = a_.newLabel();
    a_.cmp(Field(string, kMapOffset), Word(roots::kConsStringMap));
    a_.jne(flat);
    a_.cmp(Field(string, StringLayout::kSecond), Word(roots::kEmptyString));
    a_.jne(give_up_);
    a_.mov(string, Field(string, StringLayout::kFirst));
    a_.bind(flat);
  }

  Assembler& a_;
  Label done_;
  Label give_up_;
  Label order_ = a_.newLabel();
  Label by_length_ = a_.newLabel();
};

Address EmbedVector(Assembler& a, uint64_t low) {
  const Address start = a.here();
  a.embedUInt64(low);
  a.embedUInt64(0);
  return start;
}

}  // namespace

SharedCode InstallSharedCode(CodeSpace& space, const Stubs& stubs) {
  Assembler a(space);
  SharedCode shared;
  shared.magnitude_mask = EmbedVector(a, ~std::bit_cast<uint64_t>(-0.0));
  shared.one = EmbedVector(a, std::bit_cast<uint64_t>(1.0));
  shared.two_to_52 = EmbedVector(a, std::bit_cast<uint64_t>(0x1p52));
  StringStubs strings(a, stubs);
  shared.add_strings = strings.EmitAdd();
  shared.order_strings = strings.EmitOrder();
  shared.differ_strings = strings.EmitDiffer();
  shared.iteration_return = a.here();
  a.push(eax);
  a.lea(ecx, x86::ptr(x86::ebp, FrameLayout::kMarker - kWordSize));
  a.mov(eax, hir::IterationState::kSize + 1);
  a.Call(stubs.Exit(RuntimeCall::kResumeIteration));
  a.leave();
  a.ret();
  a.Install();
  return shared;
}

}  // namespace crankcase::jit::ia32
