#include "interp/ic_tables.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "interp/cells.h"
#include "lang/operations/arithmetic.h"

namespace crankcase::interp {

using lang::CompareState;
using lang::IcState;
using lang::Opcode;
using lang::OperandType;
using lang::Type;
using lang::Value;

namespace {

OperandType TypeOfNumber(double number) {
  constexpr int32_t kSmiLimit = 1 << 30;
  if (!(number >= INT32_MIN && number <= INT32_MAX)) return OperandType::kNumber;
  const auto integer = static_cast<int32_t>(number);
  if (std::bit_cast<uint64_t>(static_cast<double>(integer)) != std::bit_cast<uint64_t>(number)) {
    return OperandType::kNumber;
  }
  return integer >= -kSmiLimit && integer < kSmiLimit ? OperandType::kSmi : OperandType::kInt32;
}

OperandType TypeOfOperand(Opcode op, Value value) {
  if (value.IsNumber()) return TypeOfNumber(value.number());
  const bool truncates = op >= Opcode::kBitAnd && op <= Opcode::kShr;
  if (value.IsUndefined()) return truncates ? OperandType::kInt32 : OperandType::kNumber;
  if (value.IsBoolean() && truncates) return OperandType::kInt32;
  return value.IsString() && op == Opcode::kAdd ? OperandType::kString : OperandType::kGeneric;
}

// For a number, a boolean or undefined.
double NumberOf(Value value) {
  if (value.IsNumber()) return value.number();
  if (value.IsUndefined()) return std::numeric_limits<double>::quiet_NaN();
  return value.boolean() ? 1 : 0;
}

// Both lattices are a chain that ends in kNumber, and lone states beside it.
template <typename State>
State Join(State old, State seen) {
  if (old == State::kNone || old == seen) return seen;
  return std::max(old, seen) <= State::kNumber ? std::max(old, seen) : State::kGeneric;
}

int32_t NextDivisor(lang::BinaryState from, Value right) {
  if (!IsSmi(right) || right.number() <= 0) return 0;
  const auto divisor = static_cast<int32_t>(right.number());
  if (from.right == OperandType::kNone) return std::has_single_bit<uint32_t>(divisor) ? divisor : 0;
  return divisor == from.divisor ? divisor : 0;
}

CompareState StateOfOperands(Opcode op, Value left, Value right) {
  const bool is_ordered = op >= Opcode::kLess;
  const auto is_numeric = [&](Value value) {
    return value.IsNumber() || (is_ordered && value.IsUndefined());
  };
  if (IsSmi(left) && IsSmi(right)) return CompareState::kSmi;
  if (is_numeric(left) && is_numeric(right)) return CompareState::kNumber;
  if (left.IsString() && right.IsString()) return CompareState::kString;
  return left.IsObject() && right.IsObject() && !is_ordered ? CompareState::kObject
                                                            : CompareState::kGeneric;
}

}  // namespace

bool IsSmi(Value value) {
  return value.IsNumber() && TypeOfNumber(value.number()) == OperandType::kSmi;
}

IcState NextPropertyState(lang::SlotKind kind, IcState from, lang::MissCause cause, size_t maps) {
  if (from == IcState::kMegamorphic) return from;
  if (cause == lang::MissCause::kKey) return IcState::kGeneric;
  if (from == IcState::kUninitialized && HasPremonomorphicState(kind))
    return IcState::kPremonomorphic;
  if (maps == 1 && from != IcState::kPolymorphic) return IcState::kMonomorphic;
  if (maps <= lang::kMaxPolymorphism) return IcState::kPolymorphic;
  return IsKeyed(kind) ? IcState::kGeneric : IcState::kMegamorphic;
}

bool Accepts(lang::AcceptedValues accepted, uint64_t function, Value value) {
  switch (accepted) {
    case lang::AcceptedValues::kSmi:
      return IsSmi(value);
    case lang::AcceptedValues::kNumber:
      return value.IsNumber();
    case lang::AcceptedValues::kNotSmi:
      return !IsSmi(value);
    case lang::AcceptedValues::kOneFunction:
      return value.IsObject() && As<Object>(value).serial == function;
    default:
      return true;
  }
}

IcState NextCallState(IcState from, Callee callee) {
  constexpr IcState kSite = IcState::kAllocationSite;
  constexpr IcState kMany = IcState::kMegamorphic;
  if (callee == Callee::kNotAFunction) return kMany;
  switch (from) {
    case IcState::kUninitialized:
      return callee == Callee::kArray ? kSite : IcState::kPremonomorphic;
    case IcState::kPremonomorphic:
      return callee == Callee::kArray ? kSite : IcState::kMonomorphic;
    case IcState::kMonomorphic:
      return callee == Callee::kCached ? from : kMany;
    case kSite:
      return callee == Callee::kArray ? from : kMany;
    default:
      return kMany;
  }
}

lang::BinaryState NextBinaryState(lang::BinaryState from, Opcode op, Value left, Value right) {
  const OperandType first = TypeOfOperand(op, left);
  const OperandType second = TypeOfOperand(op, right);
  OperandType result = OperandType::kGeneric;
  if (std::max(first, second) <= OperandType::kNumber) {
    result = TypeOfNumber(lang::NumberOperation(op, NumberOf(left), NumberOf(right)));
  } else if (first == OperandType::kString || second == OperandType::kString) {
    result = OperandType::kString;
  }
  return {.left = Join(from.left, first),
          .right = Join(from.right, second),
          .result = Join(from.result, result),
          .divisor = op == Opcode::kMod ? NextDivisor(from, right) : 0};
}

CompareState NextCompareState(CompareState from, Opcode op, Value left, Value right) {
  return Join(from, StateOfOperands(op, left, right));
}

lang::TruthTypes TruthTypeOf(Value value) {
  switch (value.type()) {
    case Type::kNumber:
      return IsSmi(value) ? lang::truth::kSmi : lang::truth::kHeapNumber;
    case Type::kUndefined:
      return lang::truth::kUndefined;
    case Type::kNull:
      return lang::truth::kNull;
    case Type::kBoolean:
      return lang::truth::kBoolean;
    case Type::kString:
      return lang::truth::kString;
    case Type::kSymbol:
    case Type::kBigInt:
      return lang::truth::kSymbolOrBigInt;
    default:
      return lang::truth::kObject;
  }
}

IcState ClearedState(lang::SlotKind kind, IcState from) {
  if (from == IcState::kAllocationSite || from == IcState::kUninitialized) return from;
  return HasPremonomorphicState(kind) ? IcState::kPremonomorphic : IcState::kUninitialized;
}

}  // namespace crankcase::interp
