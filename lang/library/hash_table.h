// The insertion-ordered hash table behind Map, Set, WeakMap and WeakSet. All its state is in the
// collection's internal slots and depends only on the program, so snapshots compare it. The weak
// collections hold their keys strongly, which no program can observe without WeakRef.
#pragma once

#include <cstdint>
#include <optional>

#include "lang/realm/realm.h"

namespace crankcase::lang {

struct TableEntry {
  Value key;
  Value value;
};

// Turns -0 into 0.
Value NormalizeKey(Value key);

// A view of one collection. It is valid until user code runs or the handle scope closes.
class HashTable {
 public:
  // Gives a new collection an empty table.
  static void Initialize(Realm& realm, Value collection);
  // Advances an iterator whose source slot began as `entries()`. It sees later changes to the
  // table. Empty at the end.
  static std::optional<TableEntry> StepIterator(Realm& realm, Value iterator);

  HashTable(Realm& realm, Value collection);

  // Keys compare by SameValueZero.
  std::optional<Value> Get(Value key);
  void Set(Value key, Value value);
  bool Delete(Value key);
  void Clear();

  uint32_t GetSize() const;
  Value entries() const { return entries_; }

 private:
  std::optional<uint32_t> Find(Value key, std::optional<uint32_t> hash);
  void Append(const TableEntry& entry, uint32_t hash);
  void SetSize(uint32_t size);
  // Starts new arrays with room for `capacity` entries, and returns the old entries.
  Value ReplaceArrays(uint32_t capacity);
  void Rehash();

  Realm& realm_;
  Value collection_;
  Value entries_;
  Value buckets_;
};

}  // namespace crankcase::lang
