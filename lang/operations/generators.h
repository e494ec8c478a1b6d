// Generator functions and objects. FunctionKind::kGeneratorBody gives the protocol.
#pragma once

#include "lang/bytecode/bytecode.h"
#include "lang/realm/realm.h"

namespace crankcase::lang {

// The runtime functions of the same names.
void InitializeGeneratorFunction(Realm& realm, Value closure);
Value CreateGenerator(Realm& realm, Value function, Value body);
void SuspendGenerator(Realm& realm, Value generator);

// `next`, `throw` and `return`. `generator` is any value; the wrong kind gives a TypeError.
Value ResumeGenerator(Realm& realm, Value generator, ResumeMode mode, Value value);

}  // namespace crankcase::lang
