// What a variable is known to hold. A type promises only what keeps a program
// from throwing or running away; the engine learns the rest from the values.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace crankcase::fuzz {

enum class Type : uint8_t {
  kValue,    // Anything that converts to a number or a short string.
  kIndex,    // A small integer, so a store there leaves an array short.
  kCounter,  // A loop's counter.
  kBits,     // Three bits that the driver varies, so that branches go both ways.
  kString,
  kObject,     // One of the program's family of near-identical shapes.
  kPrototype,  // An object that others inherit from.
  kArray,
  kTyped,     // A typed array.
  kView,      // A float view of integers, never written: NaN bits are open.
  kBuffer,    // The bytes that integer arrays share.
  kGrid,      // An array of at least two arrays.
  kHolder,    // Anything that is reached only through known paths.
  kFunction,  // Takes values and gives a value.
  kMethod,    // The same, with an object as its receiver.
  kClass,     // Constructs an object.
  kMaker,     // Constructs anything from a length.
  kReader,    // Reads one property, for callers with objects of different shapes.
  kHook,      // An object whose conversion runs code.
  kInert,     // An empty function, to be used as data.
  kImplicit,  // A global that can be deleted.
  kTarget,    // A function that the driver optimizes.
  kFuse,      // Counts hook calls down to the one that changes the heap.
  kTrace,     // A hash of the order in which hooks ran.
  kLog,       // The array of results.
  kRecorder,  // Logs and prints a result.
  kAny,       // A value of any kind, which most operators may refuse.
  kCell,      // An object that holds values of any kind.
  kBigint,
  kWords,  // A typed array of BigInts.
  kSymbol,
  kChecker,    // The right operand of `instanceof`, with a method of its own for that.
  kIterable,   // Gives a few values.
  kGenerator,  // A generator function that takes values.
  kModel,      // A class with the interface that classes.js describes.
  kInstance,   // An instance of such a class.
  kMap,
  kMembers,  // A Set.
  kWeakMap,
  kDataView,
};

struct TypeInfo {
  std::string_view name;  // As in `$var_NAME` and `$define_NAME`.
  std::string_view prefix;
  int most_globals;  // Beyond this many, uses share the existing ones.
  bool parameter;    // The driver can supply one.
  bool assignable;
};

inline constexpr auto kTypes = std::to_array<TypeInfo>({
    {"value", "v", 3, true, true},
    {"index", "k", 2, true, false},
    {"counter", "i", 0, false, false},
    {"bits", "b", 0, true, false},
    {"string", "s", 2, true, true},
    {"object", "o", 3, true, true},
    {"prototype", "proto", 2, false, false},
    {"array", "a", 2, true, true},
    {"typed", "t", 2, true, true},
    {"view", "view", 1, false, false},
    {"buffer", "buffer", 1, false, false},
    {"grid", "grid", 1, false, false},
    {"holder", "h", 0, false, false},
    {"function", "f", 2, true, true},
    {"method", "method", 3, false, false},
    {"class", "C", 3, true, false},
    {"maker", "Make", 2, true, false},
    {"reader", "read", 2, false, false},
    {"hook", "hook", 2, false, false},
    {"inert", "noop", 2, false, false},
    {"implicit", "", 1, false, true},
    {"target", "test", 0, false, false},
    {"fuse", "fuse", 1, false, false},
    {"trace", "trace", 1, false, false},
    {"log", "results", 1, false, false},
    {"recorder", "record", 1, false, false},
    {"any", "u", 2, true, true},
    {"cell", "cell", 1, false, false},
    {"bigint", "n", 2, true, true},
    {"words", "words", 1, false, false},
    {"symbol", "key", 2, true, false},
    {"checker", "checker", 1, false, false},
    {"iterable", "items", 2, true, false},
    {"generator", "generate", 2, true, false},
    {"model", "Model", 3, true, false},
    {"instance", "instance", 2, true, false},
    {"map", "map", 2, true, false},
    {"members", "members", 1, false, false},
    {"weakmap", "weak", 1, false, false},
    {"dataview", "data", 2, true, false},
});

constexpr const TypeInfo& InfoOf(Type type) { return kTypes[static_cast<size_t>(type)]; }

constexpr std::optional<Type> TypeNamed(std::string_view name) {
  for (size_t i = 0; i < kTypes.size(); ++i) {
    if (kTypes[i].name == name) return static_cast<Type>(i);
  }
  return std::nullopt;
}

}  // namespace crankcase::fuzz
