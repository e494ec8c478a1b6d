#include "lang/operations/arithmetic.h"

#include <cmath>
#include <limits>

#include "lang/text/numbers.h"

namespace crankcase::lang {
namespace {

// fmod takes a step for each bit of the quotient.
double Remainder(double left, double right) {
  const uint32_t dividend = ToUint32(left);
  const uint32_t divisor = ToUint32(right);
  const bool are_natural = dividend == left && divisor == right && dividend != 0 && divisor != 0;
  return are_natural ? dividend % divisor : std::fmod(left, right);
}

}  // namespace

double NumberOperation(Opcode op, double left, double right) {
  constexpr uint32_t kCountMask = 31;
  switch (op) {
    case Opcode::kAdd:
      return left + right;
    case Opcode::kSub:
      return left - right;
    case Opcode::kMul:
      return left * right;
    case Opcode::kDiv:
      return left / right;
    case Opcode::kMod:
      return Remainder(left, right);
    case Opcode::kExp:
      return Power(left, right);
    case Opcode::kBitAnd:
      return ToInt32(left) & ToInt32(right);
    case Opcode::kBitOr:
      return ToInt32(left) | ToInt32(right);
    case Opcode::kBitXor:
      return ToInt32(left) ^ ToInt32(right);
    case Opcode::kShl:
      return static_cast<int32_t>(ToUint32(left) << (ToUint32(right) & kCountMask));
    case Opcode::kSar:
      return ToInt32(left) >> (ToUint32(right) & kCountMask);
    default:
      return ToUint32(left) >> (ToUint32(right) & kCountMask);
  }
}

bool NumberComparison(Opcode op, double left, double right) {
  switch (op) {
    case Opcode::kEqual:
    case Opcode::kStrictEqual:
      return left == right;
    case Opcode::kNotEqual:
    case Opcode::kStrictNotEqual:
      return left != right;
    case Opcode::kLess:
      return left < right;
    case Opcode::kGreater:
      return left > right;
    case Opcode::kLessEqual:
      return left <= right;
    default:
      return left >= right;
  }
}

uint8_t ClampToUint8(double value) {
  if (!(value > 0)) return 0;
  return value >= UINT8_MAX ? UINT8_MAX : static_cast<uint8_t>(std::nearbyint(value));
}

double Power(double base, double exponent) {
  if (std::isnan(exponent) || (std::abs(base) == 1 && std::isinf(exponent))) {
    return std::numeric_limits<double>::quiet_NaN();
  }
  // The C library's pow is not always rounded as the square root is, which optimized code uses.
  if (exponent == 0.5) return std::isinf(base) ? std::abs(base) : std::sqrt(base + 0.0);
  return std::pow(base, exponent);
}

}  // namespace crankcase::lang
