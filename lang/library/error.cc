// The error constructors and `Error.prototype.toString`.
#include <string_view>

#include "lang/library/array_like.h"
#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/operations/access.h"
#include "lang/operations/conversions.h"
#include "lang/operations/operators.h"

namespace crankcase::lang {

Value RunError(Realm& realm, const BuiltinCall& call) {
  const Value error = realm.NewObject(ObjectClass::kError, GetInstancePrototype(realm, call));
  const auto define = [&](PropertyKey key, Value value) {
    realm.PutOwn(error, key, Property::Data(value, kHiddenData));
  };
  const bool is_aggregate = call.id == Builtin::kAggregateError;
  const Value message = call.argument(is_aggregate ? 1 : 0);
  const Value options = call.argument(is_aggregate ? 2 : 1);
  if (!message.IsUndefined()) define(names::kMessage, ToString(realm, message));
  if (options.IsObject() && HasProperty(realm, options, names::kCause)) {
    define(names::kCause, GetProperty(realm, options, names::kCause));
  }
  if (is_aggregate) define(names::kErrors, IterableToArray(realm, call.argument(0)));
  return error;
}

Value RunErrorIsError(Realm& realm, const BuiltinCall& call) {
  return Value::Boolean(HasClass(realm, call.argument(0), ObjectClass::kError));
}

Value RunErrorToString(Realm& realm, const BuiltinCall& call) {
  if (!call.receiver.IsObject()) ThrowBadReceiver(realm, call);
  const auto get_text = [&](PropertyKey key, std::u16string_view fallback) {
    const Value value = GetProperty(realm, call.receiver, key);
    return value.IsUndefined() ? realm.NewString(fallback) : ToString(realm, value);
  };
  Value name = get_text(names::kName, u"Error");
  const Value message = get_text(names::kMessage, u"");
  if (realm.StringLength(name) != 0 && realm.StringLength(message) != 0) {
    name = ConcatStrings(realm, name, realm.NewString(u": "));
  }
  return ConcatStrings(realm, name, message);
}

}  // namespace crankcase::lang
