#include "jit/heap/strings.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "absl/container/inlined_vector.h"
#include "jit/heap/allocator.h"
#include "jit/probe/check.h"

namespace crankcase::jit {
namespace {

std::span<char16_t> Chars(const Heap& heap, Tagged string, uint32_t length) {
  ENGINE_CHECK(string.address() % kWordSize == 0);
  const std::span<uint8_t> bytes =
      heap.memory().Bytes(string.address() + StringLayout::kChars, size_t{length} * 2);
  return {reinterpret_cast<char16_t*>(bytes.data()), length};
}

bool IsCons(const Heap& heap, Tagged string) {
  return heap.TypeOf(string) == InstanceType::kConsString;
}

// Fills `out` from its end, so that the usual left-leaning tree needs no stack.
void WriteText(const Heap& heap, Tagged string, std::span<char16_t> out) {
  // A tree has at most this many nodes, flattened ones included. A cycle has more.
  uint64_t steps_left = (uint64_t{4} * out.size()) + 4;
  absl::InlinedVector<Tagged, 16> pending{string};
  size_t end = out.size();
  while (!pending.empty()) {
    Tagged part = pending.back();
    pending.pop_back();
    for (; IsCons(heap, part); part = heap.Load(part, StringLayout::kSecond)) {
      ENGINE_CHECK(steps_left-- > 0);
      pending.push_back(heap.Load(part, StringLayout::kFirst));
    }
    const std::u16string_view text = FlatText(heap, part);
    ENGINE_CHECK(text.size() <= end);
    end -= text.size();
    std::ranges::copy(text, out.subspan(end).begin());
  }
  ENGINE_CHECK(end == 0);
}

Tagged AllocateFlat(Heap& heap, uint32_t length) {
  const Tagged string = Tagged::Object(heap.Allocate(StringLayout::FlatSize(length)));
  InitializeFlat(heap, string, roots::kFlatStringMap, length);
  return string;
}

}  // namespace

std::span<char16_t> InitializeFlat(const Heap& heap, Tagged string, Tagged map, uint32_t length) {
  heap.StoreRaw(string, kMapOffset, map);
  heap.StoreRaw(string, StringLayout::kLength, Tagged::Smi(static_cast<int32_t>(length)));
  return Chars(heap, string, length);
}

Tagged NewString(Heap& heap, std::u16string_view text) {
  if (text.empty()) return roots::kEmptyString;
  if (text.size() == 1 && text[0] < roots::kCharacterCount) {
    return heap.Load(roots::kCharacters, FixedArrayLayout::OffsetOf(text[0]));
  }
  const Tagged string = AllocateFlat(heap, text.size());
  std::ranges::copy(text, Chars(heap, string, text.size()).begin());
  return string;
}

Tagged ConcatStrings(Heap& heap, Tagged left, Tagged right) {
  const uint32_t left_length = heap.LengthOf(left);
  const uint32_t length = left_length + heap.LengthOf(right);
  if (left_length == 0) return right;
  if (left_length == length) return left;
  ENGINE_CHECK(FitsSmi(length));

  const HandleScope scope(heap.handles());
  const Handle first = heap.NewHandle(left);
  const Handle second = heap.NewHandle(right);
  if (length < StringLayout::kMinConsLength && !IsCons(heap, left) && !IsCons(heap, right)) {
    const Tagged flat = AllocateFlat(heap, length);
    const std::span<char16_t> chars = Chars(heap, flat, length);
    std::ranges::copy(FlatText(heap, *first), chars.begin());
    std::ranges::copy(FlatText(heap, *second), chars.subspan(left_length).begin());
    return flat;
  }
  const Tagged cons = Tagged::Object(heap.Allocate(StringLayout::kConsSize));
  heap.Store(cons, kMapOffset, roots::kConsStringMap);
  heap.Store(cons, StringLayout::kLength, Tagged::Smi(static_cast<int32_t>(length)));
  heap.Store(cons, StringLayout::kFirst, *first);
  heap.Store(cons, StringLayout::kSecond, *second);
  return cons;
}

Tagged FlattenString(Heap& heap, Tagged string) {
  if (!IsCons(heap, string)) return string;
  const Tagged first = heap.Load(string, StringLayout::kFirst);
  if (heap.Load(string, StringLayout::kSecond) == roots::kEmptyString && !IsCons(heap, first)) {
    return first;
  }
  const HandleScope scope(heap.handles());
  const Handle cons = heap.NewHandle(string);
  const uint32_t length = heap.LengthOf(string);
  const Tagged flat = AllocateFlat(heap, length);
  WriteText(heap, *cons, Chars(heap, flat, length));
  heap.Store(*cons, StringLayout::kFirst, flat);
  heap.Store(*cons, StringLayout::kSecond, roots::kEmptyString);
  return flat;
}

std::u16string_view FlatText(const Heap& heap, Tagged string) {
  ENGINE_CHECK(heap.TypeOf(string) <= InstanceType::kFlatString);
  const std::span<const char16_t> chars = Chars(heap, string, heap.LengthOf(string));
  return {chars.data(), chars.size()};
}

void AppendText(const Heap& heap, Tagged string, std::u16string& out) {
  if (!IsCons(heap, string)) {
    out += FlatText(heap, string);
    return;
  }
  const uint32_t length = heap.LengthOf(string);
  if (length > heap.options().max_live_bytes / 2) StopOutOfHeap();
  out.resize(out.size() + length);
  WriteText(heap, string, std::span(out).last(length));
}

std::u16string CopyText(const Heap& heap, Tagged string) {
  std::u16string text;
  AppendText(heap, string, text);
  return text;
}

Tagged InternString(Heap& heap, Tagged string) {
  if (heap.TypeOf(string) == InstanceType::kName) return string;
  if (IsCons(heap, string)) return heap.Intern(CopyText(heap, string));
  return heap.Intern(FlatText(heap, string));
}

}  // namespace crankcase::jit
