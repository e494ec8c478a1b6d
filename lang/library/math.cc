#include "lang/library/math.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <span>
#include <vector>

#include "lang/library/bodies.h"
#include "lang/operations/arithmetic.h"
#include "lang/operations/conversions.h"
#include "lang/text/numbers.h"

namespace crankcase::lang {
namespace {

constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();
constexpr double kInfinity = std::numeric_limits<double>::infinity();

// floor(x + 0.5) is wrong where the sum rounds, and loses -0.
double Round(double value) {
  const double above = std::ceil(value);
  return above - 0.5 > value ? above - 1 : above;
}

// Extended precision has the range to hold any sum of squares.
double ComputeHypot(std::span<const double> values) {
  if (std::ranges::any_of(values, [](double value) { return std::isinf(value); })) return kInfinity;
  long double sum = 0;
  for (const long double value : values) sum += value * value;
  return static_cast<double>(std::sqrt(sum));
}

double Maximum(double left, double right) {
  if (std::isnan(left) || std::isnan(right)) return kNaN;
  if (left == right) return std::signbit(left) ? right : left;
  return left > right ? left : right;
}

// SplitMix64, from the same state in every run.
double NextRandom(uint64_t& state) {
  uint64_t bits = state += 0x9e37'79b9'7f4a'7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58'476d'1ce4'e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d0'49bb'1331'11eb;
  return static_cast<double>((bits ^ (bits >> 31)) >> 11) * 0x1p-53;
}

}  // namespace

double UnaryMath(Builtin id, double value) {
  switch (id) {
    case Builtin::kMathAbs:
      return std::abs(value);
    case Builtin::kMathAcos:
      return std::acos(value);
    case Builtin::kMathAsin:
      return std::asin(value);
    case Builtin::kMathAtan:
      return std::atan(value);
    case Builtin::kMathCeil:
      return std::ceil(value);
    case Builtin::kMathClz32:
      return std::countl_zero(ToUint32(value));
    case Builtin::kMathCos:
      return std::cos(value);
    case Builtin::kMathExp:
      return std::exp(value);
    case Builtin::kMathFloor:
      return std::floor(value);
    case Builtin::kMathFround:
      return static_cast<float>(value);
    case Builtin::kMathLog:
      return std::log(value);
    case Builtin::kMathRound:
      return Round(value);
    case Builtin::kMathSin:
      return std::sin(value);
    case Builtin::kMathSqrt:
      return std::sqrt(value);
    case Builtin::kMathAcosh:
      return std::acosh(value);
    case Builtin::kMathAsinh:
      return std::asinh(value);
    case Builtin::kMathAtanh:
      return std::atanh(value);
    case Builtin::kMathCosh:
      return std::cosh(value);
    case Builtin::kMathExpm1:
      return std::expm1(value);
    case Builtin::kMathLog1p:
      return std::log1p(value);
    case Builtin::kMathLog2:
      return std::log2(value);
    case Builtin::kMathLog10:
      return std::log10(value);
    case Builtin::kMathSinh:
      return std::sinh(value);
    case Builtin::kMathTanh:
      return std::tanh(value);
    case Builtin::kMathTrunc:
      return std::trunc(value);
    case Builtin::kMathCbrt:
      // The C library's double version misses some exact cubes.
      return static_cast<double>(std::cbrt(static_cast<long double>(value)));
    case Builtin::kMathSign:
      return value == 0 || std::isnan(value) ? value : std::copysign(1.0, value);
    default:
      return std::tan(value);
  }
}

double BinaryMath(Builtin id, double left, double right) {
  switch (id) {
    case Builtin::kMathAtan2:
      return std::atan2(left, right);
    case Builtin::kMathHypot:
      return ComputeHypot(std::array{left, right});
    case Builtin::kMathImul:
      return static_cast<int32_t>(ToUint32(left) * ToUint32(right));
    case Builtin::kMathPow:
      return Power(left, right);
    case Builtin::kMathMax:
      return Maximum(left, right);
    default:
      return -Maximum(-left, -right);
  }
}

Value RunUnaryMath(Realm& realm, const BuiltinCall& call) {
  return Value::Number(UnaryMath(call.id, ToNumber(realm, call.argument(0))));
}

Value RunBinaryMath(Realm& realm, const BuiltinCall& call) {
  const double left = ToNumber(realm, call.argument(0));
  return Value::Number(BinaryMath(call.id, left, ToNumber(realm, call.argument(1))));
}

Value RunMathExtremum(Realm& realm, const BuiltinCall& call) {
  double result = call.id == Builtin::kMathMax ? -kInfinity : kInfinity;
  for (const Value argument : call.arguments) {
    result = BinaryMath(call.id, result, ToNumber(realm, argument));
  }
  return Value::Number(result);
}

Value RunMathHypot(Realm& realm, const BuiltinCall& call) {
  std::vector<double> values;
  values.reserve(call.arguments.size());
  for (const Value argument : call.arguments) values.push_back(ToNumber(realm, argument));
  return Value::Number(ComputeHypot(values));
}

Value RunMathRandom(Realm& realm, const BuiltinCall& call) {
  return Value::Number(NextRandom(realm.run().random_state));
}

}  // namespace crankcase::lang
