// The built-in library's front door.
#pragma once

#include "lang/realm/realm.h"

namespace crankcase::lang {

// Creates every Builtin in an empty realm, the same way each time. It keeps
// nothing on the host and uses only fixed names, so a side may save the
// resulting heap and start each run from a copy.
void InstallLibrary(Realm& realm);

// Runs a library function. Under `new`, the id is a BuiltinRole::kConstructor.
Value RunBuiltin(Realm& realm, const BuiltinCall& call);

}  // namespace crankcase::lang
