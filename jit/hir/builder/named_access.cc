// Loads and stores by name. The maps that a site has seen fold into one access if they agree. If
// not, own fields become one polymorphic load, which can be numbered and hoisted; anything else
// branches on the map.
#include <algorithm>

#include "jit/feedback/property_access.h"
#include "jit/heap/properties.h"
#include "jit/hir/builder/operations.h"
#include "jit/hir/builder/primitives.h"

namespace crankcase::jit::hir {
namespace {

using Accesses = std::vector<PropertyAccess>;

bool IsObjectConstant(const Instruction& value) {
  return value.Is(Opcode::kConstant) && value.type.Within(kReceiverType);
}

Field FieldOf(FieldLocation location, FieldRepresentation representation) {
  constexpr Type kTypes[] = {kSmiType, kInternalType, kValueType - kSmiType, kValueType};
  return {location.in_object ? Effect::kInObjectFields : Effect::kOutOfLineFields, location.offset,
          kTypes[static_cast<int>(representation)]};
}

Field FieldOf(const PropertyAccess& access) {
  return FieldOf(access.location, access.representation);
}

Instruction* StorageOf(Emitter& emitter, Instruction* object, const PropertyAccess& access) {
  return access.location.in_object ? object : Load(emitter, object, kPropertiesField);
}

// A site that may have no checks can rely only on prototypes whose maps are stable.
bool IsUsable(const Emitter& emitter, const PropertyAccess& access) {
  return access.kind != AccessKind::kGeneric &&
         (emitter.MaySpeculate() ||
          std::ranges::all_of(access.prototypes,
                              [](const PrototypeCheck& check) { return check.map->is_stable(); }));
}

Accesses Analyze(Emitter& emitter, std::span<const Map* const> maps, Tagged name, AccessMode mode) {
  Accesses accesses;
  for (const Map* map : maps) {
    PropertyAccess access = AnalyzeAccess(emitter.heap(), *map, name, mode);
    if (IsUsable(emitter, access)) accesses.push_back(std::move(access));
  }
  return accesses;
}

// The value of a field that can never change, if its object is known.
Instruction* TryFoldField(Emitter& emitter, Instruction* holder, const PropertyAccess& access,
                          Tagged name) {
  if (!IsObjectConstant(*holder->actual())) return nullptr;
  const Heap& heap = emitter.heap();
  const Tagged object = Tagged::FromBits(holder->actual()->word());
  const Descriptor* own = heap.MapOf(object).Find(name);
  if (own == nullptr || own->kind != DescriptorKind::kField) return nullptr;
  PropertyFlags flags = own->flags;
  PLANT_FAULT(emitter.faults(), kConstFieldFoldTrustsFeedback) {
    const std::span<const Tagged> seen = emitter.feedback().maps();
    if (seen.empty()) return;
    if (const Descriptor* first = heap.maps().Get(seen[0]).Find(name)) flags = first->flags;
  };
  if (flags.writable || flags.configurable || !emitter.Try("speculation", "constant-field")) {
    return nullptr;
  }
  const Tagged word = LoadField(heap, object, own->location);
  return own->representation == FieldRepresentation::kDouble
             ? emitter.graph().NumberConstant(heap.NumberOf(word))
             : emitter.Constant(word);
}

// Two prototypes with different methods of one name hold them in fields. Such a field is expected
// to keep its function, so that the call can be inlined.
Instruction* ExpectSameMethod(Emitter& emitter, Instruction* loaded, const PropertyAccess& access) {
  if (!access.inherited || !emitter.MaySpeculate() || emitter.Failed(DeoptReason::kWrongValue)) {
    return loaded;
  }
  const Tagged present = LoadField(emitter.heap(), access.holder(), access.location);
  if (!emitter.heap().IsCallable(present)) return loaded;
  Instruction* method = emitter.Constant(present);
  Check(emitter, Identical(emitter, loaded, method), DeoptReason::kWrongValue);
  return method;
}

// `this_value` is for a getter.
Instruction* LoadBy(Emitter& emitter, Instruction* receiver, const PropertyAccess& access,
                    Tagged name, Instruction* this_value) {
  Instruction* holder = CheckPrototypes(emitter, receiver, access);
  switch (access.kind) {
    case AccessKind::kField: {
      if (Instruction* constant = TryFoldField(emitter, holder, access, name)) return constant;
      Instruction* word = Load(emitter, StorageOf(emitter, holder, access), FieldOf(access));
      return access.representation == FieldRepresentation::kDouble
                 ? Load(emitter, word, kBoxField)
                 : ExpectSameMethod(emitter, word, access);
    }
    case AccessKind::kConstant:
      return emitter.Constant(access.constant);
    case AccessKind::kAccessor:
      return CallOn(emitter, emitter.Constant(access.constant), {&this_value, 1});
    case AccessKind::kArrayLength:
      return Load(emitter, receiver, kArrayLengthField);
    case AccessKind::kTypedArrayLength:
      return Load(emitter, receiver, kTypedLengthField);
    case AccessKind::kStringLength:
      return Load(emitter, receiver, kStringLengthField);
    default:
      return emitter.graph().UndefinedConstant();
  }
}

// Null unless at least two maps have the name as a tagged own field, and all others need a call.
Instruction* TryPolymorphicLoad(Emitter& emitter, Instruction* receiver, Tagged name,
                                Accesses accesses, bool falls_back) {
  falls_back |= std::erase_if(accesses, [](const PropertyAccess& access) {
                  return access.kind == AccessKind::kAccessor;
                }) != 0;
  std::ranges::sort(accesses, {},
                    [](const PropertyAccess& access) { return access.map->tagged(); });
  std::vector<uint32_t> cases;
  Type type = falls_back ? kValueType : Type();
  for (const PropertyAccess& access : accesses) {
    if (access.kind != AccessKind::kField || access.inherited ||
        access.representation == FieldRepresentation::kDouble) {
      return nullptr;
    }
    cases.push_back(access.map->tagged().bits());
    cases.push_back(access.location.offset |
                    (access.location.in_object ? 0 : PolymorphicCase::kOutOfLine));
    type |= FieldOf(access).type;
  }
  if (accesses.size() < 2) return nullptr;
  Flags flags;
  flags.Set(Flag::kGenericFallback, falls_back);
  Instruction* load =
      emitter.Emit(Opcode::kLoadPolymorphic, Representation::kTagged, type, {receiver},
                   {.bits = name.bits(), .list = emitter.graph().NewList(cases)}, flags);
  load->reason = DeoptReason::kWrongMap;
  return load;
}

// The value in the form that the field holds: a double, for one with a box.
Instruction* CheckFieldValue(Emitter& emitter, Instruction* value, FieldRepresentation field) {
  switch (field) {
    case FieldRepresentation::kSmi:
      return ToSmi(emitter, value);
    case FieldRepresentation::kDouble:
      return ToDouble(emitter, value, false);
    case FieldRepresentation::kHeapObject:
      return CheckType(emitter, value, kValueType - kSmiType);
    default:
      return value;
  }
}

Instruction* GrownProperties(Emitter& emitter, Instruction* object, const PropertyAccess& access,
                             Instruction* value) {
  std::vector<Instruction*> words(access.transition->out_of_line_capacity(),
                                  emitter.graph().UndefinedConstant());
  const uint32_t used = access.map->out_of_line_capacity();
  Instruction* old = used != 0 ? Load(emitter, object, kPropertiesField) : nullptr;
  for (uint32_t i = 0; i < used; ++i) {
    words[i] =
        Load(emitter, old,
             {Effect::kOutOfLineFields, FixedArrayLayout::OffsetOf(i), kValueType | kInternalType});
  }
  words[used] = value;
  return AllocateFixedArray(emitter, words);
}

// All that can allocate comes before the first store, so the collector never sees a half-made
// object.
void AddProperty(Emitter& emitter, Instruction* object, const PropertyAccess& access,
                 Instruction* value) {
  emitter.Assume({DependencyKind::kNotDeprecated, access.transition->tagged()});
  if (access.adds_constant()) {
    Check(emitter, Identical(emitter, value, emitter.Constant(access.constant)),
          DeoptReason::kWrongValue);
  } else {
    value = CheckFieldValue(emitter, value, access.representation);
    if (access.representation == FieldRepresentation::kDouble) {
      Instruction* map = emitter.Constant(roots::kDoubleBoxMap);
      value = Allocate(emitter, kInternalType, {&map, 1}, {&value, 1});
    }
    if (access.grows_properties()) {
      Store(emitter, object, kPropertiesField, GrownProperties(emitter, object, access, value));
    } else {
      Store(emitter, StorageOf(emitter, object, access), FieldOf(access), value);
    }
  }
  Store(emitter, object, kMapField, emitter.Constant(access.transition->tagged()));
}

void StoreBy(Emitter& emitter, Instruction* receiver, const PropertyAccess& access,
             Instruction* value) {
  CheckPrototypes(emitter, receiver, access);
  if (access.kind == AccessKind::kAccessor) {
    Instruction* arguments[] = {receiver, value};
    CallOn(emitter, emitter.Constant(access.constant), arguments);
  } else if (access.kind == AccessKind::kTransition) {
    AddProperty(emitter, receiver, access, value);
  } else {
    value = CheckFieldValue(emitter, value, access.representation);
    Instruction* storage = StorageOf(emitter, receiver, access);
    if (access.representation == FieldRepresentation::kDouble) {
      Store(emitter, Load(emitter, storage, FieldOf(access)), kBoxField, value);
    } else {
      Store(emitter, storage, FieldOf(access), value);
    }
  }
}

std::optional<PropertyAccess> TryFold(const Emitter& emitter, const Accesses& accesses,
                                      AccessMode mode) {
  std::optional<PropertyAccess> folded =
      FoldAccesses(emitter.heap(), accesses, mode, emitter.faults());
  if (folded && accesses.size() > 1 &&
      !emitter.Try("speculation", folded->inherited ? "folded-inherited" : "folded")) {
    return std::nullopt;
  }
  return folded;
}

// Calls `build(checked receiver, access)` once if the accesses fold, and else once for each.
template <typename Build>
Instruction* Dispatch(Emitter& emitter, Instruction* receiver, const Accesses& accesses,
                      const std::optional<PropertyAccess>& folded, bool falls_back, Build build) {
  std::vector<std::vector<const Map*>> groups;
  for (const PropertyAccess& access : accesses) {
    if (groups.empty() || !folded) groups.emplace_back();
    groups.back().push_back(access.map);
  }
  return DispatchOnMaps(
      emitter, receiver, groups, falls_back,
      [&](size_t i, Instruction* checked) {
        return build(checked, folded ? *folded : accesses[i]);
      },
      [&] { return emitter.Generic(); });
}

// Null unless `name` is an own field whose value is an operand of the allocation `receiver`.
Instruction* TryLoadInitialValue(Emitter& emitter, Instruction* receiver, Tagged name) {
  if (!IsUnmodifiedAllocation(emitter, *receiver) ||
      receiver->input(0)->word() != roots::kIteratorResultMap.bits())
    return nullptr;
  const Descriptor* field = emitter.heap().maps().Get(roots::kIteratorResultMap).Find(name);
  return field != nullptr ? receiver->input(field->location.offset / kWordSize) : nullptr;
}

// The current map of a constant object, if the site may rely on it.
const Map* GetConstantMap(const Emitter& emitter, const Instruction& object) {
  const Frame& frame = emitter.frame();
  if (!IsObjectConstant(object) || !emitter.MaySpeculate() ||
      frame.offset < frame.function().enter_offset)
    return nullptr;
  return &emitter.heap().MapOf(Tagged::FromBits(object.word()));
}

}  // namespace

Instruction* CheckPrototypes(Emitter& emitter, Instruction* receiver,
                             const PropertyAccess& access) {
  Instruction* last = receiver;
  for (const PrototypeCheck& check : access.prototypes) {
    // The field's place comes from this map, deprecated or not.
    const Map* map = check.map;
    PLANT_FAULT(emitter.faults(), kPolyDeprecatedHolderOffset) {
      map = &emitter.heap().maps().Updated(*map);
    };
    last = CheckMaps(emitter, emitter.Constant(check.object), {&map, 1});
  }
  return access.inherited ? last : receiver;
}

std::vector<const Map*> ExpectedMaps(Emitter& emitter, const Instruction& receiver) {
  Heap& heap = emitter.heap();
  if (IsObjectConstant(receiver)) {
    const Map& map = heap.MapOf(Tagged::FromBits(receiver.word()));
    if (map.is_stable()) return {&map};
  }
  std::vector<const Map*> maps;
  for (const Tagged seen : emitter.feedback().maps()) {
    const Map* map = &heap.maps().Updated(heap.maps().Get(seen));
    if (!std::ranges::contains(maps, map)) maps.push_back(map);
  }
  return maps;
}

Instruction* BuildGetPrototype(Emitter& emitter, Instruction* object) {
  if (const Map* map = GetConstantMap(emitter, *object)) {
    CheckMaps(emitter, object, {&map, 1});
    return emitter.Constant(emitter.heap().PrototypeOf(*map));
  }
  // Only the bytecode's position shows that the operand is an object.
  Instruction* pinned =
      emitter.Emit(Opcode::kGuard, Representation::kTagged, kReceiverType, {object});
  return Load(emitter, Load(emitter, pinned, kMapField),
              {Effect::kImmutable, MapLayout::kPrototype, kReceiverType | Type{Kind::kNull}});
}

Instruction* BuildLoadSuper(Emitter& emitter, Instruction* base, Tagged name,
                            Instruction* receiver) {
  const Map* map = GetConstantMap(emitter, *base);
  if (map == nullptr) return emitter.Generic();
  const PropertyAccess access = AnalyzeAccess(emitter.heap(), *map, name, AccessMode::kLoad);
  // That kind stands for a getter, which would have to read `receiver`.
  if (access.kind == AccessKind::kGeneric || access.kind == AccessKind::kTypedArrayLength ||
      !emitter.Try("speculation", "super"))
    return emitter.Generic();
  return LoadBy(emitter, CheckMaps(emitter, base, {&map, 1}), access, name, receiver);
}

Instruction* BuildLoadNamed(Emitter& emitter, Instruction* receiver, Tagged name) {
  if (Instruction* value = TryLoadInitialValue(emitter, receiver, name)) return value;
  const std::vector<const Map*> maps = ExpectedMaps(emitter, *receiver);
  const Accesses accesses = Analyze(emitter, maps, name, AccessMode::kLoad);
  if (accesses.empty()) return emitter.Generic();
  emitter.receiver_maps()[receiver] = maps;
  const bool falls_back = accesses.size() < maps.size() || !emitter.MaySpeculate();
  const std::optional<PropertyAccess> folded = TryFold(emitter, accesses, AccessMode::kLoad);
  if (!folded) {
    if (Instruction* load = TryPolymorphicLoad(emitter, receiver, name, accesses, falls_back)) {
      return load;
    }
  }
  return Dispatch(emitter, receiver, accesses, folded, falls_back,
                  [&](Instruction* checked, const PropertyAccess& access) {
                    return LoadBy(emitter, checked, access, name, checked);
                  });
}

Instruction* BuildStoreNamed(Emitter& emitter, Instruction* receiver, Tagged name,
                             Instruction* value) {
  if (!emitter.MaySpeculate()) return emitter.Generic();
  const AccessMode mode = emitter.bytecode().op == lang::Opcode::kDefineField ? AccessMode::kDefine
                                                                              : AccessMode::kStore;
  const std::vector<const Map*> maps = ExpectedMaps(emitter, *receiver);
  const Accesses accesses = Analyze(emitter, maps, name, mode);
  if (accesses.empty()) return emitter.Generic();
  return Dispatch(emitter, receiver, accesses, TryFold(emitter, accesses, mode),
                  accesses.size() < maps.size(),
                  [&](Instruction* checked, const PropertyAccess& access) -> Instruction* {
                    StoreBy(emitter, checked, access, value);
                    return nullptr;
                  });
}

}  // namespace crankcase::jit::hir
