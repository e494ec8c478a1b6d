#include "lang/operations/calls.h"

#include <algorithm>
#include <string>
#include <string_view>

#include "lang/bytecode/bytecode.h"
#include "lang/operations/access.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/exotic.h"
#include "lang/operations/operators.h"
#include "lang/operations/proxy.h"

namespace crankcase::lang {
namespace {

// Leaves the closure room for one library frame. Optimized code has none around an intrinsic, so
// the limit would otherwise be reached there by one side only.
void CheckLibraryDepth(Realm& realm) {
  if (realm.run().library_depth >= kMaxLibraryDepth) ThrowStackOverflow(realm);
}

// `complaint` follows the description of `callee`.
[[noreturn]] void ThrowInvalidCallee(Realm& realm, Value callee, std::string_view complaint) {
  realm.SetException(
      NewError(realm, Builtin::kTypeError, DescribeValue(realm, callee).append(complaint)));
  realm.run().stack.clear();
  realm.run().has_invalid_callee = true;
  throw Thrown{};
}

Values WithBoundArguments(Realm& realm, Value bound, std::span<const Value> rest) {
  const Value list = realm.InternalSlot(bound, kBoundArgumentsSlot);
  const uint32_t count = realm.ArrayLength(list);
  if (count + rest.size() > kMaxArguments) ThrowStackOverflow(realm);
  realm.run().Spend(count + rest.size());
  Values arguments;
  for (uint32_t i = 0; i < count; ++i) {
    arguments.push_back(GetProperty(realm, list, PropertyKey::Index(i)));
  }
  arguments.insert(arguments.end(), rest.begin(), rest.end());
  return arguments;
}

// The call that a bound function makes.
Invocation Unbind(Realm& realm, const Invocation& call) {
  return {.callee = realm.InternalSlot(call.callee, kBoundTargetSlot),
          .receiver = realm.InternalSlot(call.callee, kBoundReceiverSlot),
          .arguments = WithBoundArguments(realm, call.callee, call.arguments)};
}

// The call that Function.prototype.call or apply makes.
Invocation Forward(Realm& realm, const BuiltinCall& call) {
  RequireCallable(realm, call.receiver);
  Invocation next = {.callee = call.receiver, .receiver = call.argument(0)};
  if (call.id == Builtin::kFunctionApply) {
    const Value list = call.argument(1);
    if (!list.IsNullish()) next.arguments = CreateListFromArrayLike(realm, list);
  } else if (!call.arguments.empty()) {
    realm.run().Spend(call.arguments.size());
    next.arguments.assign(call.arguments.begin() + 1, call.arguments.end());
  }
  return next;
}

void PutElements(Realm& realm, Value object, std::span<const Value> elements) {
  for (uint32_t i = 0; i < elements.size(); ++i) {
    realm.PutOwn(object, PropertyKey::Index(i), Property::Data(elements[i]));
  }
}

}  // namespace

LibraryFrame::LibraryFrame(Realm& realm) : run_(realm.run()) {
  CheckLibraryDepth(realm);
  run_.Spend(1);
  ++run_.library_depth;
}

Values CreateListFromArrayLike(Realm& realm, Value list) {
  if (!list.IsObject()) ThrowTypeError(realm, "The list of arguments must be an object");
  const uint64_t length = LengthOf(realm, list);
  if (length > kMaxArguments) ThrowStackOverflow(realm);
  realm.run().Spend(length);
  Values arguments;
  arguments.reserve(length);
  for (uint32_t i = 0; i < length; ++i) {
    arguments.push_back(GetProperty(realm, list, PropertyKey::Index(i)));
  }
  return arguments;
}

bool IsCallable(Realm& realm, Value value) {
  return value.IsObject() && IsCallable(realm.ClassOf(value));
}

void RequireCallable(Realm& realm, Value value) {
  if (!IsCallable(realm, value)) {
    ThrowTypeError(realm, DescribeValue(realm, value) + " is not a function");
  }
}

bool IsConstructor(Realm& realm, Value value) {
  while (value.IsObject() && realm.ClassOf(value) == ObjectClass::kBoundFunction) {
    realm.run().Spend(1);
    value = realm.InternalSlot(value, kBoundTargetSlot);
  }
  if (!IsCallable(realm, value)) return false;
  const ObjectClass kind = realm.ClassOf(value);
  if (kind == ObjectClass::kClosure) return realm.PartsOf(value).function->IsConstructor();
  if (IsProxy(kind)) return realm.InternalSlot(value, kProxyIsConstructorSlot).boolean();
  return Info(realm.BuiltinOf(value).value_or(Builtin::kGlobal)).role == BuiltinRole::kConstructor;
}

std::optional<Value> CallUnlessClosure(Realm& realm, Invocation& call) {
  for (int32_t forwarded = 0; forwarded <= kMaxLibraryDepth; ++forwarded) {
    const ObjectClass kind =
        call.callee.IsObject() ? realm.ClassOf(call.callee) : ObjectClass::kPlain;
    if (kind == ObjectClass::kClosure) return std::nullopt;
    if (!IsCallable(kind)) ThrowInvalidCallee(realm, call.callee, " is not a function");
    if (IsProxy(kind)) return proxy::Call(realm, call.callee, call.receiver, call.arguments);
    const LibraryFrame frame(realm);
    if (kind == ObjectClass::kBoundFunction) {
      call = Unbind(realm, call);
      continue;
    }
    const BuiltinCall builtin = {.id = realm.BuiltinOf(call.callee).value_or(Builtin::kGlobal),
                                 .receiver = call.receiver,
                                 .arguments = call.arguments};
    if (builtin.id != Builtin::kFunctionCall && builtin.id != Builtin::kFunctionApply) {
      return realm.builtin_runner()(realm, builtin);
    }
    call = Forward(realm, builtin);
  }
  ThrowStackOverflow(realm);
}

Value Call(Realm& realm, Value callee, Value receiver, std::span<const Value> arguments) {
  if (callee.IsObject() && realm.ClassOf(callee) == ObjectClass::kClosure) {
    CheckLibraryDepth(realm);
    return realm.CallClosure(callee, receiver, arguments);
  }
  RequireCallable(realm, callee);
  Invocation call = {callee, receiver, Values(arguments.begin(), arguments.end())};
  const std::optional<Value> result = CallUnlessClosure(realm, call);
  return result ? *result : Call(realm, call.callee, call.receiver, call.arguments);
}

Value Construct(Realm& realm, Value callee, std::span<const Value> arguments, Value new_target) {
  if (!IsConstructor(realm, callee)) ThrowInvalidCallee(realm, callee, " is not a constructor");
  if (new_target.IsUndefined()) new_target = callee;
  const ObjectClass kind = realm.ClassOf(callee);
  if (kind == ObjectClass::kClosure) {
    CheckLibraryDepth(realm);
    if (realm.PartsOf(callee).function->uses_new_target) {
      return realm.ConstructClosure(callee, new_target, arguments);
    }
    const Value receiver = NewReceiver(realm, new_target);
    const Value result = realm.CallClosure(callee, receiver, arguments);
    return result.IsObject() ? result : receiver;
  }
  if (IsProxy(kind)) return proxy::Construct(realm, callee, arguments, new_target);
  const LibraryFrame frame(realm);
  if (kind == ObjectClass::kBuiltinFunction) {
    return realm.builtin_runner()(
        realm, {.id = *realm.BuiltinOf(callee), .arguments = arguments, .new_target = new_target});
  }
  return Construct(realm, realm.InternalSlot(callee, kBoundTargetSlot),
                   WithBoundArguments(realm, callee, arguments),
                   SameValue(realm, callee, new_target) ? Value() : new_target);
}

Value ToReceiver(Realm& realm, Value value) {
  return value.IsNullish() ? realm.GetBuiltin(Builtin::kGlobal) : ToObject(realm, value);
}

Value GetPrototypeFromConstructor(Realm& realm, Value new_target, Builtin fallback) {
  if (new_target.IsUndefined()) return realm.GetBuiltin(fallback);
  const Value prototype = GetProperty(realm, new_target, names::kPrototype);
  if (prototype.IsObject()) return prototype;
  // The language looks for the constructor's realm, which a revoked proxy does not have.
  for (ObjectClass kind = realm.ClassOf(new_target);
       IsProxy(kind) || kind == ObjectClass::kBoundFunction; kind = realm.ClassOf(new_target)) {
    realm.run().Spend(1);
    new_target = IsProxy(kind) ? GetProxyTarget(realm, new_target)
                               : realm.InternalSlot(new_target, kBoundTargetSlot);
  }
  return realm.GetBuiltin(fallback);
}

Value NewReceiver(Realm& realm, Value new_target) {
  return realm.NewObject(ObjectClass::kPlain,
                         GetPrototypeFromConstructor(realm, new_target, Builtin::kObjectPrototype));
}

void InitializeClosure(Realm& realm, Value closure, const Function& function) {
  realm.PutOwn(closure, names::kLength,
               Property::Data(Value::Number(function.length), kConfigurable));
  realm.PutOwn(closure, names::kName,
               Property::Data(realm.NewString(function.name), kConfigurable));
  if (!function.IsConstructor()) return;
  const Value prototype = NewPlainObject(realm);
  realm.PutOwn(prototype, names::kConstructor, Property::Data(closure, kHiddenData));
  realm.PutOwn(closure, names::kPrototype, Property::Data(prototype, kWritable));
}

Value NewArguments(Realm& realm, Value closure, std::span<const Value> arguments, Value context) {
  const Function& function = *realm.PartsOf(closure).function;
  const Value object =
      realm.NewObject(context.IsContext() ? ObjectClass::kMappedArguments : ObjectClass::kArguments,
                      realm.GetBuiltin(Builtin::kObjectPrototype));
  PutElements(realm, object, arguments);
  realm.PutOwn(object, names::kLength,
               Property::Data(Value::Number(arguments.size()), kHiddenData));
  realm.PutOwn(object, symbols::kIterator,
               Property::Data(realm.GetBuiltin(Builtin::kArrayValues), kHiddenData));
  const Value thrower = realm.GetBuiltin(Builtin::kThrowTypeError);
  realm.PutOwn(object, names::kCallee,
               !function.has_callee_property ? Property::Accessor(thrower, thrower, 0)
                                             : Property::Data(closure, kHiddenData));
  if (context.IsContext()) {
    const Value mapping = NewArray(realm);
    for (size_t i = 0; i < std::min(arguments.size(), function.mapped_slots.size()); ++i) {
      const int32_t slot = function.mapped_slots[i];
      AppendElement(realm, mapping, slot < 0 ? Value() : Value::Number(slot));
    }
    realm.SetInternalSlot(object, kArgumentsContextSlot, context);
    realm.SetInternalSlot(object, kArgumentsMappingSlot, mapping);
  }
  return object;
}

Value NewRestArray(Realm& realm, std::span<const Value> arguments, size_t first) {
  return NewArray(realm, arguments.subspan(std::min(first, arguments.size())));
}

void AppendElement(Realm& realm, Value array, Value element) {
  realm.PutOwn(array, PropertyKey::Index(realm.ArrayLength(array)), Property::Data(element));
}

Value NewPlainObject(Realm& realm) {
  return realm.NewObject(ObjectClass::kPlain, realm.GetBuiltin(Builtin::kObjectPrototype));
}

Value NewArray(Realm& realm, std::span<const Value> elements) {
  const Value array =
      realm.NewObject(ObjectClass::kArray, realm.GetBuiltin(Builtin::kArrayPrototype));
  PutElements(realm, array, elements);
  return array;
}

}  // namespace crankcase::lang
