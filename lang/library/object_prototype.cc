// `Object.prototype`.
#include <string>

#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/library/object.h"
#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/operators.h"
#include "lang/operations/properties.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {

Value RunObjectToString(Realm& realm, const BuiltinCall& call) {
  if (call.receiver.IsUndefined()) return realm.NewString(u"[object Undefined]");
  if (call.receiver.IsNull()) return realm.NewString(u"[object Null]");
  const Value object = ToObject(realm, call.receiver);
  const bool is_array = IsArray(realm, object);
  const Value tag = GetProperty(realm, object, symbols::kToStringTag);
  std::u16string text = u"[object ";
  if (tag.IsString()) {
    AppendAsText(realm, tag, text);
  } else {
    text += is_array ? u"Array" : ToUtf16(GetBuiltinTag(realm, object));
  }
  text += u']';
  CheckStringLength(realm, text.size());
  return realm.NewString(text);
}

Value RunObjectToLocaleString(Realm& realm, const BuiltinCall& call) {
  return Call(realm, GetProperty(realm, call.receiver, names::kToString), call.receiver, {});
}

Value RunObjectValueOf(Realm& realm, const BuiltinCall& call) {
  return ToObject(realm, call.receiver);
}

Value RunObjectHasOwnProperty(Realm& realm, const BuiltinCall& call) {
  const PropertyKey key = ToPropertyKey(realm, call.argument(0));
  return Value::Boolean(GetOwnProperty(realm, ToObject(realm, call.receiver), key).has_value());
}

Value RunObjectIsPrototypeOf(Realm& realm, const BuiltinCall& call) {
  const Value value = call.argument(0);
  return Value::Boolean(value.IsObject() &&
                        InheritsFrom(realm, value, ToObject(realm, call.receiver)));
}

Value RunObjectPropertyIsEnumerable(Realm& realm, const BuiltinCall& call) {
  const PropertyKey key = ToPropertyKey(realm, call.argument(0));
  return Value::Boolean(IsEnumerable(realm, ToObject(realm, call.receiver), key));
}

Value RunDefineAccessor(Realm& realm, const BuiltinCall& call) {
  const Value object = ToObject(realm, call.receiver);
  RequireCallable(realm, call.argument(1));
  Descriptor descriptor{.enumerable = true, .configurable = true};
  (call.id == Builtin::kObjectDefineGetter ? descriptor.getter : descriptor.setter) =
      call.argument(1);
  DefineOrThrow(realm, object, ToPropertyKey(realm, call.argument(0)), descriptor);
  return {};
}

Value RunLookupAccessor(Realm& realm, const BuiltinCall& call) {
  Value object = ToObject(realm, call.receiver);
  const PropertyKey key = ToPropertyKey(realm, call.argument(0));
  // A trap can make the chain endless.
  for (int32_t depth = 0; object.IsObject(); object = GetPrototypeOf(realm, object)) {
    realm.run().Spend(1);
    if (IsProxy(realm.ClassOf(object)) && ++depth > kMaxLibraryDepth) ThrowStackOverflow(realm);
    const std::optional<Property> property = GetOwnProperty(realm, object, key);
    if (!property) continue;
    if (!property->is_accessor()) break;
    return call.id == Builtin::kObjectLookupGetter ? property->getter() : property->setter;
  }
  return {};
}

Value RunObjectGetProto(Realm& realm, const BuiltinCall& call) {
  return GetPrototypeOf(realm, ToObject(realm, call.receiver));
}

Value RunObjectSetProto(Realm& realm, const BuiltinCall& call) {
  if (call.receiver.IsNullish()) ThrowBadReceiver(realm, call);
  const Value prototype = call.argument(0);
  if (prototype.IsObject() || prototype.IsNull()) {
    SetPrototypeOrThrow(realm, call.receiver, prototype);
  }
  return {};
}

}  // namespace crankcase::lang
