// The internal methods of proxies. properties.h, access.h and calls.h dispatch to these.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "lang/operations/properties.h"
#include "lang/realm/realm.h"

namespace crankcase::lang {

// The internal slots. Revoking sets the first two to null. Only a callable proxy has the third.
inline constexpr int kProxyTargetSlot = 0;
inline constexpr int kProxyHandlerSlot = 1;
inline constexpr int kProxyIsConstructorSlot = 2;

// A TypeError unless `target` and `handler` are objects.
Value NewProxy(Realm& realm, Value target, Value handler);
// A TypeError if `proxy` is revoked.
Value GetProxyTarget(Realm& realm, Value proxy);

namespace proxy {

Value GetPrototypeOf(Realm& realm, Value proxy);
bool SetPrototypeOf(Realm& realm, Value proxy, Value prototype);
bool IsExtensible(Realm& realm, Value proxy);
bool PreventExtensions(Realm& realm, Value proxy);
std::optional<Property> GetOwnProperty(Realm& realm, Value proxy, PropertyKey key);
bool DefineOwnProperty(Realm& realm, Value proxy, PropertyKey key, const Descriptor& descriptor);
bool HasProperty(Realm& realm, Value proxy, PropertyKey key);
Value Get(Realm& realm, Value proxy, PropertyKey key, Value receiver);
bool Set(Realm& realm, Value proxy, PropertyKey key, Value value, Value receiver);
bool Delete(Realm& realm, Value proxy, PropertyKey key);
std::vector<PropertyKey> OwnKeys(Realm& realm, Value proxy);
Value Call(Realm& realm, Value proxy, Value receiver, std::span<const Value> arguments);
Value Construct(Realm& realm, Value proxy, std::span<const Value> arguments, Value new_target);

}  // namespace proxy

}  // namespace crankcase::lang
