// Binary operators. Each has a stub that answers to the site's feedback and one that ignores it.
// Both keep eax and edx until they are sure of the result, so that the runtime can start over.
#include <optional>

#include "jit/ia32/cache_layout.h"
#include "jit/ia32/stub_assembler.h"
#include "lang/events/ic_states.h"
#include "lang/realm/limits.h"

namespace crankcase::jit::ia32 {
namespace {

using lang::Opcode;
using lang::OperandType;

constexpr uint32_t AllParts(OperandType type) {
  return MissBit(type, BinaryPart::kLeft) | MissBit(type, BinaryPart::kRight) |
         MissBit(type, BinaryPart::kResult);
}

class BinaryStub {
 public:
  BinaryStub(StubAssembler& a, Opcode op, bool records) : a_(a), op_(op), records_(records) {}

  // `box` finishes with the result in xmm0.
  Address Emit(const Label& box) {
    const Address start = a_.Begin(std::string(lang::Info(op_).name) + (records_ ? "IC" : ""));
    if (const std::optional<lang::NumericForm> form = lang::GetNumericForm(op_)) {
      a_.mov(edx, Word(Tagged::Smi(form->constant)));
      op_ = form->op;
    }
    if (records_ && op_ == Opcode::kMod) EmitDivisorCheck();
    const Label numbers = a_.newLabel();
    const Label others = op_ == Opcode::kAdd ? a_.newLabel() : fallback();
    EmitSmis(numbers);
    a_.bind(numbers);
    EmitNumbers(others, box);
    if (op_ == Opcode::kAdd) {
      a_.bind(others);
      EmitStrings();
    }
    return start;
  }

 private:
  [[nodiscard]] const Label& fallback() const { return records_ ? a_.miss() : a_.slow(); }

  void EmitDivisorCheck() {
    const Label done = a_.newLabel();
    a_.cmp(SiteField(SiteLayout::kC), 0);
    a_.je(done);
    a_.cmp(SiteField(SiteLayout::kC), edx);
    a_.jne(a_.miss());
    a_.bind(done);
  }

  // Returns only if the operands and the result are Smis.
  void EmitSmis(const Label& other) {
    if (op_ == Opcode::kDiv || op_ == Opcode::kExp) return;
    a_.mov(ecx, eax);
    a_.or_(ecx, edx);
    a_.JumpIfNotSmi(ecx, other);
    if (records_) {
      a_.test(SiteField(SiteLayout::kCache), Word(AllParts(OperandType::kSmi)));
      a_.jnz(other);
    }
    if (op_ == Opcode::kMod) {
      EmitSmiRemainder(other);
      return;
    }
    a_.mov(edi, eax);
    if (op_ == Opcode::kAdd || op_ == Opcode::kSub) {
      a_.emit(op_ == Opcode::kAdd ? x86::Inst::kIdAdd : x86::Inst::kIdSub, edi, edx);
      a_.jo(other);
    } else if (op_ == Opcode::kMul) {
      a_.sar(edi, kSmiShift);
      a_.imul(edi, edx);
      a_.jo(other);
      a_.test(edi, edi);  // Zero may be -0.
      a_.jz(other);
    } else {
      EmitSmiBitwise(other);
    }
    a_.mov(eax, edi);
    a_.ret();
  }

  void EmitSmiRemainder(const Label& other) {
    a_.test(eax, eax);
    a_.js(other);
    a_.test(edx, edx);
    a_.jle(other);
    a_.mov(ecx, edx);
    a_.xor_(edx, edx);
    a_.div(edx, eax, ecx);
    a_.mov(eax, edx);
    a_.ret();
  }

  void EmitSmiBitwise(const Label& other) {
    a_.mov(ecx, edx);
    a_.sar(ecx, kSmiShift);
    a_.sar(edi, kSmiShift);
    EmitBitwise();
    if (op_ == Opcode::kShr) {
      a_.test(edi, edi);
      a_.js(other);
    }
    a_.add(edi, edi);
    a_.jo(other);
  }

  // edi = edi OP ecx.
  void EmitBitwise() {
    switch (op_) {
      case Opcode::kBitAnd:
        a_.and_(edi, ecx);
        break;
      case Opcode::kBitOr:
        a_.or_(edi, ecx);
        break;
      case Opcode::kBitXor:
        a_.xor_(edi, ecx);
        break;
      case Opcode::kShl:
        a_.shl(edi, x86::cl);
        break;
      case Opcode::kSar:
        a_.sar(edi, x86::cl);
        break;
      default:
        a_.shr(edi, x86::cl);
        break;
    }
  }

