// Entries lie in one array in order of insertion, and each bucket chains those of its hashes.
// Deleting leaves a tombstone. Rehashing moves the live entries to a new array, and turns the old
// one into a forwarding record from which an iterator computes its new index.
#include "lang/library/hash_table.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <ranges>
#include <string_view>
#include <vector>

#include "lang/library/helpers.h"
#include "lang/library/iterators.h"
#include "lang/operations/calls.h"
#include "lang/operations/operators.h"

namespace crankcase::lang {
namespace {

// The internal slots of a collection.
constexpr int kEntriesSlot = 0;
constexpr int kBucketsSlot = 1;  // For each bucket a link: an entry's index plus 1, or 0.
constexpr int kSizeSlot = 2;

// The header of an array of entries. In a forwarding record it is followed by the indices of the
// tombstones that were dropped, in ascending order.
constexpr uint32_t kSuccessorField = 0;  // Undefined unless it is a forwarding record.
constexpr uint32_t kFirstLiveField = 1;  // All entries below this index are gone.
constexpr uint32_t kHeaderLength = 2;

// The fields of an entry. A tombstone's hash is undefined.
enum class Field : uint8_t { kKey, kValue, kHash, kLink };
constexpr uint32_t kFieldCount = 4;

constexpr uint32_t kMinCapacity = 4;
constexpr int kHashBits = 30;  // So that a hash is a Smi in the engine.

uint32_t GetFieldIndex(uint32_t entry_index, Field field) {
  return kHeaderLength + (entry_index * kFieldCount) + static_cast<uint32_t>(field);
}

Value GetField(Realm& realm, Value entries, uint32_t entry_index, Field field) {
  return GetInternalElement(realm, entries, GetFieldIndex(entry_index, field));
}

uint32_t GetInteger(Realm& realm, Value array, uint32_t index) {
  return ToStoredInteger(GetInternalElement(realm, array, index));
}

uint32_t CountEntries(Realm& realm, Value entries) {
  return (realm.ArrayLength(entries) - kHeaderLength) / kFieldCount;
}

TableEntry GetEntry(Realm& realm, Value entries, uint32_t entry_index) {
  return {.key = GetField(realm, entries, entry_index, Field::kKey),
          .value = GetField(realm, entries, entry_index, Field::kValue)};
}

// The first index from `index` on that is not a tombstone's. It may be the count of entries.
uint32_t SkipTombstones(Realm& realm, Value entries, uint32_t index) {
  const uint32_t entry_count = CountEntries(realm, entries);
  index = std::max(index, GetInteger(realm, entries, kFirstLiveField));
  for (; index < entry_count && GetField(realm, entries, index, Field::kHash).IsUndefined();
       ++index) {
    realm.run().Spend(1);
  }
  return index;
}

Value RequireInternalArray(Realm& realm, Value value) {
  CheckIntact(HasClass(realm, value, ObjectClass::kArray));
  return value;
}

// The index in the successor of `record` that corresponds to `index`.
uint32_t ForwardIndex(Realm& realm, Value record, uint32_t index) {
  const uint32_t first_live = GetInteger(realm, record, kFirstLiveField);
  if (index <= first_live) return 0;
  const auto fields =
      std::views::iota(kHeaderLength, std::max(kHeaderLength, realm.ArrayLength(record)));
  const auto end = std::ranges::partition_point(
      fields, [&](uint32_t field) { return GetInteger(realm, record, field) < index; });
  return index - first_live - static_cast<uint32_t>(end - fields.begin());
}

uint32_t MixBits(uint64_t bits) {
  constexpr uint64_t kGoldenRatio = 0x9e37'79b9'7f4a'7c15;
  bits = (bits ^ (bits >> 32)) * kGoldenRatio;
  return ((bits ^ (bits >> 32)) * kGoldenRatio) >> (64 - kHashBits);
}

// Empty for an object that has never been a key.
std::optional<uint32_t> GetHash(Realm& realm, Value key) {
  switch (key.type()) {
    case Type::kObject: {
      const std::optional<Property> stored = realm.GetOwn(key, symbols::kIdentityHash);
      if (!stored) return std::nullopt;
      return MixBits(ToStoredInteger(stored->value));
    }
    case Type::kString:
      realm.run().Spend(realm.StringLength(key));
      return MixBits(std::hash<std::u16string_view>()(realm.Flatten(key)));
    case Type::kBigInt: {
      const std::span<const uint8_t> bytes = realm.GetBigIntBytes(key);
      realm.run().Spend(bytes.size());
      return MixBits(std::hash<std::string_view>()(
          {reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
    }
    default:
      return MixBits(NormalizeKey(key).bits());
  }
}

uint32_t GetOrAssignHash(Realm& realm, Value key) {
  if (const std::optional<uint32_t> hash = GetHash(realm, key)) return *hash;
  const uint32_t identity = ++realm.run().identity_hash_count;
  realm.PutOwn(key, symbols::kIdentityHash, Property::Data(Value::Number(identity), kWritable));
  return MixBits(identity);
}

Value NewEntries(Realm& realm) { return NewPair(realm, Value::Undefined(), Value::Number(0)); }

Value NewBuckets(Realm& realm, uint32_t bucket_count) {
  realm.run().Spend(bucket_count);
  return NewArray(realm, std::vector(bucket_count, Value::Number(0)));
}

}  // namespace

Value NormalizeKey(Value key) {
  return key.IsNumber() && key.number() == 0 ? Value::Number(0) : key;
}

void HashTable::Initialize(Realm& realm, Value collection) {
  realm.SetInternalSlot(collection, kEntriesSlot, NewEntries(realm));
  realm.SetInternalSlot(collection, kBucketsSlot, NewBuckets(realm, kMinCapacity));
  realm.SetInternalSlot(collection, kSizeSlot, Value::Number(0));
}

std::optional<TableEntry> HashTable::StepIterator(Realm& realm, Value iterator) {
  Value entries = realm.InternalSlot(iterator, kIteratorSourceSlot);
  if (entries.IsUndefined()) return std::nullopt;
  uint32_t index = ToStoredInteger(realm.InternalSlot(iterator, kIteratorIndexSlot));
  while (true) {
    realm.run().Spend(1);
    const Value successor =
        GetInternalElement(realm, RequireInternalArray(realm, entries), kSuccessorField);
    if (successor.IsUndefined()) break;
    index = ForwardIndex(realm, entries, index);
    entries = successor;
    realm.SetInternalSlot(iterator, kIteratorSourceSlot, entries);
  }
  index = SkipTombstones(realm, entries, index);
  if (index >= CountEntries(realm, entries)) return std::nullopt;
  realm.SetInternalSlot(iterator, kIteratorIndexSlot, Value::Number(index + 1));
  return GetEntry(realm, entries, index);
}

HashTable::HashTable(Realm& realm, Value collection)
    : realm_(realm),
      collection_(collection),
      entries_(RequireInternalArray(realm, realm.InternalSlot(collection, kEntriesSlot))),
      buckets_(RequireInternalArray(realm, realm.InternalSlot(collection, kBucketsSlot))) {}

std::optional<Value> HashTable::Get(Value key) {
  const std::optional<uint32_t> index = Find(key, GetHash(realm_, key));
  if (!index) return std::nullopt;
  return GetField(realm_, entries_, *index, Field::kValue);
}

void HashTable::Set(Value key, Value value) {
  const uint32_t hash = GetOrAssignHash(realm_, key);
  if (const std::optional<uint32_t> index = Find(key, hash)) {
    SetInternalElement(realm_, entries_, GetFieldIndex(*index, Field::kValue), value);
    return;
  }
  if (CountEntries(realm_, entries_) >= realm_.ArrayLength(buckets_)) Rehash();
  Append({.key = NormalizeKey(key), .value = value}, hash);
  SetSize(GetSize() + 1);
}

bool HashTable::Delete(Value key) {
  const std::optional<uint32_t> index = Find(key, GetHash(realm_, key));
  if (!index) return false;
  for (const Field field : {Field::kKey, Field::kValue, Field::kHash}) {
    SetInternalElement(realm_, entries_, GetFieldIndex(*index, field), Value::Undefined());
  }
  // With this, a table that serves as a queue finds its oldest entry in constant time.
  SetInternalElement(realm_, entries_, kFirstLiveField,
                     Value::Number(SkipTombstones(realm_, entries_, 0)));
  SetSize(GetSize() - 1);
  if (CountEntries(realm_, entries_) > 4 * (GetSize() + kMinCapacity)) Rehash();
  return true;
}

void HashTable::Clear() {
  const Value record = ReplaceArrays(kMinCapacity);
  SetInternalElement(realm_, record, kFirstLiveField, Value::Number(CountEntries(realm_, record)));
  realm_.SetArrayLength(record, kHeaderLength);
  SetSize(0);
}

uint32_t HashTable::GetSize() const {
  return ToStoredInteger(realm_.InternalSlot(collection_, kSizeSlot));
}

void HashTable::SetSize(uint32_t size) {
  realm_.SetInternalSlot(collection_, kSizeSlot, Value::Number(size));
}

std::optional<uint32_t> HashTable::Find(Value key, std::optional<uint32_t> hash) {
  if (!hash) return std::nullopt;
  const HandleScope scope(realm_);
  uint32_t link = GetInteger(realm_, buckets_, *hash & (realm_.ArrayLength(buckets_) - 1));
  for (; link != 0; link = GetInteger(realm_, entries_, GetFieldIndex(link - 1, Field::kLink))) {
    realm_.run().Spend(1);
    if (GetField(realm_, entries_, link - 1, Field::kHash).bits() == Value::Number(*hash).bits() &&
        SameValueZero(realm_, GetField(realm_, entries_, link - 1, Field::kKey), key)) {
      return link - 1;
    }
  }
  return std::nullopt;
}

void HashTable::Append(const TableEntry& entry, uint32_t hash) {
  const uint32_t bucket = hash & (realm_.ArrayLength(buckets_) - 1);
  const Value link = GetInternalElement(realm_, buckets_, bucket);
  for (const Value field : {entry.key, entry.value, Value::Number(hash), link}) {
    AppendElement(realm_, entries_, field);
  }
  SetInternalElement(realm_, buckets_, bucket, Value::Number(CountEntries(realm_, entries_)));
}

Value HashTable::ReplaceArrays(uint32_t capacity) {
  const Value old_entries = entries_;
  entries_ = NewEntries(realm_);
  buckets_ = NewBuckets(realm_, capacity);
  realm_.SetInternalSlot(collection_, kEntriesSlot, entries_);
  realm_.SetInternalSlot(collection_, kBucketsSlot, buckets_);
  SetInternalElement(realm_, old_entries, kSuccessorField, entries_);
  return old_entries;
}

void HashTable::Rehash() {
  const uint32_t entry_count = CountEntries(realm_, entries_);
  CheckIntact(GetSize() <= entry_count);
  realm_.run().Spend(entry_count);
  const Value record = ReplaceArrays(std::bit_ceil(std::max(kMinCapacity, 2 * GetSize())));
  // The indices of tombstones overwrite only entries that have been read.
  uint32_t record_length = kHeaderLength;
  for (uint32_t i = GetInteger(realm_, record, kFirstLiveField); i < entry_count; ++i) {
    const HandleScope scope(realm_);
    const Value hash = GetField(realm_, record, i, Field::kHash);
    if (hash.IsUndefined()) {
      SetInternalElement(realm_, record, record_length++, Value::Number(i));
    } else {
      Append(GetEntry(realm_, record, i), ToStoredInteger(hash));
    }
  }
  realm_.SetArrayLength(record, record_length);
}

}  // namespace crankcase::lang
