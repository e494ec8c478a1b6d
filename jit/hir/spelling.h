// The words of HIR's text form, which the printer and the parser share.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "jit/heap/roots.h"
#include "jit/hir/opcodes.h"
#include "jit/hir/types.h"

namespace crankcase::jit::hir::spelling {

using Words = std::span<const std::string_view>;

// The first letter of a name, by Representation. That of a frame state is kStatePrefix.
inline constexpr std::string_view kPrefixes = "vidt";
inline constexpr char kStatePrefix = 's';

// By Flag.
inline constexpr std::string_view kFlags[] = {
    "overflow",   "minus-zero", "divisor",    "exact",   "truncating",
    "uint32",     "hole",       "oddballs",   "raw",     "fallback",
    "no-barrier", "hoisted",    "keep-place", "catches", "deopt-on-throw"};
static_assert(std::size(kFlags) == static_cast<size_t>(Flag::kDeoptOnThrow) + 1);

struct NamedType {
  std::string_view name;
  Type type;
};

// Unions come before their members, so that the first match is the shortest spelling.
inline constexpr NamedType kTypes[] = {
    {"any", kAnyType},
    {"variable", kVariableType},
    {"value", kValueType},
    {"number", kNumberType},
    {"smi", kSmiType},
    {"heap-number", {Kind::kHeapNumber}},
    {"string", kStringType},
    {"boolean", kBooleanType},
    {"undefined", {Kind::kUndefined}},
    {"null", {Kind::kNull}},
    {"receiver", kReceiverType},
    {"function", {Kind::kFunction}},
    {"object", {Kind::kObject}},
    {"symbol", kSymbolType},
    {"bigint", kBigIntType},
    {"uninitialized", kUninitializedType},
    {"hole", kHoleType},
    {"internal", kInternalType},
    {"none", {}},
};

struct NamedConstant {
  std::string_view name;
  uint32_t word;
  Type type;
};

inline constexpr NamedConstant kConstants[] = {
    {"undefined", roots::kUndefined.bits(), {Kind::kUndefined}},
    {"null", roots::kNull.bits(), {Kind::kNull}},
    {"true", roots::kTrue.bits(), kBooleanType},
    {"false", roots::kFalse.bits(), kBooleanType},
    {"the-hole", roots::kHole.bits(), kHoleType},
    {"uninitialized", roots::kUninitialized.bits(), kUninitializedType},
};

// The names of the values of an opcode's Payload::kind; empty where a value has none.
Words KindNames(Opcode opcode);

// Whether Payload::bits is a Type.
constexpr bool TestsType(Opcode opcode) {
  return opcode == Opcode::kHasType || opcode == Opcode::kCheckType;
}

}  // namespace crankcase::jit::hir::spelling
