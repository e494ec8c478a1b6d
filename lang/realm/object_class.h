// The classes of objects: V(name, internal slot count, description). A slot holds any Value.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace crankcase::lang {

// clang-format off
// Ordinary objects that differ only in their internal slots.
#define CRANKCASE_SLOTTED_CLASSES(V)                                                               \
  V(Map, 3, "Map") V(Set, 3, "Set") V(WeakMap, 3, "WeakMap") V(WeakSet, 3, "WeakSet")              \
  V(DataView, 3, "DataView")            /* Buffer, byte offset, byte length. */                    \
  V(ArrayIterator, 3, "array iterator") /* Object or undefined once done, index, kind. */          \
  V(StringIterator, 2, "string iterator") V(MapIterator, 3, "Map iterator")                        \
  V(SetIterator, 3, "Set iterator")                                                                \
  V(Generator, 2, "generator")          /* See operations/generators.h. */

#define CRANKCASE_OBJECT_CLASSES(V)                                                                \
  V(Plain, 0, "object") V(Global, 0, "global") V(Array, 0, "array") V(Error, 0, "error")           \
  V(Arguments, 0, "arguments")              /* Unmapped. */                                        \
  V(MappedArguments, 2, "mapped arguments") /* Context, array of context indices or undefined. */  \
  V(Wrapper, 1, "wrapper")                  /* The primitive. */                                   \
  V(ArrayBuffer, 0, "ArrayBuffer") V(TypedArray, 0, "typed array")                                 \
  CRANKCASE_SLOTTED_CLASSES(V)                                                                     \
  V(Proxy, 2, "proxy")                      /* See operations/proxy.h. */                          \
  /* The rest are callable. */                                                                     \
  V(CallableProxy, 3, "callable proxy")                                                            \
  V(Closure, 0, "function") V(BuiltinFunction, 0, "built-in function")                             \
  V(BoundFunction, 3, "bound function")     /* Target, `this`, array of arguments. */
// clang-format on

enum class ObjectClass : uint8_t {
#define CRANKCASE_ROW(name, ...) k##name,
  CRANKCASE_OBJECT_CLASSES(CRANKCASE_ROW)
#undef CRANKCASE_ROW
};

struct ObjectClassInfo {
  int slot_count;
  std::string_view description;
};

inline constexpr std::array kObjectClasses = {
#define CRANKCASE_ROW(name, slot_count, description) ObjectClassInfo{slot_count, description},
    CRANKCASE_OBJECT_CLASSES(CRANKCASE_ROW)
#undef CRANKCASE_ROW
};

constexpr bool IsCallable(ObjectClass kind) { return kind >= ObjectClass::kCallableProxy; }
constexpr bool IsProxy(ObjectClass kind) {
  return kind == ObjectClass::kProxy || kind == ObjectClass::kCallableProxy;
}
constexpr int InternalSlotCount(ObjectClass kind) {
  return kObjectClasses[static_cast<size_t>(kind)].slot_count;
}

}  // namespace crankcase::lang
