// Side effects as sets: an instruction changes some classes of memory and depends on others, and
// may move past or merge across any instruction that changes none of its dependencies.
#pragma once

#include <cstdint>

#include "jit/faults/faults.h"
#include "jit/hir/bit_set.h"
#include "jit/hir/instruction.h"

namespace crankcase::jit::hir {

enum class Effect : uint8_t {
  kImmutable,  // The class of fields that never change. It is in no set.
  kPromotion,  // A collection may run, and make young objects old.
  kMaps,
  kElementsKind,
  kElementsPointer,
  kPropertiesPointer,
  kArrayLengths,
  kArrayElements,
  kDoubleElements,
  kTypedElements,
  kDoubleFields,
  // Each of these stands for several bits, among which the offset or the cell chooses.
  kInObjectFields = 16,
  kOutOfLineFields = 32,
  kContextSlots = 40,
  kGlobals = 48,
};

using Effects = BitSet<Effect, uint64_t>;

inline constexpr Effects kAllEffects = Effects::FromBits(~uint64_t{1});

// The class of a LoadField or StoreField.
inline Effect FieldClass(const Instruction& access) {
  return static_cast<Effect>(access.payload.kind);
}

Effects Changes(const Instruction& instruction, const Faults& faults);
Effects Dependencies(const Instruction& instruction, const Faults& faults);

// Whether it may merge with an equal instruction, or move, while its dependencies stand.
bool IsNumberable(const Instruction& instruction, const Faults& faults);

// Whether a collection can run during the instruction. Lowering gives exactly these a safepoint.
bool CanCollect(const Instruction& instruction);

// Whether a program could tell that the instruction ran twice. No eager deopt may go back to a
// frame state from before one.
inline bool IsObservable(const Instruction& instruction) {
  switch (instruction.opcode) {
    case Opcode::kStoreField:
    case Opcode::kStoreElement:
    case Opcode::kStoreUnaligned:
    case Opcode::kResumeIteration:
    case Opcode::kGeneric:
    case Opcode::kCall:
    case Opcode::kEnter:
    case Opcode::kTick:
      return true;
    default:
      return instruction.Has(Flag::kGenericFallback);
  }
}

}  // namespace crankcase::jit::hir
