// Maps a built-in's id to its body, and holds the bodies that belong to no one family.
#include <array>

#include "lang/library/bodies.h"
#include "lang/library/library.h"

namespace crankcase::lang {

Value RunBuiltin(Realm& realm, const BuiltinCall& call) {
  static constexpr std::array<BuiltinRunner, kBuiltinCount> kBodies = {
#define BUILTIN(id, role, owner, name, length, ...) CRANKCASE_BODY(role, id, __VA_ARGS__),
#include "lang/realm/builtins.def"
#undef BUILTIN
  };
  return kBodies[static_cast<size_t>(call.id)](realm, call);
}

Value RunNothing(Realm& realm, const BuiltinCall& call) { return {}; }

Value RunReturnReceiver(Realm& realm, const BuiltinCall& call) { return call.receiver; }

}  // namespace crankcase::lang
