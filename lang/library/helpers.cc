#include "lang/library/helpers.h"

#include <algorithm>
#include <array>

#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"

namespace crankcase::lang {

void ThrowBadReceiver(Realm& realm, const BuiltinCall& call) {
  ThrowTypeError(realm,
                 QualifiedName(call.id) + " called on " + DescribeValue(realm, call.receiver));
}

Value RequireReceiver(Realm& realm, const BuiltinCall& call, ObjectClass kind) {
  if (!HasClass(realm, call.receiver, kind)) ThrowBadReceiver(realm, call);
  return call.receiver;
}

Value RequireObject(Realm& realm, Value value) {
  if (!value.IsObject()) ThrowTypeError(realm, DescribeValue(realm, value) + " is not an object");
  return value;
}

Value RequireObjectOrNull(Realm& realm, Value value) {
  return value.IsNull() ? value : RequireObject(realm, value);
}

void RequireNew(Realm& realm, const BuiltinCall& call) {
  if (!call.is_construct()) {
    ThrowTypeError(realm, "Constructor " + QualifiedName(call.id) + " requires 'new'");
  }
}

Value GetPrimitiveReceiver(Realm& realm, const BuiltinCall& call, Type type) {
  Value value = call.receiver;
  if (HasClass(realm, value, ObjectClass::kWrapper)) value = realm.InternalSlot(value, 0);
  if (value.type() != type) ThrowBadReceiver(realm, call);
  return value;
}

Value GetInstancePrototype(Realm& realm, const BuiltinCall& call) {
  // The `prototype` of a built-in constructor is read-only.
  const bool is_direct = IsBuiltin(realm, call.new_target, call.id);
  return is_direct ? realm.GetBuiltin(PrototypeFor(call.id))
                   : GetPrototypeFromConstructor(realm, call.new_target, PrototypeFor(call.id));
}

Value WrapIfConstructing(Realm& realm, const BuiltinCall& call, Value primitive) {
  if (!call.is_construct()) return primitive;
  const Value wrapper = realm.NewObject(ObjectClass::kWrapper, GetInstancePrototype(realm, call));
  realm.SetInternalSlot(wrapper, 0, primitive);
  return wrapper;
}

uint64_t ToRelativeIndex(Realm& realm, Value position, uint64_t length, uint64_t fallback) {
  if (position.IsUndefined()) return fallback;
  const double index = ToInteger(realm, position);
  const auto end = static_cast<double>(length);
  return static_cast<uint64_t>(std::clamp(index < 0 ? end + index : index, 0.0, end));
}

IndexRange ToIndexRange(Realm& realm, const BuiltinCall& call, size_t first_argument,
                        uint64_t length) {
  const uint64_t first = ToRelativeIndex(realm, call.argument(first_argument), length, 0);
  const uint64_t end = ToRelativeIndex(realm, call.argument(first_argument + 1), length, length);
  return {.first = first, .end = std::max(first, end)};
}

std::optional<uint64_t> ToElementIndex(Realm& realm, Value position, uint64_t length) {
  const auto end = static_cast<double>(length);
  double index = ToInteger(realm, position);
  if (index < 0) index += end;
  if (index < 0 || index >= end) return std::nullopt;
  return static_cast<uint64_t>(index);
}

Value GetSpecies(Realm& realm, Value constructor) {
  // The library's own getters return their receiver, which saves the call.
  const std::optional<FoundProperty> found = FindProperty(realm, constructor, symbols::kSpecies);
  if (found && !found->is_proxy && found->property.is_accessor() &&
      (IsBuiltin(realm, found->property.getter(), Builtin::kArraySpecies) ||
       IsBuiltin(realm, found->property.getter(), Builtin::kTypedArraySpecies))) {
    return constructor;
  }
  return GetProperty(realm, constructor, symbols::kSpecies);
}

Value GetSpeciesConstructor(Realm& realm, Value object, Builtin fallback) {
  const Value constructor = GetProperty(realm, object, names::kConstructor);
  if (constructor.IsUndefined()) return realm.GetBuiltin(fallback);
  const Value species = GetSpecies(realm, RequireObject(realm, constructor));
  if (species.IsNullish()) return realm.GetBuiltin(fallback);
  if (!IsConstructor(realm, species)) {
    ThrowTypeError(realm, "object.constructor[Symbol.species] is not a constructor");
  }
  return species;
}

uint64_t ToStoredInteger(Value value) {
  CheckIntact(value.IsNumber() && value.number() >= 0 && value.number() <= kMaxSafeInteger);
  return static_cast<uint64_t>(value.number());
}

Value GetInternalElement(Realm& realm, Value array, uint32_t index) {
  if (const std::optional<Value> element = realm.TryGetElement(array, index)) return *element;
  return realm.GetOwn(array, PropertyKey::Index(index)).value_or(Property()).value;
}

Value NewBoundFunction(Realm& realm, Value prototype, Value target, Value receiver,
                       std::span<const Value> arguments) {
  const Value bound = realm.NewObject(ObjectClass::kBoundFunction, prototype);
  realm.SetInternalSlot(bound, kBoundTargetSlot, target);
  realm.SetInternalSlot(bound, kBoundReceiverSlot, receiver);
  realm.SetInternalSlot(bound, kBoundArgumentsSlot, NewArray(realm, arguments));
  return bound;
}

Value NewPair(Realm& realm, Value first, Value second) {
  return NewArray(realm, std::array{first, second});
}

}  // namespace crankcase::lang
