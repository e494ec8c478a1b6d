// Operations with a constant right operand that need no code.
#pragma once

#include <cstdint>

#include "jit/faults/faults.h"
#include "jit/hir/opcodes.h"

namespace crankcase::jit::hir::rules {

enum class Gives : uint8_t { kOperand, kConstant };

struct Int32Identity {
  Opcode opcode;
  int32_t constant;
  Gives gives;
};

// No check of these can fail. A row that gives its constant holds for any number that the operand
// stands for, because the operand may die with its checks.
inline constexpr Int32Identity kInt32Identities[] = {
    {Opcode::kAdd, 0, Gives::kOperand},     {Opcode::kSub, 0, Gives::kOperand},
    {Opcode::kMul, 1, Gives::kOperand},     {Opcode::kDiv, 1, Gives::kOperand},
    {Opcode::kBitAnd, -1, Gives::kOperand}, {Opcode::kBitAnd, 0, Gives::kConstant},
    {Opcode::kBitOr, 0, Gives::kOperand},   {Opcode::kBitOr, -1, Gives::kConstant},
    {Opcode::kBitXor, 0, Gives::kOperand},  {Opcode::kShl, 0, Gives::kOperand},
    {Opcode::kSar, 0, Gives::kOperand},
};

// The result is signed, so an unsigned operand cannot stand for it.
inline bool Applies(const Int32Identity& identity, bool operand_is_unsigned, const Faults& faults) {
  bool applies = !operand_is_unsigned || identity.gives == Gives::kConstant;
  PLANT_FAULT(faults, kUint32OrZeroRemoved) {
    if (identity.opcode == Opcode::kBitOr) applies = true;
  };
  return applies;
}

struct DoubleIdentity {
  Opcode opcode;
  double constant;
};

inline constexpr DoubleIdentity kDoubleIdentities[] = {
    {Opcode::kAdd, -0.0}, {Opcode::kSub, 0.0}, {Opcode::kMul, 1.0}, {Opcode::kDiv, 1.0}};

// The constant with which the operation gives its left operand. -0 + 0 is 0.
inline double NeutralElement(const DoubleIdentity& identity, const Faults& faults) {
  double neutral = identity.constant;
  PLANT_FAULT(faults, kAddZeroIdentity) {
    if (identity.opcode == Opcode::kAdd) neutral = 0.0;
  };
  return neutral;
}

}  // namespace crankcase::jit::hir::rules
