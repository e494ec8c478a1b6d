// An object's named properties, in order of creation. There are no maps here:
// each object has a list of its own, with a hash index once it is long.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "lang/realm/property.h"

namespace crankcase::interp {

class NamedProperties {
 public:
  const lang::Property* Find(uint32_t name) const {
    const size_t position = PositionOf(name);
    return position == kAbsent ? nullptr : &entries_[position].property;
  }
  // The value of a writable data property, for a store.
  lang::Value* FindWritable(uint32_t name) {
    const size_t position = PositionOf(name);
    if (position == kAbsent || !entries_[position].property.writable()) return nullptr;
    return &entries_[position].property.value;
  }

  // Returns the attributes of the property that it replaces, if there is one.
  std::optional<lang::Attributes> Put(uint32_t name, const lang::Property& property);
  // Deleted properties may count.
  size_t size() const { return entries_.size(); }
  void Delete(uint32_t name);

  // Calls `visit(name, property)` in order.
  template <typename Visit>
  void ForEach(Visit visit) const {
    for (const Entry& entry : entries_) {
      if (entry.name != kDeleted) visit(entry.name, entry.property);
    }
  }

  // A hash of the names in order, with their attributes.
  uint64_t Layout() const { return layout_ != 0 ? layout_ : HashLayout(); }
  size_t Bytes() const {
    return (entries_.capacity() * sizeof(Entry)) + (index_.capacity() * sizeof(uint32_t));
  }

 private:
  static constexpr size_t kAbsent = SIZE_MAX;
  static constexpr uint32_t kDeleted = UINT32_MAX;
  static constexpr size_t kLongestUnindexed = 8;

  struct Entry {
    lang::Property property;
    uint32_t name = kDeleted;
  };

  size_t FirstBucket(uint32_t name) const { return (name * 0x9e37'79b1U) & (index_.size() - 1); }
  size_t NextBucket(size_t bucket) const { return (bucket + 1) & (index_.size() - 1); }

  size_t PositionOf(uint32_t name) const {
    if (index_.empty()) {
      for (size_t i = 0; i < entries_.size(); ++i) {
        if (entries_[i].name == name) return i;
      }
      return kAbsent;
    }
    for (size_t bucket = FirstBucket(name); index_[bucket] != 0; bucket = NextBucket(bucket)) {
      if (entries_[index_[bucket] - 1].name == name) return index_[bucket] - 1;
    }
    return kAbsent;
  }

  uint64_t HashLayout() const;
  void Index(size_t position);
  void Rebuild();

  std::vector<Entry> entries_;
  std::vector<uint32_t> index_;  // Open addressing: a position plus 1, or 0.
  mutable uint64_t layout_ = 0;  // 0 until it is asked for.
};

}  // namespace crankcase::interp
