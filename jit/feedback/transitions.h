// The engine's copy of the state machines in docs/inline-caches.md, but for the call-target cache,
// which is emitted code. Nothing here collects garbage.
#pragma once

#include "jit/faults/faults.h"
#include "jit/feedback/feedback.h"
#include "jit/heap/heap.h"
#include "lang/bytecode/opcodes.h"

namespace crankcase::jit {

// A property site misses on a receiver of `map`, which is not deprecated.
lang::MissCause RecordReceiver(const Heap& heap, Feedback& feedback, lang::SlotKind kind,
                               const Map& map, Faults faults);
// A keyed site misses on a key that is not a Smi.
lang::MissCause RecordOddKey(Feedback& feedback);

// Notes what is unusual about an access to an element. `stored` is null for a load.
void RecordElementAccess(const Heap& heap, KeyedFlags& flags, Tagged receiver, int32_t index,
                         const Tagged* stored);

OperandType Join(OperandType a, OperandType b);
// `op` satisfies lang::IsBinary.
lang::BinaryState NextBinaryState(const Heap& heap, lang::BinaryState state, lang::Opcode op,
                                  Tagged left, Tagged right);

lang::CompareState Join(lang::CompareState a, lang::CompareState b);
lang::CompareState ClassifyComparison(const Heap& heap, lang::Opcode op, Tagged left, Tagged right);

lang::TruthTypes ClassifyTruth(const Heap& heap, Tagged value);

// What %ClearFunctionFeedback leaves.
Feedback Cleared(const Feedback& feedback, lang::SlotKind kind);

}  // namespace crankcase::jit
