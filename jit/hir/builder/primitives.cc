#include "jit/hir/builder/primitives.h"

#include <algorithm>

namespace crankcase::jit::hir {
namespace {

using enum Representation;

Instruction* AddCheck(Emitter& emitter, Opcode opcode, Representation representation, Type type,
                      std::initializer_list<Instruction*> inputs, DeoptReason reason,
                      Payload payload = {}, Flags flags = {}) {
  Instruction* check = emitter.Emit(opcode, representation, type, inputs, payload, flags);
  check->reason = reason;
  return check;
}

MapList ListOf(Emitter& emitter, std::span<const Map* const> maps) {
  std::vector<uint32_t> words;
  for (const Map* map : maps) words.push_back(map->tagged().bits());
  std::ranges::sort(words);
  return emitter.graph().NewList(words);
}

Type TypeOf(std::span<const Map* const> maps) {
  Type type;
  for (const Map* map : maps) type |= hir::TypeOf(map->type());
  return type;
}

bool IsTaggedConstant(const Instruction& value) {
  return value.Is(Opcode::kConstant) && value.representation == kTagged;
}

}  // namespace

Instruction* ToInt32(Emitter& emitter, Instruction* value, MinusZero zero) {
  if (value->representation == kInt32 || value->type == kSmiType) {
    return TruncateToInt32(emitter, value);
  }
  Flags flags;
  flags.Set(Flag::kCheckMinusZero, zero == MinusZero::kCheck);
  return AddCheck(emitter, Opcode::kToInt32, kInt32, kNumberType, {value}, DeoptReason::kNotInt32,
                  {}, flags);
}

Instruction* TruncateToInt32(Emitter& emitter, Instruction* value) {
  if (value->representation == kInt32) return value;
  return AddCheck(emitter, Opcode::kTruncateToInt32, kInt32,
                  value->type == kSmiType ? kSmiType : kNumberType, {value},
                  DeoptReason::kNotNumber);
}

Instruction* ToDouble(Emitter& emitter, Instruction* value, bool oddballs) {
  if (value->representation == kDouble) return value;
  if (value->IsInt32Constant()) return emitter.graph().DoubleConstant(value->int32_value());
  Flags flags;
  flags.Set(Flag::kOddballs, oddballs && !value->type.Within(kNumberType));
  return AddCheck(emitter, Opcode::kToDouble, kDouble, kNumberType, {value},
                  DeoptReason::kNotNumber, {}, flags);
}

Instruction* ToSmi(Emitter& emitter, Instruction* value) {
  if (value->type == kSmiType) return value;
  // A phi of numbers is likely to end up untagged.
  if (value->representation == kTagged && !value->Is(Opcode::kPhi)) {
    return CheckType(emitter, value, kSmiType, DeoptReason::kNotSmi);
  }
  return AddCheck(emitter, Opcode::kToSmi, kTagged, kSmiType, {ToInt32(emitter, value)},
                  DeoptReason::kNotSmi);
}

Instruction* AddUnsigned(Emitter& emitter, Instruction* producer) {
  const bool fits = emitter.MaySpeculate() && !emitter.Failed(DeoptReason::kUint32Overflow);
  producer->flags.Add(fits ? Flag::kCheckOverflow : Flag::kUint32);
  emitter.Add(producer);
  return fits ? producer : ToDouble(emitter, producer, false);
}

Instruction* HasType(Emitter& emitter, Instruction* value, Type type) {
  if (value->type.Within(type)) return emitter.graph().BooleanConstant(true);
  if (!value->type.Intersects(type)) return emitter.graph().BooleanConstant(false);
  return emitter.Emit(Opcode::kHasType, kTagged, kBooleanType, {value}, {.bits = type.bits()});
}

Instruction* HasMap(Emitter& emitter, Instruction* value, std::span<const Map* const> maps) {
  if (!IsObjectType(maps[0]->type())) return HasType(emitter, value, TypeOf(maps));
  return emitter.Emit(Opcode::kHasMap, kTagged, kBooleanType, {value},
                      {.list = ListOf(emitter, maps)});
}

Instruction* Identical(Emitter& emitter, Instruction* left, Instruction* right) {
  if (IsTaggedConstant(*left) && IsTaggedConstant(*right)) {
    return emitter.graph().BooleanConstant(left == right);
  }
  return emitter.Emit(Opcode::kIdentical, kTagged, kBooleanType, {left, right});
}

Instruction* Compare(Emitter& emitter, Condition condition, Instruction* left, Instruction* right) {
  Opcode opcode = Opcode::kCompareStrings;
  if (left->representation == kInt32) opcode = Opcode::kCompareInt32;
  if (left->representation == kDouble) opcode = Opcode::kCompareDouble;
  return emitter.Emit(opcode, kTagged, kBooleanType, {left, right},
                      {.kind = static_cast<uint8_t>(condition)});
}

Instruction* IsWithin(Emitter& emitter, Instruction* index, Instruction* length) {
  Instruction* test = Compare(emitter, Condition::kLess, index, length);
  test->flags.Add(Flag::kUint32);
  return test;
}

Instruction* Not(Emitter& emitter, Instruction* boolean) {
  return emitter.Emit(Opcode::kNot, kTagged, kBooleanType, {boolean});
}

Instruction* ToBoolean(Emitter& emitter, Instruction* value) {
  if (value->type == kBooleanType) return value;
  return emitter.Emit(Opcode::kToBoolean, kTagged, kBooleanType, {value});
}

void Check(Emitter& emitter, Instruction* condition, DeoptReason reason) {
  if (condition == emitter.graph().BooleanConstant(true)) return;
  AddCheck(emitter, Opcode::kCheck, kNone, {}, {condition}, reason);
}

Instruction* CheckType(Emitter& emitter, Instruction* value, Type type, DeoptReason reason) {
  if (value->type.Within(type) && value->representation == kTagged) return value;
  // A check that always fails still gives a value of the type, for the code that it cuts off.
  const Type result = value->type.Intersects(type) ? value->type & type : type;
  return AddCheck(emitter, Opcode::kCheckType, kTagged, result, {value}, reason,
                  {.bits = type.bits()});
}

Instruction* CheckMaps(Emitter& emitter, Instruction* value, std::span<const Map* const> maps) {
  if (!IsObjectType(maps[0]->type())) {
    return CheckType(emitter, value, TypeOf(maps), DeoptReason::kWrongMap);
  }
  if (IsTaggedConstant(*value)) {
    const Map& map = emitter.heap().MapOf(Tagged::FromBits(value->word()));
    if (std::ranges::contains(maps, &map) &&
        emitter.Assume({DependencyKind::kStableMap, map.tagged()})) {
      return value;
    }
  }
  return AddCheck(emitter, Opcode::kCheckMaps, kTagged, TypeOf(maps), {value},
                  DeoptReason::kWrongMap, {.list = ListOf(emitter, maps)});
}

Instruction* CheckBounds(Emitter& emitter, Instruction* index, Instruction* length) {
  return AddCheck(emitter, Opcode::kBoundsCheck, kInt32, kSmiType, {index, length},
                  DeoptReason::kOutOfBounds);
}

Instruction* GuardType(Emitter& emitter, Instruction* value, Type type) {
  if (value->type.Within(type)) return value;
  return emitter.Emit(Opcode::kGuard, kTagged, type, {value},
                      {.kind = static_cast<uint8_t>(Pin::kType)});
}

Instruction* GuardMaps(Emitter& emitter, Instruction* value, std::span<const Map* const> maps) {
  if (!IsObjectType(maps[0]->type())) return GuardType(emitter, value, TypeOf(maps));
  return emitter.Emit(Opcode::kGuard, kTagged, TypeOf(maps), {value},
                      {.list = ListOf(emitter, maps)});
}

Instruction* GuardIndex(Emitter& emitter, Instruction* index) {
  return emitter.Emit(Opcode::kGuard, kInt32, kSmiType, {index});
}

Instruction* Load(Emitter& emitter, Instruction* object, Field field) {
  if (field.field_class == Effect::kImmutable && IsTaggedConstant(*object) &&
      !object->type.Intersects(kOddballType)) {
    return emitter.Constant(emitter.heap().Load(Tagged::FromBits(object->word()), field.offset));
  }
  return emitter.Emit(Opcode::kLoadField, field.representation, field.type, {object},
                      {.kind = static_cast<uint8_t>(field.field_class), .offset = field.offset});
}

void Store(Emitter& emitter, Instruction* object, Field field, Instruction* value) {
  Flags flags;
  flags.Set(Flag::kNoBarrier,
            field.field_class == Effect::kGlobals ||
                (IsTaggedConstant(*value) && !IsMovable(Tagged::FromBits(value->word()))));
  emitter.Emit(Opcode::kStoreField, kNone, {}, {object, value},
               {.kind = static_cast<uint8_t>(field.field_class), .offset = field.offset}, flags);
}

Instruction* Allocate(Emitter& emitter, Type type, Values words, Values doubles) {
  std::vector<Instruction*> inputs(words.begin(), words.end());
  inputs.append_range(doubles);
  Instruction* allocation = emitter.New(Opcode::kAllocate, kTagged, type, inputs);
  allocation->payload.bits = words.size();
  return emitter.Add(allocation);
}

Instruction* AllocateFixedArray(Emitter& emitter, Values words, Tagged map) {
  if (words.empty()) return emitter.Constant(roots::kEmptyFixedArray);
  std::vector<Instruction*> all = {emitter.Constant(map),
                                   emitter.graph().SmiConstant(static_cast<int32_t>(words.size()))};
  if (map == roots::kDoubleArrayMap) return Allocate(emitter, kInternalType, all, words);
  all.append_range(words);
  return Allocate(emitter, kInternalType, all);
}

Instruction* AllocateObject(Emitter& emitter, const Map& map, Instruction* elements,
                            std::initializer_list<Instruction*> rest) {
  Instruction* empty = emitter.Constant(roots::kEmptyFixedArray);
  std::vector<Instruction*> words = {emitter.Constant(map.tagged()), empty,
                                     elements != nullptr ? elements : empty};
  words.insert(words.end(), rest);
  words.resize(map.instance_size() / kWordSize, emitter.graph().UndefinedConstant());
  return Allocate(emitter, hir::TypeOf(map.type()), words);
}

}  // namespace crankcase::jit::hir
