#include "jit/hir/builder/element_plan.h"

#include <algorithm>

namespace crankcase::jit::hir {
namespace {

bool AreReadAlike(const ElementsShape& a, const ElementsShape& b) {
  if (a.is_string() || b.is_string() || a.is_array() != b.is_array()) return false;
  return IsFastKind(a.kind) && IsFastKind(b.kind) ? IsDoubleKind(a.kind) == IsDoubleKind(b.kind)
                                                  : a.kind == b.kind;
}

}  // namespace

ElementsShape ShapeOf(const Heap& heap, const Map& map) {
  const Tagged prototype = heap.PrototypeOf(map);
  return {.kind = IsStringType(map.type()) ? ElementsKind::kPacked : map.elements_kind(),
          .type = map.type(),
          .has_initial_prototype =
              prototype == roots::kArrayPrototype || prototype == roots::kObjectPrototype};
}

bool HasFastElements(const Map& map) {
  return IsObjectType(map.type()) &&
         (IsFastKind(map.elements_kind()) || IsTypedNumberKind(map.elements_kind()));
}

bool IsFastArray(const Map* map) {
  return map->type() == InstanceType::kArray && IsFastKind(map->elements_kind());
}

Plan PlanLoad(const Emitter& emitter, const Maps& maps) {
  Plan plan;
  for (const Map* map : maps) {
    if (!HasFastElements(*map) && !IsStringType(map->type())) {
      plan.falls_back = true;
      continue;
    }
    const ElementsShape shape = ShapeOf(emitter.heap(), *map);
    const auto alike = std::ranges::find_if(
        plan.shapes, [&](const ElementsShape& other) { return AreReadAlike(shape, other); });
    if (alike == plan.shapes.end() || !emitter.Try("speculation", "folded")) {
      plan.Add(map, shape);
      continue;
    }
    plan.groups[alike - plan.shapes.begin()].push_back(map);
    alike->has_initial_prototype &= shape.has_initial_prototype;
    if (IsFastKind(shape.kind)) {
      ElementsKind joined = JoinKinds(alike->kind, shape.kind);
      PLANT_FAULT(emitter.faults(), kPolyElementsForgetHoley) {
        joined = std::max(alike->kind, shape.kind);
      };
      alike->kind = joined;
    }
  }
  return plan;
}

Maps GetSeenMaps(Emitter& emitter, const Instruction* receiver, bool (*accepts)(const Map*)) {
  const auto seen = emitter.receiver_maps().find(receiver);
  if (seen == emitter.receiver_maps().end() || !std::ranges::all_of(seen->second, accepts))
    return {};
  return seen->second;
}

Instruction* AddToLength(Emitter& emitter, Instruction* length, int32_t change) {
  return emitter.Emit(Opcode::kAdd, Representation::kInt32, kSmiType,
                      {length, emitter.graph().Int32Constant(change)});
}

}  // namespace crankcase::jit::hir
