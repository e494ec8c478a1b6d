// The library's objects as they are before a program runs, worked out once from
// the rows of builtins.def. Installation copies them into a realm, and
// snapshots leave out what still matches them.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "lang/realm/realm.h"

namespace crankcase::lang {

// A Value here is never a reference.
using InitialValue = std::variant<Value, Builtin, std::u16string>;

struct InitialProperty {
  PropertyKey key;
  Attributes attributes = 0;
  InitialValue value;
  InitialValue setter;
};

struct InitialObject {
  ObjectClass kind = ObjectClass::kPlain;
  InitialValue prototype;
  InitialValue wrapped;  // For ObjectClass::kWrapper.
  bool extensible = true;
  std::vector<InitialProperty> properties;
};

const InitialObject& Blueprint(Builtin id);

// Allocates nothing in the realm.
bool Matches(Realm& realm, Value value, const InitialValue& initial);

}  // namespace crankcase::lang
