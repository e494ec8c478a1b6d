#include "lang/operations/runtime_functions.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "lang/operations/access.h"
#include "lang/operations/bigint.h"
#include "lang/operations/calls.h"
#include "lang/operations/classes.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/operations/generators.h"
#include "lang/operations/globals.h"
#include "lang/operations/iterators.h"
#include "lang/operations/operators.h"
#include "lang/operations/properties.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {

namespace {

using enum RuntimeFunction;

// The operands of one CallRuntime.
struct Arguments {
  std::span<const Value> values;

  Value operator[](size_t index) const { return index < values.size() ? values[index] : Value(); }
};

Value ListForInKeys(Realm& realm, Value subject) {
  const Value result = NewArray(realm);
  if (subject.IsNullish()) return result;
  absl::flat_hash_set<uint64_t> visited;
  int32_t proxy_count = 0;
  for (Value object = ToObject(realm, subject); object.IsObject();
       object = GetPrototypeOf(realm, object)) {
    realm.run().Spend(1);
    const ObjectClass kind = realm.ClassOf(object);
    if (IsProxy(kind) && ++proxy_count > kMaxLibraryDepth) ThrowStackOverflow(realm);
    for (const PropertyKey key : OwnKeys(realm, object)) {
      if (key.is_symbol()) continue;
      const HandleScope scope(realm);
      const std::optional<Property> property = GetOwnProperty(realm, object, kind, key);
      if (property && visited.insert(key.bits()).second && property->enumerable()) {
        AppendElement(realm, result, KeyToValue(realm, key));
      }
    }
  }
  return result;
}

// A proxy's keys were checked when they were listed, and its `has` trap is not asked.
bool HasForInKey(Realm& realm, Value subject, Value key) {
  return FindProperty(realm, ToObject(realm, subject), ToPropertyKey(realm, key)).has_value();
}

Value RequireSearchable(Realm& realm, Value object) {
  if (!object.IsObject()) {
    ThrowTypeError(realm, "Cannot use 'in' operator to search in " + DescribeValue(realm, object));
  }
  return object;
}

void CopyDataProperties(Realm& realm, Value target, Value source, std::span<const Value> excluded) {
  if (source.IsNullish()) return;
  absl::flat_hash_set<uint64_t> skipped;
  for (const Value key : excluded) skipped.insert(ToPropertyKey(realm, key).bits());
  source = ToObject(realm, source);
  for (const PropertyKey key : OwnKeys(realm, source)) {
    if (skipped.contains(key.bits())) continue;
    const HandleScope scope(realm);
    const std::optional<Property> property = GetOwnProperty(realm, source, key);
    if (!property || !property->enumerable()) continue;
    CreateDataProperty(realm, target, key, GetProperty(realm, source, key));
  }
}

Value FreezeArray(Realm& realm, Value array) {
  for (const PropertyKey key : OwnKeys(realm, array)) {
    DefineOrThrow(realm, array, key, {.writable = false, .configurable = false});
  }
  realm.PreventExtensions(array);
  return array;
}

void DefineMember(Realm& realm, Arguments arguments, Descriptor descriptor) {
  descriptor.enumerable = ToBoolean(realm, arguments[3]);
  descriptor.configurable = true;
  DefineOrThrow(realm, arguments[0], ToPropertyKey(realm, arguments[1]), descriptor);
}

// From kDefineElement to kSetFunctionName.
void BuildLiteral(Realm& realm, RuntimeFunction function, Arguments arguments) {
  const Value literal = arguments[0];
  const Value second = arguments[1];
  switch (function) {
    case kDefineElement:
      for (size_t i = 2; i < arguments.values.size(); ++i) {
        const uint64_t index = static_cast<uint64_t>(second.number()) + i - 2;
        CreateDataProperty(realm, literal, KeyOfInteger(realm, index), arguments[i]);
      }
      return;
    case kDefineValue:
      return DefineMember(realm, arguments, {.value = arguments[2], .writable = true});
    case kDefineGetter:
      return DefineMember(realm, arguments, {.getter = arguments[2]});
    case kDefineSetter:
      return DefineMember(realm, arguments, {.setter = arguments[2]});
    case kSetLiteralPrototype:
      if (second.IsObject() || second.IsNull()) SetPrototypeOf(realm, literal, second);
      return;
    case kCopyDataProperties:
      return CopyDataProperties(realm, literal, second, arguments.values.subspan(2));
    case kAppendElement:
      return AppendElement(realm, literal, second);
    case kAppendHole:
      realm.SetArrayLength(literal, realm.ArrayLength(literal) + 1);
      return;
    case kAppendSpread:
      return ForEachValue(realm, GetIterator(realm, second),
                          [&](Value value) { AppendElement(realm, literal, value); });
    default:
      return SetFunctionName(realm, literal, ToPropertyKey(realm, second), arguments[2]);
  }
}

// From kDefinePrivateField to kHasPrivate.
Value AccessPrivate(Realm& realm, RuntimeFunction function, Arguments arguments) {
  const Value base = arguments[0];
  const PropertyKey name = ToPropertyKey(realm, arguments[1]);
  switch (function) {
    case kDefinePrivateField:
      DefinePrivate(realm, base, name, Property::Data(arguments[2]));
      return {};
    case kDefinePrivateMethod:
      DefinePrivate(realm, base, name, Property::Data(arguments[2], 0));
      return {};
    case kDefinePrivateAccessor:
      DefinePrivate(realm, base, name, Property::Accessor(arguments[2], arguments[3], 0));
      return {};
    case kLoadPrivate:
      return LoadPrivate(realm, base, name);
    case kStorePrivate:
      StorePrivate(realm, base, name, arguments[2]);
      return {};
    default:
      return Value::Boolean(realm.GetOwn(RequireSearchable(realm, base), name).has_value());
  }
}

}  // namespace

