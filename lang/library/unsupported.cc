#include "lang/library/unsupported.h"

#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/operations/descriptors.h"
#include "lang/operations/errors.h"
#include "lang/operations/properties.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {

Value ReflectProperty(Realm& realm, const std::optional<Property>& property) {
  if (property && property->setter.IsObject()) {
    // Every other setter of the library belongs to `__proto__`.
    const std::optional<Builtin> id = realm.BuiltinOf(property->setter);
    if (id && Info(*id).role == BuiltinRole::kSetter && id != Builtin::kObjectSetProto) {
      RefuseUnsupported(realm, QualifiedName(*id));
    }
  }
  return FromProperty(realm, property);
}

Value RunUnsupported(Realm& realm, const BuiltinCall& call) {
  RefuseUnsupported(realm, QualifiedName(call.id));
}

Value RunUnsupportedConstructor(Realm& realm, const BuiltinCall& call) {
  RefuseUnsupported(realm, "the " + QualifiedName(call.id) + " constructor");
}

Value RunReplaceUnsupported(Realm& realm, const BuiltinCall& call) {
  if (!call.receiver.IsObject()) return {};
  const BuiltinInfo& info = Info(call.id);
  const PropertyKey key = realm.KeyOfString(realm.NewString(ToUtf16(info.name)));
  const bool is_owner = IsBuiltin(realm, call.receiver, info.owner);
  const Property property = Property::Data(call.argument(0), is_owner ? kHiddenData : kPlainData);
  DefineOwnProperty(realm, call.receiver, key, Descriptor::Of(property));
  return {};
}

}  // namespace crankcase::lang
