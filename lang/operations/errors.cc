#include "lang/operations/errors.h"

#include <cmath>

#include "lang/operations/access.h"
#include "lang/operations/bigint.h"
#include "lang/operations/conversions.h"
#include "lang/operations/exotic.h"
#include "lang/text/numbers.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {
namespace {

constexpr size_t kMaxDescribedLength = 1000;

std::u16string Excerpt(Realm& realm, Value string) {
  realm.run().Spend(realm.StringLength(string));
  std::u16string text;
  realm.AppendText(string, text);
  if (text.size() > kMaxDescribedLength) text = text.substr(0, kMaxDescribedLength) + u"...";
  return text;
}

std::optional<Value> DataProperty(Realm& realm, Value object, PropertyKey name) {
  const std::optional<FoundProperty> found = FindProperty(realm, object, name);
  if (!found || found->is_proxy || found->property.is_accessor()) return std::nullopt;
  return found->property.value;
}

std::string TextProperty(Realm& realm, Value object, PropertyKey name) {
  const std::optional<Value> value = DataProperty(realm, object, name);
  return value && value->IsString() ? ToUtf8(Excerpt(realm, *value)) : "";
}

std::string DescribeClass(Realm& realm, Value object) {
  if (realm.ClassOf(object) == ObjectClass::kTypedArray) {
    return std::string(Info(ConstructorFor(realm.ViewOf(object).type)).name);
  }
  const std::string tag = TextProperty(realm, object, symbols::kToStringTag);
  return tag.empty() ? std::string(GetBuiltinTag(realm, object)) : tag;
}

// Whatever has a message is shown as an error, since programs make their own.
std::string DescribeObject(Realm& realm, Value object) {
  const std::string message = TextProperty(realm, object, names::kMessage);
  if (message.empty() && realm.ClassOf(object) != ObjectClass::kError) {
    return "[object " + DescribeClass(realm, object) + "]";
  }
  std::string name = TextProperty(realm, object, names::kName);
  const std::optional<Value> constructor = DataProperty(realm, object, names::kConstructor);
  if (name.empty() && constructor && constructor->IsObject()) {
    name = TextProperty(realm, *constructor, names::kName);
  }
  return name + (name.empty() || message.empty() ? "" : ": ") + message;
}

}  // namespace

void Throw(Realm& realm, Value value) {
  realm.SetException(value);
  realm.run().stack.clear();
  realm.run().has_invalid_callee = false;
  throw Thrown{};
}

void Rethrow(Realm& realm, Value value) {
  realm.SetException(value);
  throw Thrown{};
}

Value NewError(Realm& realm, Builtin constructor, std::string_view message) {
  const Value error =
      realm.NewObject(ObjectClass::kError, realm.GetBuiltin(PrototypeFor(constructor)));
  realm.PutOwn(error, names::kMessage, Property::Data(NewUtf8String(realm, message), kHiddenData));
  return error;
}

void ThrowError(Realm& realm, Builtin constructor, std::string_view message) {
  Throw(realm, NewError(realm, constructor, message));
}

void ThrowUninitialized(Realm& realm, PropertyKey name) {
  const std::string variable = DescribeKey(realm, name);
  ThrowError(realm, Builtin::kReferenceError,
             variable == "this" ? "Must call super constructor before accessing 'this'"
                                : "Cannot access '" + variable + "' before initialization");
}

void ThrowNotObject(Realm& realm, PropertyKey message) {
  ThrowTypeError(realm, DescribeKey(realm, message));
}

void RefuseUnsupported(Realm& realm, std::string_view name) {
  realm.run().stack.clear();
  realm.run().unsupported = name;
  throw RunStopped{StopReason::kUnsupported};
}

void ThrowTypeError(Realm& realm, std::string_view message) {
  ThrowError(realm, Builtin::kTypeError, message);
}

void ThrowRangeError(Realm& realm, std::string_view message) {
  ThrowError(realm, Builtin::kRangeError, message);
}

void ThrowStackOverflow(Realm& realm) {
  ThrowRangeError(realm, "Maximum call stack size exceeded");
}

std::string_view GetBuiltinTag(Realm& realm, Value object) {
  const ObjectClass kind = realm.ClassOf(object);
  switch (kind) {
    case ObjectClass::kArray:
      return "Array";
    case ObjectClass::kError:
      return "Error";
    case ObjectClass::kArguments:
    case ObjectClass::kMappedArguments:
      return "Arguments";
    case ObjectClass::kWrapper: {
      const Value primitive = realm.InternalSlot(object, 0);
      if (primitive.IsSymbol() || primitive.IsBigInt()) return "Object";
      return Info(Info(WrapperPrototype(primitive)).owner).name;
    }
    default:
      return IsCallable(kind) ? "Function" : "Object";
  }
}

std::string DescribeNumber(double number) {
  return number == 0 && std::signbit(number) ? "-0" : NumberToString(number);
}

std::string DescribeValue(Realm& realm, Value value) {
  switch (value.type()) {
    case Type::kNumber:
      return DescribeNumber(value.number());
    case Type::kUndefined:
      return "undefined";
    case Type::kNull:
      return "null";
    case Type::kBoolean:
      return value.boolean() ? "true" : "false";
    case Type::kString:
      return Quote(Excerpt(realm, value));
    case Type::kObject:
      return DescribeObject(realm, value);
    case Type::kSymbol:
      return DescribeKey(realm, PropertyKey::Of(value));
    case Type::kBigInt:
      if (realm.GetBigIntBytes(value).size() > kMaxDescribedLength) return "a large BigInt";
      return BigIntToString(realm, value) + "n";
    case Type::kUninitialized:
      return "<uninitialized>";
    case Type::kContext:
      return "<context>";
  }
  return {};
}

std::string DescribeKey(Realm& realm, PropertyKey key) {
  return ToUtf8(realm.names().Spell(key).substr(0, kMaxDescribedLength));
}

}  // namespace crankcase::lang
