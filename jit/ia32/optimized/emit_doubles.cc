// Arithmetic on doubles, with SSE only: Unicorn gets x87 remainders wrong.
#include <limits>

#include "jit/ia32/optimized/emitter.h"

namespace crankcase::jit::ia32 {
namespace {

using lir::Opcode;

// Rounding modes of roundsd.
constexpr int kDown = 1;
constexpr int kUp = 2;
constexpr int kTowardZero = 3;

asmjit::InstId OperationOf(hir::Opcode opcode) {
  switch (opcode) {
    case hir::Opcode::kAdd:
      return Inst::kIdAddsd;
    case hir::Opcode::kSub:
      return Inst::kIdSubsd;
    case hir::Opcode::kMul:
      return Inst::kIdMulsd;
    default:
      return Inst::kIdDivsd;
  }
}

void CallHost(Emitter& a, RuntimeCall call) {
  a.movsd(Absolute(cells::kDouble, 8), a.Xmm(0));
  a.movsd(Absolute(cells::kSecondDouble, 8), a.Xmm(1));
  a.CallRuntime(call);
  a.movsd(a.OutXmm(), Absolute(cells::kDouble, 8));
}

// For integers with 0 < x < 2^52 and 0 < y < 2^52, x - trunc(x / y) * y is exact: the quotient is
// at least 1 / y short of the next integer, which rounding cannot bridge.
void EmitModulo(Emitter& a) {
  const Label done = a.newLabel();
  const Label general = a.SlowPath(done, [&a] { CallHost(a, RuntimeCall::kModulo); });
  for (const x86::Xmm& operand : {a.Xmm(0), a.Xmm(1)}) {
    // Clamping turns NaN into a bound, so it is unordered with the result.
    a.roundsd(kScratch, operand, kTowardZero);
    a.maxsd(kScratch, a.Constant(1));
    a.minsd(kScratch, a.Constant(0x1p52 - 1));
    a.ucomisd(kScratch, operand);
    a.jne(general);
    a.jp(general);
  }
  a.movaps(kScratch, a.Xmm(0));
  a.divsd(kScratch, a.Xmm(1));
  a.roundsd(kScratch, kScratch, kTowardZero);
  a.mulsd(kScratch, a.Xmm(1));
  a.movaps(a.OutXmm(), a.Xmm(0));
  a.subsd(a.OutXmm(), kScratch);
  a.bind(done);
}

// minsd and maxsd are wrong for NaN and for zeros of different signs, which all compare as equal.
void EmitMinMax(Emitter& a) {
  const bool is_min = a.source().Is(hir::Opcode::kMin);
  const Label done = a.newLabel();
  a.ucomisd(a.OutXmm(), a.Xmm(1));
  a.je(a.SlowPath(done, [&a, is_min, done] {
    a.emit(is_min ? Inst::kIdOrpd : Inst::kIdAndpd, a.OutXmm(), a.Xmm(1));
    a.jnp(done);
    a.movsd(a.OutXmm(), a.ConstantBits(kCanonicalNanBits, 8));
  }));
  a.emit(is_min ? Inst::kIdMinsd : Inst::kIdMaxsd, a.OutXmm(), a.Xmm(1));
  a.bind(done);
}

// Unlike the square root, it gives +0 for -0 and Infinity for -Infinity.
void EmitPowHalf(Emitter& a, const x86::Xmm& value) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  a.movsd(kScratch, a.Constant(-kInfinity));
  a.ucomisd(kScratch, value);
  a.SlowPathIf(CondCode::kAE, [&a, value] { a.movsd(value, a.Constant(kInfinity)); });
  a.addsd(value, a.Constant(0));
  a.sqrtsd(value, value);
}

void EmitMath(Emitter& a) {
  const x86::Xmm value = a.OutXmm();
  switch (a.source().math_function()) {
    case hir::MathFunction::kAbs:
      a.andpd(value, Absolute(a.request().shared.magnitude_mask, 16));
      break;
    case hir::MathFunction::kFloor:
      a.roundsd(value, value, kDown);
      break;
    case hir::MathFunction::kCeil:
      a.roundsd(value, value, kUp);
      break;
    case hir::MathFunction::kTrunc:
      a.roundsd(value, value, kTowardZero);
      break;
    case hir::MathFunction::kSqrt:
      a.sqrtsd(value, value);
      break;
    case hir::MathFunction::kFround:
      a.cvtsd2ss(value, value);
      a.cvtss2sd(value, value);
      break;
    default:
      EmitPowHalf(a, value);
  }
}

// The ceiling, less one if it is more than a half away. This keeps -0, and unlike floor(x + 0.5)
// it never rounds twice.
void EmitRound(Emitter& a) {
  constexpr int kNotLessOrEqual = 6;
  a.roundsd(a.OutXmm(), a.Xmm(0), kUp);
  a.movaps(kScratch, a.OutXmm());
  a.subsd(kScratch, a.Constant(0.5));
  a.cmpsd(kScratch, a.Xmm(0), kNotLessOrEqual);
  a.andpd(kScratch, Absolute(a.request().shared.one, 16));
  a.subsd(a.OutXmm(), kScratch);
}

// maxsd turns NaN into 0, and cvtsd2si rounds a half to even.
void EmitClamp(Emitter& a) {
  a.movaps(kScratch, a.Xmm(0));
  a.maxsd(kScratch, a.Constant(0));
  a.minsd(kScratch, a.Constant(UINT8_MAX));
  a.cvtsd2si(a.Out(), kScratch);
}

}  // namespace

void EmitDoubleArithmetic(Emitter& a) {
  switch (a.instruction().opcode) {
    case Opcode::kModDouble:
      EmitModulo(a);
      break;
    case Opcode::kMinMaxDouble:
      EmitMinMax(a);
      break;
    case Opcode::kMathDouble:
      EmitMath(a);
      break;
    case Opcode::kRoundDouble:
      EmitRound(a);
      break;
    case Opcode::kClampDouble:
      EmitClamp(a);
      break;
    case Opcode::kMathCall:
      a.mov(Absolute(cells::kOperand), a.source().payload.offset);
      CallHost(a,
               a.source().input_count() == 1 ? RuntimeCall::kUnaryMath : RuntimeCall::kBinaryMath);
      break;
    default:
      a.Apply(OperationOf(a.source().opcode), a.OutXmm(), a.Input(1), /*is_double=*/true);
  }
}

}  // namespace crankcase::jit::ia32
