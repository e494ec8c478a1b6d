// The iterators of arrays and strings, and the methods of generators.
#include "lang/library/iterators.h"

#include "lang/library/array_like.h"
#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/library/strings.h"
#include "lang/operations/access.h"
#include "lang/operations/generators.h"

namespace crankcase::lang {
namespace {

Value NewArrayIterator(Realm& realm, const BuiltinCall& call, IterationKind kind) {
  return NewIterator(realm, ObjectClass::kArrayIterator, Builtin::kArrayIteratorPrototype,
                     GetArrayReceiver(realm, call), kind);
}

uint64_t GetCurrentLength(Realm& realm, Value object) {
  const ObjectClass kind = realm.ClassOf(object);
  if (kind == ObjectClass::kArray) return realm.ArrayLength(object);
  return kind == ObjectClass::kTypedArray ? realm.ViewOf(object).length : LengthOf(realm, object);
}

}  // namespace

Value NewIterator(Realm& realm, ObjectClass iterator_class, Builtin prototype, Value source,
                  IterationKind kind) {
  const Value iterator = realm.NewObject(iterator_class, realm.GetBuiltin(prototype));
  realm.SetInternalSlot(iterator, kIteratorSourceSlot, source);
  realm.SetInternalSlot(iterator, kIteratorIndexSlot, Value::Number(0));
  realm.SetInternalSlot(iterator, kIteratorKindSlot, Value::Number(static_cast<int>(kind)));
  return iterator;
}

IterationKind GetIterationKind(Realm& realm, Value iterator) {
  return static_cast<IterationKind>(
      ToStoredInteger(realm.InternalSlot(iterator, kIteratorKindSlot)));
}

Value FinishIterator(Realm& realm, Value iterator) {
  realm.SetInternalSlot(iterator, kIteratorSourceSlot, Value::Undefined());
  return realm.NewIteratorResult(Value::Undefined(), true);
}

Value RunArrayKeys(Realm& realm, const BuiltinCall& call) {
  return NewArrayIterator(realm, call, IterationKind::kKeys);
}

Value RunArrayValues(Realm& realm, const BuiltinCall& call) {
  return NewArrayIterator(realm, call, IterationKind::kValues);
}

Value RunArrayEntries(Realm& realm, const BuiltinCall& call) {
  return NewArrayIterator(realm, call, IterationKind::kEntries);
}

Value RunArrayIteratorNext(Realm& realm, const BuiltinCall& call) {
  const Value iterator = RequireReceiver(realm, call, ObjectClass::kArrayIterator);
  const Value object = realm.InternalSlot(iterator, kIteratorSourceSlot);
  if (!object.IsObject()) return FinishIterator(realm, iterator);
  const uint64_t index = ToStoredInteger(realm.InternalSlot(iterator, kIteratorIndexSlot));
  if (index >= GetCurrentLength(realm, object)) return FinishIterator(realm, iterator);
  realm.SetInternalSlot(iterator, kIteratorIndexSlot, IntegerToValue(index + 1));

  const IterationKind kind = GetIterationKind(realm, iterator);
  Value value = IntegerToValue(index);
  if (kind != IterationKind::kKeys) {
    const Value element = GetElement(realm, object, index);
    value = kind == IterationKind::kValues ? element : NewPair(realm, value, element);
  }
  return realm.NewIteratorResult(value, false);
}

Value RunStringIterator(Realm& realm, const BuiltinCall& call) {
  const Value string = GetStringReceiver(realm, call);
  const Value iterator = realm.NewObject(ObjectClass::kStringIterator,
                                         realm.GetBuiltin(Builtin::kStringIteratorPrototype));
  realm.SetInternalSlot(iterator, kIteratorSourceSlot, string);
  realm.SetInternalSlot(iterator, kIteratorIndexSlot, Value::Number(0));
  return iterator;
}

Value RunStringIteratorNext(Realm& realm, const BuiltinCall& call) {
  const Value iterator = RequireReceiver(realm, call, ObjectClass::kStringIterator);
  const Value string = realm.InternalSlot(iterator, kIteratorSourceSlot);
  const uint64_t index = ToStoredInteger(realm.InternalSlot(iterator, kIteratorIndexSlot));
  if (!string.IsString() || index >= realm.StringLength(string)) {
    return FinishIterator(realm, iterator);
  }
  const uint64_t end = index + GetCodePoint(realm.Flatten(string), index).unit_count;
  realm.SetInternalSlot(iterator, kIteratorIndexSlot, IntegerToValue(end));
  return realm.NewIteratorResult(GetSubstring(realm, string, index, end), false);
}

Value RunGeneratorNext(Realm& realm, const BuiltinCall& call) {
  return ResumeGenerator(realm, call.receiver, ResumeMode::kNext, call.argument(0));
}

Value RunGeneratorReturn(Realm& realm, const BuiltinCall& call) {
  return ResumeGenerator(realm, call.receiver, ResumeMode::kReturn, call.argument(0));
}

Value RunGeneratorThrow(Realm& realm, const BuiltinCall& call) {
  return ResumeGenerator(realm, call.receiver, ResumeMode::kThrow, call.argument(0));
}

}  // namespace crankcase::lang
