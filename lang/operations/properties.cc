#include "lang/operations/properties.h"

#include <algorithm>

#include "lang/operations/access.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/exotic.h"
#include "lang/operations/operators.h"
#include "lang/operations/proxy.h"
#include "lang/text/numbers.h"

namespace crankcase::lang {
namespace {

bool Alters(Realm& realm, const std::optional<Value>& descriptor, Value current) {
  return descriptor && !SameValue(realm, *descriptor, current);
}

Property Merge(Property current, const Descriptor& descriptor) {
  const Attributes shared =
      (descriptor.enumerable.value_or(current.enumerable()) ? kEnumerable : 0) |
      (descriptor.configurable.value_or(current.configurable()) ? kConfigurable : 0);
  const bool accessor =
      descriptor.is_accessor() || (current.is_accessor() && !descriptor.is_data());
  if (accessor != current.is_accessor()) current = Property::Data(Value::Undefined(), 0);
  if (accessor) {
    return Property::Accessor(descriptor.getter.value_or(current.getter()),
                              descriptor.setter.value_or(current.setter), shared);
  }
  return Property::Data(
      descriptor.value.value_or(current.value),
      shared | (descriptor.writable.value_or(current.writable()) ? kWritable : 0));
}

bool DefineOrdinary(Realm& realm, Value object, PropertyKey key, const Descriptor& descriptor) {
  const std::optional<Property> current = GetOwnProperty(realm, object, key);
  if (current ? !IsCompatible(realm, *current, descriptor) : !CanAddProperty(realm, object, key)) {
    return false;
  }
  // Such a property cannot have changed, and may be one that is not stored.
  if (current && !current->configurable() && !current->writable()) return true;
  realm.PutOwn(object, key, Merge(current.value_or(Property::Data({}, 0)), descriptor));
  return true;
}

bool DefineArrayLength(Realm& realm, Value array, Descriptor descriptor) {
  if (descriptor.value) {
    // The language converts the value twice.
    const uint32_t length = ToUint32(ToNumber(realm, *descriptor.value));
    CheckArrayLength(realm, length == ToNumber(realm, *descriptor.value) ? length : -1.0);
    descriptor.value = Value::Number(length);
  }
  if (!IsCompatible(realm, *GetOwnProperty(realm, array, names::kLength), descriptor)) return false;
  if (!realm.IsLengthWritable(array)) return true;
  bool done = true;
  if (descriptor.value) {
    const auto length = static_cast<uint32_t>(descriptor.value->number());
    done = realm.SetArrayLength(array, length) == length;
  }
  if (descriptor.writable == false) realm.FreezeLength(array);
  return done;
}

bool DefineTypedElement(Realm& realm, Value array, PropertyKey key, const Descriptor& descriptor) {
  if (!HasTypedElement(realm.ViewOf(array), key) || descriptor.is_accessor() ||
      descriptor.configurable == false || descriptor.enumerable == false ||
      descriptor.writable == false) {
    return false;
  }
  if (descriptor.value) SetTypedElement(realm, array, key, *descriptor.value);
  return true;
}

bool DefineArgument(Realm& realm, Value arguments, PropertyKey key, const Descriptor& descriptor) {
  if (!DefineOrdinary(realm, arguments, key, descriptor)) return false;
  if (const auto parameter = MappedParameter(realm, arguments, key)) {
    if (descriptor.value)
      realm.SetContextSlot(parameter->context, parameter->index, *descriptor.value);
    if (descriptor.is_accessor() || descriptor.writable == false)
      UnmapParameter(realm, arguments, key);
  }
  return true;
}

bool WrapsString(Realm& realm, Value object) {
  return realm.ClassOf(object) == ObjectClass::kWrapper && realm.InternalSlot(object, 0).IsString();
}

}  // namespace

bool IsCompatible(Realm& realm, const Property& current, const Descriptor& descriptor) {
  if (current.configurable()) return true;
  if (descriptor.configurable == true) return false;
  if (descriptor.enumerable && *descriptor.enumerable != current.enumerable()) return false;
  if (current.is_accessor()) {
    return !descriptor.is_data() && !Alters(realm, descriptor.getter, current.getter()) &&
           !Alters(realm, descriptor.setter, current.setter);
  }
  if (descriptor.is_accessor()) return false;
  return current.writable() ||
         (descriptor.writable != true && !Alters(realm, descriptor.value, current.value));
}

Descriptor Descriptor::Of(const Property& property) {
  Descriptor result{.enumerable = property.enumerable(), .configurable = property.configurable()};
  if (property.is_accessor()) {
    result.getter = property.getter();
    result.setter = property.setter;
  } else {
    result.value = property.value;
    result.writable = property.writable();
  }
  return result;
}

std::optional<Property> GetOwnProperty(Realm& realm, Value object, ObjectClass kind,
                                       PropertyKey key) {
  switch (kind) {
    case ObjectClass::kArray:
      if (key != names::kLength) break;
      return Property::Data(Value::Number(realm.ArrayLength(object)),
                            realm.IsLengthWritable(object) ? kWritable : 0);
    case ObjectClass::kWrapper:
      if (!WrapsString(realm, object)) break;
      if (auto part = StringProperty(realm, realm.InternalSlot(object, 0), key)) return part;
      break;
    case ObjectClass::kTypedArray: {
      if (!key.is_index()) break;
      const TypedView view = realm.ViewOf(object);
      if (!HasTypedElement(view, key)) return std::nullopt;
      return Property::Data(LoadTypedElement(realm, view, key.index()));
    }
    case ObjectClass::kProxy:
    case ObjectClass::kCallableProxy:
      return proxy::GetOwnProperty(realm, object, key);
    case ObjectClass::kMappedArguments:
      if (const auto parameter = MappedParameter(realm, object, key)) {
        return Property::Data(realm.ContextSlot(parameter->context, parameter->index),
                              realm.GetOwn(object, key).value_or(Property()).attributes);
      }
      break;
    default:
      break;
  }
  return realm.GetOwn(object, key);
}

bool DefineOwnProperty(Realm& realm, Value object, PropertyKey key, const Descriptor& descriptor) {
  const ObjectClass kind = realm.ClassOf(object);
  if (kind == ObjectClass::kArray && key == names::kLength) {
    return DefineArrayLength(realm, object, descriptor);
  }
  if (kind == ObjectClass::kTypedArray && IsNumericKey(realm, key)) {
    return DefineTypedElement(realm, object, key, descriptor);
  }
  if (IsProxy(kind)) return proxy::DefineOwnProperty(realm, object, key, descriptor);
  if (kind == ObjectClass::kMappedArguments) return DefineArgument(realm, object, key, descriptor);
  return DefineOrdinary(realm, object, key, descriptor);
}

void DefineOrThrow(Realm& realm, Value object, PropertyKey key, const Descriptor& descriptor) {
  if (DefineOwnProperty(realm, object, key, descriptor)) return;
  const bool exists = !IsProxy(realm.ClassOf(object)) && GetOwnProperty(realm, object, key);
  ThrowTypeError(realm, (exists ? "Cannot redefine property: " : "Cannot define property: ") +
                            DescribeKey(realm, key));
}

void CreateDataProperty(Realm& realm, Value object, PropertyKey key, Value value) {
  const ObjectClass kind = realm.ClassOf(object);
  const bool is_ordinary =
      kind == ObjectClass::kPlain || (kind == ObjectClass::kArray && key.is_index());
  if (is_ordinary && CanAddProperty(realm, object, key) && !realm.GetOwn(object, key)) {
    realm.PutOwn(object, key, Property::Data(value));
  } else {
    DefineOrThrow(realm, object, key, Descriptor::Of(Property::Data(value)));
  }
}

bool DeleteOwnProperty(Realm& realm, Value object, PropertyKey key) {
  const ObjectClass kind = realm.ClassOf(object);
  if (IsProxy(kind)) return proxy::Delete(realm, object, key);
  const std::optional<Property> property = GetOwnProperty(realm, object, key);
  if (!property) return true;
  if (!property->configurable() || (kind == ObjectClass::kTypedArray && key.is_index()))
    return false;
  if (kind == ObjectClass::kMappedArguments && MappedParameter(realm, object, key)) {
    UnmapParameter(realm, object, key);
  }
  realm.DeleteOwn(object, key);
  return true;
}

bool SetPrototypeOf(Realm& realm, Value object, Value prototype) {
  if (IsProxy(realm.ClassOf(object))) return proxy::SetPrototypeOf(realm, object, prototype);
  if (SameValue(realm, realm.Prototype(object), prototype)) return true;
  if (!realm.IsExtensible(object) || realm.BuiltinOf(object) == Builtin::kObjectPrototype) {
    return false;
  }
  // The search for a cycle ends at a proxy, whose stored prototype is null.
  for (Value link = prototype; link.IsObject(); link = NextPrototype(realm, link)) {
    if (SameValue(realm, link, object)) return false;
  }
  realm.SetPrototype(object, prototype);
  return true;
}

bool PreventExtensions(Realm& realm, Value object) {
  if (IsProxy(realm.ClassOf(object))) return proxy::PreventExtensions(realm, object);
  realm.PreventExtensions(object);
  return true;
}

Value GetPrototypeOf(Realm& realm, Value object) {
  return IsProxy(realm.ClassOf(object)) ? proxy::GetPrototypeOf(realm, object)
                                        : realm.Prototype(object);
}

bool IsExtensible(Realm& realm, Value object) {
  return IsProxy(realm.ClassOf(object)) ? proxy::IsExtensible(realm, object)
                                        : realm.IsExtensible(object);
}

bool IsArray(Realm& realm, Value value) {
  if (!value.IsObject()) return false;
  for (; IsProxy(realm.ClassOf(value)); value = GetProxyTarget(realm, value)) realm.run().Spend(1);
  return realm.ClassOf(value) == ObjectClass::kArray;
}

uint32_t CheckArrayLength(Realm& realm, double length) {
  if (ToUint32(length) != length) ThrowRangeError(realm, "Invalid array length");
  return ToUint32(length);
}

bool CanAddProperty(Realm& realm, Value object, PropertyKey key) {
  if (!realm.IsExtensible(object)) return false;
  return !key.is_index() || realm.ClassOf(object) != ObjectClass::kArray ||
         realm.IsLengthWritable(object) || key.index() < realm.ArrayLength(object);
}

std::vector<PropertyKey> OwnKeys(Realm& realm, Value object) {
  const ObjectClass kind = realm.ClassOf(object);
  if (IsProxy(kind)) return proxy::OwnKeys(realm, object);
  const bool wraps_string = WrapsString(realm, object);
  uint32_t implied = 0;
  if (wraps_string) implied = realm.StringLength(realm.InternalSlot(object, 0));
  if (kind == ObjectClass::kTypedArray) implied = realm.ViewOf(object).length;
  if (implied > kMaxHeapBytes / sizeof(PropertyKey)) throw RunStopped{StopReason::kHeap};
  realm.run().Spend(implied);

  std::vector<PropertyKey> keys;
  for (uint32_t i = 0; i < implied; ++i) keys.push_back(PropertyKey::Index(i));
  if (kind != ObjectClass::kTypedArray) realm.OwnIndices(object, keys);
  if (wraps_string || kind == ObjectClass::kArray) keys.push_back(names::kLength);
  realm.OwnNames(object, keys);
  realm.run().Spend(keys.size() - implied);
  if (std::ranges::any_of(keys, &PropertyKey::is_symbol)) {
    std::erase_if(keys, [](PropertyKey key) { return key.is_private(); });
    std::ranges::stable_partition(keys, [](PropertyKey key) { return !key.is_symbol(); });
  }
  return keys;
}

}  // namespace crankcase::lang
