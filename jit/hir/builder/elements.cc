#include "jit/hir/builder/elements.h"

#include <bit>

#include "jit/hir/builder/primitives.h"

namespace crankcase::jit::hir {
namespace {

ElementType TypeFor(ElementsKind kind) {
  if (IsFastKind(kind)) return IsDoubleKind(kind) ? ElementType::kDouble : ElementType::kTagged;
  return static_cast<ElementType>(static_cast<int>(ElementType::kInt8) + static_cast<int>(kind) -
                                  static_cast<int>(ElementsKind::kInt8));
}

Payload PayloadFor(ElementsKind kind) {
  return {.kind = static_cast<uint8_t>(TypeFor(kind)), .offset = FixedArrayLayout::kData};
}

// A typed array may begin anywhere in its buffer.
Instruction* IndexInStore(Emitter& emitter, Instruction* object, const ElementsShape& shape,
                          Instruction* index) {
  if (!IsTypedKind(shape.kind)) return index;
  Instruction* start =
      Load(emitter, object, LengthField(Effect::kImmutable, TypedArrayLayout::kStart));
  if (start == emitter.graph().Int32Constant(0)) return index;
  return emitter.Emit(Opcode::kAdd, Representation::kInt32, kNumberType, {index, start});
}

// The LoadElement is not yet in the graph.
Instruction* NewLoad(Emitter& emitter, Instruction* object, const ElementsShape& shape,
                     Instruction* index) {
  const ElementType type = TypeFor(shape.kind);
  Instruction* operands[] = {LoadElements(emitter, object, shape),
                             IndexInStore(emitter, object, shape, index)};
  Instruction* load =
      emitter.New(Opcode::kLoadElement, RepresentationOf(type), kNumberType, operands);
  load->payload = PayloadFor(shape.kind);
  if (type >= ElementType::kInt8 && type <= ElementType::kUint16) load->type = kSmiType;
  if (type != ElementType::kTagged) return load;
  load->type = IsSmiKind(shape.kind) ? kSmiType : kValueType;
  if (IsHoleyKind(shape.kind)) load->type |= kHoleType;
  PLANT_FAULT(emitter.faults(), kHoleySmiLoadTypedSmi) {
    if (IsSmiKind(shape.kind)) load->type = kSmiType;
  };
  return load;
}

Instruction* ReplaceHole(Emitter& emitter, Instruction* element, const ElementsShape& shape) {
  return Select(
      emitter, IsHole(emitter, element),
      [&] {
        return AssumeHolesAreUndefined(emitter, shape) ? emitter.graph().UndefinedConstant()
                                                       : emitter.Generic();
      },
      [&] { return GuardNotHole(emitter, element); });
}

}  // namespace

Instruction* LoadElements(Emitter& emitter, Instruction* object, const ElementsShape& shape) {
  Field field = kElementsField;
  if (IsTypedKind(shape.kind)) field.field_class = Effect::kImmutable;
  return Load(emitter, object, field);
}

Instruction* LoadLength(Emitter& emitter, Instruction* object, const ElementsShape& shape) {
  if (shape.is_string()) return Load(emitter, object, kStringLengthField);
  if (shape.is_array()) return Load(emitter, object, kArrayLengthField);
  if (IsTypedKind(shape.kind)) return Load(emitter, object, kTypedLengthField);
  return Load(emitter, LoadElements(emitter, object, shape), kCapacityField);
}

bool AssumeHolesAreUndefined(Emitter& emitter, const ElementsShape& shape) {
  return shape.has_initial_prototype && emitter.Assume({DependencyKind::kNoPrototypeElements});
}

Instruction* IsHole(Emitter& emitter, Instruction* element) {
  if (element->representation != Representation::kDouble)
    return HasType(emitter, element, kHoleType);
  return emitter.Emit(Opcode::kIsHole, Representation::kTagged, kBooleanType, {element});
}

Instruction* GuardNotHole(Emitter& emitter, Instruction* element) {
  return GuardType(emitter, element, element->type - kHoleType);
}

Instruction* LoadElementOrHole(Emitter& emitter, Instruction* object, const ElementsShape& shape,
                               Instruction* index) {
  return emitter.Add(NewLoad(emitter, object, shape, index));
}

Instruction* LoadElement(Emitter& emitter, Instruction* object, const ElementsShape& shape,
                         Instruction* index, bool expects_holes) {
  if (shape.is_string()) return FromCharCode(emitter, LoadCharCode(emitter, object, index));
  Instruction* load = NewLoad(emitter, object, shape, index);
  if (shape.kind == ElementsKind::kUint32) return AddUnsigned(emitter, load);
  if (!IsHoleyKind(shape.kind)) return emitter.Add(load);
  const bool is_double = IsDoubleKind(shape.kind);
  load->flags.Set(Flag::kCheckHole, is_double && !expects_holes);
  emitter.Add(load);
  if (expects_holes) return ReplaceHole(emitter, load, shape);
  return is_double ? load : CheckType(emitter, load, load->type - kHoleType, DeoptReason::kHole);
}

Instruction* ToElement(Emitter& emitter, Instruction* value, ElementsKind kind) {
  if (IsSmiKind(kind)) return ToSmi(emitter, value);
  if (IsFastKind(kind) && !IsDoubleKind(kind)) return value;
  if (RepresentationOf(TypeFor(kind)) == Representation::kDouble) {
    return ToDouble(emitter, value, IsTypedKind(kind));
  }
  if (kind != ElementsKind::kUint8Clamped) return TruncateToInt32(emitter, value);
  if (value->representation != Representation::kInt32) value = ToDouble(emitter, value, true);
  return emitter.Emit(Opcode::kClamp, Representation::kInt32, kSmiType, {value});
}

Instruction* HoleFor(Emitter& emitter, ElementsKind kind) {
  return IsDoubleKind(kind) ? emitter.graph().DoubleConstant(std::bit_cast<double>(kHoleNanBits))
                            : emitter.Constant(roots::kHole);
}

void StoreElement(Emitter& emitter, Instruction* object, const ElementsShape& shape,
                  Instruction* index, Instruction* value, Instruction* elements) {
  if (elements == nullptr) elements = LoadElements(emitter, object, shape);
  emitter.Emit(Opcode::kStoreElement, Representation::kNone, {},
               {elements, IndexInStore(emitter, object, shape, index), value},
               PayloadFor(shape.kind));
}

Instruction* LoadCharCode(Emitter& emitter, Instruction* string, Instruction* index) {
  return emitter.Emit(Opcode::kCharCodeAt, Representation::kInt32, kSmiType, {string, index});
}

Instruction* FromCharCode(Emitter& emitter, Instruction* code) {
  return emitter.Emit(Opcode::kFromCharCode, Representation::kTagged, kStringType, {code});
}

}  // namespace crankcase::jit::hir
