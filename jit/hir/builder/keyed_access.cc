// Loads and stores by index, and `push` and `pop`. Loads group the maps whose stores can be read
// alike. Stores first bring arrays to the most general kind that the site has seen.
#include <algorithm>

#include "jit/hir/builder/element_plan.h"
#include "jit/hir/builder/elements.h"
#include "jit/hir/builder/operations.h"
#include "jit/hir/builder/primitives.h"

namespace crankcase::jit::hir {
namespace {

// The least kind for `value`. Maps are recorded before a store, so they do not show what each new
// array has to be widened to.
ElementsKind KindNeeded(const Emitter& emitter, const Instruction& value) {
  if (!value.type.Intersects(kNumberType) || emitter.Failed(DeoptReason::kNotNumber)) {
    return ElementsKind::kPacked;
  }
  const bool failed = emitter.Failed(DeoptReason::kNotSmi) ||
                      emitter.Failed(DeoptReason::kNotInt32) ||
                      emitter.Failed(DeoptReason::kMinusZero);
  return JoinKinds(emitter.feedback().keyed.widens_to,
                   failed ? ElementsKind::kPackedDouble : ElementsKind::kPackedSmi);
}

// Emits the transitions that leave the receiver with fewer of `maps`, and gives those.
Maps Generalize(Emitter& emitter, Instruction* receiver, const Maps& maps,
                const Instruction& value) {
  ElementsKind widest = KindNeeded(emitter, value);
  for (const Map* map : maps) {
    if (IsFastArray(map)) widest = JoinKinds(widest, map->elements_kind());
  }
  Maps result;
  for (const Map* map : maps) {
    if (IsFastArray(map) && map->elements_kind() != widest && map->descriptor_count() == 0) {
      const Map* target = &emitter.heap().maps().WithElementsKind(*map, widest);
      const uint32_t from_and_to[] = {map->tagged().bits(), target->tagged().bits()};
      emitter.Emit(Opcode::kTransitionElements, Representation::kTagged, kValueType, {receiver},
                   {.list = emitter.graph().NewList(from_and_to)});
      map = target;
    }
    if (!std::ranges::contains(result, map)) result.push_back(map);
  }
  return result;
}

// A store to a missing element would have to look for a setter on the prototypes.
Plan PlanStore(Emitter& emitter, const Maps& maps, bool grows) {
  Plan plan;
  for (const Map* map : maps) {
    const ElementsKind kind = map->elements_kind();
    const bool may_add = IsFastKind(kind) && (grows || IsHoleyKind(kind));
    if (HasFastElements(*map) &&
        (!may_add || emitter.Assume({DependencyKind::kNoElementInterceptors}))) {
      plan.Add(map, ShapeOf(emitter.heap(), *map));
    } else {
      plan.falls_back = true;
    }
  }
  PLANT_FAULT(emitter.faults(), kPolyArrayLengthFromCapacity) {
    if (plan.shapes.size() == 1) return;
    for (ElementsShape& shape : plan.shapes) shape.type = InstanceType::kObject;
  };
  return plan;
}

bool ExpectsOutOfBounds(const Emitter& emitter) {
  return emitter.feedback().keyed.out_of_bounds || emitter.Failed(DeoptReason::kOutOfBounds);
}

Instruction* LoadOutOfBounds(Emitter& emitter, const ElementsShape& shape, Instruction* index) {
  if (IsTypedKind(shape.kind)) return emitter.graph().UndefinedConstant();
  if (emitter.Failed(DeoptReason::kWrongValue) || !AssumeHolesAreUndefined(emitter, shape)) {
    return emitter.Generic();
  }
  // A negative key is a name, which the assumption does not cover.
  Check(emitter,
        Compare(emitter, Condition::kGreaterEqual, index, emitter.graph().Int32Constant(0)),
        DeoptReason::kWrongValue);
  return emitter.graph().UndefinedConstant();
}

// Stores at an index that is at most the length, and gives the index after it.
Instruction* StoreGrowing(Emitter& emitter, Instruction* object, const ElementsShape& shape,
                          Instruction* index, Instruction* value) {
  Instruction* elements =
      emitter.Emit(Opcode::kGrowElements, Representation::kTagged, kInternalType, {object, index});
  StoreElement(emitter, object, shape, index, value, elements);
  return AddToLength(emitter, index, 1);
}

Instruction* StoreAt(Emitter& emitter, Instruction* object, const ElementsShape& shape,
                     Instruction* index, Instruction* value) {
  value = ToElement(emitter, value, shape.kind);
  Instruction* length = LoadLength(emitter, object, shape);
  if (ExpectsOutOfBounds(emitter)) {
    const auto store = [&]() -> Instruction* {
      StoreElement(emitter, object, shape, GuardIndex(emitter, index), value);
      return nullptr;
    };
    return Select(emitter, IsWithin(emitter, index, length), store,
                  [&] { return IsTypedKind(shape.kind) ? nullptr : emitter.Generic(); });
  }
  if (!emitter.feedback().keyed.grows || IsTypedKind(shape.kind)) {
    StoreElement(emitter, object, shape, CheckBounds(emitter, index, length), value);
    return nullptr;
  }
  index = CheckBounds(emitter, index, AddToLength(emitter, length, 1));
  Instruction* end = StoreGrowing(emitter, object, shape, index, value);
  if (shape.is_array()) {
    Store(emitter, object, kArrayLengthField,
          emitter.Emit(Opcode::kMax, Representation::kInt32, kSmiType, {length, end}));
  }
  return nullptr;
}

// Empty unless the access can be built for an integer key.
Maps MapsForIndex(Emitter& emitter, const Instruction& receiver, const Instruction& key) {
  const IcState state = emitter.feedback().state;
  const bool indexed = state == IcState::kMonomorphic || state == IcState::kPolymorphic;
  if (!indexed || !emitter.MaySpeculate() || !key.type.Intersects(kNumberType)) return {};
  return ExpectedMaps(emitter, receiver);
}

}  // namespace

Instruction* BuildLoadKeyed(Emitter& emitter, Instruction* receiver, Instruction* key) {
  const Plan plan = PlanLoad(emitter, MapsForIndex(emitter, *receiver, *key));
  if (plan.groups.empty()) return emitter.Generic();
  Instruction* index = ToInt32(emitter, key, MinusZero::kAllow);
  const bool holes = emitter.feedback().keyed.hole || emitter.Failed(DeoptReason::kHole);
  return Follow(emitter, receiver, plan, [&](Instruction* object, const ElementsShape& shape) {
    Instruction* length = LoadLength(emitter, object, shape);
    if (!ExpectsOutOfBounds(emitter)) {
      return LoadElement(emitter, object, shape, CheckBounds(emitter, index, length), holes);
    }
    return Select(
        emitter, IsWithin(emitter, index, length),
        [&] { return LoadElement(emitter, object, shape, GuardIndex(emitter, index), holes); },
        [&] { return LoadOutOfBounds(emitter, shape, index); });
  });
}

Instruction* BuildStoreKeyed(Emitter& emitter, Instruction* receiver, Instruction* key,
                             Instruction* value) {
  const Maps maps = Generalize(emitter, receiver, MapsForIndex(emitter, *receiver, *key), *value);
  const Plan plan = PlanStore(emitter, maps, emitter.feedback().keyed.grows);
  if (plan.groups.empty() || !emitter.Try("speculation", plan.name())) return emitter.Generic();
  Instruction* index = ToInt32(emitter, key, MinusZero::kAllow);
  return Follow(emitter, receiver, plan, [&](Instruction* object, const ElementsShape& shape) {
    return StoreAt(emitter, object, shape, index, value);
  });
}

Attempt TryPush(Emitter& emitter, Instruction* receiver, Instruction* value) {
  const Maps maps =
      Generalize(emitter, receiver, GetSeenMaps(emitter, receiver, IsFastArray), *value);
  const Plan plan = PlanStore(emitter, maps, true);
  if (plan.groups.empty()) return std::nullopt;
  return Follow(emitter, receiver, plan, [&](Instruction* array, const ElementsShape& shape) {
    Instruction* element = ToElement(emitter, value, shape.kind);
    Instruction* index = GuardIndex(emitter, Load(emitter, array, kArrayLengthField));
    Instruction* length = StoreGrowing(emitter, array, shape, index, element);
    Store(emitter, array, kArrayLengthField, length);
    return length;
  });
}

Attempt TryPop(Emitter& emitter, Instruction* receiver) {
  if (emitter.Failed(DeoptReason::kOutOfBounds) || emitter.Failed(DeoptReason::kHole)) {
    return std::nullopt;
  }
  const Plan plan = PlanLoad(emitter, GetSeenMaps(emitter, receiver, IsFastArray));
  if (plan.groups.empty()) return std::nullopt;
  return Follow(emitter, receiver, plan, [&](Instruction* array, const ElementsShape& shape) {
    Instruction* length = Load(emitter, array, kArrayLengthField);
    Instruction* last = CheckBounds(emitter, AddToLength(emitter, length, -1), length);
    Instruction* element = LoadElement(emitter, array, shape, last, false);
    StoreElement(emitter, array, shape, last, HoleFor(emitter, shape.kind));
    Store(emitter, array, kArrayLengthField, last);
    return element;
  });
}

}  // namespace crankcase::jit::hir
