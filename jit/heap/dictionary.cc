#include "jit/heap/dictionary.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "jit/heap/factory.h"
#include "jit/heap/properties.h"
#include "jit/probe/check.h"

namespace crankcase::jit {
namespace {

constexpr uint32_t kHeaderWords = 2;
constexpr uint32_t kEntryWords = 4;
constexpr uint32_t kMinCapacity = 4;

// Within an entry. A removed entry's key is the hole, and it stays in its chain.
constexpr int32_t kKey = 0;
constexpr int32_t kValue = 4;
constexpr int32_t kDetails = 8;
constexpr int32_t kNext = 12;  // Like a bucket: an entry's number plus one, or 0.

enum Detail : uint8_t { kWritable = 1, kEnumerable = 2, kConfigurable = 4, kAccessor = 8 };
constexpr uint32_t kHighShift = 4;

Tagged EncodeDetails(DictionaryKey key, PropertyFlags flags, bool is_accessor) {
  return Tagged::Smi(static_cast<int32_t>(key.high << kHighShift) |
                     (flags.writable ? kWritable : 0) | (flags.enumerable ? kEnumerable : 0) |
                     (flags.configurable ? kConfigurable : 0) | (is_accessor ? kAccessor : 0));
}

}  // namespace

Tagged Pack(Heap& heap, const Property& property) {
  if (!property.is_accessor) return ValueOf(heap, property);
  const HandleScope scope(heap.handles());
  const HeldProperty held(heap, property);
  const Tagged pair = NewFixedArray(heap, 2);
  heap.Store(pair, FixedArrayLayout::OffsetOf(0), (*held).value);
  heap.Store(pair, FixedArrayLayout::OffsetOf(1), (*held).setter);
  return pair;
}

Property Unpack(const Heap& heap, Tagged word, PropertyFlags flags, bool is_accessor) {
  if (!is_accessor) return {.flags = flags, .value = word};
  return {.flags = flags,
          .is_accessor = true,
          .value = heap.Load(word, FixedArrayLayout::OffsetOf(0)),
          .setter = heap.Load(word, FixedArrayLayout::OffsetOf(1))};
}

Dictionary::Dictionary(const Heap& heap, Tagged table) : heap_(heap), table_(table) {
  if (table == roots::kEmptyFixedArray) return;
  capacity_ = (heap.LengthOf(table) - kHeaderWords) / (kEntryWords + 1);
  ENGINE_CHECK(heap.TypeOf(table) == InstanceType::kDictionary && std::has_single_bit(capacity_));
}

Tagged Dictionary::New(Heap& heap, uint32_t count) {
  const uint32_t capacity = std::bit_ceil(std::max(kMinCapacity, count + (count / 2)));
  const Tagged table = NewFixedArray(heap, kHeaderWords + (capacity * (kEntryWords + 1)), Tagged());
  heap.Store(table, kMapOffset, roots::kDictionaryMap);
  return table;
}

uint32_t Dictionary::Count(int32_t offset) const {
  if (capacity_ == 0) return 0;
  const auto count = static_cast<uint32_t>(heap_.Load(table_, offset).smi());
  ENGINE_CHECK(count <= capacity_);
  return count;
}

int32_t Dictionary::BucketOffset(DictionaryKey key) const {
  constexpr uint32_t kGoldenRatio = 0x9E37'79B9;
  const uint64_t hash = static_cast<uint32_t>((key.low.bits() + key.high) * kGoldenRatio);
  return FixedArrayLayout::OffsetOf(kHeaderWords + ((hash * capacity_) >> 32U));
}

int32_t Dictionary::EntryOffset(uint32_t entry) const {
  return FixedArrayLayout::OffsetOf(kHeaderWords + capacity_ + (entry * kEntryWords));
}

DictionaryKey Dictionary::KeyAt(int32_t entry_offset) const {
  const auto details = static_cast<uint32_t>(heap_.Load(table_, entry_offset + kDetails).smi());
  return {.low = heap_.Load(table_, entry_offset + kKey), .high = details >> kHighShift};
}

std::optional<int32_t> Dictionary::Locate(DictionaryKey key) const {
  for (uint32_t link = Count(BucketOffset(key)); link != 0;) {
    const int32_t offset = EntryOffset(link - 1);
    if (KeyAt(offset) == key) return offset;
    // Chains run from newer entries to older ones, so a damaged table cannot loop.
    const uint32_t next = Count(offset + kNext);
    ENGINE_CHECK(next < link);
    link = next;
  }
  return std::nullopt;
}

std::optional<Property> Dictionary::Find(DictionaryKey key) const {
  const std::optional<int32_t> offset = Locate(key);
  if (!offset) return std::nullopt;
  const int32_t details = heap_.Load(table_, *offset + kDetails).smi();
  const PropertyFlags flags{.writable = (details & kWritable) != 0,
                            .enumerable = (details & kEnumerable) != 0,
                            .configurable = (details & kConfigurable) != 0};
  return Unpack(heap_, heap_.Load(table_, *offset + kValue), flags, (details & kAccessor) != 0);
}

std::vector<DictionaryKey> Dictionary::Keys() const {
  std::vector<DictionaryKey> keys;
  for (uint32_t entry = 0, used = Count(kUsedOffset); entry < used; ++entry) {
    const DictionaryKey key = KeyAt(EntryOffset(entry));
    if (key.low != roots::kHole) keys.push_back(key);
  }
  return keys;
}

void Dictionary::Remove(DictionaryKey key) const {
  const std::optional<int32_t> offset = Locate(key);
  if (!offset) return;
  heap_.Store(table_, *offset + kKey, roots::kHole);
  heap_.Store(table_, *offset + kValue, roots::kHole);
  heap_.Store(table_, kSizeOffset, Tagged::Smi(static_cast<int32_t>(size()) - 1));
}

void Dictionary::Append(DictionaryKey key, Tagged word, PropertyFlags flags,
                        bool is_accessor) const {
  AppendEntry(key, word, EncodeDetails(key, flags, is_accessor));
}

void Dictionary::AppendEntry(DictionaryKey key, Tagged word, Tagged details) const {
  ENGINE_CHECK(!is_full());
  const uint32_t entry = Count(kUsedOffset);
  const int32_t offset = EntryOffset(entry);
  const Tagged link = Tagged::Smi(static_cast<int32_t>(entry) + 1);
  heap_.Store(table_, offset + kKey, key.low);
  heap_.Store(table_, offset + kValue, word);
  heap_.Store(table_, offset + kDetails, details);
  heap_.Store(table_, offset + kNext, heap_.Load(table_, BucketOffset(key)));
  heap_.Store(table_, BucketOffset(key), link);
  heap_.Store(table_, kUsedOffset, link);
  heap_.Store(table_, kSizeOffset, Tagged::Smi(static_cast<int32_t>(size()) + 1));
}

void Dictionary::CopyTo(const Dictionary& target) const {
  for (uint32_t entry = 0, used = Count(kUsedOffset); entry < used; ++entry) {
    const int32_t offset = EntryOffset(entry);
    if (KeyAt(offset).low == roots::kHole) continue;
    target.AppendEntry(KeyAt(offset), heap_.Load(table_, offset + kValue),
                       heap_.Load(table_, offset + kDetails));
  }
}

void Dictionary::Put(Heap& heap, Handle holder, int32_t offset, DictionaryKey key,
                     const Property& property) {
  const HandleScope scope(heap.handles());
  const Handle word = heap.NewHandle(Pack(heap, property));
  const Tagged details = EncodeDetails(key, property.flags, property.is_accessor);
  const auto current = [&] { return Dictionary(heap, heap.Load(*holder, offset)); };
  if (const std::optional<int32_t> entry = current().Locate(key)) {
    heap.Store(current().table_, *entry + kValue, *word);
    heap.Store(current().table_, *entry + kDetails, details);
    return;
  }
  if (current().is_full()) {
    const Tagged larger = New(heap, current().size() + 1);
    current().CopyTo(Dictionary(heap, larger));
    heap.Store(*holder, offset, larger);
  }
  current().AppendEntry(key, *word, details);
}

}  // namespace crankcase::jit
