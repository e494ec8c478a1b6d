// Calls of library functions that become instructions. A call site has no feedback on its
// arguments, so each intrinsic assumes the usual ones, and gives way to a real call once that has
// failed.
#include <algorithm>

#include "jit/hir/builder/elements.h"
#include "jit/hir/builder/operations.h"
#include "jit/hir/builder/primitives.h"
#include "lang/realm/builtins.h"

namespace crankcase::jit::hir {
namespace {

using lang::Builtin;
using enum Representation;

bool IsInt32(const Instruction* value) {
  return value->representation == kInt32 || value->type == kSmiType;
}

// Rounding is built even for an int32, so that truncation sees an exact use: a quotient is an int32
// only while it keeps its checks.
Instruction* OnDouble(Emitter& emitter, MathFunction function, Instruction* value) {
  return emitter.Emit(Opcode::kMath, kDouble, kNumberType, {ToDouble(emitter, value, true)},
                      {.kind = static_cast<uint8_t>(function)});
}

Instruction* Abs(Emitter& emitter, Instruction* value) {
  if (!IsInt32(value) || emitter.Failed(DeoptReason::kOverflow)) {
    return OnDouble(emitter, MathFunction::kAbs, value);
  }
  return emitter.Emit(Opcode::kMath, kInt32, kNumberType, {ToInt32(emitter, value)},
                      {.kind = static_cast<uint8_t>(MathFunction::kAbs)}, {Flag::kCheckOverflow});
}

Instruction* Extreme(Emitter& emitter, Opcode opcode, Values operands) {
  const bool integers = std::ranges::all_of(operands, IsInt32);
  Instruction* result = nullptr;
  for (Instruction* operand : operands) {
    operand = integers ? ToInt32(emitter, operand) : ToDouble(emitter, operand, true);
    result = result == nullptr
                 ? operand
                 : emitter.Emit(opcode, operand->representation, kNumberType, {result, operand});
  }
  return result;
}

Instruction* Approximate(Emitter& emitter, Builtin id, Values operands) {
  std::vector<Instruction*> doubles;
  for (Instruction* operand : operands) doubles.push_back(ToDouble(emitter, operand, true));
  Instruction* call = emitter.New(Opcode::kMathCall, kDouble, kNumberType, doubles);
  call->payload.offset = static_cast<int32_t>(id);
  return emitter.Add(call);
}

Instruction* Sign(Emitter& emitter, Instruction* value) {
  Graph& graph = emitter.graph();
  if (IsInt32(value)) {
    Instruction* at_most_one = emitter.Emit(Opcode::kMin, kInt32, kNumberType,
                                            {ToInt32(emitter, value), graph.Int32Constant(1)});
    return emitter.Emit(Opcode::kMax, kInt32, kSmiType, {at_most_one, graph.Int32Constant(-1)});
  }
  // Both zeros and NaN are their own sign.
  Instruction* number = ToDouble(emitter, value, true);
  const auto select = [&](Condition condition, double sign, auto otherwise) {
    return Select(
        emitter, Compare(emitter, condition, number, graph.DoubleConstant(0)),
        [&] { return graph.DoubleConstant(sign); }, otherwise);
  };
  return select(Condition::kGreater, 1,
                [&] { return select(Condition::kLess, -1, [&] { return number; }); });
}

Instruction* BuildMath(Emitter& emitter, Builtin id, Values operands) {
  Instruction* first = operands[0];
  switch (id) {
    case Builtin::kMathAbs:
      return Abs(emitter, first);
    case Builtin::kMathFloor:
      return OnDouble(emitter, MathFunction::kFloor, first);
    case Builtin::kMathCeil:
      return OnDouble(emitter, MathFunction::kCeil, first);
    case Builtin::kMathTrunc:
      return OnDouble(emitter, MathFunction::kTrunc, first);
    case Builtin::kMathSign:
      return Sign(emitter, first);
    case Builtin::kMathRound:
      return OnDouble(emitter, MathFunction::kRound, first);
    case Builtin::kMathSqrt:
      return OnDouble(emitter, MathFunction::kSqrt, first);
    case Builtin::kMathFround:
      return OnDouble(emitter, MathFunction::kFround, first);
    case Builtin::kMathClz32:
      return emitter.Emit(Opcode::kClz32, kInt32, kSmiType, {TruncateToInt32(emitter, first)});
    case Builtin::kMathImul:
      // The wrapped product, which is not the truncation of a rounded one.
      return emitter.Emit(Opcode::kMul, kInt32, kNumberType,
                          {TruncateToInt32(emitter, first), TruncateToInt32(emitter, operands[1])},
                          {}, {Flag::kTruncating});
    case Builtin::kMathMin:
      return Extreme(emitter, Opcode::kMin, operands);
    case Builtin::kMathMax:
      return Extreme(emitter, Opcode::kMax, operands);
    case Builtin::kMathPow:
      return BuildPower(emitter, first, operands[1]);
    default:
      return Approximate(emitter, id, operands);
  }
}

Instruction* CharCodeAt(Emitter& emitter, Instruction* string, Instruction* position) {
  string = CheckType(emitter, string, kStringType);
  Instruction* index = ToInt32(emitter, position, MinusZero::kAllow);
  return LoadCharCode(emitter, string,
                      CheckBounds(emitter, index, Load(emitter, string, kStringLengthField)));
}

// `function.call(...)`, where `arguments` are `this` and the rest for the function itself.
Instruction* CallThrough(Emitter& emitter, Instruction* function, Values arguments) {
  Instruction* undefined = emitter.graph().UndefinedConstant();
  return CallOn(emitter, CheckType(emitter, function, {Kind::kFunction}),
                arguments.empty() ? Values(&undefined, 1) : arguments);
}

Attempt TryApply(Emitter& emitter, Values window) {
  std::optional<std::vector<Instruction*>> arguments = SpreadArguments(emitter, window[2]);
  if (!arguments) return std::nullopt;
  arguments->insert(arguments->begin(), window[1]);
  return CallThrough(emitter, window[0], *arguments);
}

// Whether `id` is an intrinsic when it is given `count` arguments.
bool Applies(Builtin id, size_t count) {
  switch (id) {
    case Builtin::kFunctionCall:
      return true;
    case Builtin::kMathMin:
    case Builtin::kMathMax:
      return count >= 1;
    case Builtin::kFunctionApply:
    case Builtin::kArrayPush:
    case Builtin::kArrayPop:
    case Builtin::kStringCharAt:
    case Builtin::kStringCharCodeAt:
    case Builtin::kStringFromCharCode:
      break;
    default:
      if (id < Builtin::kMathAbs || id > Builtin::kMathPow) return false;
  }
  return count == static_cast<size_t>(lang::Info(id).length);
}

bool IsArrayLoop(Builtin id) {
  return id == Builtin::kArrayForEach || id == Builtin::kArrayMap || id == Builtin::kArrayFilter ||
         id == Builtin::kArrayReduce;
}

bool IsArrayIteration(Builtin id) {
  return id == Builtin::kArrayValues || id == Builtin::kArrayKeys || id == Builtin::kArrayEntries ||
         id == Builtin::kTypedArrayValues || id == Builtin::kArrayIteratorNext;
}

bool MayAssumeArguments(const Emitter& emitter, Builtin id) {
  // These learn from their failures, as keyed sites do.
  if (id == Builtin::kArrayPush || id == Builtin::kArrayPop || IsArrayLoop(id) ||
      IsArrayIteration(id))
    return emitter.MaySpeculate();
  constexpr Failures kOfOtherCauses = {DeoptReason::kNoFeedback, DeoptReason::kHoisted,
                                       DeoptReason::kWrongTarget, DeoptReason::kOverflow,
                                       DeoptReason::kUint32Overflow};
  return emitter.failures().Within(kOfOtherCauses);
}

}  // namespace

// A square root differs from the power at -0 and -Infinity.
Instruction* BuildPower(Emitter& emitter, Instruction* base, Instruction* exponent) {
  if (exponent != emitter.graph().DoubleConstant(0.5)) {
    Instruction* operands[] = {base, exponent};
    return Approximate(emitter, Builtin::kMathPow, operands);
  }
  MathFunction function = MathFunction::kPowHalf;
  PLANT_FAULT(emitter.faults(), kPowHalfAsSqrt) { function = MathFunction::kSqrt; };
  return OnDouble(emitter, function, base);
}

Attempt TryIntrinsic(Emitter& emitter, Instruction* callee, Values arguments) {
  if (!callee->Is(Opcode::kConstant) || callee->type != Type{Kind::kFunction}) return std::nullopt;
  const Tagged function = Tagged::FromBits(callee->word());
  if (emitter.heap().TypeOf(function) != InstanceType::kBuiltinFunction) return std::nullopt;
  const auto id = static_cast<Builtin>(emitter.heap().Load(function, FunctionLayout::kId).smi());
  Instruction* receiver = arguments[0];
  const Values operands = arguments.subspan(1);
  if (!MayAssumeArguments(emitter, id)) return std::nullopt;
  if (const Attempt result = TryDataViewAccess(emitter, id, arguments)) return result;
  const bool applies = IsArrayLoop(id) || IsArrayIteration(id) || Applies(id, operands.size());
  if (!applies || !emitter.Try("intrinsics", lang::Info(id).name)) return std::nullopt;
  if (IsArrayLoop(id)) return TryArrayLoop(emitter, id, arguments);
  if (IsArrayIteration(id)) return TryArrayIterator(emitter, id, arguments);
  switch (id) {
    case Builtin::kFunctionCall:
      return CallThrough(emitter, receiver, operands);
    case Builtin::kFunctionApply:
      return TryApply(emitter, arguments);
    case Builtin::kArrayPush:
      return TryPush(emitter, receiver, operands[0]);
    case Builtin::kArrayPop:
      return TryPop(emitter, receiver);
    case Builtin::kStringCharAt:
      return FromCharCode(emitter, CharCodeAt(emitter, receiver, operands[0]));
    case Builtin::kStringCharCodeAt:
      return CharCodeAt(emitter, receiver, operands[0]);
    case Builtin::kStringFromCharCode:
      return FromCharCode(emitter, TruncateToInt32(emitter, operands[0]));
    default:
      return BuildMath(emitter, id, operands);
  }
}

}  // namespace crankcase::jit::hir
