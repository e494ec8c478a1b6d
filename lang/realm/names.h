// Interns property names on the host. The names below, and every name that the
// library installs, have the same id in all tables, so a saved initial heap
// may hold them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "lang/base/well_known_symbols.h"
#include "lang/realm/property.h"

namespace crankcase::lang {

// clang-format off
#define CRANKCASE_NAMES(V)                                                     \
  V(Empty, "") V(Length, "length") V(Prototype, "prototype") V(Name, "name")   \
  V(Constructor, "constructor") V(Callee, "callee") V(Caller, "caller")        \
  V(Arguments, "arguments") V(Message, "message") V(Cause, "cause")            \
  V(ToString, "toString") V(ValueOf, "valueOf") V(Join, "join")                \
  V(Value, "value") V(Writable, "writable") V(Get, "get") V(Set, "set")        \
  V(Enumerable, "enumerable") V(Configurable, "configurable")                  \
  V(Proto, "__proto__") V(Undefined, "undefined") V(NaN, "NaN")                \
  V(Infinity, "Infinity") V(Object, "object") V(Function, "function")          \
  V(Number, "number") V(String, "string") V(Boolean, "boolean")                \
  V(Symbol, "symbol") V(BigInt, "bigint") V(Default, "default")                \
  V(Next, "next") V(Done, "done") V(Return, "return") V(Raw, "raw")            \
  V(Has, "has") V(DeleteProperty, "deleteProperty") V(OwnKeys, "ownKeys")      \
  V(GetPrototypeOf, "getPrototypeOf") V(SetPrototypeOf, "setPrototypeOf")      \
  V(IsExtensible, "isExtensible") V(PreventExtensions, "preventExtensions")    \
  V(GetOwnPropertyDescriptor, "getOwnPropertyDescriptor") V(Apply, "apply")    \
  V(DefineProperty, "defineProperty") V(Construct, "construct")                \
  V(Null, "null") V(True, "true") V(False, "false")                            \
  V(BytesPerElement, "BYTES_PER_ELEMENT") V(MaxValue, "MAX_VALUE")             \
  V(MinValue, "MIN_VALUE") V(NegativeInfinity, "NEGATIVE_INFINITY")            \
  V(PositiveInfinity, "POSITIVE_INFINITY") V(E, "E") V(Ln10, "LN10")           \
  V(Ln2, "LN2") V(Log10E, "LOG10E") V(Log2E, "LOG2E") V(Pi, "PI")              \
  V(SqrtHalf, "SQRT1_2") V(Sqrt2, "SQRT2") V(Epsilon, "EPSILON")               \
  V(MaxSafeInteger, "MAX_SAFE_INTEGER") V(MinSafeInteger, "MIN_SAFE_INTEGER")  \
  V(TrimLeft, "trimLeft") V(TrimRight, "trimRight") V(ToJson, "toJSON")        \
  V(Errors, "errors") V(Proxy, "proxy") V(Revoke, "revoke") V(Add, "add")      \
  V(MaxByteLength, "maxByteLength") V(Flags, "flags")                          \
  CRANKCASE_WELL_KNOWN_SYMBOLS(V) /* The names of the properties of Symbol. */
// clang-format on

namespace names {

enum class Id : uint16_t {
#define CRANKCASE_ROW(id, text) k##id,
  CRANKCASE_NAMES(CRANKCASE_ROW)
#undef CRANKCASE_ROW
};

#define CRANKCASE_ROW(id, text) \
  inline constexpr PropertyKey k##id = PropertyKey::Name(static_cast<uint32_t>(Id::k##id));
CRANKCASE_NAMES(CRANKCASE_ROW)
#undef CRANKCASE_ROW

}  // namespace names

namespace symbols {

constexpr PropertyKey GetKey(WellKnownSymbol symbol) {
  return PropertyKey::Symbol(static_cast<uint32_t>(symbol),
                             symbol == WellKnownSymbol::kIdentityHash);
}

#define CRANKCASE_ROW(id, text) inline constexpr PropertyKey k##id = GetKey(WellKnownSymbol::k##id);
CRANKCASE_WELL_KNOWN_SYMBOLS(CRANKCASE_ROW)
CRANKCASE_ROW(IdentityHash, "")
#undef CRANKCASE_ROW

}  // namespace symbols

class NameTable {
 public:
  NameTable();
  NameTable(const NameTable&) = delete;
  NameTable& operator=(const NameTable&) = delete;
  ~NameTable();

  // An index key if `text` spells an array index, else a name. Throws
  // RunStopped when the table outgrows its limit.
  PropertyKey Intern(std::u16string_view text);
  // The text of a string name; it stays valid until the name is forgotten.
  std::u16string_view Text(PropertyKey name) const;
  // The text of a string or an index, "Symbol(description)", or a private name with its `#`.
  std::u16string Spell(PropertyKey key) const;

  // Symbols last until Reset. Both throw RunStopped when the table outgrows its limit.
  PropertyKey CreateSymbol(std::optional<std::u16string_view> description, bool is_private = false);
  // Symbol.for.
  PropertyKey GetRegisteredSymbol(std::u16string_view description);
  bool IsRegistered(PropertyKey symbol) const;
  std::optional<std::u16string_view> GetDescription(PropertyKey symbol) const;

  // The rest is about strings. Ids below this are common to all tables.
  static uint32_t FixedCount();
  // All ids are below this.
  uint32_t size() const;
  // Frees a name that is not fixed and that nothing holds; its id is reused.
  void Forget(PropertyKey name);
  // Forgets all but the fixed names.
  void Reset();

 private:
  struct Storage;
  struct Symbols;
  static const Storage& Fixed();

  std::unique_ptr<Storage> added_;
  std::unique_ptr<Symbols> symbols_;
};

}  // namespace crankcase::lang
