#include "lang/operations/proxy.h"

#include <initializer_list>
#include <set>
#include <string>
#include <string_view>

#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/descriptors.h"
#include "lang/operations/errors.h"
#include "lang/operations/operators.h"

namespace crankcase::lang {

namespace {

// One internal method of a proxy, with the handler's trap for it.
class Trap {
 public:
  Trap(Realm& realm, Value proxy, PropertyKey name)
      : realm_(realm),
        frame_(realm),
        name_(name),
        target_(GetProxyTarget(realm, proxy)),
        handler_(realm.InternalSlot(proxy, kProxyHandlerSlot)),
        method_(GetMethod(realm, handler_, name)) {}

  bool is_absent() const { return method_.IsUndefined(); }
  Value target() const { return target_; }

  // Calls the trap on the target and `rest`.
  Value Invoke(std::initializer_list<Value> rest = {}) const {
    Values arguments = {target_};
    arguments.insert(arguments.end(), rest);
    return Call(realm_, method_, handler_, arguments);
  }
  bool InvokePredicate(std::initializer_list<Value> rest = {}) const {
    return ToBoolean(realm_, Invoke(rest));
  }

  // Throws unless the trap's result keeps an invariant of the language.
  void Require(bool holds, std::string_view invariant) const {
    if (holds) return;
    ThrowTypeError(realm_,
                   "'" + DescribeKey(realm_, name_) + "' on proxy: " + std::string(invariant));
  }
  // For a trap that reports the target's `key` as absent.
  void RequireHideable(const std::optional<Property>& property) const {
    if (!property) return;
    Require(property->configurable(), "a non-configurable property cannot be reported as absent");
    Require(IsExtensible(realm_, target_),
            "a property of a non-extensible target cannot be reported as absent");
  }

