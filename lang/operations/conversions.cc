#include "lang/operations/conversions.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "lang/operations/access.h"
#include "lang/operations/bigint.h"
#include "lang/operations/calls.h"
#include "lang/operations/errors.h"
#include "lang/text/numbers.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {

Value ToPrimitive(Realm& realm, Value value, Hint hint) {
  if (!value.IsObject()) return value;
  const Value exotic = GetMethod(realm, value, symbols::kToPrimitive);
  if (!exotic.IsUndefined()) {
    constexpr std::array kHintNames = {names::kDefault, names::kNumber, names::kString};
    const Value name = realm.StringOfName(kHintNames[static_cast<size_t>(hint)]);
    const Value result = Call(realm, exotic, value, {&name, 1});
    if (result.IsObject()) ThrowTypeError(realm, "Cannot convert object to primitive value");
    return result;
  }
  std::array order = {names::kValueOf, names::kToString};
  if (hint == Hint::kString) std::swap(order[0], order[1]);
  for (const PropertyKey name : order) {
    const Value method = GetProperty(realm, value, name);
    if (!IsCallable(realm, method)) continue;
    const Value result = Call(realm, method, value, {});
    if (!result.IsObject()) return result;
  }
  ThrowTypeError(realm, "Cannot convert object to primitive value");
}

bool ToBoolean(Realm& realm, Value value) {
  switch (value.type()) {
    case Type::kNumber:
      return value.number() != 0 && !std::isnan(value.number());
    case Type::kBoolean:
      return value.boolean();
    case Type::kString:
      return realm.StringLength(value) != 0;
    case Type::kBigInt:
      return !realm.GetBigIntBytes(value).empty();
    default:
      return !value.IsNullish();
  }
}

double ToNumber(Realm& realm, Value value) {
  switch (value.type()) {
    case Type::kNumber:
      return value.number();
    case Type::kNull:
      return 0;
    case Type::kBoolean:
      return value.boolean() ? 1 : 0;
    case Type::kString:
      realm.run().Spend(realm.StringLength(value));
      return StringToNumber(realm.Flatten(value));
    case Type::kSymbol:
      ThrowTypeError(realm, "Cannot convert a Symbol value to a number");
    case Type::kBigInt:
      ThrowTypeError(realm, "Cannot convert a BigInt value to a number");
    case Type::kObject:
      return ToNumber(realm, ToPrimitive(realm, value, Hint::kNumber));
    default:
      return std::numeric_limits<double>::quiet_NaN();
  }
}

Value ToNumeric(Realm& realm, Value value) {
  if (value.IsNumber()) return value;
  value = ToPrimitive(realm, value, Hint::kNumber);
  return value.IsBigInt() ? value : Value::Number(ToNumber(realm, value));
}

double ToInteger(Realm& realm, Value value) {
  const double number = ToNumber(realm, value);
  return std::isnan(number) ? 0 : std::trunc(number) + 0.0;
}

uint64_t ToLength(Realm& realm, Value value) {
  return static_cast<uint64_t>(std::clamp<double>(ToInteger(realm, value), 0, kMaxSafeInteger));
}

uint64_t ToIndex(Realm& realm, Value value) {
  const double index = ToInteger(realm, value);
  if (index < 0 || index > kMaxSafeInteger) {
    ThrowRangeError(realm, "Invalid index or length: " + DescribeNumber(index));
  }
  return static_cast<uint64_t>(index);
}

Value ToString(Realm& realm, Value value) {
  switch (value.type()) {
    case Type::kString:
      return value;
    case Type::kNumber:
      return realm.NewString(ToText(realm, value));
    case Type::kNull:
      return realm.StringOfName(names::kNull);
    case Type::kBoolean:
      return realm.StringOfName(value.boolean() ? names::kTrue : names::kFalse);
    case Type::kSymbol:
      ThrowTypeError(realm, "Cannot convert a Symbol value to a string");
    case Type::kBigInt:
      return NewUtf8String(realm, BigIntToString(realm, value));
    case Type::kObject:
      return ToString(realm, ToPrimitive(realm, value, Hint::kString));
    default:
      return realm.StringOfName(names::kUndefined);
  }
}

void AppendAsText(Realm& realm, Value value, std::u16string& out) {
  if (value.IsNumber()) {
    for (const char digit : NumberToString(value.number())) out.push_back(digit);
    return;
  }
  const Value string = ToString(realm, value);
  realm.run().Spend(realm.StringLength(string));
  realm.AppendText(string, out);
}

std::u16string ToText(Realm& realm, Value value) {
  std::u16string text;
  AppendAsText(realm, value, text);
  return text;
}

Value ToObject(Realm& realm, Value value) {
  if (value.IsObject()) return value;
  if (value.IsNullish()) ThrowTypeError(realm, "Cannot convert undefined or null to object");
  const Value wrapper =
      realm.NewObject(ObjectClass::kWrapper, realm.GetBuiltin(WrapperPrototype(value)));
  realm.SetInternalSlot(wrapper, 0, value);
  return wrapper;
}

PropertyKey ToPropertyKey(Realm& realm, Value value) {
  if (value.IsNumber() && value.number() >= 0 && value.number() <= kMaxArrayIndex) {
    const auto index = static_cast<uint32_t>(value.number());
    if (index == value.number()) return PropertyKey::Index(index);
  }
  value = ToPrimitive(realm, value, Hint::kString);
  if (value.IsSymbol()) return PropertyKey::Of(value);
  const Value string = ToString(realm, value);
  realm.run().Spend(realm.StringLength(string));
  return realm.KeyOfString(string);
}

PropertyKey KeyOfLargeInteger(Realm& realm, uint64_t index) {
  return realm.names().Intern(ToUtf16(std::to_string(index)));
}

Value KeyToValue(Realm& realm, PropertyKey key) {
  if (key.is_symbol()) return key.symbol();
  return key.is_index() ? realm.NewString(realm.names().Spell(key)) : realm.StringOfName(key);
}

Value NewUtf8String(Realm& realm, std::string_view text) { return realm.NewString(ToUtf16(text)); }

Builtin WrapperPrototype(Value primitive) {
  if (primitive.IsString()) return Builtin::kStringPrototype;
  if (primitive.IsSymbol()) return Builtin::kSymbolPrototype;
  if (primitive.IsBigInt()) return Builtin::kBigIntPrototype;
  return primitive.IsNumber() ? Builtin::kNumberPrototype : Builtin::kBooleanPrototype;
}

}  // namespace crankcase::lang
