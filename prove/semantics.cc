// The instructions that compute. accesses.cc has those that touch the heap.
#include "prove/semantics.h"

#include <algorithm>

#include "jit/heap/layout.h"
#include "jit/heap/roots.h"
#include "jit/hir/rules/arithmetic.h"
#include "jit/hir/rules/bounds.h"
#include "jit/hir/rules/uses.h"

namespace crankcase::prove {
namespace {

namespace hir = jit::hir;
namespace rules = hir::rules;
using hir::Flag;
using hir::Opcode;
using enum hir::Representation;

// Whether the user's code looks at its operand's kUint32.
bool HonoursUint32(const hir::Instruction& user) {
  return user.Has(hir::Trait::kVirtual) || user.Is(Opcode::kToInt32) ||
         user.Is(Opcode::kToDouble) || user.Is(Opcode::kToTagged) || user.Is(Opcode::kToSmi);
}

}  // namespace

bool Semantics::Models(Opcode opcode) {
  using enum Opcode;
  constexpr Opcode kModelled[] = {kConstant,
                                  kParameter,
                                  kCallee,
                                  kOsrValue,
                                  kPhi,
                                  kFrameState,
                                  kObjectRef,
                                  kCapturedObject,
                                  kToInt32,
                                  kTruncateToInt32,
                                  kToDouble,
                                  kToTagged,
                                  kToSmi,
                                  kMathCall,
                                  kCompareInt32,
                                  kCompareDouble,
                                  kCompareStrings,
                                  kIdentical,
                                  kHasType,
                                  kHasMap,
                                  kIsHole,
                                  kToBoolean,
                                  kNot,
                                  kCheckType,
                                  kCheckMaps,
                                  kBoundsCheck,
                                  kCheck,
                                  kCheckDepth,
                                  kGuard,
                                  kAllocate,
                                  kLoadField,
                                  kStoreField,
                                  kLoadPolymorphic,
                                  kLoadElement,
                                  kStoreElement,
                                  kGrowElements,
                                  kTransitionElements,
                                  kStringAdd,
                                  kCharCodeAt,
                                  kFromCharCode,
                                  kGeneric,
                                  kGenericPure,
                                  kCreateReceiver,
                                  kCall,
                                  kThrew,
                                  kEnter,
                                  kTick,
                                  kGoto,
                                  kBranch,
                                  kReturn,
                                  kDeoptimize,
                                  kUnreachable};
  return rules::IsArithmetic(opcode) || std::ranges::contains(kModelled, opcode);
}

Int Semantics::Constant(const Instruction& constant) {
  if (constant.representation == kDouble) {
    const auto bits = static_cast<int64_t>(constant.payload.bits);
    return constant.payload.bits == jit::kHoleNanBits ? bits : Doubles::Canonical(bits);
  }
  const Int value = constant.int32_value();
  if (constant.representation == kTagged) domain_.AddAxiom(words_.HasType(value, constant.type));
  return value;
}

Int Semantics::Parameter(int32_t index) {
  return memory_.Existing(domain_.Int32Function("parameter" + std::to_string(index)));
}

Int Semantics::Arbitrary(const Instruction& instruction) {
  if (instruction.representation == kDouble) return Doubles::Canonical(domain_.Fresh());
  const Int bits = domain_.FreshInt32();
  if (instruction.representation == kTagged) return memory_.Existing(bits);
  return instruction.Has(Flag::kUint32) ? rules::Unsigned(bits) : bits;
}

// An operand without kUint32 is above 2^31 only where the validator has let the old graph run on
// past an unsigned check. It then keeps its number, as in JavaScript.
Int Semantics::Read(const Instruction& user, int index, Int value) {
  const Instruction& operand = *user.input(index);
  if (user.RequiredRepresentation(index) == kTagged) {
    return words_.Tag(value, operand.representation);
  }
  if (operand.representation != kInt32) return value;
  if (user.Has(Flag::kUint32) && (user.Is(Opcode::kPhi) || user.Is(Opcode::kCompareInt32))) {
    return operand.Has(Flag::kUint32) ? value : rules::Unsigned(Wrap(value));
  }
  const bool misreads = operand.Has(Flag::kUint32) && !HonoursUint32(user);
  return misreads || rules::ReadsOnlyBits(user, index) ? Wrap(value) : value;
}

Evaluation Semantics::Evaluate(const Instruction& instruction, Operands operands,
                               Memory::State state) {
  switch (instruction.opcode) {
    case Opcode::kParameter:
      return {Parameter(instruction.payload.offset)};
    case Opcode::kCallee:
    case Opcode::kOsrValue:
    case Opcode::kObjectRef:
      return {memory_.Existing(Uninterpreted(instruction, {}))};
    case Opcode::kToInt32:
    case Opcode::kTruncateToInt32:
    case Opcode::kToDouble:
    case Opcode::kToTagged:
    case Opcode::kToSmi:
      return Convert(instruction, operands[0]);
    case Opcode::kCompareInt32:
    case Opcode::kCompareDouble:
    case Opcode::kCompareStrings:
    case Opcode::kIdentical:
    case Opcode::kHasType:
    case Opcode::kHasMap:
    case Opcode::kIsHole:
    case Opcode::kToBoolean:
    case Opcode::kNot:
      return {Words::Boolean(Test(instruction, operands, state))};
    case Opcode::kCheckType:
    case Opcode::kCheckMaps:
    case Opcode::kBoundsCheck:
    case Opcode::kCheck:
      return {operands[0], !Test(instruction, operands, state)};
    case Opcode::kCheckDepth:
      return {.fails = Uninterpreted(instruction, {}) == 0};
    case Opcode::kGuard:
      return {operands[0]};
    case Opcode::kMathCall:
    case Opcode::kCharCodeAt:
    case Opcode::kFromCharCode:
      return {Uninterpreted(instruction, operands)};
    case Opcode::kLoadField:
      return LoadField(instruction, operands[0], state);
    case Opcode::kLoadElement:
      return LoadElement(instruction, operands, state);
    case Opcode::kLoadPolymorphic:
      return LoadPolymorphic(instruction, operands[0], state);
    case Opcode::kTransitionElements:
      return {.value = operands[0],
              .acts = HasMap(operands[0], instruction.payload.list.first(1), state)};
    default:
      if (rules::IsArithmetic(instruction.opcode)) return Calculate(instruction, operands);
      return {.acts = true};
  }
}

// Some function of the payload and at most two operands.
Int Semantics::Uninterpreted(const Instruction& instruction, Operands operands) {
  const std::string name = std::string(Info(instruction.opcode).name) + "." +
                           std::to_string(instruction.payload.kind) + "." +
                           std::to_string(instruction.payload.offset);
  const std::initializer_list<Int> arguments = {operands.empty() ? 0 : operands.front(),
                                                operands.empty() ? 0 : operands.back()};
  const bool is_double = instruction.representation == kDouble;
  const Int result =
      is_double ? domain_.Function(name, arguments) : domain_.Int32Function(name, arguments);
  // Without operands it is an input, which may have any value.
  if (!operands.empty()) domain_.Approximate(result);
  if (is_double) return Doubles::Canonical(result);
  return instruction.Is(Opcode::kCharCodeAt) ? result & UINT16_MAX : result;
}

Evaluation Semantics::ToInt32(const Instruction& conversion, Int value) {
  const hir::Representation from = conversion.input(0)->representation;
  const bool truncates = conversion.Is(Opcode::kTruncateToInt32);
  if (from == kInt32) return {Wrap(value), !rules::IsInt32(value) && !truncates};
  if (from == kTagged && conversion.operand_type() == hir::kSmiType) return {value >> 1};
  const Int number = from == kDouble ? value : words_.Unbox(value);
  Evaluation result = {doubles_.Truncate(number)};
  if (!truncates) {
    const Bool zero_passes =
        number == Doubles::kMinusZero && !conversion.Has(Flag::kCheckMinusZero);
    result.fails = !doubles_.IsInt32(number) && !zero_passes;
  }
  if (from == kDouble) return result;
  const Bool is_boxed = words_.HasType(value, {hir::Kind::kHeapNumber});
  const Bool is_oddball = words_.HasType(value, hir::kOddballType) && truncates;
  const Int other = Select(is_boxed, result.value, Select(Words::IsTrue(value), 1, 0));
  return {domain_.Abbreviate(Select(Words::IsSmi(value), value >> 1, other)),
          !Words::IsSmi(value) && !is_oddball && (!is_boxed || result.fails) &&
              conversion.CanDeoptimize()};
}

Evaluation Semantics::Convert(const Instruction& conversion, Int value) {
  const hir::Representation from = conversion.input(0)->representation;
  if (conversion.representation == kInt32) return ToInt32(conversion, value);
  if (conversion.Is(Opcode::kToSmi)) return {Wrap(value << 1), !Words::FitsSmi(value)};
  if (conversion.Is(Opcode::kToTagged)) {
    const bool shifts = from == kInt32 && conversion.type == hir::kSmiType;
    return {shifts ? Wrap(value << 1) : words_.Tag(value, from)};
  }
  if (from != kTagged) return {from == kInt32 ? doubles_.FromInteger(value) : value};
  if (conversion.operand_type() == hir::kSmiType) return {doubles_.FromInteger(value >> 1)};
  hir::Type accepted = hir::kNumberType;
  if (conversion.Has(Flag::kOddballs)) accepted |= hir::kOddballType;
  return {domain_.Abbreviate(words_.ToDouble(value)),
          !words_.HasType(value, accepted) && conversion.CanDeoptimize()};
}

Evaluation Semantics::Calculate(const Instruction& operation, Operands operands) {
  if (operation.input(0)->representation == kDouble) {
    if (operation.Is(Opcode::kClamp)) return {doubles_.Clamp(operands[0])};
    if (operation.Is(Opcode::kMath)) return {doubles_.Math(operation.math_function(), operands[0])};
    return {doubles_.Arithmetic(operation.opcode, operands[0], operands[1])};
  }
  const auto [bits, fails] = rules::Compute(operation.opcode, operands.front(), operands.back());
  const Int value = domain_.Abbreviate(bits);
  return {operation.Has(Flag::kUint32) ? rules::Unsigned(value) : value,
          fails.Under(operation.flags)};
}

Bool Semantics::ToBoolean(const Instruction& operand, Int value) {
  const auto is_truthy = [](Int number) {
    return !Doubles::IsZero(number) && !Doubles::IsNan(number);
  };
  if (operand.representation == kInt32) return value != 0;
  if (operand.representation == kDouble) return is_truthy(value);
  const auto is = [&](hir::Type type) {
    return operand.type.Intersects(type) ? words_.HasType(value, type) : false;
  };
  Bool truthy = Words::IsTrue(value) || (is(hir::kSmiType) && value != 0) ||
                is(hir::kReceiverType | hir::kSymbolType) ||
                (is(hir::kBigIntType) && value != Words::Constant(jit::roots::kZeroBigInt.bits()));
  if (operand.type.Has(hir::Kind::kHeapNumber)) {
    truthy = truthy || (is({hir::Kind::kHeapNumber}) && is_truthy(words_.Unbox(value)));
  }
  const Place length = {hir::Effect::kImmutable, value, jit::StringLayout::kLength};
  return truthy || (is(hir::kStringType) && memory_.Read(Memory::kInitial, length) != 0);
}

Bool Semantics::Test(const Instruction& test, Operands operands, Memory::State state) {
  const Int value = operands[0];
  switch (test.opcode) {
    case Opcode::kCompareInt32:
      return rules::Holds(test.condition(), value, operands[1]);
    case Opcode::kCompareDouble:
      return doubles_.Compare(test.condition(), value, operands[1]);
    case Opcode::kCompareStrings:
      return Uninterpreted(test, operands) == 0;
    case Opcode::kIdentical:
      return value == operands[1];
    case Opcode::kHasType:
    case Opcode::kCheckType:
      return words_.HasType(value, test.tested_type());
    case Opcode::kHasMap:
    case Opcode::kCheckMaps:
      return HasMap(value, test.payload.list, state);
    case Opcode::kBoundsCheck:
      return rules::InBounds(value, operands[1]);
    case Opcode::kIsHole:
      return value == jit::kHoleNanBits;
    case Opcode::kToBoolean:
      return ToBoolean(*test.input(0), value);
    case Opcode::kNot:
      return !Words::IsTrue(value);
    default:
      return Words::IsTrue(value);
  }
}

Bool Semantics::Claims(const Instruction& instruction, Int value, Memory::State state) {
  if (instruction.representation == kInt32) {
    const rules::Interval<Int> range = {instruction.range.low, instruction.range.high};
    return range.Contains(Wrap(value)) &&
           (Words::FitsSmi(value) || instruction.type != hir::kSmiType);
  }
  if (instruction.representation != kTagged) return true;
  const bool pins_maps = instruction.Is(Opcode::kGuard) && !instruction.payload.list.empty();
  return words_.HasType(value, instruction.type) &&
         (pins_maps ? HasMap(value, instruction.payload.list, state) : true);
}

}  // namespace crankcase::prove
