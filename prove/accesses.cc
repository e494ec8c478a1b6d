// The instructions that read or change the heap. A call may change anything that is not immutable.
#include "jit/heap/layout.h"
#include "jit/hir/passes/forwarding.h"
#include "jit/hir/rules/integers.h"
#include "prove/semantics.h"

namespace crankcase::prove {
namespace {

namespace hir = jit::hir;
using hir::Effect;
using hir::ElementType;
using hir::Flag;
using hir::Opcode;

Place MapOf(Int object) { return {Effect::kMaps, object, jit::kMapOffset}; }
Place ElementsOf(Int object) {
  return {Effect::kElementsPointer, object, jit::ObjectLayout::kElements};
}

Place FieldOf(const hir::Instruction& access, Int object) {
  const bool is_double = FieldClass(access) == Effect::kDoubleFields;
  return {FieldClass(access), object, access.payload.offset,
          is_double ? ElementType::kDouble : ElementType::kTagged};
}

Effect RegionOf(ElementType type) {
  if (type == ElementType::kTagged) return Effect::kArrayElements;
  return type == ElementType::kDouble ? Effect::kDoubleElements : Effect::kTypedElements;
}

Place ElementOf(const hir::Instruction& access, Int store, Int index) {
  const ElementType type = access.element_type();
  const int shift = std::countr_zero(static_cast<unsigned>(ElementSize(type)));
  return {RegionOf(type), store, (index << shift) + access.payload.offset, type};
}

// A load that nothing tests is from a packed store.
bool IsTestedForHole(const hir::Instruction& load) {
  for (const hir::Use* use : load.uses()) {
    if (use->user->Is(Opcode::kIsHole)) return true;
  }
  return load.Has(Flag::kCheckHole);
}

}  // namespace

Bool Semantics::HasMap(Int word, std::span<const uint32_t> maps, Memory::State state) {
  const Int map = memory_.Read(state, MapOf(word));
  Bool listed = false;
  for (const uint32_t candidate : maps) listed = listed || map == Words::Constant(candidate);
  return words_.HasType(word, hir::kReceiverType) && listed;
}

Evaluation Semantics::LoadField(const Instruction& load, Int object, Memory::State state) {
  const Int contents = memory_.Read(state, FieldOf(load, object));
  if (load.representation == hir::Representation::kDouble) {
    return {.value = contents, .given = Doubles::Canonical(contents) == contents};
  }
  if (load.representation == hir::Representation::kTagged || load.Has(Flag::kRaw))
    return {contents};
  return {.value = contents >> 1, .given = Words::IsSmi(contents)};
}

Evaluation Semantics::LoadElement(const Instruction& load, Operands operands, Memory::State state) {
  const Int contents = memory_.Read(state, ElementOf(load, operands[0], operands[1]));
  switch (load.element_type()) {
    case ElementType::kDouble: {
      const Bool is_hole = contents == jit::kHoleNanBits;
      return {.value = Select(is_hole, contents, Doubles::Canonical(contents)),
              .fails = is_hole && load.Has(Flag::kCheckHole),
              .given = !is_hole || IsTestedForHole(load)};
    }
    case ElementType::kFloat32:
    case ElementType::kFloat64:
      return {Doubles::Canonical(contents)};
    case ElementType::kInt8:
      return {contents >> 24};
    case ElementType::kInt16:
      return {contents >> 16};
    case ElementType::kUint8:
    case ElementType::kUint8Clamped:
      return {contents & UINT8_MAX};
    case ElementType::kUint16:
      return {contents & UINT16_MAX};
    case ElementType::kUint32:
      return {load.Has(Flag::kUint32) ? hir::rules::Unsigned(contents) : contents,
              contents < 0 && load.Has(Flag::kCheckOverflow)};
    default:
      return {contents};
  }
}

Evaluation Semantics::LoadPolymorphic(const Instruction& load, Int object, Memory::State state) {
  Int value = 0;
  Bool found = false;
  for (int i = 0; i < load.case_count(); ++i) {
    const hir::PolymorphicCase field = load.polymorphic_case(i);
    Place place = {Effect::kInObjectFields, object, field.offset()};
    if (field.out_of_line()) {
      place.region = Effect::kOutOfLineFields;
      place.object =
          memory_.Read(state, {Effect::kPropertiesPointer, object, jit::ObjectLayout::kProperties});
    }
    const Bool matches = HasMap(object, {&field.map, 1}, state);
    value = Select(matches, memory_.Read(state, place), value);
    found = found || matches;
  }
  const bool calls = load.Has(Flag::kGenericFallback);
  return {.value = value, .fails = !found && !calls, .acts = !found && calls};
}

Int Semantics::Allocate(const Instruction& allocation, Operands operands, Memory::State& state) {
  std::map<int64_t, Int> fields;
  for (int i = 0; i < allocation.input_count(); ++i) {
    fields.emplace(hir::OffsetOfOperand(allocation, i), operands[i]);
  }
  const Int object = memory_.NewObject();
  state = memory_.Initialize(state, object, std::move(fields));
  return object;
}

Int Semantics::ReplaceElements(Int object, Memory::State& state) {
  const Int store = memory_.Existing(domain_.FreshInt32());
  state = memory_.Write(state, ElementsOf(object), store);
  return store;
}

Int Semantics::Perform(const Instruction& instruction, Operands operands,
                       const Evaluation& evaluation, Memory::State& state) {
  Memory::State changed = state;
  Int result = evaluation.value;
  switch (instruction.opcode) {
    case Opcode::kStoreField:
      changed = memory_.Write(state, FieldOf(instruction, operands[0]), operands[1]);
      break;
    case Opcode::kStoreElement:
      changed = memory_.Write(state, ElementOf(instruction, operands[0], operands[1]), operands[2]);
      break;
    case Opcode::kAllocate:
      result = Allocate(instruction, operands, changed);
      break;
    case Opcode::kGrowElements:
      result = ReplaceElements(operands[0], changed);
      break;
    case Opcode::kTransitionElements:
      ReplaceElements(operands[0], changed);
      changed =
          memory_.Write(changed, MapOf(operands[0]), Words::Constant(instruction.payload.list[1]));
      break;
    default: {
      std::vector<Area> areas;
      AddWrites(instruction, areas);
      if (!areas.empty()) changed = memory_.Scramble(state, std::move(areas));
      if (instruction.representation != hir::Representation::kNone) result = Arbitrary(instruction);
    }
  }
  state = evaluation.acts.Is(true) ? changed : memory_.Merge(evaluation.acts, changed, state);
  return Select(evaluation.acts, result, evaluation.value);
}

void Semantics::AddWrites(const Instruction& instruction, std::vector<Area>& areas) {
  switch (instruction.opcode) {
    case Opcode::kStoreField: {
      const Instruction& object = *instruction.input(0);
      areas.push_back({.region = FieldClass(instruction), .address = instruction.payload.offset});
      if (object.Is(Opcode::kConstant)) areas.back().object = object.int32_value();
      break;
    }
    case Opcode::kStoreElement:
      areas.push_back({RegionOf(instruction.element_type())});
      break;
    case Opcode::kTransitionElements:
      areas.push_back({Effect::kMaps});
      [[fallthrough]];
    case Opcode::kGrowElements:
      areas.push_back({Effect::kElementsPointer});
      break;
    // The callee's prototype may get a map of its own.
    case Opcode::kCreateReceiver:
      areas.push_back({Effect::kMaps});
      break;
    default:
      if (instruction.IsLazy()) areas.emplace_back();
  }
}

}  // namespace crankcase::prove
