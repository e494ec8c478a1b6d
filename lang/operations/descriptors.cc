#include "lang/operations/descriptors.h"

#include <optional>

#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"

namespace crankcase::lang {

Descriptor ToDescriptor(Realm& realm, Value object) {
  if (!object.IsObject()) {
    ThrowTypeError(realm,
                   "A property descriptor must be an object: " + DescribeValue(realm, object));
  }
  const auto field = [&](PropertyKey name) -> std::optional<Value> {
    if (!HasProperty(realm, object, name)) return std::nullopt;
    return GetProperty(realm, object, name);
  };
  const auto flag = [&](PropertyKey name) -> std::optional<bool> {
    const std::optional<Value> value = field(name);
    return value ? std::optional(ToBoolean(realm, *value)) : std::nullopt;
  };
  const auto accessor = [&](PropertyKey name) {
    const std::optional<Value> value = field(name);
    if (value && !value->IsUndefined()) RequireCallable(realm, *value);
    return value;
  };
  Descriptor descriptor;
  descriptor.enumerable = flag(names::kEnumerable);
  descriptor.configurable = flag(names::kConfigurable);
  descriptor.value = field(names::kValue);
  descriptor.writable = flag(names::kWritable);
  descriptor.getter = accessor(names::kGet);
  descriptor.setter = accessor(names::kSet);
  if (descriptor.is_accessor() && descriptor.is_data()) {
    ThrowTypeError(realm, "A property cannot have both accessors and a value or writability");
  }
  return descriptor;
}

Value FromDescriptor(Realm& realm, const Descriptor& descriptor) {
  const Value object = NewPlainObject(realm);
  const auto put = [&](PropertyKey name, std::optional<Value> value) {
    if (value) realm.PutOwn(object, name, Property::Data(*value));
  };
  put(names::kValue, descriptor.value);
  put(names::kWritable, descriptor.writable.transform(Value::Boolean));
  put(names::kGet, descriptor.getter);
  put(names::kSet, descriptor.setter);
  put(names::kEnumerable, descriptor.enumerable.transform(Value::Boolean));
  put(names::kConfigurable, descriptor.configurable.transform(Value::Boolean));
  return object;
}

Value FromProperty(Realm& realm, const std::optional<Property>& property) {
  return property ? FromDescriptor(realm, Descriptor::Of(*property)) : Value();
}

}  // namespace crankcase::lang
