// Dense ids for the objects of the library, functions and others alike. The
// optimizer recognises its intrinsics by these.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace crankcase::lang {

enum class Builtin : uint16_t {
#define BUILTIN(id, ...) k##id,
#include "lang/realm/builtins.def"
#undef BUILTIN
};

inline constexpr size_t kBuiltinCount = 0
#define BUILTIN(...) +1  // NOLINT(bugprone-macro-parentheses): a term of a sum.
#include "lang/realm/builtins.def"
#undef BUILTIN
    ;

enum class BuiltinRole : uint8_t {
  kNamespace,
  kPrototype,
  kConstructor,
  kMethod,
  kGetter,
  kSetter,
};

struct BuiltinInfo {
  BuiltinRole role;
  Builtin owner;
  std::string_view name;
  int length;
};

const BuiltinInfo& Info(Builtin id);
// For reports: "Array.prototype.push", "String.prototype[Symbol.iterator]".
std::string QualifiedName(Builtin id);

// The id of `constructor.prototype`.
constexpr Builtin PrototypeFor(Builtin constructor) {
  return static_cast<Builtin>(static_cast<int>(constructor) + 1);
}

}  // namespace crankcase::lang
