// The steps from which operations are built: conversions, tests, checks, and accesses to memory.
// Each emits nothing where types or constants already decide it.
#pragma once

#include <span>

#include "jit/hir/builder/emitter.h"

namespace crankcase::jit::hir {

// Whether -0 may pass for 0, as it may in an index.
enum class MinusZero : uint8_t { kCheck, kAllow };

Instruction* ToInt32(Emitter& emitter, Instruction* value, MinusZero zero = MinusZero::kCheck);
Instruction* TruncateToInt32(Emitter& emitter, Instruction* value);
// With `oddballs`, undefined, null and booleans are taken as ToNumber takes them.
Instruction* ToDouble(Emitter& emitter, Instruction* value, bool oddballs);
Instruction* ToSmi(Emitter& emitter, Instruction* value);
// The number that the bits of `producer`, a Shr or a load, are when read as unsigned.
Instruction* AddUnsigned(Emitter& emitter, Instruction* producer);

Instruction* HasType(Emitter& emitter, Instruction* value, Type type);
Instruction* HasMap(Emitter& emitter, Instruction* value, std::span<const Map* const> maps);
Instruction* Identical(Emitter& emitter, Instruction* left, Instruction* right);
Instruction* Compare(Emitter& emitter, Condition condition, Instruction* left, Instruction* right);
// 0 <= index < length.
Instruction* IsWithin(Emitter& emitter, Instruction* index, Instruction* length);
Instruction* Not(Emitter& emitter, Instruction* boolean);
Instruction* ToBoolean(Emitter& emitter, Instruction* value);

void Check(Emitter& emitter, Instruction* condition, DeoptReason reason);
Instruction* CheckType(Emitter& emitter, Instruction* value, Type type,
                       DeoptReason reason = DeoptReason::kWrongType);
// The maps are ReceiverMaps: those of objects, or that of one primitive type.
Instruction* CheckMaps(Emitter& emitter, Instruction* value, std::span<const Map* const> maps);
Instruction* CheckBounds(Emitter& emitter, Instruction* index, Instruction* length);
// What a branch on HasType, HasMap or IsWithin has shown.
Instruction* GuardType(Emitter& emitter, Instruction* value, Type type);
Instruction* GuardMaps(Emitter& emitter, Instruction* value, std::span<const Map* const> maps);
Instruction* GuardIndex(Emitter& emitter, Instruction* index);

Instruction* Load(Emitter& emitter, Instruction* object, Field field);
void Store(Emitter& emitter, Instruction* object, Field field, Instruction* value);
// An object of `words`, the map first, and then `doubles`.
Instruction* Allocate(Emitter& emitter, Type type, Values words, Values doubles = {});
Instruction* AllocateFixedArray(Emitter& emitter, Values words, Tagged map = roots::kFixedArrayMap);
// A JavaScript object. `rest` follows its elements; further words are undefined.
Instruction* AllocateObject(Emitter& emitter, const Map& map, Instruction* elements = nullptr,
                            std::initializer_list<Instruction*> rest = {});

constexpr Field LengthField(Effect field_class, int32_t offset) {
  return {field_class, offset, kSmiType, Representation::kInt32};
}

inline constexpr Field kMapField = {Effect::kMaps, kMapOffset, kInternalType};
inline constexpr Field kPropertiesField = {Effect::kPropertiesPointer, ObjectLayout::kProperties,
                                           kInternalType};
inline constexpr Field kElementsField = {Effect::kElementsPointer, ObjectLayout::kElements,
                                         kInternalType};
inline constexpr Field kBoxField = {Effect::kDoubleFields, HeapNumberLayout::kValue, kNumberType,
                                    Representation::kDouble};
inline constexpr Field kArrayLengthField = LengthField(Effect::kArrayLengths, ArrayLayout::kLength);
inline constexpr Field kTypedLengthField =
    LengthField(Effect::kImmutable, TypedArrayLayout::kLength);
inline constexpr Field kStringLengthField = LengthField(Effect::kImmutable, StringLayout::kLength);
inline constexpr Field kCapacityField = LengthField(Effect::kImmutable, FixedArrayLayout::kLength);

// Calls `build(index, checked receiver)` on a path for each group of maps. The last group is a
// check, unless the site `falls_back` to `generic()` for other maps.
template <typename Build, typename Generic>
Instruction* DispatchOnMaps(Emitter& emitter, Instruction* receiver,
                            std::span<const std::vector<const Map*>> groups, bool falls_back,
                            Build build, Generic generic) {
  Join join(emitter);
  for (size_t i = 0; i < groups.size(); ++i) {
    if (i + 1 == groups.size() && !falls_back) {
      join.Add(build(i, CheckMaps(emitter, receiver, groups[i])));
      return join.Finish();
    }
    const Fork fork = emitter.Branch(HasMap(emitter, receiver, groups[i]));
    emitter.Resume(fork.if_true);
    join.Add(build(i, GuardMaps(emitter, receiver, groups[i])));
    emitter.Resume(fork.if_false);
  }
  join.Add(generic());
  return join.Finish();
}

}  // namespace crankcase::jit::hir
