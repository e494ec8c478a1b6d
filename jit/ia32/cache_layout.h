// The data that drives the inline caches' shared handlers.
#pragma once

#include <cstdint>

#include "jit/heap/tagged.h"
#include "jit/ia32/cells.h"

namespace crankcase::jit::ia32 {

// What a property or keyed site does for one map. SiteLayout::kCache heads a list of these, and the
// stub cache is a table of them. Every word is tagged or even, so the collector can visit them all.
struct HandlerLayout {
  static constexpr int32_t kMap = 0;
  static constexpr int32_t kLink = 4;  // The site's next handler or 0; in the stub cache, the name.
  static constexpr int32_t kCode = 8;
  static constexpr int32_t kBody = 12;  // What follows the check of the prototypes.
  // The holder of an inherited field, a constant, or an accessor's function.
  static constexpr int32_t kValue = 16;
  // A field's offset. For a keyed store, the permissions below.
  static constexpr int32_t kOffset = 20;
  static constexpr int32_t kTransition = 24;
  static constexpr int32_t kShortSize = 28;
  // Pairs of a prototype and its map, ended by 0.
  static constexpr int32_t kPrototypes = kShortSize;
  static constexpr uint32_t kMaxPrototypes = 12;
  static constexpr int32_t kLongSize = 128;
};

// What a keyed store may do without the runtime, because its feedback already says so.
inline constexpr uint32_t kMayFillHole = 2;
inline constexpr uint32_t kMayAppend = 4;

// Megamorphic sites share one table for each AccessMode. An entry that the primary part displaces
// moves to the secondary part.
struct StubCacheLayout {
  static constexpr uint32_t kPrimaryEntries = 1024;
  static constexpr uint32_t kSecondaryEntries = 256;
  static constexpr uint32_t kEntryShift = 7;
  static constexpr uint32_t kMapShift = 5;
  static constexpr uint32_t kNameShift = 2;

  static constexpr Address Primary(uint32_t table) {
    return cells::kStubCache + ((table * (kPrimaryEntries + kSecondaryEntries)) << kEntryShift);
  }
  static constexpr Address Secondary(uint32_t table) {
    return Primary(table) + (kPrimaryEntries << kEntryShift);
  }
  static constexpr Address PrimaryEntry(uint32_t table, Tagged map, Tagged name) {
    const uint32_t hash = (map.bits() >> kMapShift) ^ (name.bits() >> kNameShift);
    return Primary(table) + ((hash % kPrimaryEntries) << kEntryShift);
  }
  static constexpr Address SecondaryEntry(uint32_t table, Tagged map, Tagged name) {
    const uint32_t hash = (map.bits() >> kMapShift) - (name.bits() >> kNameShift);
    return Secondary(table) + ((hash % kSecondaryEntries) << kEntryShift);
  }
};

static_assert(HandlerLayout::kLongSize == 1 << StubCacheLayout::kEntryShift);
static_assert(StubCacheLayout::Primary(3) <= kEngineCells.end);

// At a binary, compare or to-boolean site, SiteLayout::kCache has a bit set for each class of value
// that would change the feedback, and so must miss. A comparison has bit 1 << lang::CompareState,
// and to-boolean the bits of lang::truth.
inline constexpr uint32_t kAlwaysMiss = ~0U;

// A binary site has a byte for each of these, with bit 1 << lang::OperandType. A `%` site keeps its
// divisor, or 0, in SiteLayout::kC.
enum class BinaryPart : uint8_t { kLeft, kRight, kResult };

template <typename Class>
constexpr uint32_t MissBit(Class value_class, BinaryPart part = BinaryPart::kLeft) {
  return 1U << (static_cast<uint32_t>(value_class) + (8 * static_cast<uint32_t>(part)));
}

}  // namespace crankcase::jit::ia32
