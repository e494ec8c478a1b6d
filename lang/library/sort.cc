// `sort` and `toSorted`, for arrays and typed arrays.
//
// std::stable_sort is undefined for an inconsistent comparator, so this is a merge sort of its own.
// It sorts short runs by binary insertion, which for arrays below 64 elements calls the comparator
// in the order that V8 does.
#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

#include "lang/library/array_like.h"
#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/library/index_walk.h"
#include "lang/library/typed_array.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/exotic.h"
#include "lang/operations/operators.h"
#include "lang/operations/properties.h"

namespace crankcase::lang {
namespace {

constexpr size_t kRunLength = 64;
constexpr uint64_t kSignBit = uint64_t{1} << 63;

class Sorter {
 public:
  // With an undefined `comparator`, values compare as strings.
  Sorter(Realm& realm, Value comparator) : realm_(realm), comparator_(comparator) {}

  void Add(Value value) {
    if (items_.size() >= kMaxHeapBytes / sizeof(Item)) throw RunStopped{StopReason::kHeap};
    if (value.IsUndefined()) {
      ++undefined_count_;
      return;
    }
    // Converting these has no effect and cannot throw, so once is enough.
    const bool converts_once = comparator_.IsUndefined() && !value.IsObject() && !value.IsSymbol();
    items_.push_back({.value = value, .key = converts_once ? ToString(realm_, value) : value});
  }

  void Sort() { SortRange(items_); }

  uint64_t size() const { return items_.size() + undefined_count_; }
  Value GetValue(uint64_t index) const {
    return index < items_.size() ? items_[index].value : Value();
  }

 private:
  struct Item {
    Value value;
    Value key;
  };

  bool IsLess(const Item& left, const Item& right) {
    const HandleScope scope(realm_);
    realm_.run().Spend(1);
    if (!comparator_.IsUndefined()) {
      return ToNumber(realm_, Call(realm_, comparator_, {}, std::array{left.key, right.key})) < 0;
    }
    const Value left_text = ToString(realm_, left.key);
    return CompareOperation(realm_, Opcode::kLess, left_text, ToString(realm_, right.key));
  }

  void SortByInsertion(std::span<Item> items) {
    if (items.size() < 2) return;
    const bool is_descending = IsLess(items[1], items[0]);
    size_t end = 2;
    while (end < items.size() && IsLess(items[end], items[end - 1]) == is_descending) ++end;
    if (is_descending) std::ranges::reverse(items.first(end));
    for (; end < items.size(); ++end) {
      size_t low = 0;
      for (size_t high = end; low < high;) {
        const size_t middle = (low + high) / 2;
        if (IsLess(items[end], items[middle])) {
          high = middle;
        } else {
          low = middle + 1;
        }
      }
      const std::span<Item> moved = items.subspan(low, end + 1 - low);
      std::ranges::rotate(moved, moved.end() - 1);
    }
  }

  void SortRange(std::span<Item> items) {
    if (items.size() < kRunLength) return SortByInsertion(items);
    size_t right = items.size() / 2;
    SortRange(items.first(right));
    SortRange(items.subspan(right));
    if (!IsLess(items[right], items[right - 1])) return;
    const std::vector<Item> lower(std::from_range, items.first(right));
    for (size_t left = 0, output = 0; left < lower.size(); ++output) {
      const bool takes_right = right < items.size() && IsLess(items[right], lower[left]);
      items[output] = takes_right ? items[right++] : lower[left++];
    }
  }

  Realm& realm_;
  Value comparator_;
  std::vector<Item> items_;
  uint64_t undefined_count_ = 0;
};

Value GetComparator(Realm& realm, const BuiltinCall& call) {
  if (!call.argument(0).IsUndefined()) RequireCallable(realm, call.argument(0));
  return call.argument(0);
}

// An integer that orders as the element does, with -0 before 0 and NaN last.
uint64_t ComputeSortKey(Realm& realm, ElementType type, uint64_t bits) {
  if (HoldsBigInts(type)) return type == ElementType::kBigInt64 ? bits ^ kSignBit : bits;
  const uint64_t number_bits = DecodeElement(realm, type, bits).bits();
  return (number_bits & kSignBit) != 0 ? ~number_bits : number_bits | kSignBit;
}

void SortNumerically(Realm& realm, const TypedView& view) {
  using KeyAndBits = std::pair<uint64_t, uint64_t>;
  if (view.length > kMaxHeapBytes / sizeof(KeyAndBits)) throw RunStopped{StopReason::kHeap};
  realm.run().Spend(uint64_t{view.length} * std::bit_width(view.length));
  const size_t size = ElementSize(view.type);
  const std::span<uint8_t> bytes = GetViewBytes(realm, view);
  std::vector<KeyAndBits> items(view.length);
  for (size_t i = 0; i < items.size(); ++i) {
    std::memcpy(&items[i].second, &bytes[i * size], size);
    items[i].first = ComputeSortKey(realm, view.type, items[i].second);
  }
  std::ranges::sort(items);
  for (size_t i = 0; i < items.size(); ++i) std::memcpy(&bytes[i * size], &items[i].second, size);
}

Value SortTypedArray(Realm& realm, Value array, Value comparator) {
  const TypedView view = realm.ViewOf(array);
  if (comparator.IsUndefined()) {
    SortNumerically(realm, view);
    return array;
  }
  realm.run().Spend(view.length);
  Sorter sorter(realm, comparator);
  for (uint32_t i = 0; i < view.length; ++i) sorter.Add(LoadTypedElement(realm, view, i));
  sorter.Sort();
  for (uint32_t i = 0; i < view.length; ++i) StoreTypedElement(realm, view, i, sorter.GetValue(i));
  return array;
}

}  // namespace

Value RunArraySort(Realm& realm, const BuiltinCall& call) {
  Sorter sorter(realm, GetComparator(realm, call));
  const auto [object, length] = GetArrayLike(realm, call);
  for (IndexWalk walk(realm, object, 0, length); walk.Advance();) {
    if (const auto element = GetElementIfPresent(realm, object, walk.index())) sorter.Add(*element);
  }
  sorter.Sort();
  for (uint64_t index = 0; index < sorter.size(); ++index) {
    const HandleScope scope(realm);
    SetElement(realm, object, index, sorter.GetValue(index));
  }
  for (IndexWalk walk(realm, object, sorter.size(), length); walk.Advance();) {
    const HandleScope scope(realm);
    DeleteElement(realm, object, walk.index());
  }
  return object;
}

Value RunArrayToSorted(Realm& realm, const BuiltinCall& call) {
  Sorter sorter(realm, GetComparator(realm, call));
  const auto [object, length] = GetArrayLike(realm, call);
  CheckArrayLength(realm, static_cast<double>(length));
  for (IndexWalk walk(realm, object, 0, length); walk.Advance();) {
    sorter.Add(GetElement(realm, object, walk.index()));
  }
  sorter.Sort();
  const Value result = NewArray(realm);
  for (uint64_t index = 0; index < length; ++index) {
    realm.run().Spend(1);
    AppendElement(realm, result, sorter.GetValue(index));
  }
  return result;
}

Value RunTypedArraySort(Realm& realm, const BuiltinCall& call) {
  const Value comparator = GetComparator(realm, call);
  return SortTypedArray(realm, GetArrayReceiver(realm, call), comparator);
}

Value RunTypedArrayToSorted(Realm& realm, const BuiltinCall& call) {
  const Value comparator = GetComparator(realm, call);
  return SortTypedArray(realm, CloneTypedArray(realm, GetReceiverView(realm, call)), comparator);
}

}  // namespace crankcase::lang
