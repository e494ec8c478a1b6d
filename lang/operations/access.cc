#include "lang/operations/access.h"

#include <string>

#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/exotic.h"
#include "lang/operations/operators.h"
#include "lang/operations/properties.h"
#include "lang/operations/proxy.h"

namespace crankcase::lang {
namespace {

enum class Access : uint8_t { kRead, kWrite };

[[noreturn]] void ThrowNullish(Realm& realm, Value base, Access access) {
  ThrowTypeError(realm, (access == Access::kRead ? "Cannot read properties of "
                                                 : "Cannot set properties of ") +
                            DescribeValue(realm, base));
}

[[noreturn]] void ThrowNotDefined(Realm& realm, PropertyKey name) {
  ThrowError(realm, Builtin::kReferenceError, DescribeKey(realm, name) + " is not defined");
}

bool EndsLookup(Realm& realm, ObjectClass kind, PropertyKey key) {
  return kind == ObjectClass::kTypedArray && IsNumericKey(realm, key);
}

std::optional<Value> TryGetElement(Realm& realm, Value base, PropertyKey key) {
  return key.is_index() && base.IsObject() ? realm.TryGetElement(base, key.index()) : std::nullopt;
}

// Like FindProperty, but for primitives too, with no wrapper made.
std::optional<FoundProperty> FindFromBase(Realm& realm, Value base, PropertyKey key) {
  if (base.IsObject()) return FindProperty(realm, base, key);
  if (base.IsString()) {
    if (const auto part = StringProperty(realm, base, key)) {
      return FoundProperty{.property = *part, .holder = base};
    }
  }
  auto found = FindProperty(realm, realm.GetBuiltin(WrapperPrototype(base)), key);
  if (found) ++found->depth;
  return found;
}

Value Read(Realm& realm, const Property& property, Value receiver) {
  if (!property.is_accessor()) return property.value;
  return property.getter().IsUndefined() ? Value() : Call(realm, property.getter(), receiver, {});
}

// Why a store is refused; empty if it is not.
using Refusal = std::string_view;

Refusal Overwrite(Realm& realm, Value object, PropertyKey key, Attributes attributes, Value value) {
  const ObjectClass kind = realm.ClassOf(object);
  if (kind == ObjectClass::kMappedArguments ||
      (kind == ObjectClass::kArray && key == names::kLength)) {
    return DefineOwnProperty(realm, object, key, {.value = value}) ? ""
                                                                   : "an element cannot be deleted";
  }
  realm.PutOwn(object, key, Property::Data(value, attributes));
  return {};
}

// The typed array that ends a lookup of `key` from `base`, which has found nothing.
std::optional<Value> FindTypedArray(Realm& realm, Value base, PropertyKey key) {
  Value object = base.IsObject() ? base : realm.GetBuiltin(WrapperPrototype(base));
  for (; object.IsObject(); object = NextPrototype(realm, object)) {
    if (EndsLookup(realm, realm.ClassOf(object), key)) return object;
  }
  return std::nullopt;
}

// The end of a store whose receiver is not where the lookup started.
Refusal DefineOnReceiver(Realm& realm, Value receiver, PropertyKey key, Value value) {
  const std::optional<Property> existing = GetOwnProperty(realm, receiver, key);
  if (existing && !existing->writable()) return "it is read-only";
  const Descriptor descriptor =
      existing ? Descriptor{.value = value} : Descriptor::Of(Property::Data(value));
  return DefineOwnProperty(realm, receiver, key, descriptor) ? "" : "the receiver refuses it";
}

Refusal TrySet(Realm& realm, Value base, PropertyKey key, Value value, Value receiver) {
  const bool is_direct =
      base.bits() == receiver.bits() || (base.IsObject() && SameValue(realm, base, receiver));
  if (is_direct && base.IsObject() && EndsLookup(realm, realm.ClassOf(base), key)) {
    SetTypedElement(realm, base, key, value);
    return {};
  }
  const std::optional<FoundProperty> found = FindFromBase(realm, base, key);
  if (found && found->is_proxy) {
    return proxy::Set(realm, found->holder, key, value, receiver) ? "" : "a proxy refuses it";
  }
  if (found && found->property.is_accessor()) {
    if (found->property.setter.IsUndefined()) return "it has only a getter";
    Call(realm, found->property.setter, receiver, {&value, 1});
    return {};
  }
  if (found && !found->property.writable()) return "it is read-only";
  if (!found && IsNumericKey(realm, key)) {
    // A typed array ignores a store to an element that it lacks.
    if (const std::optional<Value> array = FindTypedArray(realm, base, key)) {
      if (SameValue(realm, *array, receiver)) SetTypedElement(realm, *array, key, value);
      return {};
    }
  }
  if (!receiver.IsObject()) return "the receiver is a primitive";
  if (!is_direct) return DefineOnReceiver(realm, receiver, key, value);
  if (found && found->depth == 0) {
    return Overwrite(realm, base, key, found->property.attributes, value);
  }
  if (!CanAddProperty(realm, base, key)) return "the object is not extensible";
  realm.PutOwn(base, key, Property::Data(value));
  return {};
}

void SetOrThrow(Realm& realm, Value base, PropertyKey key, Value value, Value receiver,
                bool strict) {
  if (base.IsNullish()) ThrowNullish(realm, base, Access::kWrite);
  const Refusal refusal = TrySet(realm, base, key, value, receiver);
  if (strict && !refusal.empty()) {
    ThrowTypeError(realm, "Cannot assign to property '" + DescribeKey(realm, key) +
                              "': " + std::string(refusal));
  }
}

}  // namespace

std::optional<FoundProperty> FindProperty(Realm& realm, Value object, PropertyKey key) {
  for (int depth = 0; object.IsObject(); object = NextPrototype(realm, object), ++depth) {
    const ObjectClass kind = realm.ClassOf(object);
    if (IsProxy(kind)) return FoundProperty{.holder = object, .depth = depth, .is_proxy = true};
    if (const auto property = GetOwnProperty(realm, object, kind, key)) {
      return FoundProperty{.property = *property, .holder = object, .depth = depth};
    }
    if (EndsLookup(realm, kind, key)) break;
  }
  return std::nullopt;
}

bool HasProperty(Realm& realm, Value object, PropertyKey key) {
  if (TryGetElement(realm, object, key)) return true;
  const std::optional<FoundProperty> found = FindProperty(realm, object, key);
  return found && (!found->is_proxy || proxy::HasProperty(realm, found->holder, key));
}

Value GetProperty(Realm& realm, Value base, PropertyKey key) {
  return LoadSuper(realm, base, key, base);
}

Value LoadSuper(Realm& realm, Value base, PropertyKey key, Value receiver) {
  if (base.IsNullish()) ThrowNullish(realm, base, Access::kRead);
  return GetWithReceiver(realm, base, key, receiver);
}

Value GetWithReceiver(Realm& realm, Value object, PropertyKey key, Value receiver) {
  if (const std::optional<Value> element = TryGetElement(realm, object, key)) return *element;
  const std::optional<FoundProperty> found = FindFromBase(realm, object, key);
  if (!found) return {};
  if (found->is_proxy) return proxy::Get(realm, found->holder, key, receiver);
  return Read(realm, found->property, receiver);
}

Value GetMethod(Realm& realm, Value base, PropertyKey key) {
  const Value method = GetProperty(realm, base, key);
  if (method.IsNullish()) return {};
  RequireCallable(realm, method);
  return method;
}

void SetProperty(Realm& realm, Value base, PropertyKey key, Value value, bool strict) {
  SetOrThrow(realm, base, key, value, base, strict);
}

void StoreSuper(Realm& realm, Value base, PropertyKey key, Value value, Value receiver,
                bool strict) {
  SetOrThrow(realm, base, key, value, receiver, strict);
}

bool SetWithReceiver(Realm& realm, Value object, PropertyKey key, Value value, Value receiver) {
  return TrySet(realm, object, key, value, receiver).empty();
}

bool DeleteProperty(Realm& realm, Value base, PropertyKey key, bool strict) {
  if (DeleteOwnProperty(realm, ToObject(realm, base), key)) return true;
  if (strict) ThrowTypeError(realm, "Cannot delete property '" + DescribeKey(realm, key) + "'");
  return false;
}

uint64_t LengthOf(Realm& realm, Value object) {
  return ToLength(realm, GetProperty(realm, object, names::kLength));
}

Value LoadKeyed(Realm& realm, Value base, Value key) {
  if (base.IsNullish()) ThrowNullish(realm, base, Access::kRead);
  return GetProperty(realm, base, ToPropertyKey(realm, key));
}

void StoreKeyed(Realm& realm, Value base, Value key, Value value, bool strict) {
  if (base.IsNullish()) ThrowNullish(realm, base, Access::kWrite);
  SetProperty(realm, base, ToPropertyKey(realm, key), value, strict);
}

Value ToKey(Realm& realm, Value base, Value key) {
  if (!key.IsObject()) return key;
  if (base.IsNullish()) ThrowNullish(realm, base, Access::kRead);
  const Value primitive = ToPrimitive(realm, key, Hint::kString);
  return primitive.IsSymbol() ? primitive : ToString(realm, primitive);
}

Value LoadGlobal(Realm& realm, PropertyKey name, bool under_typeof) {
  const Value global = realm.GetBuiltin(Builtin::kGlobal);
  if (const auto found = FindProperty(realm, global, name)) {
    if (!found->is_proxy) return Read(realm, found->property, global);
    if (HasProperty(realm, global, name)) return GetProperty(realm, global, name);
  }
  if (!under_typeof) ThrowNotDefined(realm, name);
  return {};
}

void StoreGlobal(Realm& realm, PropertyKey name, Value value, bool strict) {
  const Value global = realm.GetBuiltin(Builtin::kGlobal);
  if (strict && !HasProperty(realm, global, name)) ThrowNotDefined(realm, name);
  SetProperty(realm, global, name, value, strict);
}

}  // namespace crankcase::lang
