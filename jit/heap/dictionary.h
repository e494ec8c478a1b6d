// A hash table in the guest that keeps the order of insertion, for the properties of
// dictionary-mode objects and for sparse elements. roots::kEmptyFixedArray is an empty one.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "jit/heap/heap.h"
#include "jit/heap/property.h"

namespace crankcase::jit {

// A property in one word: its value, or a fixed array of getter and setter. Pack may collect.
Tagged Pack(Heap& heap, const Property& property);
Property Unpack(const Heap& heap, Tagged word, PropertyFlags flags, bool is_accessor);

// Keeps a property's values current until the enclosing HandleScope closes.
class HeldProperty {
 public:
  HeldProperty(Heap& heap, const Property& property)
      : property_(property),
        value_(heap.NewHandle(property.value)),
        setter_(heap.NewHandle(property.setter)) {}

  Property operator*() const {
    Property current = property_;
    current.value = *value_;
    current.setter = *setter_;
    return current;
  }

 private:
  Property property_;
  Handle value_;
  Handle setter_;
};

// A name, or an index split so that its low part fits a Smi.
struct DictionaryKey {
  Tagged low;
  uint32_t high = 0;

  static DictionaryKey Name(Tagged name) { return {.low = name}; }
  static DictionaryKey Index(uint32_t index) {
    return {.low = Tagged::Smi(static_cast<int32_t>(index & kSmiMax)), .high = index >> 30U};
  }
  [[nodiscard]] uint32_t index() const { return (high << 30U) | static_cast<uint32_t>(low.smi()); }

  friend bool operator==(DictionaryKey, DictionaryKey) = default;
};

// A view, stale after any allocation.
class Dictionary {
 public:
  Dictionary(const Heap& heap, Tagged table);

  // An empty table with room for at least `count` entries. May collect.
  static Tagged New(Heap& heap, uint32_t count);
  // Adds or replaces an entry in the table that `holder` keeps at `offset`, and stores a larger
  // table there if need be. May collect, so a name in `key` must be held.
  static void Put(Heap& heap, Handle holder, int32_t offset, DictionaryKey key,
                  const Property& property);

  [[nodiscard]] uint32_t size() const { return Count(kSizeOffset); }
  [[nodiscard]] bool is_full() const { return Count(kUsedOffset) == capacity_; }
  [[nodiscard]] std::optional<Property> Find(DictionaryKey key) const;
  // Oldest first.
  [[nodiscard]] std::vector<DictionaryKey> Keys() const;
  void Remove(DictionaryKey key) const;
  // The key must be absent, and the table not full. `word` comes from Pack.
  void Append(DictionaryKey key, Tagged word, PropertyFlags flags, bool is_accessor) const;

 private:
  // The counts of live and of used entries, the buckets, then the entries.
  static constexpr int32_t kSizeOffset = FixedArrayLayout::OffsetOf(0);
  static constexpr int32_t kUsedOffset = FixedArrayLayout::OffsetOf(1);

  [[nodiscard]] uint32_t Count(int32_t offset) const;
  [[nodiscard]] int32_t BucketOffset(DictionaryKey key) const;
  [[nodiscard]] int32_t EntryOffset(uint32_t entry) const;
  [[nodiscard]] DictionaryKey KeyAt(int32_t entry_offset) const;
  [[nodiscard]] std::optional<int32_t> Locate(DictionaryKey key) const;
  void AppendEntry(DictionaryKey key, Tagged word, Tagged details) const;
  void CopyTo(const Dictionary& target) const;

  const Heap& heap_;
  Tagged table_;
  uint32_t capacity_ = 0;  // A power of two, or 0.
};

}  // namespace crankcase::jit
