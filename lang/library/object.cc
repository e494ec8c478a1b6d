// `Object` and its static methods.
#include "lang/library/object.h"

#include <array>
#include <utility>
#include <vector>

#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/library/unsupported.h"
#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/descriptors.h"
#include "lang/operations/errors.h"
#include "lang/operations/iterators.h"
#include "lang/operations/operators.h"
#include "lang/operations/properties.h"

namespace crankcase::lang {
namespace {

enum class Integrity : uint8_t { kSealed, kFrozen };

Value DefineProperties(Realm& realm, Value object, Value properties) {
  properties = ToObject(realm, properties);
  std::vector<std::pair<PropertyKey, Descriptor>> definitions;
  for (const PropertyKey key : OwnKeys(realm, properties)) {
    if (!IsEnumerable(realm, properties, key)) continue;
    definitions.emplace_back(key, ToDescriptor(realm, GetProperty(realm, properties, key)));
  }
  for (const auto& [key, descriptor] : definitions) DefineOrThrow(realm, object, key, descriptor);
  return object;
}

Value ListOwnKeys(Realm& realm, Value value, bool lists_symbols) {
  std::vector<PropertyKey> keys = OwnKeys(realm, ToObject(realm, value));
  std::erase_if(keys, [&](PropertyKey key) { return key.is_symbol() != lists_symbols; });
  return KeysToArray(realm, keys);
}

Value ListValues(Realm& realm, Value value, bool with_keys) {
  const Value object = ToObject(realm, value);
  const Value list = NewArray(realm);
  for (const PropertyKey key : OwnKeys(realm, object)) {
    const HandleScope scope(realm);
    if (key.is_symbol() || !IsEnumerable(realm, object, key)) continue;
    const Value element = GetProperty(realm, object, key);
    AppendElement(realm, list,
                  with_keys ? NewPair(realm, KeyToValue(realm, key), element) : element);
  }
  return list;
}

void PreventExtensionsOrThrow(Realm& realm, Value object) {
  if (!PreventExtensions(realm, object)) {
    ThrowTypeError(realm, "Cannot prevent extensions of " + DescribeValue(realm, object));
  }
}

Value SetIntegrity(Realm& realm, Value object, Integrity level) {
  if (!object.IsObject()) return object;
  PreventExtensionsOrThrow(realm, object);
  for (const PropertyKey key : OwnKeys(realm, object)) {
    const HandleScope scope(realm);
    Descriptor descriptor{.configurable = false};
    if (level == Integrity::kFrozen) {
      const std::optional<Property> property = GetOwnProperty(realm, object, key);
      if (!property) continue;
      if (!property->is_accessor()) descriptor.writable = false;
    }
    DefineOrThrow(realm, object, key, descriptor);
  }
  return object;
}

Value HasIntegrity(Realm& realm, Value object, Integrity level) {
  if (!object.IsObject()) return Value::Boolean(true);
  if (IsExtensible(realm, object)) return Value::Boolean(false);
  const Attributes forbidden = level == Integrity::kFrozen ? kHiddenData : kConfigurable;
  for (const PropertyKey key : OwnKeys(realm, object)) {
    const HandleScope scope(realm);
    const std::optional<Property> property = GetOwnProperty(realm, object, key);
    if (property && (property->attributes & forbidden) != 0) return Value::Boolean(false);
  }
  return Value::Boolean(true);
}

}  // namespace

bool IsEnumerable(Realm& realm, Value object, PropertyKey key) {
  const HandleScope scope(realm);
  const std::optional<Property> property = GetOwnProperty(realm, object, key);
  return property && property->enumerable();
}

std::vector<PropertyKey> GetEnumerableKeys(Realm& realm, Value object) {
  std::vector<PropertyKey> keys;
  for (const PropertyKey key : OwnKeys(realm, object)) {
    if (!key.is_symbol() && IsEnumerable(realm, object, key)) keys.push_back(key);
  }
  return keys;
}

Value KeysToArray(Realm& realm, const std::vector<PropertyKey>& keys) {
  const Value list = NewArray(realm);
  for (const PropertyKey key : keys) {
    const HandleScope scope(realm);
    AppendElement(realm, list, KeyToValue(realm, key));
  }
  return list;
}

void SetPrototypeOrThrow(Realm& realm, Value object, Value prototype) {
  if (object.IsObject() && !SetPrototypeOf(realm, object, prototype)) {
    ThrowTypeError(realm, "Cannot set the prototype of " + DescribeValue(realm, object));
  }
}

void GroupElements(Realm& realm, const BuiltinCall& call,
                   const std::function<void(Value, Value)>& add) {
  RequireCallable(realm, call.argument(1));
  uint64_t index = 0;
  ForEachValue(realm, GetIterator(realm, call.argument(0)), [&](Value element) {
    add(Call(realm, call.argument(1), {}, std::array{element, IntegerToValue(index++)}), element);
  });
}

Value RunObject(Realm& realm, const BuiltinCall& call) {
  if (call.is_construct() && !IsBuiltin(realm, call.new_target, Builtin::kObject)) {
    return realm.NewObject(ObjectClass::kPlain, GetInstancePrototype(realm, call));
  }
  return call.argument(0).IsNullish() ? NewPlainObject(realm) : ToObject(realm, call.argument(0));
}

Value RunObjectAssign(Realm& realm, const BuiltinCall& call) {
  const Value target = ToObject(realm, call.argument(0));
  for (const Value argument : GetRestArguments(call, 1)) {
    if (argument.IsNullish()) continue;
    const HandleScope source_scope(realm);
    const Value source = ToObject(realm, argument);
    for (const PropertyKey key : OwnKeys(realm, source)) {
      const HandleScope scope(realm);
      if (!IsEnumerable(realm, source, key)) continue;
      SetProperty(realm, target, key, GetProperty(realm, source, key), /*strict=*/true);
    }
  }
  return target;
}

Value RunObjectCreate(Realm& realm, const BuiltinCall& call) {
  const Value object =
      realm.NewObject(ObjectClass::kPlain, RequireObjectOrNull(realm, call.argument(0)));
  const Value properties = call.argument(1);
  return properties.IsUndefined() ? object : DefineProperties(realm, object, properties);
}

Value RunObjectDefineProperty(Realm& realm, const BuiltinCall& call) {
  const Value object = RequireObject(realm, call.argument(0));
  const PropertyKey key = ToPropertyKey(realm, call.argument(1));
  DefineOrThrow(realm, object, key, ToDescriptor(realm, call.argument(2)));
  return object;
}

Value RunObjectDefineProperties(Realm& realm, const BuiltinCall& call) {
  return DefineProperties(realm, RequireObject(realm, call.argument(0)), call.argument(1));
}

Value RunObjectGetOwnPropertyDescriptor(Realm& realm, const BuiltinCall& call) {
  const Value object = ToObject(realm, call.argument(0));
  const PropertyKey key = ToPropertyKey(realm, call.argument(1));
  return ReflectProperty(realm, GetOwnProperty(realm, object, key));
}

Value RunObjectGetOwnPropertyDescriptors(Realm& realm, const BuiltinCall& call) {
  const Value object = ToObject(realm, call.argument(0));
  const Value result = NewPlainObject(realm);
  for (const PropertyKey key : OwnKeys(realm, object)) {
    const HandleScope scope(realm);
    const Value descriptor = ReflectProperty(realm, GetOwnProperty(realm, object, key));
    if (descriptor.IsObject()) realm.PutOwn(result, key, Property::Data(descriptor));
  }
  return result;
}

Value RunObjectGetOwnPropertyNames(Realm& realm, const BuiltinCall& call) {
  return ListOwnKeys(realm, call.argument(0), /*lists_symbols=*/false);
}

Value RunObjectGetOwnPropertySymbols(Realm& realm, const BuiltinCall& call) {
  return ListOwnKeys(realm, call.argument(0), /*lists_symbols=*/true);
}

Value RunObjectGetPrototypeOf(Realm& realm, const BuiltinCall& call) {
  return GetPrototypeOf(realm, ToObject(realm, call.argument(0)));
}

Value RunObjectSetPrototypeOf(Realm& realm, const BuiltinCall& call) {
  const Value object = call.argument(0);
  if (object.IsNullish()) RequireObject(realm, object);
  SetPrototypeOrThrow(realm, object, RequireObjectOrNull(realm, call.argument(1)));
  return object;
}

Value RunObjectKeys(Realm& realm, const BuiltinCall& call) {
  return KeysToArray(realm, GetEnumerableKeys(realm, ToObject(realm, call.argument(0))));
}

Value RunObjectValues(Realm& realm, const BuiltinCall& call) {
  return ListValues(realm, call.argument(0), /*with_keys=*/false);
}

Value RunObjectEntries(Realm& realm, const BuiltinCall& call) {
  return ListValues(realm, call.argument(0), /*with_keys=*/true);
}

Value RunObjectFromEntries(Realm& realm, const BuiltinCall& call) {
  const Value result = NewPlainObject(realm);
  ForEachValue(realm, GetIterator(realm, call.argument(0)), [&](Value entry) {
    const Value key = GetProperty(realm, RequireObject(realm, entry), PropertyKey::Index(0));
    const Value value = GetProperty(realm, entry, PropertyKey::Index(1));
    realm.PutOwn(result, ToPropertyKey(realm, key), Property::Data(value));
  });
  return result;
}

Value RunObjectGroupBy(Realm& realm, const BuiltinCall& call) {
  const Value groups = realm.NewObject(ObjectClass::kPlain, Value::Null());
  GroupElements(realm, call, [&](Value key_value, Value element) {
    const PropertyKey key = ToPropertyKey(realm, key_value);
    if (const std::optional<Property> group = realm.GetOwn(groups, key)) {
      AppendElement(realm, group->value, element);
    } else {
      realm.PutOwn(groups, key, Property::Data(NewArray(realm, {&element, 1})));
    }
  });
  return groups;
}

Value RunObjectHasOwn(Realm& realm, const BuiltinCall& call) {
  const Value object = ToObject(realm, call.argument(0));
  const PropertyKey key = ToPropertyKey(realm, call.argument(1));
  return Value::Boolean(GetOwnProperty(realm, object, key).has_value());
}

Value RunObjectIs(Realm& realm, const BuiltinCall& call) {
  return Value::Boolean(SameValue(realm, call.argument(0), call.argument(1)));
}

Value RunObjectPreventExtensions(Realm& realm, const BuiltinCall& call) {
  if (call.argument(0).IsObject()) PreventExtensionsOrThrow(realm, call.argument(0));
  return call.argument(0);
}

Value RunObjectSeal(Realm& realm, const BuiltinCall& call) {
  return SetIntegrity(realm, call.argument(0), Integrity::kSealed);
}

Value RunObjectFreeze(Realm& realm, const BuiltinCall& call) {
  return SetIntegrity(realm, call.argument(0), Integrity::kFrozen);
}

Value RunObjectIsExtensible(Realm& realm, const BuiltinCall& call) {
  return Value::Boolean(call.argument(0).IsObject() && IsExtensible(realm, call.argument(0)));
}

Value RunObjectIsSealed(Realm& realm, const BuiltinCall& call) {
  return HasIntegrity(realm, call.argument(0), Integrity::kSealed);
}

Value RunObjectIsFrozen(Realm& realm, const BuiltinCall& call) {
  return HasIntegrity(realm, call.argument(0), Integrity::kFrozen);
}

}  // namespace crankcase::lang
