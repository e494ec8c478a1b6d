// The CallRuntime instruction.
#pragma once

#include <span>

#include "lang/bytecode/runtime_function.h"
#include "lang/realm/realm.h"

namespace crankcase::lang {

// `strict` is that of the calling function.
Value CallRuntime(Realm& realm, RuntimeFunction function, std::span<const Value> values,
                  bool strict);

}  // namespace crankcase::lang
