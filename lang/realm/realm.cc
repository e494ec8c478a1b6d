#include "lang/realm/realm.h"

namespace crankcase::lang {

PropertyKey Realm::KeyOfString(Value string) { return names_.Intern(Flatten(string)); }

Value Realm::StringOfName(PropertyKey name) { return NewString(names_.Text(name)); }

Value Realm::NewIteratorResult(Value value, bool done) {
  const Value result = NewObject(ObjectClass::kPlain, GetBuiltin(Builtin::kObjectPrototype));
  PutOwn(result, names::kValue, Property::Data(value));
  PutOwn(result, names::kDone, Property::Data(Value::Boolean(done)));
  return result;
}

}  // namespace crankcase::lang
