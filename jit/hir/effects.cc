#include "jit/hir/effects.h"

namespace crankcase::jit::hir {
namespace {

constexpr Effects kNoEffects;
constexpr Effects kMapEffects = {Effect::kMaps, Effect::kElementsKind};

// One of the `width` bits of a class. Places that share a bit only lose precision.
Effects Spread(Effect first, uint32_t place, uint32_t width) {
  return {static_cast<Effect>(static_cast<uint32_t>(first) + (place % width))};
}

Effects FieldEffects(Effect field_class, int32_t offset) {
  const auto word = static_cast<uint32_t>(offset) / 4;
  switch (field_class) {
    case Effect::kImmutable:
      return kNoEffects;
    case Effect::kMaps:
      return kMapEffects;
    case Effect::kInObjectFields:
      return Spread(field_class, word, 16);
    case Effect::kOutOfLineFields:
    case Effect::kContextSlots:
      return Spread(field_class, word, 8);
    default:
      return {field_class};
  }
}

Effects FieldEffects(const Instruction& access) {
  if (FieldClass(access) != Effect::kGlobals) {
    return FieldEffects(FieldClass(access), access.payload.offset);
  }
  constexpr uint32_t kCellShift = 4;
  const Instruction* cell = access.input(0);
  return cell->Is(Opcode::kConstant)
             ? Spread(Effect::kGlobals, cell->word() >> kCellShift, 16)
             : Effects::FromBits(~uint64_t{0} << static_cast<int>(Effect::kGlobals));
}

// Typed arrays of any two types may share a buffer.
Effects ElementEffects(const Instruction& access) {
  switch (access.element_type()) {
    case ElementType::kTagged:
      return {Effect::kArrayElements};
    case ElementType::kDouble:
      return {Effect::kDoubleElements};
    default:
      return {Effect::kTypedElements};
  }
}

Effects PolymorphicDependencies(const Instruction& load, const Faults& faults) {
  Effects effects = kMapEffects;
  for (int i = 0; i < load.case_count(); ++i) {
    const PolymorphicCase field = load.polymorphic_case(i);
    Effects storage = field.out_of_line() ? FieldEffects(Effect::kOutOfLineFields, field.offset()) |
                                                Effects{Effect::kPropertiesPointer}
                                          : FieldEffects(Effect::kInObjectFields, field.offset());
    PLANT_FAULT(faults, kPolyGvnOneFieldClass) {
      if (field.out_of_line() != load.polymorphic_case(0).out_of_line()) storage = kNoEffects;
    };
    effects |= storage;
  }
  return effects;
}

}  // namespace

Effects Changes(const Instruction& instruction, const Faults& faults) {
  constexpr Effects kPromotion = {Effect::kPromotion};
  switch (instruction.opcode) {
    case Opcode::kStoreField:
      return FieldEffects(instruction);
    case Opcode::kStoreElement:
    case Opcode::kStoreUnaligned:
      return ElementEffects(instruction);
    case Opcode::kGrowElements:
      return {Effect::kPromotion, Effect::kElementsPointer};
    case Opcode::kTransitionElements: {
      Effects changed = {Effect::kPromotion, Effect::kElementsKind, Effect::kElementsPointer};
      PLANT_FAULT(faults, kGvnElementsSurviveTransition) {
        changed.Remove(Effect::kElementsPointer);
      };
      return changed;
    }
    case Opcode::kLoadPolymorphic: {
      if (!instruction.Has(Flag::kGenericFallback)) return kNoEffects;
      Effects changed = kAllEffects;
      PLANT_FAULT(faults, kPolyGvnWithGenericFallback) { changed = kPromotion; };
      return changed;
    }
    case Opcode::kCreateReceiver:
      return {Effect::kPromotion, Effect::kMaps};
    case Opcode::kGeneric:
    case Opcode::kCall:
    case Opcode::kResumeIteration:
      return kAllEffects;
    case Opcode::kToTagged: {
      Effects changed = CanCollect(instruction) ? kPromotion : kNoEffects;
      PLANT_FAULT(faults, kBoxingNotAGcPoint) { changed = kNoEffects; };
      return changed;
    }
    default:
      return CanCollect(instruction) ? kPromotion : kNoEffects;
  }
}

Effects Dependencies(const Instruction& instruction, const Faults& faults) {
  switch (instruction.opcode) {
    case Opcode::kLoadField:
      return FieldEffects(instruction);
    case Opcode::kLoadElement:
    case Opcode::kLoadUnaligned:
      return ElementEffects(instruction);
    case Opcode::kLoadPolymorphic:
      return PolymorphicDependencies(instruction, faults);
    case Opcode::kHasMap:
      return kMapEffects;
    case Opcode::kCheckMaps: {
      Effects dependencies = kMapEffects;
      PLANT_FAULT(faults, kGvnMapCheckSurvivesKindChange) {
        dependencies.Remove(Effect::kElementsKind);
      };
      return dependencies;
    }
    default:
      return kNoEffects;
  }
}

bool IsNumberable(const Instruction& instruction, const Faults& faults) {
  if (!instruction.Is(Opcode::kLoadPolymorphic)) return instruction.Has(Trait::kNumberable);
  // The fallback may run a getter.
  bool numberable = !instruction.Has(Flag::kGenericFallback);
  PLANT_FAULT(faults, kPolyGvnWithGenericFallback) { numberable = true; };
  return numberable;
}

bool CanCollect(const Instruction& instruction) {
  switch (instruction.opcode) {
    case Opcode::kToTagged:
      return !instruction.type.Within(kSmiType);
    case Opcode::kAllocate:
    case Opcode::kGrowElements:
    case Opcode::kStringAdd:
    case Opcode::kCompareStrings:
    case Opcode::kCharCodeAt:
    case Opcode::kFromCharCode:
    case Opcode::kGenericPure:
    case Opcode::kEnter:
      return true;
    default:
      return instruction.IsLazy();
  }
}

}  // namespace crankcase::jit::hir
