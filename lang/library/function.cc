// `Function.prototype`, but for `call` and `apply`, which lang/operations/calls.cc follows itself.
#include <algorithm>
#include <string>

#include "lang/bytecode/bytecode.h"
#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/operators.h"
#include "lang/operations/properties.h"

namespace crankcase::lang {

Value RunFunctionBind(Realm& realm, const BuiltinCall& call) {
  const Value target = call.receiver;
  RequireCallable(realm, target);
  const std::span<const Value> arguments = GetRestArguments(call, 1);
  const Value bound =
      NewBoundFunction(realm, GetPrototypeOf(realm, target), target, call.argument(0), arguments);

  double length = 0;
  if (GetOwnProperty(realm, target, names::kLength)) {
    const Value own = GetProperty(realm, target, names::kLength);
    if (own.IsNumber()) length = std::max(0.0, ToInteger(realm, own) - arguments.size());
  }
  realm.PutOwn(bound, names::kLength, Property::Data(Value::Number(length), kConfigurable));

  const Value target_name = GetProperty(realm, target, names::kName);
  Value name = realm.NewString(u"bound ");
  if (target_name.IsString()) name = ConcatStrings(realm, name, target_name);
  realm.PutOwn(bound, names::kName, Property::Data(name, kConfigurable));
  return bound;
}

Value RunFunctionToString(Realm& realm, const BuiltinCall& call) {
  const Value function = call.receiver;
  RequireCallable(realm, function);
  if (realm.ClassOf(function) == ObjectClass::kClosure) {
    const std::string_view source = realm.PartsOf(function).function->source;
    realm.run().Spend(source.size());
    return NewUtf8String(realm, source);
  }
  const Builtin id = realm.BuiltinOf(function).value_or(Builtin::kFunctionPrototype);
  const std::string name(id == Builtin::kFunctionPrototype ? "" : Info(id).name);
  return NewUtf8String(realm, "function " + name + "() { [native code] }");
}

Value RunFunctionHasInstance(Realm& realm, const BuiltinCall& call) {
  return Value::Boolean(OrdinaryHasInstance(realm, call.receiver, call.argument(0)));
}

Value RunThrowTypeError(Realm& realm, const BuiltinCall& call) {
  // Engines give plain sloppy functions a legacy meaning for these properties.
  if (HasClass(realm, call.receiver, ObjectClass::kClosure)) {
    const Function& function = *realm.PartsOf(call.receiver).function;
    if (!function.strict && function.kind == FunctionKind::kNormal) {
      RefuseUnsupported(realm, "a function's legacy 'arguments' or 'caller' property");
    }
  }
  ThrowTypeError(realm, "'caller', 'callee' and 'arguments' may not be accessed here");
}

}  // namespace crankcase::lang
