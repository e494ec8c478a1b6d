// The bytes of a Snapshot, which its writer and its reader share.
//
// A snapshot is a list of nodes: first the roots, then the library objects that
// have changed, then the objects and contexts in the order in which a
// breadth-first walk finds them. A node is a list of entries, each a label, one
// byte of attributes and a value, and ends with Label::kEnd.
#pragma once

#include <cstddef>
#include <cstdint>

namespace crankcase::lang::snapshot {

enum class Label : uint8_t {
  kEnd,
  kIndex,          // Followed by a uint32_t.
  kName,           // Followed by a text.
  kSetter,         // Of the entry before.
  kLibraryObject,  // Opens the node of the library object that is its value.
  kUnchanged,      // How many of its first named properties are as installed.
  kClass,
  kPrototype,
  kNotExtensible,
  kFunction,
  kContext,
  kInternal,
  kElementType,
  kByteOffset,
  kLength,
  kBytes,
  kSymbol,  // A key, followed by what follows Tag::kSymbol.
};

enum class Tag : uint8_t {
  kUndefined,
  kNull,
  kFalse,
  kTrue,
  kNumber,   // A double.
  kText,     // A uint32_t length, the first units, and a hash if there are more.
  kNode,     // A uint32_t, counting the nodes that the walk found.
  kBuiltin,  // A Builtin.
  kBytes,    // Like kText.
  kBigInt,   // Like kBytes.
  kSymbol,   // A uint32_t, its number, and the text that spells it.
  kUninitialized,
};

inline constexpr size_t kKeptTextUnits = 200;
inline constexpr size_t kKeptBytes = 4096;

}  // namespace crankcase::lang::snapshot
