// Conversions between tagged values, int32s, uint32s and doubles.
#include "jit/ia32/optimized/emitter.h"

namespace crankcase::jit::ia32 {
namespace {

using hir::Flag;
using lir::Opcode;

x86::Mem NumberIn(const x86::Gp& object) { return Field(object, HeapNumberLayout::kValue, 8); }

// cvtsi2sd keeps the upper half of its target, and would wait for whoever wrote that last.
void ConvertInt32(Emitter& a, const x86::Xmm& to, lir::Location from) {
  a.xorps(to, to);
  a.Apply(Inst::kIdCvtsi2sd, to, from);
}

// The 32 bits become the low end of the fraction of 2^52.
void ConvertUint32(Emitter& a, const x86::Xmm& to, lir::Location from) {
  a.Apply(Inst::kIdMovd, to, from);
  a.orpd(to, Absolute(a.request().shared.two_to_52, 16));
  a.subsd(to, Absolute(a.request().shared.two_to_52, 8));
}

void ConvertExactly(Emitter& a, const x86::Xmm& value) {
  a.cvttsd2si(a.Out(), value);
  ConvertInt32(a, kScratch, a.instruction().output.location);
  a.ucomisd(kScratch, value);
  a.DeoptIf(CondCode::kNE, a.source().reason);
  a.DeoptIf(CondCode::kP, a.source().reason);
  if (!a.source().Has(Flag::kCheckMinusZero)) return;
  a.test(a.Out(), a.Out());
  a.SlowPathIf(CondCode::kZ, [&a, value] {
    a.movmskpd(a.Out(), value);
    a.and_(a.Out(), 1);
    a.CheckIf(CondCode::kNZ, Flag::kCheckMinusZero);
  });
}

void Truncate(Emitter& a, const x86::Xmm& value) {
  a.cvttsd2si(a.Out(), value);
  // Only the marker of an overflow, -2^31, overflows here.
  a.cmp(a.Out(), 1);
  CondCode overflowed = CondCode::kO;
  PLANT_FAULT(a.faults(), kTypedStoreTruncationOverflow) {
    for (const hir::Use* use : a.source().uses()) {
      if (!use->user->Is(hir::Opcode::kStoreElement)) return;
    }
    overflowed = CondCode::kB;
  };
  a.SlowPathIf(overflowed, [&a, value] {
    // value - trunc(value / 2^32) * 2^32 is exact. It is NaN for the infinities and NaN, for which
    // maxsd gives -2^32. Adding 1.5 * 2^52 then leaves the integer in the low word.
    constexpr int kTowardZero = 3;
    a.movaps(kScratch, value);
    a.mulsd(kScratch, a.Constant(0x1p-32));
    a.roundsd(kScratch, kScratch, kTowardZero);
    a.mulsd(kScratch, a.Constant(-0x1p32));
    a.addsd(kScratch, value);
    a.roundsd(kScratch, kScratch, kTowardZero);
    a.maxsd(kScratch, a.Constant(-0x1p32));
    a.addsd(kScratch, a.Constant(0x1.8p52));
    a.movd(a.Out(), kScratch);
  });
}

// Oddballs hold their numeric value where a heap number does, and their maps follow its map.
void LoadNumber(Emitter& a, const x86::Xmm& to, const x86::Gp& object, bool takes_oddballs) {
  const hir::Type accepted =
      takes_oddballs ? hir::kNumberType | hir::kOddballType : hir::kNumberType;
  if (!a.source().operand_type().Within(accepted)) {
    a.cmp(Field(object, kMapOffset), Word(roots::kHeapNumberMap));
    a.DeoptIf(takes_oddballs ? CondCode::kB : CondCode::kNE, a.source().reason);
    if (takes_oddballs) {
      a.cmp(Field(object, kMapOffset), Word(roots::kNullMap));
      a.DeoptIf(CondCode::kA, a.source().reason);
    }
  }
  a.movsd(to, NumberIn(object));
}

void EmitTaggedToInt32(Emitter& a, bool truncates) {
  a.sar(a.Out(), kSmiShift);
  a.SlowPathIf(CondCode::kC, [&a, truncates] {
    a.lea(a.Out(), x86::ptr(a.Out(), a.Out(), 0, kHeapObjectTag));
    LoadNumber(a, a.TempXmm(), a.Out(), truncates);
    if (truncates) {
      Truncate(a, a.TempXmm());
    } else {
      ConvertExactly(a, a.TempXmm());
    }
  });
}

void EmitTaggedToDouble(Emitter& a) {
  const auto from_smi = [&a] {
    a.mov(a.Temp(), a.Gp(0));
    a.sar(a.Temp(), kSmiShift);
    ConvertInt32(a, a.OutXmm(), a.instruction().temps.front().location);
  };
  if (a.source().operand_type().Within(hir::kSmiType)) {
    from_smi();
    return;
  }
  const Label done = a.newLabel();
  a.JumpIfSmi(a.Gp(0), a.SlowPath(done, from_smi));
  LoadNumber(a, a.OutXmm(), a.Gp(0), a.source().Has(Flag::kOddballs));
  a.bind(done);
}

// Falls through to `done`, or jumps there.
void AllocateNumber(Emitter& a, const x86::Xmm& value, const Label& done) {
  a.Allocate(a.Out(), HeapNumberLayout::kSize, a.SlowPath(done, [&a, value] {
    Address argument = cells::kDouble;
    PLANT_FAULT(a.faults(), kUint32BoxLostInSlowPath) {
      if (a.instruction().opcode == Opcode::kBoxUint32) argument = cells::kSecondDouble;
    };
    a.movsd(Absolute(argument, 8), value);
    a.CallRuntime(RuntimeCall::kBoxNumber);
    a.RecordSafepoint();
    a.mov(a.Out(), Absolute(cells::kOperand));
  }));
  a.mov(Field(a.Out(), kMapOffset), Word(roots::kHeapNumberMap));
  a.movsd(NumberIn(a.Out()), value);
}

void EmitBoxInt32(Emitter& a) {
  const Label done = a.newLabel();
  a.mov(a.Out(), a.Gp(0));
  a.add(a.Out(), a.Out());
  a.jo(a.SlowPath(done, [&a, done] {
    ConvertInt32(a, kScratch, a.Input(0));
    AllocateNumber(a, kScratch, done);
  }));
  a.bind(done);
}

void EmitBoxUint32(Emitter& a) {
  const Label done = a.newLabel();
  a.lea(a.Out(), x86::ptr(a.Gp(0), a.Gp(0)));
  a.cmp(a.Gp(0), kSmiMax);
  a.ja(a.SlowPath(done, [&a, done] {
    ConvertUint32(a, kScratch, a.Input(0));
    AllocateNumber(a, kScratch, done);
  }));
  a.bind(done);
}

// A double is a Smi if cutting it to 31 bits and converting back gives the very same bits.
void EmitBoxDouble(Emitter& a) {
  const Label done = a.newLabel();
  a.cvttsd2si(a.Out(), a.Xmm(0));
  a.add(a.Out(), a.Out());
  a.mov(a.Temp(), a.Out());
  a.sar(a.Temp(), kSmiShift);
  ConvertInt32(a, kScratch, a.instruction().temps.front().location);
  a.pcmpeqq(kScratch, a.Xmm(0));
  a.movd(a.Temp(), kScratch);
  a.test(a.Temp(), a.Temp());
  a.jnz(done);
  AllocateNumber(a, a.Xmm(0), done);
  a.bind(done);
}

void EmitUint32ToSmi(Emitter& a) {
  x86::Gp tested = a.Gp(0);
  int32_t limit = kSmiMax;
  PLANT_FAULT(a.faults(), kUint32ToSmiSigned) {
    tested = a.Out();
    limit -= kSmiMin;
    a.lea(tested, x86::ptr(a.Gp(0), -kSmiMin));
  };
  a.cmp(tested, limit);
  a.DeoptIf(CondCode::kA, a.source().reason);
  a.lea(a.Out(), x86::ptr(a.Gp(0), a.Gp(0)));
}

void EmitTagSmi(Emitter& a) {
  if (a.IsDoubleInput(0)) a.cvttsd2si(a.Out(), a.Xmm(0));
  const x86::Gp value = a.IsDoubleInput(0) ? a.Out() : a.Gp(0);
  a.lea(a.Out(), x86::ptr(value, value));
}

}  // namespace

void EmitConversion(Emitter& a) {
  switch (a.instruction().opcode) {
    case Opcode::kUntagSmi:
      a.sar(a.Out(), kSmiShift);
      break;
    case Opcode::kTaggedToInt32:
      EmitTaggedToInt32(a, /*truncates=*/false);
      break;
    case Opcode::kTruncateTagged:
      EmitTaggedToInt32(a, /*truncates=*/true);
      break;
    case Opcode::kDoubleToInt32:
      ConvertExactly(a, a.Xmm(0));
      break;
    case Opcode::kTruncateDouble:
      Truncate(a, a.Xmm(0));
      break;
    case Opcode::kUint32ToInt32:
      if (a.source().Is(hir::Opcode::kTruncateToInt32) || !a.source().input(0)->Has(Flag::kUint32))
        break;
      a.test(a.Out(), a.Out());
      a.DeoptIf(CondCode::kS, a.source().reason);
      break;
    case Opcode::kInt32ToDouble:
      ConvertInt32(a, a.OutXmm(), a.Input(0));
      break;
    case Opcode::kUint32ToDouble:
      ConvertUint32(a, a.OutXmm(), a.Input(0));
      break;
    case Opcode::kTaggedToDouble:
      EmitTaggedToDouble(a);
      break;
    case Opcode::kTagSmi:
      EmitTagSmi(a);
      break;
    case Opcode::kInt32ToSmi:
      a.add(a.Out(), a.Out());
      a.DeoptIf(CondCode::kO, a.source().reason);
      break;
    case Opcode::kUint32ToSmi:
      EmitUint32ToSmi(a);
      break;
    case Opcode::kBoxInt32:
      EmitBoxInt32(a);
      break;
    case Opcode::kBoxUint32:
      EmitBoxUint32(a);
      break;
    default:
      EmitBoxDouble(a);
  }
}

}  // namespace crankcase::jit::ia32
