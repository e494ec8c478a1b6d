// `Symbol` and its prototype.
#include <optional>
#include <string>
#include <string_view>

#include "lang/library/bodies.h"
#include "lang/library/helpers.h"
#include "lang/library/strings.h"
#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"

namespace crankcase::lang {
namespace {

Value GetDescription(Realm& realm, Value symbol) {
  const std::optional<std::u16string_view> text =
      realm.names().GetDescription(PropertyKey::Of(symbol));
  return text ? NewCheckedString(realm, *text) : Value();
}

}  // namespace

Value RunSymbol(Realm& realm, const BuiltinCall& call) {
  if (call.is_construct()) ThrowTypeError(realm, "Symbol is not a constructor");
  if (call.argument(0).IsUndefined()) return realm.names().CreateSymbol(std::nullopt).symbol();
  const std::u16string description = ToText(realm, call.argument(0));
  return realm.names().CreateSymbol(description).symbol();
}

Value RunSymbolFor(Realm& realm, const BuiltinCall& call) {
  return realm.names().GetRegisteredSymbol(ToText(realm, call.argument(0))).symbol();
}

Value RunSymbolKeyFor(Realm& realm, const BuiltinCall& call) {
  const Value symbol = call.argument(0);
  if (!symbol.IsSymbol()) ThrowTypeError(realm, DescribeValue(realm, symbol) + " is not a symbol");
  return realm.names().IsRegistered(PropertyKey::Of(symbol)) ? GetDescription(realm, symbol)
                                                             : Value();
}

Value RunSymbolToString(Realm& realm, const BuiltinCall& call) {
  return SymbolToString(realm, GetPrimitiveReceiver(realm, call, Type::kSymbol));
}

Value RunSymbolValueOf(Realm& realm, const BuiltinCall& call) {
  return GetPrimitiveReceiver(realm, call, Type::kSymbol);
}

Value RunSymbolDescription(Realm& realm, const BuiltinCall& call) {
  return GetDescription(realm, GetPrimitiveReceiver(realm, call, Type::kSymbol));
}

}  // namespace crankcase::lang
