// Lowering of conversions and arithmetic.
#include <bit>
#include <cstdlib>
#include <utility>

#include "jit/lir/builder.h"
#include "jit/probe/check.h"

namespace crankcase::jit::lir {
namespace {

using hir::Flag;
using hir::Representation;
using Hir = hir::Opcode;

bool IsDouble(Node node) { return node->representation == Representation::kDouble; }

void LowerToInt32(Builder& b, Node node) {
  const Node input = node->input(0);
  const bool truncates = node->Is(Hir::kTruncateToInt32);
  const Operand value = b.InRegister(input);
  if (input->representation == Representation::kInt32) {
    b.DefineInPlace(Opcode::kUint32ToInt32, node, {value});
  } else if (IsDouble(input)) {
    b.Define(truncates ? Opcode::kTruncateDouble : Opcode::kDoubleToInt32, node, {Late(value)});
  } else if (node->operand_type().Within(hir::kSmiType)) {
    b.DefineInPlace(Opcode::kUntagSmi, node, {value});
  } else {
    b.DefineInPlace(truncates ? Opcode::kTruncateTagged : Opcode::kTaggedToInt32, node, {value},
                    {Temp(kXmmRegisters)});
  }
}

void LowerToTagged(Builder& b, Node node) {
  const Node input = node->input(0);
  const Operand value = b.InRegister(input);
  if (node->type.Within(hir::kSmiType)) {
    b.Define(Opcode::kTagSmi, node, {value});
  } else if (IsDouble(input)) {
    b.Define(Opcode::kBoxDouble, node, {Late(value)}, {Temp()});
  } else {
    b.Define(input->Has(Flag::kUint32) ? Opcode::kBoxUint32 : Opcode::kBoxInt32, node,
             {Late(value)});
  }
}

// Puts first the operand that is likelier to end here, since the result overwrites it.
std::pair<Node, Node> OrderOperands(Node node) {
  const Node left = node->input(0);
  const Node right = node->input(1);
  if (node->Is(Hir::kSub) || node->Is(Hir::kDiv) || right->Is(Hir::kConstant)) return {left, right};
  const bool swap = left->Is(Hir::kConstant) ||
                    (!left->Is(Hir::kPhi) && !left->has_one_use() && right->has_one_use());
  return swap ? std::pair(right, left) : std::pair(left, right);
}

void LowerTwoAddress(Builder& b, Opcode opcode, Node node) {
  const auto [left, right] = OrderOperands(node);
  if (opcode == Opcode::kMulInt32 && node->Has(Flag::kCheckMinusZero)) {
    b.DefineInPlace(opcode, node, {b.InRegister(left), b.Anywhere(right)}, {Temp()});
  } else {
    b.DefineInPlace(opcode, node, {b.InRegister(left), b.Anywhere(right)});
  }
}

// These take their first operand in eax, and write both eax and edx.
void LowerWide(Builder& b, Opcode opcode, Node node, Register result) {
  const Register other = result == Register::kEax ? Register::kEdx : Register::kEax;
  b.Add(opcode, node,
        {Fixed(b.InRegister(node->input(0)), Register::kEax), b.InRegister(node->input(1))},
        {Temp(MaskOf(other))});
  b.OutputIn(MaskOf(result));
}

void LowerModulo(Builder& b, Node node) {
  const Node divisor = node->input(1);
  if (IsDouble(node)) {
    b.Define(Opcode::kModDouble, node,
             {Late(b.InRegister(node->input(0))), Late(b.InRegister(divisor))});
  } else if (divisor->IsInt32Constant() &&
             std::has_single_bit<uint64_t>(std::abs(int64_t{divisor->int32_value()})) &&
             b.MaySpecialize(node)) {
    b.DefineInPlace(Opcode::kModPowerOfTwo, node, {b.InRegister(node->input(0))});
  } else {
    LowerWide(b, Opcode::kModInt32, node, Register::kEdx);
  }
}

void LowerMath(Builder& b, Node node) {
  const Operand value = b.InRegister(node->input(0));
  if (!IsDouble(node)) {
    b.Define(Opcode::kAbsInt32, node, {Late(value)});
  } else if (node->math_function() == hir::MathFunction::kRound) {
    b.Define(Opcode::kRoundDouble, node, {Late(value)});
  } else {
    b.DefineInPlace(Opcode::kMathDouble, node, {value});
  }
}

void LowerShift(Builder& b, Node node) {
  const Node count = node->input(1);
  b.DefineInPlace(Opcode::kShift, node,
                  {b.InRegister(node->input(0)), count->Is(Hir::kConstant)
                                                     ? b.RegisterOrConstant(count)
                                                     : Fixed(b.InRegister(count), Register::kEcx)});
}

}  // namespace

void LowerConversion(Builder& b, Node node) {
  const Node input = node->input(0);
  const bool is_unsigned = input->Has(Flag::kUint32);
  switch (node->opcode) {
    case Hir::kToDouble:
      if (input->representation == Representation::kTagged) {
        return b.Define(Opcode::kTaggedToDouble, node, {b.InRegister(input)}, {Temp()});
      }
      return b.Define(is_unsigned ? Opcode::kUint32ToDouble : Opcode::kInt32ToDouble, node,
                      {b.RegisterOrSlot(input)});
    case Hir::kToTagged:
      return LowerToTagged(b, node);
    case Hir::kToSmi:
      if (is_unsigned) return b.Define(Opcode::kUint32ToSmi, node, {Late(b.InRegister(input))});
      return b.DefineInPlace(Opcode::kInt32ToSmi, node, {b.InRegister(input)});
    default:
      return LowerToInt32(b, node);
  }
}

void LowerArithmetic(Builder& b, Node node) {
  const auto pick = [node](Opcode integer) {
    return IsDouble(node) ? Opcode::kArithmeticDouble : integer;
  };
  const Node first = node->input(0);
  const Node last = node->input(node->input_count() - 1);
  switch (node->opcode) {
    case Hir::kAdd:
      return LowerTwoAddress(b, pick(Opcode::kAddInt32), node);
    case Hir::kSub:
      return LowerTwoAddress(b, pick(Opcode::kSubInt32), node);
    case Hir::kMul:
      return LowerTwoAddress(b, pick(Opcode::kMulInt32), node);
    case Hir::kDiv:
      if (IsDouble(node)) return LowerTwoAddress(b, Opcode::kArithmeticDouble, node);
      return LowerWide(b, Opcode::kDivInt32, node, Register::kEax);
    case Hir::kMod:
      return LowerModulo(b, node);
    case Hir::kMulHigh:
      return LowerWide(b, Opcode::kMulHigh, node, Register::kEdx);
    case Hir::kMin:
    case Hir::kMax:
      return b.DefineInPlace(IsDouble(node) ? Opcode::kMinMaxDouble : Opcode::kMinMaxInt32, node,
                             {b.InRegister(first), b.InRegister(last)});
    case Hir::kMath:
      return LowerMath(b, node);
    case Hir::kMathCall:
      return b.Define(Opcode::kMathCall, node, {b.InRegister(first), b.InRegister(last)});
    case Hir::kBitAnd:
    case Hir::kBitOr:
    case Hir::kBitXor:
      return LowerTwoAddress(b, Opcode::kBitwise, node);
    case Hir::kShl:
    case Hir::kSar:
    case Hir::kShr:
      return LowerShift(b, node);
    case Hir::kClz32:
      return b.Define(Opcode::kClz32, node, {b.RegisterOrSlot(first)}, {Temp()});
    case Hir::kClamp:
      if (IsDouble(first)) return b.Define(Opcode::kClampDouble, node, {b.InRegister(first)});
      return b.DefineInPlace(Opcode::kClampInt32, node, {b.InRegister(first)}, {Temp()});
    default:
      FailCheck("an HIR opcode has no lowering", hir::Info(node->opcode).name);
  }
}

}  // namespace crankcase::jit::lir
