#include "lang/operations/operators.h"

#include <algorithm>
#include <compare>
#include <limits>
#include <optional>

#include "lang/operations/access.h"
#include "lang/operations/arithmetic.h"
#include "lang/operations/bigint.h"
#include "lang/operations/calls.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/properties.h"

namespace crankcase::lang {
namespace {

int CompareStrings(Realm& realm, Value left, Value right) {
  // Flattening one may move the other, so both are flat before a view is kept.
  realm.Flatten(left);
  const std::u16string_view second = realm.Flatten(right);
  const std::u16string_view first = realm.Flatten(left);
  realm.run().Spend(std::min(first.size(), second.size()));
  return first.compare(second);
}

// `bigint` against any primitive but a symbol, as a number with the sign of their difference, or
// NaN.
double CompareWithBigInt(Realm& realm, Value bigint, Value other) {
  std::optional<Value> numeric;
  if (other.IsString()) {
    numeric = StringToBigInt(realm, ToText(realm, other));
  } else {
    numeric = ToNumeric(realm, other);
  }
  const std::partial_ordering order =
      numeric ? CompareBigInt(realm, bigint, *numeric) : std::partial_ordering::unordered;
  if (order == std::partial_ordering::unordered) return std::numeric_limits<double>::quiet_NaN();
  return std::is_lt(order) ? -1 : std::is_gt(order) ? 1 : 0;
}

bool LooseEquals(Realm& realm, Value left, Value right) {
  if (left.type() == right.type()) return StrictEquals(realm, left, right);
  if (left.IsNullish() || right.IsNullish()) return left.IsNullish() && right.IsNullish();
  if (left.IsObject()) return LooseEquals(realm, ToPrimitive(realm, left, Hint::kDefault), right);
  if (right.IsObject()) return LooseEquals(realm, left, ToPrimitive(realm, right, Hint::kDefault));
  if (left.IsSymbol() || right.IsSymbol()) return false;
  if (left.IsBigInt()) return CompareWithBigInt(realm, left, right) == 0;
  if (right.IsBigInt()) return CompareWithBigInt(realm, right, left) == 0;
  return ToNumber(realm, left) == ToNumber(realm, right);
}

bool CompareOrder(Realm& realm, Opcode op, Value left, Value right) {
  left = ToPrimitive(realm, left, Hint::kNumber);
  right = ToPrimitive(realm, right, Hint::kNumber);
  if (left.IsString() && right.IsString()) {
    return NumberComparison(op, CompareStrings(realm, left, right), 0);
  }
  if (left.IsBigInt()) return NumberComparison(op, CompareWithBigInt(realm, left, right), 0);
  if (right.IsBigInt()) return NumberComparison(op, 0, CompareWithBigInt(realm, right, left));
  const double first = ToNumber(realm, left);
  return NumberComparison(op, first, ToNumber(realm, right));
}

}  // namespace

Value BinaryOperation(Realm& realm, Opcode op, Value left, Value right) {
  if (op == Opcode::kAdd) {
    left = ToPrimitive(realm, left, Hint::kDefault);
    right = ToPrimitive(realm, right, Hint::kDefault);
    if (left.IsString() || right.IsString()) {
      left = ToString(realm, left);
      return ConcatStrings(realm, left, ToString(realm, right));
    }
  }
  left = ToNumeric(realm, left);
  right = ToNumeric(realm, right);
  if (left.type() != right.type()) {
    ThrowTypeError(realm, "Cannot mix BigInt and other types, use explicit conversions");
  }
  if (left.IsBigInt()) return BigIntOperation(realm, op, left, right);
  return Value::Number(NumberOperation(op, left.number(), right.number()));
}

Value UnaryOperation(Realm& realm, Opcode op, Value operand) {
  if (op == Opcode::kToNumber) return Value::Number(ToNumber(realm, operand));
  operand = ToNumeric(realm, operand);
  const NumericForm form = *GetNumericForm(op);
  if (operand.IsNumber()) {
    return Value::Number(NumberOperation(form.op, operand.number(), form.constant));
  }
  return BigIntOperation(realm, form.op, operand, NumberToBigInt(realm, form.constant));
}

bool CompareOperation(Realm& realm, Opcode op, Value left, Value right) {
  switch (op) {
    case Opcode::kEqual:
      return LooseEquals(realm, left, right);
    case Opcode::kNotEqual:
      return !LooseEquals(realm, left, right);
    case Opcode::kStrictEqual:
      return StrictEquals(realm, left, right);
    case Opcode::kStrictNotEqual:
      return !StrictEquals(realm, left, right);
    default:
      return CompareOrder(realm, op, left, right);
  }
}

bool StrictEquals(Realm& realm, Value left, Value right) {
  if (left.IsNumber() && right.IsNumber()) return left.number() == right.number();
  return SameValue(realm, left, right);
}

bool SameValue(Realm& realm, Value left, Value right) {
  if (left.bits() == right.bits()) return true;
  if (!left.IsReference() || left.type() != right.type()) return false;
  if (left.IsBigInt()) {
    realm.run().Spend(realm.GetBigIntBytes(left).size() / sizeof(uint64_t));
    return std::ranges::equal(realm.GetBigIntBytes(left), realm.GetBigIntBytes(right));
  }
  if (!left.IsString()) return realm.Identity(left) == realm.Identity(right);
  return realm.StringLength(left) == realm.StringLength(right) &&
         CompareStrings(realm, left, right) == 0;
}

bool SameValueZero(Realm& realm, Value left, Value right) {
  return left.bits() == right.bits() || StrictEquals(realm, left, right);
}

Value ConcatStrings(Realm& realm, Value left, Value right) {
  const uint64_t left_length = realm.StringLength(left);
  const uint64_t right_length = realm.StringLength(right);
  if (left_length == 0) return right;
  if (right_length == 0) return left;
  CheckStringLength(realm, left_length + right_length);
  return realm.Concat(left, right);
}

void CheckStringLength(Realm& realm, uint64_t length) {
  if (length > kMaxStringLength) ThrowRangeError(realm, "Invalid string length");
}

PropertyKey TypeOf(Realm& realm, Value value) {
  switch (value.type()) {
    case Type::kNumber:
      return names::kNumber;
    case Type::kUndefined:
      return names::kUndefined;
    case Type::kBoolean:
      return names::kBoolean;
    case Type::kString:
      return names::kString;
    case Type::kSymbol:
      return names::kSymbol;
    case Type::kBigInt:
      return names::kBigInt;
    default:
      return IsCallable(realm, value) ? names::kFunction : names::kObject;
  }
}

bool InstanceOf(Realm& realm, Value value, Value constructor) {
  if (!constructor.IsObject()) {
    ThrowTypeError(realm, "Right-hand side of 'instanceof' is not an object");
  }
  const Value method = GetMethod(realm, constructor, symbols::kHasInstance);
  if (method.IsUndefined()) {
    if (!IsCallable(realm, constructor)) {
      ThrowTypeError(realm, "Right-hand side of 'instanceof' is not callable");
    }
  } else if (realm.BuiltinOf(method) != Builtin::kFunctionHasInstance) {
    return ToBoolean(realm, Call(realm, method, constructor, {&value, 1}));
  }
  return OrdinaryHasInstance(realm, constructor, value);
}

bool OrdinaryHasInstance(Realm& realm, Value constructor, Value value) {
  if (!IsCallable(realm, constructor)) return false;
  if (realm.ClassOf(constructor) == ObjectClass::kBoundFunction) {
    const LibraryFrame frame(realm);
    return InstanceOf(realm, value, realm.InternalSlot(constructor, kBoundTargetSlot));
  }
  if (!value.IsObject()) return false;
  const Value prototype = GetProperty(realm, constructor, names::kPrototype);
  if (!prototype.IsObject()) {
    ThrowTypeError(realm, "Function has non-object prototype in instanceof check");
  }
  return InheritsFrom(realm, value, prototype);
}

bool InheritsFrom(Realm& realm, Value object, Value prototype) {
  // A proxy can make the chain endless.
  for (int32_t proxy_count = 0; proxy_count <= kMaxLibraryDepth;) {
    realm.run().Spend(1);
    if (IsProxy(realm.ClassOf(object))) ++proxy_count;
    object = GetPrototypeOf(realm, object);
    if (!object.IsObject()) return false;
    if (SameValue(realm, object, prototype)) return true;
  }
  ThrowStackOverflow(realm);
}

}  // namespace crankcase::lang
