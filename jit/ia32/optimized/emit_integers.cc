// Arithmetic on int32s. A frame state never shares a register with a result, so a failed check has
// nothing to undo.
#include <cstdlib>

#include "jit/ia32/optimized/emitter.h"

namespace crankcase::jit::ia32 {
namespace {

using hir::Flag;
using lir::Opcode;
using x86::eax, x86::edx;

asmjit::InstId OperationOf(hir::Opcode opcode) {
  switch (opcode) {
    case hir::Opcode::kAdd:
      return Inst::kIdAdd;
    case hir::Opcode::kSub:
      return Inst::kIdSub;
    case hir::Opcode::kBitAnd:
      return Inst::kIdAnd;
    case hir::Opcode::kBitOr:
      return Inst::kIdOr;
    case hir::Opcode::kBitXor:
      return Inst::kIdXor;
    case hir::Opcode::kShl:
      return Inst::kIdShl;
    case hir::Opcode::kSar:
      return Inst::kIdSar;
    default:
      return Inst::kIdShr;
  }
}

void EmitMultiply(Emitter& a) {
  const bool checks_sign = a.source().Has(Flag::kCheckMinusZero);
  if (checks_sign) {
    a.mov(a.Temp(), a.Out());
    a.Apply(Inst::kIdOr, a.Temp(), a.Input(1));
  }
  a.Apply(Inst::kIdImul, a.Out(), a.Input(1));
  a.CheckIf(CondCode::kO, Flag::kCheckOverflow);
  if (!checks_sign) return;
  a.test(a.Out(), a.Out());
  a.SlowPathIf(CondCode::kZ, [&a] {
    a.test(a.Temp(), a.Temp());
    a.CheckIf(CondCode::kS, Flag::kCheckMinusZero);
  });
}

// idiv faults on a divisor of 0, and on -2^31 / -1.
void HandleZeroDivisor(Emitter& a, const Label& done) {
  if (a.source().Has(Flag::kCheckDivisor)) {
    a.test(a.Gp(1), a.Gp(1));
    a.CheckIf(CondCode::kZ, Flag::kCheckDivisor);
  } else if (a.source().input(1)->range.Contains(0)) {
    a.test(a.Gp(1), a.Gp(1));
    a.jz(a.SlowPath(done, [&a] { a.xor_(a.Out(), a.Out()); }));
  }
}

bool MayDivideMinimumByMinusOne(const hir::Instruction& division) {
  return division.input(0)->range.Contains(INT32_MIN) && division.input(1)->range.Contains(-1);
}

void EmitDivide(Emitter& a) {
  const Label done = a.newLabel();
  HandleZeroDivisor(a, done);
  if (a.source().Has(Flag::kCheckMinusZero)) {
    a.test(eax, eax);
    a.SlowPathIf(CondCode::kZ, [&a] {
      a.test(a.Gp(1), a.Gp(1));
      a.CheckIf(CondCode::kS, Flag::kCheckMinusZero);
    });
  }
  if (MayDivideMinimumByMinusOne(a.source())) {
    a.cmp(a.Gp(1), -1);
    a.je(a.SlowPath(done, [&a] {
      a.neg(eax);
      a.CheckIf(CondCode::kO, Flag::kCheckOverflow);
    }));
  }
  a.cdq();
  a.idiv(a.Gp(1));
  if (a.source().Has(Flag::kCheckExact)) a.test(edx, edx);
  a.CheckIf(CondCode::kNZ, Flag::kCheckExact);
  a.bind(done);
}

void EmitModulo(Emitter& a) {
  const Label done = a.newLabel();
  HandleZeroDivisor(a, done);
  if (a.source().Has(Flag::kCheckMinusZero) || MayDivideMinimumByMinusOne(a.source())) {
    a.test(eax, eax);
    a.js(a.SlowPath(done, [&a] {
      const Label divided = a.newLabel();
      a.xor_(edx, edx);
      a.cmp(a.Gp(1), -1);
      a.je(divided);
      a.cdq();
      a.idiv(a.Gp(1));
      a.bind(divided);
      a.test(edx, edx);
      a.CheckIf(CondCode::kZ, Flag::kCheckMinusZero);
    }));
  }
  a.cdq();
  a.idiv(a.Gp(1));
  a.bind(done);
}

void EmitModuloPowerOfTwo(Emitter& a) {
  const Imm mask =
      Word(static_cast<uint32_t>(std::abs(int64_t{a.source().input(1)->int32_value()}) - 1));
  const Label done = a.newLabel();
  Label resume = done;
  PLANT_FAULT(a.faults(), kModPow2FallsThrough) {
    if (!a.source().Has(Flag::kCheckMinusZero)) resume = a.newLabel();
  };
  if (a.source().input(0)->range.low < 0) {
    a.test(a.Out(), a.Out());
    a.js(a.SlowPath(resume, [&a, mask] {
      a.neg(a.Out());
      a.and_(a.Out(), mask);
      a.neg(a.Out());
      a.CheckIf(CondCode::kZ, Flag::kCheckMinusZero);
    }));
  }
  PLANT_FAULT(a.faults(), kModPow2FallsThrough) {
    if (resume != done) a.bind(resume);
  };
  a.and_(a.Out(), mask);
  a.bind(done);
}

void EmitShift(Emitter& a) {
  constexpr int32_t kCountMask = 31;
  const asmjit::InstId operation = OperationOf(a.source().opcode);
  // A constant count may be in any register that happens to hold it; only another is in cl.
  const hir::Instruction& operand = *a.source().input(1);
  if (!operand.IsInt32Constant()) {
    a.emit(operation, a.Out(), x86::cl);
  } else if (const int32_t count = operand.int32_value() & kCountMask; count != 0) {
    a.emit(operation, a.Out(), count);
  }
  // A shift by zero leaves the flags alone.
  if (a.source().Has(Flag::kCheckOverflow)) a.test(a.Out(), a.Out());
  a.CheckIf(CondCode::kS, Flag::kCheckOverflow);
}

// Not every CPU has lzcnt. For zero, 63 ^ 31 is 32.
void EmitCountLeadingZeros(Emitter& a) {
  a.mov(a.Temp(), 63);
  a.Apply(Inst::kIdBsr, a.Out(), a.Input(0));
  a.cmovz(a.Out(), a.Temp());
  a.xor_(a.Out(), 31);
}

void EmitClamp(Emitter& a) {
  if (!a.source().input(0)->Has(Flag::kUint32)) {
    a.xor_(a.Temp(), a.Temp());
    a.test(a.Out(), a.Out());
    a.cmovs(a.Out(), a.Temp());
  }
  a.mov(a.Temp(), UINT8_MAX);
  a.cmp(a.Out(), a.Temp());
  a.cmova(a.Out(), a.Temp());
}

}  // namespace

void EmitIntegerArithmetic(Emitter& a) {
  switch (a.instruction().opcode) {
    case Opcode::kMulInt32:
      EmitMultiply(a);
      break;
    case Opcode::kDivInt32:
      EmitDivide(a);
      break;
    case Opcode::kModInt32:
      EmitModulo(a);
      break;
    case Opcode::kModPowerOfTwo:
      EmitModuloPowerOfTwo(a);
      break;
    case Opcode::kMulHigh:
      a.imul(edx, eax, a.Gp(1));
      break;
    case Opcode::kShift:
      EmitShift(a);
      break;
    case Opcode::kClz32:
      EmitCountLeadingZeros(a);
      break;
    case Opcode::kClampInt32:
      EmitClamp(a);
      break;
    case Opcode::kMinMaxInt32:
      a.cmp(a.Out(), a.Gp(1));
      a.cmov(a.source().Is(hir::Opcode::kMin) ? CondCode::kG : CondCode::kL, a.Out(), a.Gp(1));
      break;
    case Opcode::kAbsInt32:
      a.mov(a.Out(), a.Gp(0));
      a.neg(a.Out());
      a.CheckIf(CondCode::kO, Flag::kCheckOverflow);
      a.cmovs(a.Out(), a.Gp(0));
      break;
    default:
      a.Apply(OperationOf(a.source().opcode), a.Out(), a.Input(1));
      a.CheckIf(CondCode::kO, Flag::kCheckOverflow);
  }
}

}  // namespace crankcase::jit::ia32
