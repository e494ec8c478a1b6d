// The tables of docs/inline-caches.md, as functions from a state and what an
// instruction meets to the next state.
#pragma once

#include <cstddef>
#include <cstdint>

#include "lang/bytecode/opcodes.h"
#include "lang/events/ic_states.h"
#include "lang/realm/value.h"

namespace crankcase::interp {

bool IsSmi(lang::Value value);

constexpr bool IsKeyed(lang::SlotKind kind) {
  return kind == lang::SlotKind::kKeyedLoad || kind == lang::SlotKind::kKeyedStore;
}
constexpr bool HasPremonomorphicState(lang::SlotKind kind) {
  return kind == lang::SlotKind::kLoad || kind == lang::SlotKind::kStore;
}

// `maps` counts those that the site would hold after the miss.
lang::IcState NextPropertyState(lang::SlotKind kind, lang::IcState from, lang::MissCause cause,
                                size_t maps);

// Whether a store handler takes `value`. `function` is Object::serial of the value at its miss.
bool Accepts(lang::AcceptedValues accepted, uint64_t function, lang::Value value);

enum class Callee : uint8_t { kArray, kCached, kOtherFunction, kNotAFunction };
lang::IcState NextCallState(lang::IcState from, Callee callee);

lang::BinaryState NextBinaryState(lang::BinaryState from, lang::Opcode op, lang::Value left,
                                  lang::Value right);
lang::CompareState NextCompareState(lang::CompareState from, lang::Opcode op, lang::Value left,
                                    lang::Value right);
lang::TruthTypes TruthTypeOf(lang::Value value);

// What `%ClearFunctionFeedback` makes of a property, global or call site.
lang::IcState ClearedState(lang::SlotKind kind, lang::IcState from);

}  // namespace crankcase::interp
