// `Map`, `Set`, `WeakMap` and `WeakSet`. A method serves every collection that has it.
#include <array>
#include <optional>

#include "lang/library/bodies.h"
#include "lang/library/hash_table.h"
#include "lang/library/helpers.h"
#include "lang/library/iterators.h"
#include "lang/library/object.h"
#include "lang/operations/access.h"
#include "lang/operations/calls.h"
#include "lang/operations/errors.h"
#include "lang/operations/iterators.h"

namespace crankcase::lang {
namespace {

ObjectClass GetCollectionClass(Builtin prototype) {
  switch (prototype) {
    case Builtin::kMapPrototype:
      return ObjectClass::kMap;
    case Builtin::kSetPrototype:
      return ObjectClass::kSet;
    case Builtin::kWeakMapPrototype:
      return ObjectClass::kWeakMap;
    default:
      return ObjectClass::kWeakSet;
  }
}

// The class of the receivers that a method accepts.
ObjectClass GetReceiverClass(const BuiltinCall& call) {
  return GetCollectionClass(Info(call.id).owner);
}

HashTable GetTable(Realm& realm, const BuiltinCall& call) {
  return {realm, RequireReceiver(realm, call, GetReceiverClass(call))};
}

Value NewCollection(Realm& realm, ObjectClass kind, Value prototype) {
  const Value collection = realm.NewObject(kind, prototype);
  HashTable::Initialize(realm, collection);
  return collection;
}

// The first argument; a TypeError if the receiver is weak and cannot hold it.
Value GetKeyToInsert(Realm& realm, const BuiltinCall& call) {
  const ObjectClass kind = GetReceiverClass(call);
  const Value key = call.argument(0);
  const bool is_weak = kind == ObjectClass::kWeakMap || kind == ObjectClass::kWeakSet;
  if (is_weak && !key.IsObject() &&
      (!key.IsSymbol() || realm.names().IsRegistered(PropertyKey::Of(key)))) {
    ThrowTypeError(realm, DescribeValue(realm, key) + " cannot be a key of a weak collection");
  }
  return NormalizeKey(key);
}

Value NewCollectionIterator(Realm& realm, const BuiltinCall& call, IterationKind kind) {
  const Value entries = GetTable(realm, call).entries();
  return GetReceiverClass(call) == ObjectClass::kMap
             ? NewIterator(realm, ObjectClass::kMapIterator, Builtin::kMapIteratorPrototype,
                           entries, kind)
             : NewIterator(realm, ObjectClass::kSetIterator, Builtin::kSetIteratorPrototype,
                           entries, kind);
}

}  // namespace

Value RunCollection(Realm& realm, const BuiltinCall& call) {
  RequireNew(realm, call);
  const ObjectClass kind = GetCollectionClass(PrototypeFor(call.id));
  const Value collection = NewCollection(realm, kind, GetInstancePrototype(realm, call));
  if (call.argument(0).IsNullish()) return collection;
  const bool is_map = kind == ObjectClass::kMap || kind == ObjectClass::kWeakMap;
  const Value adder = GetProperty(realm, collection, is_map ? names::kSet : names::kAdd);
  RequireCallable(realm, adder);
  ForEachValue(realm, GetIterator(realm, call.argument(0)), [&](Value item) {
    if (is_map) {
      const Value key = GetProperty(realm, RequireObject(realm, item), PropertyKey::Index(0));
      const Value value = GetProperty(realm, item, PropertyKey::Index(1));
      Call(realm, adder, collection, std::array{key, value});
    } else {
      Call(realm, adder, collection, {&item, 1});
    }
  });
  return collection;
}

Value RunMapGroupBy(Realm& realm, const BuiltinCall& call) {
  const Value groups =
      NewCollection(realm, ObjectClass::kMap, realm.GetBuiltin(Builtin::kMapPrototype));
  GroupElements(realm, call, [&](Value key, Value element) {
    HashTable table(realm, groups);
    if (const std::optional<Value> group = table.Get(key)) {
      AppendElement(realm, *group, element);
    } else {
      table.Set(key, NewArray(realm, {&element, 1}));
    }
  });
  return groups;
}

Value RunMapGet(Realm& realm, const BuiltinCall& call) {
  return GetTable(realm, call).Get(call.argument(0)).value_or(Value());
}

Value RunMapSet(Realm& realm, const BuiltinCall& call) {
  HashTable table = GetTable(realm, call);
  table.Set(GetKeyToInsert(realm, call), call.argument(1));
  return call.receiver;
}

Value RunMapGetOrInsert(Realm& realm, const BuiltinCall& call) {
  HashTable table = GetTable(realm, call);
  const Value key = GetKeyToInsert(realm, call);
  if (const std::optional<Value> value = table.Get(key)) return *value;
  table.Set(key, call.argument(1));
  return call.argument(1);
}

Value RunMapGetOrInsertComputed(Realm& realm, const BuiltinCall& call) {
  HashTable table = GetTable(realm, call);
  const Value key = GetKeyToInsert(realm, call);
  RequireCallable(realm, call.argument(1));
  if (const std::optional<Value> value = table.Get(key)) return *value;
  const Value value = Call(realm, call.argument(1), {}, {&key, 1});
  GetTable(realm, call).Set(key, value);
  return value;
}

// A set maps each key to itself.
Value RunSetAdd(Realm& realm, const BuiltinCall& call) {
  HashTable table = GetTable(realm, call);
  const Value key = GetKeyToInsert(realm, call);
  table.Set(key, key);
  return call.receiver;
}

Value RunCollectionHas(Realm& realm, const BuiltinCall& call) {
  return Value::Boolean(GetTable(realm, call).Get(call.argument(0)).has_value());
}

Value RunCollectionDelete(Realm& realm, const BuiltinCall& call) {
  return Value::Boolean(GetTable(realm, call).Delete(call.argument(0)));
}

Value RunCollectionClear(Realm& realm, const BuiltinCall& call) {
  GetTable(realm, call).Clear();
  return {};
}

Value RunCollectionSize(Realm& realm, const BuiltinCall& call) {
  return Value::Number(GetTable(realm, call).GetSize());
}

Value RunCollectionForEach(Realm& realm, const BuiltinCall& call) {
  const Value iterator = NewCollectionIterator(realm, call, IterationKind::kEntries);
  RequireCallable(realm, call.argument(0));
  while (true) {
    const HandleScope scope(realm);
    const std::optional<TableEntry> entry = HashTable::StepIterator(realm, iterator);
    if (!entry) return {};
    Call(realm, call.argument(0), call.argument(1),
         std::array{entry->value, entry->key, call.receiver});
  }
}

Value RunMapKeys(Realm& realm, const BuiltinCall& call) {
  return NewCollectionIterator(realm, call, IterationKind::kKeys);
}

Value RunCollectionValues(Realm& realm, const BuiltinCall& call) {
  return NewCollectionIterator(realm, call, IterationKind::kValues);
}

Value RunCollectionEntries(Realm& realm, const BuiltinCall& call) {
  return NewCollectionIterator(realm, call, IterationKind::kEntries);
}

Value RunCollectionIteratorNext(Realm& realm, const BuiltinCall& call) {
  const Value iterator = RequireReceiver(
      realm, call,
      call.id == Builtin::kMapIteratorNext ? ObjectClass::kMapIterator : ObjectClass::kSetIterator);
  const std::optional<TableEntry> entry = HashTable::StepIterator(realm, iterator);
  if (!entry) return FinishIterator(realm, iterator);
  const IterationKind kind = GetIterationKind(realm, iterator);
  if (kind == IterationKind::kEntries) {
    return realm.NewIteratorResult(NewPair(realm, entry->key, entry->value), false);
  }
  return realm.NewIteratorResult(kind == IterationKind::kKeys ? entry->key : entry->value, false);
}

}  // namespace crankcase::lang