Value CallRuntime(Realm& realm, RuntimeFunction function, std::span<const Value> values,
                  bool strict) {
  const Arguments arguments = {values};
  const Value first = arguments[0];
  const Value second = arguments[1];
  const auto key = [&](Value value) { return ToPropertyKey(realm, value); };
  switch (function) {
    case kInstanceOf:
      return Value::Boolean(InstanceOf(realm, first, second));
    case kIn:
      RequireSearchable(realm, second);
      return Value::Boolean(HasProperty(realm, second, key(first)));
    case kDeleteProperty: {
      const Value object = ToObject(realm, first);
      return Value::Boolean(DeleteProperty(realm, object, key(second), strict));
    }
    case kDeleteGlobal:
      return Value::Boolean(
          !HasProperty(realm, realm.GetBuiltin(Builtin::kGlobalLexicals), key(first)) &&
          DeleteOwnProperty(realm, realm.GetBuiltin(Builtin::kGlobal), key(first)));
    case kToPropertyKey:
      return KeyToValue(realm, key(first));
    case kCreateBigInt:
      return ToBigInt(realm, first);
    case kCreateTypeError:
      return NewError(realm, Builtin::kTypeError, ToUtf8(ToText(realm, first)));
    case kCreateReferenceError:
      return NewError(realm, Builtin::kReferenceError, ToUtf8(ToText(realm, first)));
    case kCreateTemplateObject:
      realm.PutOwn(first, names::kRaw, Property::Data(FreezeArray(realm, second), 0));
      return FreezeArray(realm, first);
    case kInitializeClass:
      return InitializeClass(realm, first,
                             values.size() > 1 ? std::optional(second) : std::nullopt);
    case kCreatePrivateName:
      return realm.names().CreateSymbol(ToText(realm, first), /*is_private=*/true).symbol();
    case kCallWithArray:
      return Call(realm, first, second, CreateListFromArrayLike(realm, arguments[2]));
    case kConstructWithArray:
      return Construct(realm, first, CreateListFromArrayLike(realm, arguments[2]), second);
    case kLoadSuperKeyed:
      return LoadSuper(realm, first, key(second), arguments[2]);
    case kStoreSuperKeyed:
      StoreSuper(realm, first, key(second), arguments[3], arguments[2], strict);
      return {};
    case kForInKeys:
      return ListForInKeys(realm, first);
    case kForInHas:
      return Value::Boolean(HasForInKey(realm, first, second));
    case kInitializeGeneratorFunction:
      InitializeGeneratorFunction(realm, first);
      return {};
    case kCreateGenerator:
      return CreateGenerator(realm, first, second);
    case kSuspendGenerator:
      SuspendGenerator(realm, first);
      return {};
    case kLoadGlobalLexical:
      return LoadGlobalLexical(realm, key(first), second.boolean());
    case kStoreGlobalLexical:
      StoreGlobalLexical(realm, key(first), second, strict);
      return {};
    default:
      if (function >= kDefinePrivateField) return AccessPrivate(realm, function, arguments);
      BuildLiteral(realm, function, arguments);
      return {};
  }
}

}  // namespace crankcase::lang
