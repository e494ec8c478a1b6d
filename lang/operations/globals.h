// The declarations that precede a script, and the top-level `let`, `const` and `class` that the
// scripts of one run share. Builtin::kGlobalLexicals maps each such name to [context, slot, is
// const].
#pragma once

#include <functional>

#include "lang/bytecode/bytecode.h"
#include "lang/realm/realm.h"

namespace crankcase::lang {

// Declares Program::globals and Program::lexicals, or throws. `new_closure` makes a closure with no
// context.
void DeclareGlobals(Realm& realm, const Program& program, Value script_context,
                    const std::function<Value(const Function&)>& new_closure);

// The runtime functions of the same names.
Value LoadGlobalLexical(Realm& realm, PropertyKey name, bool under_typeof);
void StoreGlobalLexical(Realm& realm, PropertyKey name, Value value, bool strict);

}  // namespace crankcase::lang
