// `Reflect` and `Proxy`.
#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/library/object.h"
#include "lang/library/unsupported.h"
#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/descriptors.h"
#include "lang/operations/errors.h"
#include "lang/operations/properties.h"
#include "lang/operations/proxy.h"

namespace crankcase::lang {
namespace {

struct PropertyReference {
  Value target;
  PropertyKey key;
};

Value GetTarget(Realm& realm, const BuiltinCall& call) {
  return RequireObject(realm, call.argument(0));
}

PropertyReference GetTargetAndKey(Realm& realm, const BuiltinCall& call) {
  return {.target = GetTarget(realm, call), .key = ToPropertyKey(realm, call.argument(1))};
}

// The argument at `index` if it was passed, and else the target.
Value GetArgumentOrTarget(const BuiltinCall& call, size_t index) {
  return call.argument(index < call.arguments.size() ? index : 0);
}

}  // namespace

Value RunReflectDefineProperty(Realm& realm, const BuiltinCall& call) {
  const auto [target, key] = GetTargetAndKey(realm, call);
  return Value::Boolean(
      DefineOwnProperty(realm, target, key, ToDescriptor(realm, call.argument(2))));
}

Value RunReflectDeleteProperty(Realm& realm, const BuiltinCall& call) {
  const auto [target, key] = GetTargetAndKey(realm, call);
  return Value::Boolean(DeleteOwnProperty(realm, target, key));
}

Value RunReflectApply(Realm& realm, const BuiltinCall& call) {
  RequireCallable(realm, call.argument(0));
  return Call(realm, call.argument(0), call.argument(1),
              CreateListFromArrayLike(realm, call.argument(2)));
}

Value RunReflectConstruct(Realm& realm, const BuiltinCall& call) {
  const Value new_target = GetArgumentOrTarget(call, 2);
  for (const Value value : {call.argument(0), new_target}) {
    if (!IsConstructor(realm, value)) {
      ThrowTypeError(realm, DescribeValue(realm, value) + " is not a constructor");
    }
  }
  return Construct(realm, call.argument(0), CreateListFromArrayLike(realm, call.argument(1)),
                   new_target);
}

Value RunReflectGet(Realm& realm, const BuiltinCall& call) {
  const auto [target, key] = GetTargetAndKey(realm, call);
  return GetWithReceiver(realm, target, key, GetArgumentOrTarget(call, 2));
}

Value RunReflectGetOwnPropertyDescriptor(Realm& realm, const BuiltinCall& call) {
  const auto [target, key] = GetTargetAndKey(realm, call);
  return ReflectProperty(realm, GetOwnProperty(realm, target, key));
}

Value RunReflectGetPrototypeOf(Realm& realm, const BuiltinCall& call) {
  return GetPrototypeOf(realm, GetTarget(realm, call));
}

Value RunReflectHas(Realm& realm, const BuiltinCall& call) {
  const auto [target, key] = GetTargetAndKey(realm, call);
  return Value::Boolean(HasProperty(realm, target, key));
}

Value RunReflectIsExtensible(Realm& realm, const BuiltinCall& call) {
  return Value::Boolean(IsExtensible(realm, GetTarget(realm, call)));
}

Value RunReflectOwnKeys(Realm& realm, const BuiltinCall& call) {
  return KeysToArray(realm, OwnKeys(realm, GetTarget(realm, call)));
}

Value RunReflectPreventExtensions(Realm& realm, const BuiltinCall& call) {
  return Value::Boolean(PreventExtensions(realm, GetTarget(realm, call)));
}

Value RunReflectSet(Realm& realm, const BuiltinCall& call) {
  const auto [target, key] = GetTargetAndKey(realm, call);
  return Value::Boolean(
      SetWithReceiver(realm, target, key, call.argument(2), GetArgumentOrTarget(call, 3)));
}

Value RunReflectSetPrototypeOf(Realm& realm, const BuiltinCall& call) {
  const Value target = GetTarget(realm, call);
  return Value::Boolean(
      SetPrototypeOf(realm, target, RequireObjectOrNull(realm, call.argument(1))));
}

Value RunProxy(Realm& realm, const BuiltinCall& call) {
  RequireNew(realm, call);
  return NewProxy(realm, call.argument(0), call.argument(1));
}

// The revoker is ProxyRevoke, bound to the proxy.
Value RunProxyRevocable(Realm& realm, const BuiltinCall& call) {
  const Value proxy = NewProxy(realm, call.argument(0), call.argument(1));
  const Value revoker = NewBoundFunction(realm, realm.GetBuiltin(Builtin::kFunctionPrototype),
                                         realm.GetBuiltin(Builtin::kProxyRevoke), proxy, {});
  realm.PutOwn(revoker, names::kLength, Property::Data(Value::Number(0), kConfigurable));
  realm.PutOwn(revoker, names::kName, Property::Data(realm.NewString({}), kConfigurable));
  const Value result = NewPlainObject(realm);
  realm.PutOwn(result, names::kProxy, Property::Data(proxy));
  realm.PutOwn(result, names::kRevoke, Property::Data(revoker));
  return result;
}

Value RunProxyRevoke(Realm& realm, const BuiltinCall& call) {
  CheckIntact(call.receiver.IsObject() && IsProxy(realm.ClassOf(call.receiver)));
  realm.SetInternalSlot(call.receiver, kProxyTargetSlot, Value::Null());
  realm.SetInternalSlot(call.receiver, kProxyHandlerSlot, Value::Null());
  return {};
}

}  // namespace crankcase::lang
