#include "lang/library/blueprint.h"

#include <array>
#include <limits>
#include <numbers>
#include <string_view>
#include <utility>

#include "lang/operations/conversions.h"
#include "lang/operations/exotic.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {
namespace {

using Objects = std::array<InitialObject, kBuiltinCount>;

bool IsErrorSubtype(Builtin id) {
  return id >= Builtin::kTypeError && id <= Builtin::kAggregateErrorPrototype;
}

bool IsFunction(Builtin id) {
  const BuiltinRole role = Info(id).role;
  return id == Builtin::kFunctionPrototype ||
         (role != BuiltinRole::kNamespace && role != BuiltinRole::kPrototype);
}

InitialValue GetInitialPrototype(Builtin id) {
  switch (id) {
    case Builtin::kObjectPrototype:
    case Builtin::kGlobalLexicals:
    case Builtin::kArrayUnscopables:
      return Value::Null();
    case Builtin::kArrayIteratorPrototype:
    case Builtin::kStringIteratorPrototype:
    case Builtin::kMapIteratorPrototype:
    case Builtin::kSetIteratorPrototype:
    case Builtin::kGeneratorPrototype:
      return Builtin::kIteratorPrototype;
    case Builtin::kGeneratorFunction:
      return Builtin::kFunction;
    case Builtin::kGeneratorFunctionPrototype:
      return Builtin::kFunctionPrototype;
    default:
      break;
  }
  const bool is_prototype = Info(id).role == BuiltinRole::kPrototype;
  if (IsErrorSubtype(id)) return is_prototype ? Builtin::kErrorPrototype : Builtin::kError;
  if (id >= Builtin::kInt8Array) {
    return is_prototype ? Builtin::kTypedArrayPrototype : Builtin::kTypedArray;
  }
  return IsFunction(id) && !is_prototype ? Builtin::kFunctionPrototype : Builtin::kObjectPrototype;
}

ObjectClass GetClass(Builtin id) {
  switch (id) {
    case Builtin::kGlobal:
      return ObjectClass::kGlobal;
    case Builtin::kArrayPrototype:
      return ObjectClass::kArray;
    case Builtin::kStringPrototype:
    case Builtin::kNumberPrototype:
    case Builtin::kBooleanPrototype:
      return ObjectClass::kWrapper;
    default:
      return IsFunction(id) ? ObjectClass::kBuiltinFunction : ObjectClass::kPlain;
  }
}

std::string GetFunctionName(Builtin id) {
  const BuiltinInfo& info = Info(id);
  switch (info.role) {
    case BuiltinRole::kPrototype:
      return "";
    case BuiltinRole::kGetter:
      return "get " + std::string(info.name);
    case BuiltinRole::kSetter:
      return "set " + std::string(info.name);
    default:
      return std::string(info.name);
  }
}

PropertyKey GetKey(std::string_view name, NameTable& table) {
#define CRANKCASE_ROW(id, text) \
  if (name == "[Symbol." text "]") return symbols::k##id;
  CRANKCASE_WELL_KNOWN_SYMBOLS(CRANKCASE_ROW)
#undef CRANKCASE_ROW
  return table.Intern(ToUtf16(name));
}

// Of the property that holds `id`.
Attributes GetAttributes(Builtin id) {
  switch (id) {
    case Builtin::kFunctionHasInstance:
      return 0;
    case Builtin::kArrayUnscopables:
    case Builtin::kSymbolToPrimitive:
    case Builtin::kGeneratorPrototype:
      return kConfigurable;
    default:
      if (Info(id).role == BuiltinRole::kGetter) return kAccessor | kConfigurable;
      return Info(id).role == BuiltinRole::kPrototype ? 0 : kHiddenData;
  }
}

InitialObject& At(Objects& objects, Builtin id) { return objects[static_cast<size_t>(id)]; }

void Add(Objects& objects, Builtin owner, PropertyKey key, InitialValue value,
         Attributes attributes) {
  At(objects, owner)
      .properties.push_back({.key = key, .attributes = attributes, .value = std::move(value)});
}

void Describe(Objects& objects, Builtin id) {
  At(objects, id).kind = GetClass(id);
  At(objects, id).prototype = GetInitialPrototype(id);
  if (IsFunction(id)) {
    const Attributes attributes = id == Builtin::kThrowTypeError ? 0 : kConfigurable;
    Add(objects, id, names::kLength, Value::Number(Info(id).length), attributes);
    Add(objects, id, names::kName, ToUtf16(GetFunctionName(id)), attributes);
  }
  if (Info(id).role == BuiltinRole::kPrototype) {
    const bool is_read_only =
        id == Builtin::kGeneratorFunctionPrototype || id == Builtin::kGeneratorPrototype;
    Add(objects, id, names::kConstructor, Info(id).owner,
        is_read_only ? kConfigurable : kHiddenData);
  }
}

void AttachToOwner(Objects& objects, Builtin id, NameTable& table) {
  const BuiltinInfo& info = Info(id);
  if (info.role == BuiltinRole::kSetter) {
    At(objects, info.owner).properties.back().setter = id;
  } else if (info.owner != id || id == Builtin::kGlobal) {
    Add(objects, info.owner, GetKey(info.name, table), id, GetAttributes(id));
  }
}

void AddNumbers(Objects& objects) {
  using Limits = std::numeric_limits<double>;
  struct Row {
    Builtin owner;
    PropertyKey name;
    double value;
  };
  static constexpr Row kRows[] = {
      {Builtin::kGlobal, names::kNaN, Limits::quiet_NaN()},
      {Builtin::kGlobal, names::kInfinity, Limits::infinity()},
      {Builtin::kNumber, names::kMaxValue, Limits::max()},
      {Builtin::kNumber, names::kMinValue, Limits::denorm_min()},
      {Builtin::kNumber, names::kNaN, Limits::quiet_NaN()},
      {Builtin::kNumber, names::kNegativeInfinity, -Limits::infinity()},
      {Builtin::kNumber, names::kPositiveInfinity, Limits::infinity()},
      {Builtin::kNumber, names::kMaxSafeInteger, kMaxSafeInteger},
      {Builtin::kNumber, names::kMinSafeInteger, -static_cast<double>(kMaxSafeInteger)},
      {Builtin::kNumber, names::kEpsilon, Limits::epsilon()},
      {Builtin::kMath, names::kE, std::numbers::e},
      {Builtin::kMath, names::kLn10, std::numbers::ln10},
      {Builtin::kMath, names::kLn2, std::numbers::ln2},
      {Builtin::kMath, names::kLog10E, std::numbers::log10e},
      {Builtin::kMath, names::kLog2E, std::numbers::log2e},
      {Builtin::kMath, names::kPi, std::numbers::pi},
      {Builtin::kMath, names::kSqrtHalf, std::numbers::sqrt2 / 2},
      {Builtin::kMath, names::kSqrt2, std::numbers::sqrt2},
  };
  for (const Row& row : kRows) Add(objects, row.owner, row.name, Value::Number(row.value), 0);
}

// The functions that are the value of a second property.
void AddAliases(Objects& objects, NameTable& table) {
  struct Row {
    Builtin owner;
    std::string_view name;
    Builtin function;
  };
  static constexpr Row kRows[] = {
      {Builtin::kArrayPrototype, "[Symbol.iterator]", Builtin::kArrayValues},
      {Builtin::kMapPrototype, "[Symbol.iterator]", Builtin::kMapEntries},
      {Builtin::kSetPrototype, "keys", Builtin::kSetValues},
      {Builtin::kSetPrototype, "[Symbol.iterator]", Builtin::kSetValues},
      {Builtin::kTypedArrayPrototype, "toString", Builtin::kArrayToString},
      {Builtin::kTypedArrayPrototype, "[Symbol.iterator]", Builtin::kTypedArrayValues},
      {Builtin::kStringPrototype, "trimLeft", Builtin::kStringTrimStart},
      {Builtin::kStringPrototype, "trimRight", Builtin::kStringTrimEnd},
      {Builtin::kNumber, "parseFloat", Builtin::kParseFloat},
      {Builtin::kNumber, "parseInt", Builtin::kParseInt},
  };
  for (const Row& row : kRows) {
    Add(objects, row.owner, GetKey(row.name, table), row.function, kHiddenData);
  }
}

void AddStringTags(Objects& objects) {
  static constexpr std::pair<Builtin, std::u16string_view> kRows[] = {
      {Builtin::kConsole, u"console"},
      {Builtin::kMath, u"Math"},
      {Builtin::kJson, u"JSON"},
      {Builtin::kReflect, u"Reflect"},
      {Builtin::kSymbolPrototype, u"Symbol"},
      {Builtin::kBigIntPrototype, u"BigInt"},
      {Builtin::kMapPrototype, u"Map"},
      {Builtin::kSetPrototype, u"Set"},
      {Builtin::kWeakMapPrototype, u"WeakMap"},
      {Builtin::kWeakSetPrototype, u"WeakSet"},
      {Builtin::kArrayBufferPrototype, u"ArrayBuffer"},
      {Builtin::kDataViewPrototype, u"DataView"},
      {Builtin::kArrayIteratorPrototype, u"Array Iterator"},
      {Builtin::kStringIteratorPrototype, u"String Iterator"},
      {Builtin::kMapIteratorPrototype, u"Map Iterator"},
      {Builtin::kSetIteratorPrototype, u"Set Iterator"},
      {Builtin::kGeneratorFunctionPrototype, u"GeneratorFunction"},
      {Builtin::kGeneratorPrototype, u"Generator"},
  };
  for (const auto& [owner, tag] : kRows) {
    Add(objects, owner, symbols::kToStringTag, std::u16string(tag), kConfigurable);
  }
  // It is writable in place of the standard's setter, which defines the tag on its receiver.
  Add(objects, Builtin::kIteratorPrototype, symbols::kToStringTag, u"Iterator", kHiddenData);
}

void AddUnscopables(Objects& objects, NameTable& table) {
  for (const std::string_view name :
       {"at", "copyWithin", "entries", "fill", "find", "findIndex", "findLast", "findLastIndex",
        "flat", "flatMap", "includes", "keys", "toReversed", "toSorted", "toSpliced", "values"}) {
    Add(objects, Builtin::kArrayUnscopables, GetKey(name, table), Value::Boolean(true), kPlainData);
  }
}

void AddFamilyProperties(Objects& objects, Builtin constructor) {
  const Builtin prototype = PrototypeFor(constructor);
  if (constructor == Builtin::kError || IsErrorSubtype(constructor)) {
    Add(objects, prototype, names::kName, ToUtf16(Info(constructor).name), kHiddenData);
    Add(objects, prototype, names::kMessage, std::u16string(), kHiddenData);
  } else if (constructor >= Builtin::kInt8Array) {
    const Value size = Value::Number(ElementSize(ElementTypeOf(constructor)));
    Add(objects, constructor, names::kBytesPerElement, size, 0);
    Add(objects, prototype, names::kBytesPerElement, size, 0);
  }
}

void AddSpecialCases(Objects& objects) {
  At(objects, Builtin::kStringPrototype).wrapped = std::u16string();
  At(objects, Builtin::kNumberPrototype).wrapped = Value::Number(0);
  At(objects, Builtin::kBooleanPrototype).wrapped = Value::Boolean(false);
  At(objects, Builtin::kThrowTypeError).extensible = false;
  Add(objects, Builtin::kGlobal, names::kUndefined, Value::Undefined(), 0);
  for (const PropertyKey name : {names::kArguments, names::kCaller}) {
    Add(objects, Builtin::kFunctionPrototype, name, Builtin::kThrowTypeError,
        kAccessor | kConfigurable);
    At(objects, Builtin::kFunctionPrototype).properties.back().setter = Builtin::kThrowTypeError;
  }
#define CRANKCASE_ROW(id, text) \
  Add(objects, Builtin::kSymbol, names::k##id, symbols::k##id.symbol(), 0);
  CRANKCASE_WELL_KNOWN_SYMBOLS(CRANKCASE_ROW)
#undef CRANKCASE_ROW
}

Objects CreateObjects() {
  Objects objects;
  NameTable table;
  for (size_t i = 0; i < kBuiltinCount; ++i) Describe(objects, static_cast<Builtin>(i));
  for (size_t i = 0; i < kBuiltinCount; ++i) AttachToOwner(objects, static_cast<Builtin>(i), table);
  for (size_t i = 0; i < kBuiltinCount; ++i) {
    const auto id = static_cast<Builtin>(i);
    if (Info(id).role == BuiltinRole::kConstructor) AddFamilyProperties(objects, id);
  }
  AddNumbers(objects);
  AddAliases(objects, table);
  AddStringTags(objects);
  AddUnscopables(objects, table);
  AddSpecialCases(objects);
  return objects;
}

}  // namespace

const InitialObject& Blueprint(Builtin id) {
  static const Objects* const objects = new Objects(CreateObjects());
  return (*objects)[static_cast<size_t>(id)];
}

bool Matches(Realm& realm, Value value, const InitialValue& initial) {
  if (const auto* plain = std::get_if<Value>(&initial)) return value.bits() == plain->bits();
  if (const auto* id = std::get_if<Builtin>(&initial)) {
    return value.IsObject() && realm.BuiltinOf(value) == *id;
  }
  const auto& expected = std::get<std::u16string>(initial);
  if (!value.IsString() || realm.StringLength(value) != expected.size()) return false;
  std::u16string text;
  realm.AppendText(value, text);
  return text == expected;
}

}  // namespace crankcase::lang
