// Declares the body of every function in builtins.def, as `Run<body>`. A row with no definition is
// a link error.
#pragma once

#include "lang/realm/realm.h"

// The name of a row's body: CRANKCASE_BODY(role, id[, body]).
#define CRANKCASE_BODY(role, id, ...) CRANKCASE_BODY_OF_##role(__VA_ARGS__ __VA_OPT__(, ) id)
#define CRANKCASE_BODY_OF_Namespace(...) RunNothing
#define CRANKCASE_BODY_OF_Prototype(...) RunNothing
#define CRANKCASE_BODY_OF_Constructor(body, ...) Run##body
#define CRANKCASE_BODY_OF_Method(body, ...) Run##body
#define CRANKCASE_BODY_OF_Getter(body, ...) Run##body
#define CRANKCASE_BODY_OF_Setter(body, ...) Run##body

namespace crankcase::lang {

#define BUILTIN(id, role, owner, name, length, ...) \
  Value CRANKCASE_BODY(role, id, __VA_ARGS__)(Realm&, const BuiltinCall&);
#include "lang/realm/builtins.def"
#undef BUILTIN

}  // namespace crankcase::lang
