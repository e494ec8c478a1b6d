// The operators, with their spelling and binding strength.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace crankcase::lang {

// Each group is contiguous, so that a generator can pick from a range.
enum class Operator : uint8_t {
  kNone,
  // Binary nodes, and Assign nodes for `+=` and its kin.
  kAdd,
  kSub,
  kMul,
  kDiv,
  kMod,
  kBitAnd,
  kBitOr,
  kBitXor,
  kShl,
  kSar,
  kShr,
  kExp,
  // Binary nodes.
  kEqual,
  kNotEqual,
  kStrictEqual,
  kStrictNotEqual,
  kLess,
  kGreater,
  kLessEqual,
  kGreaterEqual,
  kInstanceOf,
  kIn,
  // Binary nodes, and Assign nodes for `&&=` and its kin.
  kAnd,
  kOr,
  kCoalesce,
  // Unary nodes.
  kNegate,
  kPlus,
  kBitNot,
  kNot,
  kTypeOf,
  kVoid,
  kDelete,
  // Prefix and Postfix nodes.
  kIncrement,
  kDecrement,
};

// From loose to tight.
enum class Precedence : uint8_t {
  kSequence,
  kAssignment,
  kConditional,
  kCoalesce,
  kOr,
  kAnd,
  kBitOr,
  kBitXor,
  kBitAnd,
  kEquality,
  kRelational,
  kShift,
  kAdditive,
  kMultiplicative,
  kExponentiation,
  kUnary,
  kPostfix,
  kCall,
  kPrimary,
};

constexpr Precedence Tighter(Precedence precedence) {
  return static_cast<Precedence>(static_cast<int>(precedence) + 1);
}

struct OperatorInfo {
  std::string_view spelling;
  Precedence precedence;
};

inline constexpr auto kOperators = std::to_array<OperatorInfo>({
    {"", Precedence::kPrimary},
    {"+", Precedence::kAdditive},
    {"-", Precedence::kAdditive},
    {"*", Precedence::kMultiplicative},
    {"/", Precedence::kMultiplicative},
    {"%", Precedence::kMultiplicative},
    {"&", Precedence::kBitAnd},
    {"|", Precedence::kBitOr},
    {"^", Precedence::kBitXor},
    {"<<", Precedence::kShift},
    {">>", Precedence::kShift},
    {">>>", Precedence::kShift},
    {"**", Precedence::kExponentiation},
    {"==", Precedence::kEquality},
    {"!=", Precedence::kEquality},
    {"===", Precedence::kEquality},
    {"!==", Precedence::kEquality},
    {"<", Precedence::kRelational},
    {">", Precedence::kRelational},
    {"<=", Precedence::kRelational},
    {">=", Precedence::kRelational},
    {"instanceof", Precedence::kRelational},
    {"in", Precedence::kRelational},
    {"&&", Precedence::kAnd},
    {"||", Precedence::kOr},
    {"??", Precedence::kCoalesce},
    {"-", Precedence::kUnary},
    {"+", Precedence::kUnary},
    {"~", Precedence::kUnary},
    {"!", Precedence::kUnary},
    {"typeof", Precedence::kUnary},
    {"void", Precedence::kUnary},
    {"delete", Precedence::kUnary},
    {"++", Precedence::kUnary},
    {"--", Precedence::kUnary},
});

constexpr const OperatorInfo& Info(Operator op) { return kOperators[static_cast<size_t>(op)]; }
constexpr bool IsArithmetic(Operator op) { return op >= Operator::kAdd && op <= Operator::kExp; }
constexpr bool IsComparison(Operator op) {
  return op >= Operator::kEqual && op <= Operator::kGreaterEqual;
}
constexpr bool IsLogical(Operator op) { return op >= Operator::kAnd && op <= Operator::kCoalesce; }

}  // namespace crankcase::lang
