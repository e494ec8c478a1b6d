// Copies the blueprint into a realm.
#include "lang/library/blueprint.h"
#include "lang/library/library.h"

namespace crankcase::lang {
namespace {

Value Realize(Realm& realm, const InitialValue& initial) {
  if (const auto* id = std::get_if<Builtin>(&initial)) return realm.GetBuiltin(*id);
  if (const auto* text = std::get_if<std::u16string>(&initial)) return realm.NewString(*text);
  return std::get<Value>(initial);
}

void Create(Realm& realm, Builtin id) {
  const HandleScope scope(realm);
  realm.NewBuiltin(id, Blueprint(id).kind, Realize(realm, Blueprint(id).prototype));
}

void Populate(Realm& realm, Builtin id) {
  const HandleScope scope(realm);
  const InitialObject& initial = Blueprint(id);
  const Value object = realm.GetBuiltin(id);
  for (const InitialProperty& property : initial.properties) {
    realm.PutOwn(object, property.key,
                 {.value = Realize(realm, property.value),
                  .setter = Realize(realm, property.setter),
                  .attributes = property.attributes});
  }
  if (initial.kind == ObjectClass::kWrapper) {
    realm.SetInternalSlot(object, 0, Realize(realm, initial.wrapped));
  }
  if (!initial.extensible) realm.PreventExtensions(object);
}

}  // namespace

void InstallLibrary(Realm& realm) {
  // Apart from these two, each object follows its prototype in the list.
  Create(realm, Builtin::kObjectPrototype);
  Create(realm, Builtin::kFunctionPrototype);
  for (size_t i = 0; i < kBuiltinCount; ++i) {
    const auto id = static_cast<Builtin>(i);
    if (id != Builtin::kObjectPrototype && id != Builtin::kFunctionPrototype) Create(realm, id);
  }
  for (size_t i = 0; i < kBuiltinCount; ++i) Populate(realm, static_cast<Builtin>(i));
}

}  // namespace crankcase::lang
