// From the tree's operators to the instruction set.
#pragma once

#include "lang/bytecode/opcodes.h"
#include "lang/syntax/operators.h"

namespace crankcase::lang {

// For arithmetic and comparisons, which both enums list in the same order.
constexpr Opcode GetOpcode(Operator op) {
  if (op == Operator::kExp) return Opcode::kExp;
  const auto shifted = [op](Operator from, Opcode to) {
    return static_cast<Opcode>(static_cast<int>(op) - static_cast<int>(from) +
                               static_cast<int>(to));
  };
  if (op <= Operator::kMod) return shifted(Operator::kAdd, Opcode::kAdd);
  return IsArithmetic(op) ? shifted(Operator::kBitAnd, Opcode::kBitAnd)
                          : shifted(Operator::kEqual, Opcode::kEqual);
}
static_assert(GetOpcode(Operator::kMod) == Opcode::kMod);
static_assert(GetOpcode(Operator::kShr) == Opcode::kShr);
static_assert(GetOpcode(Operator::kGreaterEqual) == Opcode::kGreaterEqual);

}  // namespace crankcase::lang