 private:
  Realm& realm_;
  LibraryFrame frame_;
  PropertyKey name_;
  Value target_;
  Value handler_;
  Value method_;
};

// For a trap that reports or accepts `descriptor`, where the target has `current`.
void RequireCompatible(Realm& realm, const Trap& trap, const std::optional<Property>& current,
                       bool is_extensible, const Descriptor& descriptor) {
  trap.Require(current ? IsCompatible(realm, *current, descriptor) : is_extensible,
               "the descriptor is incompatible with the target");
  trap.Require(descriptor.configurable != false || (current && !current->configurable()),
               "only a non-configurable property of the target can be non-configurable");
  trap.Require(
      descriptor.writable != false || !current || current->configurable() || !current->writable(),
      "a non-configurable, writable property cannot be read-only");
}

Property CompleteDescriptor(const Descriptor& descriptor) {
  const Attributes shared = (descriptor.enumerable == true ? kEnumerable : 0) |
                            (descriptor.configurable == true ? kConfigurable : 0);
  if (descriptor.is_accessor()) {
    return Property::Accessor(descriptor.getter.value_or(Value()),
                              descriptor.setter.value_or(Value()), shared);
  }
  return Property::Data(descriptor.value.value_or(Value()),
                        shared | (descriptor.writable == true ? kWritable : 0));
}

std::vector<PropertyKey> ReadKeys(Realm& realm, const Trap& trap, Value list) {
  trap.Require(list.IsObject(), "the result is not an object");
  std::vector<PropertyKey> keys;
  const uint64_t length = LengthOf(realm, list);
  for (uint64_t i = 0; i < length; ++i) {
    realm.run().Spend(1);
    const Value key = GetProperty(realm, list, KeyOfInteger(realm, i));
    trap.Require(key.IsString() || key.IsSymbol(), "a key is neither a string nor a symbol");
    keys.push_back(ToPropertyKey(realm, key));
  }
  return keys;
}

}  // namespace

Value NewProxy(Realm& realm, Value target, Value handler) {
  if (!target.IsObject() || !handler.IsObject()) {
    ThrowTypeError(realm, "Cannot create proxy with a non-object as target or handler");
  }
  const bool is_callable = IsCallable(realm, target);
  const Value proxy = realm.NewObject(
      is_callable ? ObjectClass::kCallableProxy : ObjectClass::kProxy, Value::Null());
  realm.SetInternalSlot(proxy, kProxyTargetSlot, target);
  realm.SetInternalSlot(proxy, kProxyHandlerSlot, handler);
  if (is_callable) {
    realm.SetInternalSlot(proxy, kProxyIsConstructorSlot,
                          Value::Boolean(IsConstructor(realm, target)));
  }
  return proxy;
}

Value GetProxyTarget(Realm& realm, Value proxy) {
  const Value target = realm.InternalSlot(proxy, kProxyTargetSlot);
  if (!target.IsObject()) ThrowTypeError(realm, "Cannot use a proxy that has been revoked");
  return target;
}

namespace proxy {

Value GetPrototypeOf(Realm& realm, Value proxy) {
  const Trap trap(realm, proxy, names::kGetPrototypeOf);
  if (trap.is_absent()) return lang::GetPrototypeOf(realm, trap.target());
  const Value prototype = trap.Invoke();
  trap.Require(prototype.IsObject() || prototype.IsNull(), "the result is neither object nor null");
  trap.Require(lang::IsExtensible(realm, trap.target()) ||
                   SameValue(realm, prototype, lang::GetPrototypeOf(realm, trap.target())),
               "the result is not the prototype of the non-extensible target");
  return prototype;
}

bool SetPrototypeOf(Realm& realm, Value proxy, Value prototype) {
  const Trap trap(realm, proxy, names::kSetPrototypeOf);
  if (trap.is_absent()) return lang::SetPrototypeOf(realm, trap.target(), prototype);
  if (!trap.InvokePredicate({prototype})) return false;
  trap.Require(lang::IsExtensible(realm, trap.target()) ||
                   SameValue(realm, prototype, lang::GetPrototypeOf(realm, trap.target())),
               "the prototype of a non-extensible target cannot change");
  return true;
}

bool IsExtensible(Realm& realm, Value proxy) {
  const Trap trap(realm, proxy, names::kIsExtensible);
  if (trap.is_absent()) return lang::IsExtensible(realm, trap.target());
  const bool result = trap.InvokePredicate();
  trap.Require(result == lang::IsExtensible(realm, trap.target()),
               "the result differs from that of the target");
  return result;
}

bool PreventExtensions(Realm& realm, Value proxy) {
  const Trap trap(realm, proxy, names::kPreventExtensions);
  if (trap.is_absent()) return lang::PreventExtensions(realm, trap.target());
  if (!trap.InvokePredicate()) return false;
  trap.Require(!lang::IsExtensible(realm, trap.target()), "the target is still extensible");
  return true;
}

std::optional<Property> GetOwnProperty(Realm& realm, Value proxy, PropertyKey key) {
  const Trap trap(realm, proxy, names::kGetOwnPropertyDescriptor);
  if (trap.is_absent()) return lang::GetOwnProperty(realm, trap.target(), key);
  const Value result = trap.Invoke({KeyToValue(realm, key)});
  trap.Require(result.IsObject() || result.IsUndefined(),
               "the result is neither object nor undefined");
  const std::optional<Property> current = lang::GetOwnProperty(realm, trap.target(), key);
  if (result.IsUndefined()) {
    trap.RequireHideable(current);
    return std::nullopt;
  }
  const bool is_extensible = lang::IsExtensible(realm, trap.target());
  const Property property = CompleteDescriptor(ToDescriptor(realm, result));
  RequireCompatible(realm, trap, current, is_extensible, Descriptor::Of(property));
  return property;
}

bool DefineOwnProperty(Realm& realm, Value proxy, PropertyKey key, const Descriptor& descriptor) {
  const Trap trap(realm, proxy, names::kDefineProperty);
  if (trap.is_absent()) return lang::DefineOwnProperty(realm, trap.target(), key, descriptor);
  if (!trap.InvokePredicate({KeyToValue(realm, key), FromDescriptor(realm, descriptor)})) {
    return false;
  }
  const std::optional<Property> current = lang::GetOwnProperty(realm, trap.target(), key);
  RequireCompatible(realm, trap, current, lang::IsExtensible(realm, trap.target()), descriptor);
  return true;
}

bool HasProperty(Realm& realm, Value proxy, PropertyKey key) {
  const Trap trap(realm, proxy, names::kHas);
  if (trap.is_absent()) return lang::HasProperty(realm, trap.target(), key);
  if (trap.InvokePredicate({KeyToValue(realm, key)})) return true;
  trap.RequireHideable(lang::GetOwnProperty(realm, trap.target(), key));
  return false;
}

Value Get(Realm& realm, Value proxy, PropertyKey key, Value receiver) {
  const Trap trap(realm, proxy, names::kGet);
  if (trap.is_absent()) return GetWithReceiver(realm, trap.target(), key, receiver);
  const Value value = trap.Invoke({KeyToValue(realm, key), receiver});
  const std::optional<Property> current = lang::GetOwnProperty(realm, trap.target(), key);
  if (!current || current->configurable()) return value;
  const bool is_fixed =
      current->is_accessor() ? current->getter().IsUndefined() : !current->writable();
  trap.Require(!is_fixed || SameValue(realm, value, current->value),
               "the result is not the fixed value of the target's property");
  return value;
}

bool Set(Realm& realm, Value proxy, PropertyKey key, Value value, Value receiver) {
  const Trap trap(realm, proxy, names::kSet);
  if (trap.is_absent()) return SetWithReceiver(realm, trap.target(), key, value, receiver);
  if (!trap.InvokePredicate({KeyToValue(realm, key), value, receiver})) return false;
  const std::optional<Property> current = lang::GetOwnProperty(realm, trap.target(), key);
  if (!current || current->configurable()) return true;
  trap.Require(current->is_accessor()
                   ? !current->setter.IsUndefined()
                   : current->writable() || SameValue(realm, value, current->value),
               "the target's property cannot change");
  return true;
}

bool Delete(Realm& realm, Value proxy, PropertyKey key) {
  const Trap trap(realm, proxy, names::kDeleteProperty);
  if (trap.is_absent()) return DeleteOwnProperty(realm, trap.target(), key);
  if (!trap.InvokePredicate({KeyToValue(realm, key)})) return false;
  trap.RequireHideable(lang::GetOwnProperty(realm, trap.target(), key));
  return true;
}

std::vector<PropertyKey> OwnKeys(Realm& realm, Value proxy) {
  const Trap trap(realm, proxy, names::kOwnKeys);
  if (trap.is_absent()) return lang::OwnKeys(realm, trap.target());
  std::vector<PropertyKey> keys = ReadKeys(realm, trap, trap.Invoke());
  const std::set<PropertyKey> reported(keys.begin(), keys.end());
  trap.Require(reported.size() == keys.size(), "the result has duplicate keys");
  const bool is_extensible = lang::IsExtensible(realm, trap.target());
  const std::vector<PropertyKey> actual = lang::OwnKeys(realm, trap.target());
  bool is_complete = true;
  for (const PropertyKey key : actual) {
    const std::optional<Property> property = lang::GetOwnProperty(realm, trap.target(), key);
    const bool is_required = !is_extensible || (property && !property->configurable());
    is_complete = is_complete && (!is_required || reported.contains(key));
  }
  trap.Require(is_complete, "the result lacks a key that the target must have");
  trap.Require(is_extensible || keys.size() == actual.size(),
               "the result has a key that the non-extensible target lacks");
  return keys;
}

Value Call(Realm& realm, Value proxy, Value receiver, std::span<const Value> arguments) {
  const Trap trap(realm, proxy, names::kApply);
  if (trap.is_absent()) return lang::Call(realm, trap.target(), receiver, arguments);
  return trap.Invoke({receiver, NewArray(realm, arguments)});
}

Value Construct(Realm& realm, Value proxy, std::span<const Value> arguments, Value new_target) {
  const Trap trap(realm, proxy, names::kConstruct);
  if (trap.is_absent()) return lang::Construct(realm, trap.target(), arguments, new_target);
  const Value result = trap.Invoke({NewArray(realm, arguments), new_target});
  trap.Require(result.IsObject(), "the result is not an object");
  return result;
}

}  // namespace proxy

}  // namespace crankcase::lang
