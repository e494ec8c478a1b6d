// Groups the maps of an indexed access by how their elements are read, for keyed accesses and the
// array intrinsics.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "jit/hir/builder/elements.h"
#include "jit/hir/builder/primitives.h"

namespace crankcase::jit::hir {

using Maps = std::vector<const Map*>;

// The paths of one access.
struct Plan {
  std::vector<Maps> groups;
  std::vector<ElementsShape> shapes;
  bool falls_back = false;

  void Add(const Map* map, const ElementsShape& shape) {
    groups.push_back({map});
    shapes.push_back(shape);
  }

  [[nodiscard]] std::string_view name() const {
    if (std::ranges::all_of(shapes, IsTypedKind, &ElementsShape::kind)) return "typed";
    return shapes.size() > 1 ? "polymorphic" : "fast";
  }
};

ElementsShape ShapeOf(const Heap& heap, const Map& map);
bool HasFastElements(const Map& map);
bool IsFastArray(const Map* map);
Plan PlanLoad(const Emitter& emitter, const Maps& maps);

// The maps that the load of a method from `receiver` has seen. Empty unless all satisfy `accepts`.
Maps GetSeenMaps(Emitter& emitter, const Instruction* receiver, bool (*accepts)(const Map*));

// `length` + `change`, which must be a Smi.
Instruction* AddToLength(Emitter& emitter, Instruction* length, int32_t change);

template <typename Build>
Instruction* Follow(Emitter& emitter, Instruction* receiver, const Plan& plan, Build build) {
  return DispatchOnMaps(
      emitter, receiver, plan.groups, plan.falls_back,
      [&](size_t i, Instruction* checked) { return build(checked, plan.shapes[i]); },
      [&] { return emitter.Generic(); });
}

}  // namespace crankcase::jit::hir
