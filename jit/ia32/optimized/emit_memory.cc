// Allocation, loads, stores and strings.
#include <bit>

#include "jit/ia32/optimized/emitter.h"

namespace crankcase::jit::ia32 {
namespace {

using hir::ElementType;
using hir::Flag;
using lir::Opcode;

// Makes a preserving call on the word in `operand`, which gets the result.
void CallOn(Emitter& a, RuntimeCall call, const x86::Gp& operand) {
  a.mov(Absolute(cells::kOperand), operand);
  a.CallRuntime(call);
  a.RecordSafepoint();
  a.mov(operand, Absolute(cells::kOperand));
}

// Leaves the double in kScratch, with any NaN replaced by the one that is not the hole.
void Canonicalize(Emitter& a, lir::Location value) {
  a.Load(kScratch, value, /*is_double=*/true);
  a.ucomisd(kScratch, kScratch);
  CondCode is_nan = CondCode::kP;
  PLANT_FAULT(a.faults(), kNanStoreNotCanonical) {
    const hir::Instruction& store = a.source();
    if (store.Is(hir::Opcode::kStoreElement) && store.element_type() == ElementType::kDouble &&
        store.input(2)->Is(hir::Opcode::kLoadElement)) {
      is_nan = CondCode::kO;  // ucomisd always clears the overflow flag.
    }
  };
  a.SlowPathIf(is_nan, [&a] { a.movsd(kScratch, a.ConstantBits(kCanonicalNanBits, 8)); });
}

bool NeedsNoCanonicalNan(const hir::Instruction& value) {
  return value.Is(hir::Opcode::kConstant) ||
         (value.Is(hir::Opcode::kToDouble) &&
          value.input(0)->representation == hir::Representation::kInt32);
}

void EmitAllocate(Emitter& a) {
  const uint32_t words = a.source().word();
  const size_t count = a.instruction().inputs.size();
  const uint32_t size = (words * kWordSize) + ((count - words) * sizeof(double));
  const Label allocated = a.newLabel();
  a.Allocate(a.Out(), size, a.SlowPath(allocated, [&a, size] {
    a.mov(a.Out(), size);
    CallOn(a, RuntimeCall::kAllocate, a.Out());
    a.add(a.Out(), kHeapObjectTag);
  }));
  a.bind(allocated);
  int32_t offset = 0;
  for (size_t i = 0; i < count; ++i) {
    const bool is_double = i >= words;
    const x86::Mem field = Field(a.Out(), offset, is_double ? 8 : 4);
    offset += static_cast<int32_t>(field.size());
    if (is_double && !NeedsNoCanonicalNan(*a.source().inputs()[i].value)) {
      Canonicalize(a, a.Input(i));
      a.movsd(field, kScratch);
    } else {
      a.Load(field, a.Input(i), is_double);
    }
  }
}

void EmitLoadField(Emitter& a) {
  const hir::Instruction& load = a.source();
  if (load.representation == hir::Representation::kDouble) {
    a.movsd(a.OutXmm(), a.FieldOf(a.Input(0), load.payload.offset, 8));
    return;
  }
  a.mov(a.Out(), a.FieldOf(a.Input(0), load.payload.offset));
  if (load.representation == hir::Representation::kInt32 && !load.Has(Flag::kRaw))
    a.sar(a.Out(), kSmiShift);
}

void StoreWithBarrier(Emitter& a, const x86::Mem& slot, size_t input) {
  a.Load(slot, a.Input(input), a.IsDoubleInput(input));
  if (!a.instruction().temps.empty()) a.RecordWrite(slot, a.Temp());
}

x86::Mem ElementAt(Emitter& a, int32_t offset, uint32_t size) {
  x86::Mem element = a.FieldOf(a.Input(0), offset, size);
  if (a.Input(1).is_register()) {
    element.setIndex(a.Gp(1), std::countr_zero(size));
  } else {
    // The code may be unreachable and the index absurd, so the address wraps as it would at run
    // time.
    element.addOffsetLo32(
        static_cast<int32_t>(static_cast<uint32_t>(a.Immediate(a.Input(1))) * size));
  }
  return element;
}

x86::Mem Element(Emitter& a) {
  return ElementAt(a, a.source().payload.offset, hir::ElementSize(a.source().element_type()));
}

void EmitLoadElement(Emitter& a) {
  x86::Mem element = Element(a);
  switch (a.source().element_type()) {
    case ElementType::kInt8:
    case ElementType::kInt16:
      a.movsx(a.Out(), element);
      break;
    case ElementType::kUint8:
    case ElementType::kUint8Clamped:
    case ElementType::kUint16:
      a.movzx(a.Out(), element);
      break;
    case ElementType::kFloat32:
      a.movss(a.OutXmm(), element);
      a.cvtss2sd(a.OutXmm(), a.OutXmm());
      break;
    case ElementType::kDouble:
    case ElementType::kFloat64:
      a.movsd(a.OutXmm(), element);
      element.setSize(kWordSize);
      element.addOffsetLo32(kWordSize);
      if (a.source().Has(Flag::kCheckHole)) a.cmp(element, Word(kHoleNanUpper));
      a.CheckIf(CondCode::kE, Flag::kCheckHole);
      break;
    default:
      a.mov(a.Out(), element);
      if (a.source().Has(Flag::kCheckOverflow)) a.test(a.Out(), a.Out());
      a.CheckIf(CondCode::kS, Flag::kCheckOverflow);
  }
}

void EmitStoreDoubleElement(Emitter& a) {
  const ElementType type = a.source().element_type();
  const hir::Instruction& value = *a.source().input(2);
  x86::Xmm stored = a.Xmm(2);
  if (!NeedsNoCanonicalNan(value) ||
      (type != ElementType::kDouble && value.Is(hir::Opcode::kConstant))) {
    Canonicalize(a, a.Input(2));
    stored = kScratch;
  }
  if (type == ElementType::kFloat32) {
    a.cvtsd2ss(kScratch, stored);
    a.movss(Element(a), kScratch);
  } else {
    a.movsd(Element(a), stored);
  }
}

void EmitStoreElement(Emitter& a) {
  const x86::Mem element = Element(a);
  if (a.IsDoubleInput(2)) {
    EmitStoreDoubleElement(a);
  } else if (element.size() == kWordSize) {
    StoreWithBarrier(a, element, 2);
  } else if (a.Input(2).is_constant()) {
    const int32_t value = a.Immediate(a.Input(2));
    a.mov(element, value & (element.size() == 1 ? UINT8_MAX : UINT16_MAX));
  } else if (element.size() == 1) {
    a.mov(element, a.Gp(2).r8());
  } else {
    a.mov(element, a.Gp(2).r16());
  }
}

// The `size` bytes at `displacement` from the address of a LoadUnaligned or StoreUnaligned.
x86::Mem GetUnalignedBytes(Emitter& a, int32_t displacement, uint32_t size) {
  x86::Mem bytes = Field(a.Gp(0), a.source().payload.offset + displacement, size);
  bytes.setIndex(a.Gp(1));
  return bytes;
}

// Where word `index` of the value is, counted from its least significant word.
x86::Mem GetUnalignedWord(Emitter& a, int32_t index) {
  const int32_t size = hir::ElementSize(a.source().element_type());
  const int32_t displacement =
      a.source().payload.bits != 0 ? size - (kWordSize * (index + 1)) : kWordSize * index;
  return GetUnalignedBytes(a, displacement, kWordSize);
}

void EmitLoadUnaligned(Emitter& a) {
  const ElementType type = a.source().element_type();
  const int32_t size = hir::ElementSize(type);
  const bool is_big_endian = a.source().payload.bits != 0;
  if (size < kWordSize) {
    const bool is_signed = type == ElementType::kInt8 || type == ElementType::kInt16;
    const int32_t unused_bits = 8 * (kWordSize - size);
    a.movzx(a.Out(), GetUnalignedBytes(a, 0, size));
    if (is_big_endian) {
      a.bswap(a.Out());
    } else {
      a.shl(a.Out(), unused_bits);
    }
    a.emit(is_signed ? Inst::kIdSar : Inst::kIdShr, a.Out(), unused_bits);
    return;
  }
  for (int32_t index = 0; index < size / kWordSize; ++index) {
    a.mov(a.Temp(), GetUnalignedWord(a, index));
    if (is_big_endian) a.bswap(a.Temp());
    if (type == ElementType::kInt32) {
      a.mov(a.Out(), a.Temp());
    } else {
      a.pinsrd(a.OutXmm(), a.Temp(), index);
    }
  }
  if (type == ElementType::kFloat32) a.cvtss2sd(a.OutXmm(), a.OutXmm());
}

void EmitStoreUnaligned(Emitter& a) {
  const ElementType type = a.source().element_type();
  const int32_t size = hir::ElementSize(type);
  const bool is_big_endian = a.source().payload.bits != 0;
  if (size < kWordSize) {
    a.mov(a.Temp(), a.Gp(2));
    if (size == 2 && is_big_endian) a.rol(a.Temp().r16(), 8);
    a.emit(Inst::kIdMov, GetUnalignedBytes(a, 0, size),
           size == 1 ? x86::Gp(a.Temp().r8()) : x86::Gp(a.Temp().r16()));
    return;
  }
  if (a.IsDoubleInput(2)) Canonicalize(a, a.Input(2));
  if (type == ElementType::kFloat32) a.cvtsd2ss(kScratch, kScratch);
  for (int32_t index = 0; index < size / kWordSize; ++index) {
    if (a.IsDoubleInput(2)) {
      a.pextrd(a.Temp(), kScratch, index);
    } else {
      a.mov(a.Temp(), a.Gp(2));
    }
    if (is_big_endian) a.bswap(a.Temp());
    a.mov(GetUnalignedWord(a, index), a.Temp());
  }
}

void EmitGrowElements(Emitter& a) {
  const x86::Mem elements = Field(a.Gp(0), ObjectLayout::kElements);
  a.mov(a.Out(), elements);
  a.mov(a.Out(), Field(a.Out(), FixedArrayLayout::kLength));
  a.sar(a.Out(), kSmiShift);
  a.cmp(a.Gp(1), a.Out());
  a.SlowPathIf(CondCode::kAE, [&a] {
    a.lea(a.Out(), x86::ptr(a.Gp(1), 1));
    a.mov(Absolute(cells::kSecondOperand), a.Out());
    a.mov(a.Out(), a.Gp(0));
    CallOn(a, RuntimeCall::kGrowElements, a.Out());
  });
  a.mov(a.Out(), elements);
}

void EmitTransitionElements(Emitter& a) {
  const std::span<const uint32_t> maps = a.source().payload.list;
  const ElementsKind kind = a.request().heap.maps().Get(Tagged::FromBits(maps[1])).elements_kind();
  const Label done = a.newLabel();
  if (a.source().input(0)->type.Has(hir::Kind::kSmi)) a.JumpIfSmi(a.Gp(0), done);
  a.cmp(Field(a.Gp(0), kMapOffset), a.Retain(maps[0]));
  a.Retain(maps[1]);
  a.je(a.SlowPath(done, [&a, kind] {
    a.mov(Absolute(cells::kOperand), a.Gp(0));
    a.mov(Absolute(cells::kSecondOperand), static_cast<uint32_t>(kind));
    a.CallRuntime(RuntimeCall::kTransitionElements);
    a.RecordSafepoint();
  }));
  a.bind(done);
}

void EmitStringAdd(Emitter& a) {
  a.Load(Absolute(cells::kOperand), a.Input(0));
  a.Load(Absolute(cells::kSecondOperand), a.Input(1));
  a.Call(a.request().shared.add_strings);
  a.RecordSafepoint();
  a.mov(a.Out(), Absolute(cells::kOperand));
}

void EmitCharCodeAt(Emitter& a) {
  const x86::Gp string = a.Out();
  const Label flat = a.newLabel();
  a.cmp(Field(string, kMapOffset), Word(roots::kConsStringMap));
  a.je(a.SlowPath(flat, [&a, string, flat] {
    a.cmp(Field(string, StringLayout::kSecond), Word(roots::kEmptyString));
    a.cmove(string, Field(string, StringLayout::kFirst));
    a.je(flat);
    CallOn(a, RuntimeCall::kFlatten, string);
  }));
  a.bind(flat);
  a.movzx(a.Out(), ElementAt(a, StringLayout::kChars, sizeof(char16_t)));
}

void EmitFromCharCode(Emitter& a) {
  const Label done = a.newLabel();
  a.movzx(a.Out(), a.Out().r16());
  a.cmp(a.Out(), roots::kCharacterCount);
  a.jae(a.SlowPath(done, [&a] { CallOn(a, RuntimeCall::kFromCharCode, a.Out()); }));
  a.mov(a.Out(), x86::dword_ptr(uint64_t{roots::kCharacters.address() + FixedArrayLayout::kData},
                                a.Out(), 2));
  a.bind(done);
}

void EmitLoadPolymorphic(Emitter& a) {
  const Label done = a.newLabel();
  EmitPolymorphicCases(a, done);
  a.jmp(a.DeoptLabel(a.source().reason));
  a.bind(done);
}

}  // namespace

void EmitPolymorphicCases(Emitter& a, const Label& done) {
  const x86::Gp object = a.Gp(0);
  const Label other = a.newLabel();
  if (a.source().input(0)->type.Has(hir::Kind::kSmi)) a.JumpIfSmi(object, other);
  for (int i = 0; i < a.source().case_count(); ++i) {
    const hir::PolymorphicCase field = a.source().polymorphic_case(i);
    const Label next = a.newLabel();
    a.cmp(Field(object, kMapOffset), a.Retain(field.map));
    a.jne(next);
    if (field.out_of_line()) a.mov(a.Out(), Field(object, ObjectLayout::kProperties));
    a.mov(a.Out(), Field(field.out_of_line() ? a.Out() : object, field.offset()));
    a.jmp(done);
    a.bind(next);
  }
  a.bind(other);
}

void EmitMemoryAccess(Emitter& a) {
  switch (a.instruction().opcode) {
    case Opcode::kAllocate:
      EmitAllocate(a);
      break;
    case Opcode::kLoadField:
      EmitLoadField(a);
      break;
    case Opcode::kStoreField:
      StoreWithBarrier(
          a, a.FieldOf(a.Input(0), a.source().payload.offset, a.IsDoubleInput(1) ? 8 : 4), 1);
      break;
    case Opcode::kLoadPolymorphic:
      EmitLoadPolymorphic(a);
      break;
    case Opcode::kLoadElement:
      EmitLoadElement(a);
      break;
    case Opcode::kStoreElement:
      EmitStoreElement(a);
      break;
    case Opcode::kLoadUnaligned:
      EmitLoadUnaligned(a);
      break;
    case Opcode::kStoreUnaligned:
      EmitStoreUnaligned(a);
      break;
    case Opcode::kGrowElements:
      EmitGrowElements(a);
      break;
    case Opcode::kTransitionElements:
      EmitTransitionElements(a);
      break;
    case Opcode::kStringAdd:
      EmitStringAdd(a);
      break;
    case Opcode::kCharCodeAt:
      EmitCharCodeAt(a);
      break;
    default:
      EmitFromCharCode(a);
  }
}

}  // namespace crankcase::jit::ia32
