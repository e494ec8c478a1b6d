// `Number`, `Boolean`, `BigInt` and their prototypes.
#include <double-conversion/double-to-string.h>

#include <array>
#include <cmath>
#include <string>

#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/operations/bigint.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/operators.h"
#include "lang/text/numbers.h"

namespace crankcase::lang {
namespace {

using double_conversion::DoubleToStringConverter;
using Formatter = bool (DoubleToStringConverter::*)(double, int,
                                                    double_conversion::StringBuilder*) const;

constexpr int kMaxDigitCount = 100;
// The argument of DoubleToStringConverter::ToExponential for as many digits as are needed.
constexpr int kShortestDigitCount = -1;

double GetNumberReceiver(Realm& realm, const BuiltinCall& call) {
  return GetPrimitiveReceiver(realm, call, Type::kNumber).number();
}

bool IsInteger(Value value) {
  return value.IsNumber() && std::isfinite(value.number()) &&
         std::trunc(value.number()) == value.number();
}

int ToRadix(Realm& realm, Value value) {
  const double radix = value.IsUndefined() ? 10 : ToInteger(realm, value);
  if (radix < 2 || radix > 36) ThrowRangeError(realm, "toString() radix must be between 2 and 36");
  return static_cast<int>(radix);
}

int CheckDigitCount(Realm& realm, const BuiltinCall& call, double digit_count, int minimum) {
  if (digit_count < minimum || digit_count > kMaxDigitCount) {
    ThrowRangeError(realm, std::string(Info(call.id).name) + "() argument must be between " +
                               std::to_string(minimum) + " and " + std::to_string(kMaxDigitCount));
  }
  return static_cast<int>(digit_count);
}

Value FormatNumber(Realm& realm, Formatter formatter, double number, int digit_count) {
  std::array<char, 256> buffer{};
  double_conversion::StringBuilder builder(buffer.data(), buffer.size());
  (DoubleToStringConverter::EcmaScriptConverter().*formatter)(number, digit_count, &builder);
  return NewUtf8String(realm, builder.Finalize());
}

}  // namespace

Value RunNumber(Realm& realm, const BuiltinCall& call) {
  Value number = call.arguments.empty() ? Value::Number(0) : ToNumeric(realm, call.argument(0));
  if (number.IsBigInt()) number = Value::Number(BigIntToNumber(realm, number));
  return WrapIfConstructing(realm, call, number);
}

Value RunNumberIsFinite(Realm& realm, const BuiltinCall& call) {
  return Value::Boolean(call.argument(0).IsNumber() && std::isfinite(call.argument(0).number()));
}

Value RunNumberIsNaN(Realm& realm, const BuiltinCall& call) {
  return Value::Boolean(call.argument(0).IsNumber() && std::isnan(call.argument(0).number()));
}

Value RunNumberIsInteger(Realm& realm, const BuiltinCall& call) {
  return Value::Boolean(IsInteger(call.argument(0)));
}

Value RunNumberIsSafeInteger(Realm& realm, const BuiltinCall& call) {
  const Value value = call.argument(0);
  return Value::Boolean(IsInteger(value) && std::abs(value.number()) <= kMaxSafeInteger);
}

Value RunNumberToExponential(Realm& realm, const BuiltinCall& call) {
  const double number = GetNumberReceiver(realm, call);
  const double digit_count = ToInteger(realm, call.argument(0));
  if (!std::isfinite(number)) return ToString(realm, Value::Number(number));
  return FormatNumber(realm, &DoubleToStringConverter::ToExponential, number,
                      call.argument(0).IsUndefined()
                          ? kShortestDigitCount
                          : CheckDigitCount(realm, call, digit_count, 0));
}

Value RunNumberToFixed(Realm& realm, const BuiltinCall& call) {
  const double number = GetNumberReceiver(realm, call);
  const int digit_count = CheckDigitCount(realm, call, ToInteger(realm, call.argument(0)), 0);
  if (!(std::abs(number) < 1e21)) return ToString(realm, Value::Number(number));
  return FormatNumber(realm, &DoubleToStringConverter::ToFixed, number, digit_count);
}

Value RunNumberToPrecision(Realm& realm, const BuiltinCall& call) {
  const double number = GetNumberReceiver(realm, call);
  const double digit_count = ToInteger(realm, call.argument(0));
  if (call.argument(0).IsUndefined() || !std::isfinite(number)) {
    return ToString(realm, Value::Number(number));
  }
  return FormatNumber(realm, &DoubleToStringConverter::ToPrecision, number,
                      CheckDigitCount(realm, call, digit_count, 1));
}

Value RunNumberToString(Realm& realm, const BuiltinCall& call) {
  const double number = GetNumberReceiver(realm, call);
  return NewUtf8String(realm, NumberToString(number, ToRadix(realm, call.argument(0))));
}

Value RunNumberValueOf(Realm& realm, const BuiltinCall& call) {
  return GetPrimitiveReceiver(realm, call, Type::kNumber);
}

Value RunBoolean(Realm& realm, const BuiltinCall& call) {
  return WrapIfConstructing(realm, call, Value::Boolean(ToBoolean(realm, call.argument(0))));
}

Value RunBooleanToString(Realm& realm, const BuiltinCall& call) {
  return ToString(realm, GetPrimitiveReceiver(realm, call, Type::kBoolean));
}

Value RunBooleanValueOf(Realm& realm, const BuiltinCall& call) {
  return GetPrimitiveReceiver(realm, call, Type::kBoolean);
}

Value RunBigInt(Realm& realm, const BuiltinCall& call) {
  if (call.is_construct()) ThrowTypeError(realm, "BigInt is not a constructor");
  const Value primitive = ToPrimitive(realm, call.argument(0), Hint::kNumber);
  if (!primitive.IsNumber()) return ToBigInt(realm, primitive);
  if (!IsInteger(primitive)) {
    ThrowRangeError(realm, "The number " + DescribeValue(realm, primitive) +
                               " cannot be converted to a BigInt because it is not an integer");
  }
  return NumberToBigInt(realm, primitive.number());
}

Value RunTruncateBigInt(Realm& realm, const BuiltinCall& call) {
  const uint64_t bit_count = ToIndex(realm, call.argument(0));
  return TruncateBigInt(realm, ToBigInt(realm, call.argument(1)), bit_count,
                        call.id == Builtin::kBigIntAsIntN);
}

Value RunBigIntToString(Realm& realm, const BuiltinCall& call) {
  const Value bigint = GetPrimitiveReceiver(realm, call, Type::kBigInt);
  const std::string digits = BigIntToString(realm, bigint, ToRadix(realm, call.argument(0)));
  CheckStringLength(realm, digits.size());
  return NewUtf8String(realm, digits);
}

Value RunBigIntValueOf(Realm& realm, const BuiltinCall& call) {
  return GetPrimitiveReceiver(realm, call, Type::kBigInt);
}

}  // namespace crankcase::lang
