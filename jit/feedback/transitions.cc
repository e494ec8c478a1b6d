#include "jit/feedback/transitions.h"

#include <algorithm>
#include <bit>

#include "jit/heap/elements.h"
#include "lang/operations/arithmetic.h"
#include "lang/text/numbers.h"

namespace crankcase::jit {
namespace {

using lang::CompareState;
using lang::MissCause;
using lang::Opcode;
using lang::SlotKind;

bool GeneralizesElements(const Heap& heap, const Map& from, const Map& to) {
  const ElementsKind before = from.elements_kind();
  const ElementsKind after = to.elements_kind();
  return from.type() == InstanceType::kArray && to.type() == InstanceType::kArray &&
         IsFastKind(before) && IsFastKind(after) && before != after &&
         JoinKinds(before, after) == after && heap.PrototypeOf(from) == heap.PrototypeOf(to) &&
         from.HasSameFields(to);
}

// Drops the maps that a miss on `map`, which is not among them, makes obsolete.
MissCause DropObsoleteMaps(const Heap& heap, Feedback& feedback, const Map& map) {
  const auto cached = std::span(feedback.map_storage).first(feedback.map_count);
  const auto deprecated = std::ranges::remove_if(
      cached, [&](Tagged tagged) { return heap.maps().Get(tagged).is_deprecated(); });
  if (!deprecated.empty()) {
    feedback.map_count -= deprecated.size();
    return MissCause::kDeprecated;
  }
  if (feedback.state == IcState::kMonomorphic &&
      GeneralizesElements(heap, heap.maps().Get(cached.front()), map)) {
    feedback.map_count = 0;
    return MissCause::kElementsKind;
  }
  return MissCause::kNewMap;
}

void RecordElementStore(const Heap& heap, KeyedFlags& flags, const Map& map, int64_t past_end,
                        Tagged stored) {
  const bool is_array = map.type() == InstanceType::kArray;
  const bool leaves_gap = is_array && past_end > 0;
  flags.out_of_bounds |= leaves_gap;
  flags.grows |= past_end >= 0 && !leaves_gap;
  ElementsKind kind = JoinKinds(map.elements_kind(), KindFor(heap, stored));
  if (leaves_gap) kind = ToHoleyKind(kind);
  if (kind != map.elements_kind()) flags.widens_to = JoinKinds(flags.widens_to, kind);
}

OperandType NumberType(double value) {
  const std::optional<int32_t> integer = lang::AsInt32(value);
  if (!integer) return OperandType::kNumber;
  return FitsSmi(*integer) ? OperandType::kSmi : OperandType::kInt32;
}

OperandType ClassifyOperand(const Heap& heap, Opcode op, Tagged value) {
  const bool truncates = op >= Opcode::kBitAnd;
  const InstanceType type = heap.TypeOf(value);
  if (type == InstanceType::kHeapNumber) return NumberType(heap.NumberOf(value));
  if (type == InstanceType::kUndefined) {
    return truncates ? OperandType::kInt32 : OperandType::kNumber;
  }
  if (type == InstanceType::kBoolean && truncates) return OperandType::kInt32;
  return IsStringType(type) && op == Opcode::kAdd ? OperandType::kString : OperandType::kGeneric;
}

}  // namespace

MissCause RecordReceiver(const Heap& heap, Feedback& feedback, SlotKind kind, const Map& map,
                         Faults faults) {
  const bool is_named = kind == SlotKind::kLoad || kind == SlotKind::kStore;
  if (feedback.state == IcState::kMegamorphic) return MissCause::kNewMap;
  if (feedback.state == IcState::kUninitialized && is_named) {
    feedback.state = IcState::kPremonomorphic;
    return MissCause::kNewMap;
  }
  if (std::ranges::contains(feedback.maps(), map.tagged())) return MissCause::kPrototype;

  const MissCause cause = DropObsoleteMaps(heap, feedback, map);
  size_t limit = kMaxPolymorphism;
  PLANT_FAULT(faults, kLoadIcMegamorphicEarly) {
    if (kind == SlotKind::kLoad) --limit;
  };
  if (feedback.map_count >= limit) {
    const bool is_keyed = kind == SlotKind::kKeyedLoad || kind == SlotKind::kKeyedStore;
    feedback.state = is_keyed ? IcState::kGeneric : IcState::kMegamorphic;
    feedback.map_count = 0;
    return cause;
  }
  feedback.map_storage[feedback.map_count++] = map.tagged();
  if (feedback.state != IcState::kPolymorphic) {
    feedback.state = feedback.map_count == 1 ? IcState::kMonomorphic : IcState::kPolymorphic;
  }
  return cause;
}

MissCause RecordOddKey(Feedback& feedback) {
  feedback.state = IcState::kGeneric;
  feedback.map_count = 0;
  return MissCause::kKey;
}

void RecordElementAccess(const Heap& heap, KeyedFlags& flags, Tagged receiver, int32_t index,
                         const Tagged* stored) {
  const Map& map = heap.MapOf(receiver);
  const auto position = static_cast<uint32_t>(index);
  if (IsStringType(map.type())) {
    flags.out_of_bounds |= position >= heap.LengthOf(receiver);
  } else if (!IsObjectType(map.type())) {
    return;
  } else if (index < 0) {
    flags.out_of_bounds = true;
  } else if (IsTypedKind(map.elements_kind())) {
    flags.out_of_bounds |= index >= heap.Load(receiver, TypedArrayLayout::kLength).smi();
  } else if (IsFastKind(map.elements_kind())) {
    const uint32_t length = map.type() == InstanceType::kArray
                                ? ArrayLength(heap, receiver)
                                : heap.LengthOf(heap.Load(receiver, ObjectLayout::kElements));
    flags.hole |= position < length && !FindElement(heap, receiver, position);
    if (stored != nullptr) {
      RecordElementStore(heap, flags, map, int64_t{index} - length, *stored);
    } else {
      flags.out_of_bounds |= position >= length;
    }
  }
}

OperandType Join(OperandType a, OperandType b) {
  const auto [low, high] = std::minmax(a, b);
  const bool mixes = high == OperandType::kString && low != high && low != OperandType::kNone;
  return mixes ? OperandType::kGeneric : high;
}

lang::BinaryState NextBinaryState(const Heap& heap, lang::BinaryState state, Opcode op, Tagged left,
                                  Tagged right) {
  const OperandType left_type = ClassifyOperand(heap, op, left);
  const OperandType right_type = ClassifyOperand(heap, op, right);
  OperandType result = OperandType::kGeneric;
  if (left_type == OperandType::kString || right_type == OperandType::kString) {
    result = OperandType::kString;
  } else if (std::max(left_type, right_type) <= OperandType::kNumber) {
    result = NumberType(lang::NumberOperation(op, heap.NumberOf(left), heap.NumberOf(right)));
  }

  const bool power_of_two = op == Opcode::kMod && right.is_smi() && right.smi() > 0 &&
                            std::has_single_bit(static_cast<uint32_t>(right.smi()));
  const bool fixed =
      power_of_two && (state.right == OperandType::kNone || state.divisor == right.smi());
  return {.left = Join(state.left, left_type),
          .right = Join(state.right, right_type),
          .result = Join(state.result, result),
          .divisor = fixed ? right.smi() : 0};
}

CompareState Join(CompareState a, CompareState b) {
  const auto [low, high] = std::minmax(a, b);
  const bool ordered = low == CompareState::kNone || low == high || high == CompareState::kNumber;
  return ordered ? high : CompareState::kGeneric;
}

CompareState ClassifyComparison(const Heap& heap, Opcode op, Tagged left, Tagged right) {
  const bool is_equality = op <= Opcode::kStrictNotEqual;
  const auto counts_as_number = [&](Tagged value) {
    return heap.IsNumber(value) || (!is_equality && value == roots::kUndefined);
  };
  if (left.is_smi() && right.is_smi()) return CompareState::kSmi;
  if (counts_as_number(left) && counts_as_number(right)) return CompareState::kNumber;
  if (heap.IsString(left) && heap.IsString(right)) return CompareState::kString;
  if (is_equality && heap.IsObject(left) && heap.IsObject(right)) return CompareState::kObject;
  return CompareState::kGeneric;
}

lang::TruthTypes ClassifyTruth(const Heap& heap, Tagged value) {
  if (value.is_smi()) return lang::truth::kSmi;
  switch (heap.TypeOf(value)) {
    case InstanceType::kUndefined:
      return lang::truth::kUndefined;
    case InstanceType::kNull:
      return lang::truth::kNull;
    case InstanceType::kBoolean:
      return lang::truth::kBoolean;
    case InstanceType::kHeapNumber:
      return lang::truth::kHeapNumber;
    case InstanceType::kSymbol:
    case InstanceType::kBigInt:
      return lang::truth::kSymbolOrBigInt;
    default:
      return heap.IsString(value) ? lang::truth::kString : lang::truth::kObject;
  }
}

Feedback Cleared(const Feedback& feedback, SlotKind kind) {
  if (!feedback.allocation_site.is_smi()) return feedback;
  const bool stays_warm = (kind == SlotKind::kLoad || kind == SlotKind::kStore) &&
                          feedback.state != IcState::kUninitialized;
  return {.state = stays_warm ? IcState::kPremonomorphic : IcState::kUninitialized,
          .omits_hole_check = feedback.omits_hole_check};
}

}  // namespace crankcase::jit
