// Comparisons and ToBoolean, each with and without regard to the site's feedback.
#include "jit/ia32/cache_layout.h"
#include "jit/ia32/stub_assembler.h"
#include "lang/events/ic_states.h"

namespace crankcase::jit::ia32 {
namespace {

using lang::CompareState;
using lang::Opcode;

// The common part of stubs that give a boolean.
class PredicateStub {
 protected:
  PredicateStub(StubAssembler& a, bool records) : a_(a), records_(records) {}

  void Record(uint32_t bits) {
    if (records_) a_.MissOn(bits);
  }
  void Decide(CondCode holds) {
    a_.j(holds, yes_);
    a_.jmp(no_);
  }
  void EmitAnswers(bool negate) {
    a_.bind(yes_);
    a_.Return(roots::Boolean(!negate));
    a_.bind(no_);
    a_.Return(roots::Boolean(negate));
  }

  StubAssembler& a_;
  bool records_;
  Label yes_ = a_.newLabel();
  Label no_ = a_.newLabel();
};

class CompareStub : PredicateStub {
 public:
  CompareStub(StubAssembler& a, Opcode op, bool records) : PredicateStub(a, records), op_(op) {}

  Address Emit() {
    const Address start = a_.Begin(std::string(lang::Info(op_).name) + (records_ ? "IC" : ""));
    const Label numbers = a_.newLabel();
    const Label others = is_equality() ? a_.newLabel() : fallback();
    a_.mov(ecx, eax);
    a_.or_(ecx, edx);
    a_.JumpIfNotSmi(ecx, numbers);
    Record(MissBit(CompareState::kSmi));
    a_.cmp(eax, edx);
    Decide(Condition(true));

    a_.bind(numbers);
    a_.LoadNumber(xmm0, eax, ecx, others);
    a_.LoadNumber(xmm1, edx, ecx, others);
    Record(MissBit(CompareState::kNumber));
    a_.ucomisd(xmm0, xmm1);
    a_.jp(no_);
    Decide(Condition(false));

    if (is_equality()) {
      a_.bind(others);
      EmitObjects();
      EmitStrings();
      EmitMixed();
    }
    EmitAnswers(op_ == Opcode::kNotEqual || op_ == Opcode::kStrictNotEqual);
    return start;
  }

 private:
  [[nodiscard]] bool is_equality() const { return op_ <= Opcode::kStrictNotEqual; }
  [[nodiscard]] const Label& fallback() const { return records_ ? a_.miss() : a_.slow(); }

  [[nodiscard]] CondCode Condition(bool is_signed) const {
    switch (op_) {
      case Opcode::kLess:
        return is_signed ? CondCode::kL : CondCode::kB;
      case Opcode::kGreater:
        return is_signed ? CondCode::kG : CondCode::kA;
      case Opcode::kLessEqual:
        return is_signed ? CondCode::kLE : CondCode::kBE;
      case Opcode::kGreaterEqual:
        return is_signed ? CondCode::kGE : CondCode::kAE;
      default:
        return CondCode::kE;
    }
  }

  void EmitObjects() {
    const Label other = a_.newLabel();
    a_.JumpIfNotObject(eax, other);
    a_.JumpIfNotObject(edx, other);
    Record(MissBit(CompareState::kObject));
    a_.cmp(eax, edx);
    Decide(CondCode::kE);
    a_.bind(other);
  }

  void EmitStrings() {
    const Label other = a_.newLabel();
    a_.JumpIfNotString(eax, other);
    a_.JumpIfNotString(edx, other);
    Record(MissBit(CompareState::kString));
    a_.cmp(eax, edx);
    a_.je(yes_);
    a_.mov(ecx, Field(eax, StringLayout::kLength));
    a_.cmp(ecx, Field(edx, StringLayout::kLength));
    a_.jne(no_);
    for (const x86::Gp& string : {eax, edx}) {
      a_.cmp(MapWord(string), Word(roots::kNameMap));
      a_.jne(a_.slow());
    }
    a_.jmp(no_);
    a_.bind(other);
  }