  void EmitNumbers(const Label& other, const Label& box) {
    // The emulator's fprem is wrong, and powers are the library's.
    if (op_ == Opcode::kMod || op_ == Opcode::kExp) {
      a_.jmp(other);
      return;
    }
    a_.LoadNumber(xmm0, eax, ecx, other);
    a_.LoadNumber(xmm1, edx, ecx, other);
    EmitClassCheck(xmm0, BinaryPart::kLeft);
    EmitClassCheck(xmm1, BinaryPart::kRight);
    switch (op_) {
      case Opcode::kAdd:
        a_.addsd(xmm0, xmm1);
        break;
      case Opcode::kSub:
        a_.subsd(xmm0, xmm1);
        break;
      case Opcode::kMul:
        a_.mulsd(xmm0, xmm1);
        break;
      case Opcode::kDiv:
        a_.divsd(xmm0, xmm1);
        break;
      default:
        EmitTruncating();
        break;
    }
    EmitClassCheck(xmm0, BinaryPart::kResult);
    a_.jmp(box);
  }

  void EmitTruncating() {
    a_.Truncate(edi, xmm0, fallback());
    a_.Truncate(ecx, xmm1, fallback());
    EmitBitwise();
    if (op_ == Opcode::kShr) {
      a_.Uint32ToDouble(xmm0, edi);
    } else {
      a_.cvtsi2sd(xmm0, edi);
    }
  }

  void EmitClassCheck(const x86::Xmm& value, BinaryPart part) {
    if (!records_) return;
    const Label known = a_.newLabel();
    a_.mov(esi, MissBit(OperandType::kNumber, part));
    a_.ToExactInt32(ecx, value, known);
    a_.mov(esi, MissBit(OperandType::kInt32, part));
    a_.add(ecx, ecx);
    a_.jo(known);
    a_.mov(esi, MissBit(OperandType::kSmi, part));
    a_.bind(known);
    a_.test(SiteField(SiteLayout::kCache), esi);
    a_.jnz(a_.miss());
  }

  void EmitStrings() {
    const Label left = a_.newLabel();
    const Label right = a_.newLabel();
    a_.JumpIfNotString(eax, fallback());
    a_.JumpIfNotString(edx, fallback());
    if (records_) a_.MissOn(AllParts(OperandType::kString));
    a_.cmp(eax, Word(roots::kEmptyString));
    a_.je(right);
    a_.cmp(edx, Word(roots::kEmptyString));
    a_.je(left);
    a_.mov(esi, Field(eax, StringLayout::kLength));
    a_.add(esi, Field(edx, StringLayout::kLength));
    a_.cmp(esi, Word(Tagged::Smi(lang::kMaxStringLength)));
    a_.ja(a_.slow());
    a_.Allocate(ecx, StringLayout::kConsSize, a_.slow());
    a_.mov(MapWord(ecx), Word(roots::kConsStringMap));
    a_.mov(Field(ecx, StringLayout::kLength), esi);
    a_.mov(Field(ecx, StringLayout::kFirst), eax);
    a_.mov(Field(ecx, StringLayout::kSecond), edx);
    a_.mov(edx, ecx);
    a_.bind(right);
    a_.mov(eax, edx);
    a_.bind(left);
    a_.ret();
  }

  StubAssembler& a_;
  Opcode op_;
  bool records_;
};

}  // namespace

void EmitArithmeticStubs(StubAssembler& a) {
  for (size_t index = 0; index < lang::kOpcodes.size(); ++index) {
    const auto op = static_cast<Opcode>(index);
    if (lang::Info(op).slot != lang::SlotKind::kBinary) continue;
    a.stubs.generic[op] = BinaryStub(a, op, false).Emit(a.return_double);
    Label box = a.return_double;
    PLANT_FAULT(a.faults, kShrRetryWrongOperand) {
      if (op == Opcode::kShr) {
        const Label full = a.newLabel();
        box = a.newLabel();
        a.bind(box);
        a.ReturnDouble(full);
        a.bind(full);
        a.mov(eax, edx);
        a.jmp(a.slow());
      }
    };
    a.stubs.baseline[op] = BinaryStub(a, op, true).Emit(box);
  }
}

}  // namespace crankcase::jit::ia32
