#include "interp/handlers.h"

#include <optional>
#include <string>
#include <string_view>

#include "interp/element_flags.h"
#include "interp/ic_tables.h"
#include "interp/site_state.h"
#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/exotic.h"

namespace crankcase::interp {

namespace {

using lang::HandlerKind;
using lang::SlotKind;
using lang::Value;

struct Lookup {
  Value receiver;
  std::optional<lang::FoundProperty> found;
  bool is_length = false;  // Of an array, a string or a typed array.
};

Lookup LookUp(lang::Realm& realm, Value receiver, lang::PropertyKey name) {
  Lookup lookup{.receiver = receiver};
  if (receiver.IsString() && name == lang::names::kLength) {
    lookup.is_length = true;
    return lookup;
  }
  const Value start =
      receiver.IsObject() ? receiver : realm.GetBuiltin(lang::WrapperPrototype(receiver));
  lookup.found = lang::FindProperty(realm, start, name);
  if (!lookup.found || lookup.found->is_proxy) return lookup;
  if (!receiver.IsObject()) ++lookup.found->depth;
  const lang::Property& property = lookup.found->property;
  lookup.is_length =
      property.is_accessor()
          ? property.getter().bits() == realm.GetBuiltin(lang::Builtin::kTypedArrayLength).bits()
          : name == lang::names::kLength && !realm.GetOwn(lookup.found->holder, name);
  return lookup;
}

bool Agrees(SlotKind kind, const lang::PropertyEvent& event, const Lookup& lookup) {
  const std::optional<lang::FoundProperty>& found = lookup.found;
  if (found && found->is_proxy && kind != SlotKind::kDefine) return false;
  const bool is_own = found && found->depth == 0;
  const bool at_depth = found && found->depth == event.holder_depth;
  switch (event.handler) {
    case HandlerKind::kField:
    case HandlerKind::kConstant:
    case HandlerKind::kDictionary:
    case HandlerKind::kCell:
      return at_depth && !found->property.is_accessor() && !lookup.is_length &&
             (kind == SlotKind::kLoad || (is_own && found->property.writable()));
    case HandlerKind::kAccessor:
      return kind != SlotKind::kDefine && at_depth && found->property.is_accessor();
    case HandlerKind::kLength:
      return lookup.is_length &&
             (kind == SlotKind::kLoad || IsOfClass(lookup.receiver, lang::ObjectClass::kArray));
    case HandlerKind::kAbsent:
      return kind == SlotKind::kLoad && !found;
    case HandlerKind::kTransition:
      return kind != SlotKind::kLoad && !is_own && lookup.receiver.IsObject() &&
             As<Object>(lookup.receiver).extensible &&
             (kind == SlotKind::kDefine || !found || found->property.writable());
    default:
      return false;
  }
}

std::string Describe(const Lookup& lookup) {
  if (lookup.is_length) return "a built-in length";
  if (!lookup.found) return "no such property";
  if (lookup.found->is_proxy) return "a proxy";
  const lang::Property& property = lookup.found->property;
  const char* what = property.is_accessor() ? "an accessor"
                     : property.writable()  ? "writable data"
                                            : "read-only data";
  return what + (" at depth " + std::to_string(lookup.found->depth));
}

// Whether the maps on the way from `start` to the holder of `name` may fail to decide the access.
bool MayPassSlowObject(PlainRealm& realm, const Object* start, lang::PropertyKey name,
                       bool is_own_only) {
  constexpr int kMaxCachedDepth = 60;
  int depth = 0;
  for (const Object* object = start; object != nullptr; object = object->prototype, ++depth) {
    if (depth > kMaxCachedDepth || realm.dictionary_rules().MayHaveNameDictionary(*object)) {
      return true;
    }
    if (object->kind == lang::ObjectClass::kTypedArray && lang::IsNumericKey(realm, name)) {
      return true;
    }
    const bool has_exotic_length =
        object->kind == lang::ObjectClass::kArray || object->kind == lang::ObjectClass::kWrapper;
    if (name == lang::names::kLength && has_exotic_length) return true;
    if (is_own_only || object->named.Find(name.name_id()) != nullptr) break;
  }
  return false;
}

// Whether the site may leave the access to the runtime.
bool MayBeSlow(PlainRealm& realm, SlotKind kind, lang::PropertyKey name, const Lookup& lookup) {
  const Value receiver = lookup.receiver;
  const bool is_load = kind == SlotKind::kLoad;
  if (is_load && lookup.is_length && !IsOfClass(receiver, lang::ObjectClass::kTypedArray)) {
    const bool is_array = IsOfClass(receiver, lang::ObjectClass::kArray);
    if (is_array || receiver.IsString()) return MayHaveSlowElements(receiver, false);
  }
  if (!receiver.IsObject() && !is_load) return true;
  const auto& start = As<Object>(
      receiver.IsObject() ? receiver : realm.GetBuiltin(lang::WrapperPrototype(receiver)));
  if (MayPassSlowObject(realm, &start, name, kind == SlotKind::kDefine)) return true;
  const bool is_own = lookup.found && lookup.found->depth == 0;
  if (!lookup.found || (kind == SlotKind::kDefine && !is_own)) return !is_load && !start.extensible;
  const lang::Property& property = lookup.found->property;
  if (kind == SlotKind::kDefine && property.attributes != lang::kPlainData) return true;
  if (property.is_accessor()) return (is_load ? property.getter() : property.setter).IsUndefined();
  if (is_load) return false;
  // A map may hold a function as a constant, which no handler overwrites.
  return !property.writable() ||
         (is_own ? lang::IsCallable(realm, property.value) : !start.extensible);
}

}  // namespace

void CheckHandler(PlainRealm& realm, const Frame& frame, const lang::PropertyEvent& event) {
  if (event.to == lang::IcState::kPremonomorphic || event.to == lang::IcState::kGeneric) return;
  const auto refute = [&](std::string_view expected) {
    RefuteIc("handler", "a handler disagrees with the lookup", expected,
             std::string(lang::NameOf(event.handler)) + " at depth " +
                 std::to_string(event.holder_depth));
  };
  const lang::Instruction& instruction = frame.instruction();
  const SlotKind kind = lang::Info(instruction.op).slot;
  const Value receiver = frame.Read(instruction.a);
  const bool is_slow = event.handler == HandlerKind::kSlow;
  if (IsKeyed(kind)) {
    const bool agrees = is_slow ? MayHaveSlowElements(receiver, kind == SlotKind::kKeyedStore)
                                : event.handler == HandlerKind::kElement;
    if (!agrees) refute("an element");
    return;
  }
  const lang::HandleScope scope(realm);
  const lang::PropertyKey name = realm.KeyOfName(frame.Name(instruction.b));
  const Lookup lookup = LookUp(realm, receiver, name);
  if (is_slow ? !MayBeSlow(realm, kind, name, lookup) : !Agrees(kind, event, lookup)) {
    refute(Describe(lookup));
  }
}

}  // namespace crankcase::interp
