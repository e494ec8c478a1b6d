// Flat, cons and internalized strings.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "jit/heap/heap.h"

namespace crankcase::jit {

// These may collect, so `text` must not point into the guest. The caller checks the length limit.
Tagged NewString(Heap& heap, std::u16string_view text);
Tagged ConcatStrings(Heap& heap, Tagged left, Tagged right);
// Returns the flat form, and leaves it in a cons string for next time.
Tagged FlattenString(Heap& heap, Tagged string);

// The rest never collect.

// Of a name or a flat string. The view goes stale at the next collection.
std::u16string_view FlatText(const Heap& heap, Tagged string);
// Of any string.
void AppendText(const Heap& heap, Tagged string, std::u16string& out);
std::u16string CopyText(const Heap& heap, Tagged string);
Tagged InternString(Heap& heap, Tagged string);
// Writes the header of a name or flat string, and returns the room for its text.
std::span<char16_t> InitializeFlat(const Heap& heap, Tagged string, Tagged map, uint32_t length);

}  // namespace crankcase::jit
