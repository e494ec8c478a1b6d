// The one analysis of what a named access does to receivers of a given map. Inline-cache handlers
// and the graph builder are both made from its result. It never collects garbage.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "jit/faults/faults.h"
#include "jit/heap/heap.h"

namespace crankcase::jit {

// kDefine is the DefineField instruction, which ignores prototypes.
enum class AccessMode : uint8_t { kLoad, kStore, kDefine };

enum class AccessKind : uint8_t {
  kGeneric,   // The map does not decide it: leave it to the runtime.
  kField,     // A store finds only own, writable fields.
  kConstant,  // Load only.
  kAccessor,  // Calls `constant` with the receiver, and for a store the value.
  // Loads only. The first two are Smis at ArrayLayout::kLength.
  kArrayLength,
  kTypedArrayLength,
  kStringLength,
  kAbsent,      // Gives undefined.
  kTransition,  // Adds the field, whose box is new if it is Double, and stores `transition`.
};

// A prototype whose map the result relies on.
struct PrototypeCheck {
  Tagged object;
  const Map* map = nullptr;
};

// Holds raw values, which go stale at the next collection.
struct PropertyAccess {
  AccessKind kind = AccessKind::kGeneric;
  const Map* map = nullptr;
  // The prototypes walked, nearest first. If `inherited`, the last one is the holder.
  std::vector<PrototypeCheck> prototypes;
  bool inherited = false;
  // The store adds a property: it is kTransition, or kGeneric for want of one.
  bool adds_property = false;

  // Of a field or a transition.
  FieldLocation location;
  FieldRepresentation representation = FieldRepresentation::kTagged;
  PropertyFlags flags;
  // The value of a constant, or the function of an accessor, which is always callable. For a
  // transition to a constant: the one value that may be stored, and there is no field.
  Tagged constant;
  const Map* transition = nullptr;

  [[nodiscard]] Tagged holder() const { return prototypes.back().object; }
  [[nodiscard]] bool adds_constant() const {
    return kind == AccessKind::kTransition &&
           transition->last_descriptor().kind == DescriptorKind::kConstant;
  }
  // Whether the transition needs a larger out-of-line store.
  [[nodiscard]] bool grows_properties() const {
    return kind == AccessKind::kTransition &&
           transition->out_of_line_capacity() != map->out_of_line_capacity();
  }
};

// The map that stands for `value` in feedback: one for all strings, and one for all numbers.
const Map& ReceiverMap(const Heap& heap, Tagged value);

// `map` is a ReceiverMap and `name` is no array index. Primitives can be loaded from. A store that
// adds a property is generic until some object has made that transition.
PropertyAccess AnalyzeAccess(const Heap& heap, const Map& map, Tagged name, AccessMode mode);
// The same for the handler of an inline cache that has missed on `receiver`.
PropertyAccess AnalyzeMiss(const Heap& heap, const Map& map, Tagged name, AccessMode mode,
                           Tagged receiver, Faults faults);

// One access that is right for the maps of all of `accesses`, which come from AnalyzeAccess for one
// name, or nothing if they are too many or disagree. Primitives fold only alone.
std::optional<PropertyAccess> FoldAccesses(const Heap& heap,
                                           std::span<const PropertyAccess> accesses,
                                           AccessMode mode, Faults faults);

}  // namespace crankcase::jit