  // The operands are not both numbers, strings or objects.
  void EmitMixed() {
    Record(MissBit(CompareState::kGeneric));
    a_.cmp(eax, edx);
    a_.je(yes_);
    if (op_ == Opcode::kStrictEqual || op_ == Opcode::kStrictNotEqual) {
      a_.JumpIfSmi(eax, no_);
      a_.cmp(MapWord(eax), Word(roots::kBigIntMap));
      a_.je(a_.slow());
      a_.jmp(no_);
      return;
    }
    const Label left_nullish = a_.newLabel();
    a_.JumpIfNullish(eax, left_nullish);
    a_.JumpIfNullish(edx, no_);
    a_.jmp(a_.slow());
    a_.bind(left_nullish);
    a_.JumpIfNullish(edx, yes_);
    a_.jmp(no_);
  }

  Opcode op_;
};

class ToBooleanStub : PredicateStub {
 public:
  ToBooleanStub(StubAssembler& a, bool records) : PredicateStub(a, records) {}

  Address Emit(bool negate) {
    const Address start =
        a_.Begin(std::string(negate ? "Not" : "ToBoolean") + (records_ ? "IC" : ""));
    EmitOddball(roots::kTrue, lang::truth::kBoolean, yes_);
    EmitOddball(roots::kFalse, lang::truth::kBoolean, no_);
    EmitOddball(roots::kUndefined, lang::truth::kUndefined, no_);
    EmitOddball(roots::kNull, lang::truth::kNull, no_);

    const Label not_smi = a_.newLabel();
    const Label not_object = a_.newLabel();
    const Label not_string = a_.newLabel();
    a_.JumpIfNotSmi(eax, not_smi);
    Record(lang::truth::kSmi);
    a_.test(eax, eax);
    Decide(CondCode::kNZ);

    a_.bind(not_smi);
    a_.JumpIfNotObject(eax, not_object);
    Record(lang::truth::kObject);
    a_.jmp(yes_);

    a_.bind(not_object);
    a_.JumpIfNotString(eax, not_string);
    Record(lang::truth::kString);
    a_.cmp(eax, Word(roots::kEmptyString));
    Decide(CondCode::kNE);

    a_.bind(not_string);
    const Label number = a_.newLabel();
    a_.cmp(MapWord(eax), Word(roots::kHeapNumberMap));
    a_.je(number);
    Record(lang::truth::kSymbolOrBigInt);
    a_.cmp(eax, Word(roots::kZeroBigInt));
    Decide(CondCode::kNE);
    a_.bind(number);
    Record(lang::truth::kHeapNumber);
    a_.xorps(xmm0, xmm0);
    a_.ucomisd(xmm0, NumberValue(eax));  // NaN sets the zero flag too.
    Decide(CondCode::kNZ);
    EmitAnswers(negate);
    return start;
  }

 private:
  void EmitOddball(Tagged oddball, lang::TruthTypes type, const Label& answer) {
    const Label other = a_.newLabel();
    a_.cmp(eax, Word(oddball));
    a_.jne(other);
    Record(type);
    a_.jmp(answer);
    a_.bind(other);
  }
};

}  // namespace

void EmitComparisonStubs(StubAssembler& a) {
  InternalStubs& stubs = a.stubs;
  for (size_t index = 0; index < lang::kOpcodes.size(); ++index) {
    const auto op = static_cast<Opcode>(index);
    if (!lang::IsCompare(op)) continue;
    stubs.generic[op] = CompareStub(a, op, false).Emit();
    stubs.baseline[op] = CompareStub(a, op, true).Emit();
  }
  stubs.generic[Opcode::kNot] = ToBooleanStub(a, false).Emit(true);
  stubs.baseline[Opcode::kNot] = ToBooleanStub(a, true).Emit(true);
  stubs.generic[Opcode::kJumpIfTrue] = ToBooleanStub(a, false).Emit(false);
  stubs.generic[Opcode::kJumpIfFalse] = stubs.generic[Opcode::kJumpIfTrue];
  stubs.to_boolean = ToBooleanStub(a, true).Emit(false);
}

}  // namespace crankcase::jit::ia32
