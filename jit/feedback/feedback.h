// What one instruction has seen so far. The runtime updates it at each miss, by the tables of
// docs/inline-caches.md; the graph builder reads it. Reading never allocates in the guest.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "jit/heap/kinds.h"
#include "jit/heap/tagged.h"
#include "lang/events/ic_states.h"

namespace crankcase::jit {

using lang::IcState;
using lang::OperandType;

// What a keyed site has met beyond present elements.
struct KeyedFlags {
  bool out_of_bounds =
      false;           // An index that is negative, or not below the length and not `grows`.
  bool grows = false;  // A store at the length of an array, or past an object's capacity.
  bool hole = false;   // A missing element within bounds.
  // The widest kind to which a store has had to change a receiver; kPackedSmi if none has.
  ElementsKind widens_to = ElementsKind::kPackedSmi;

  friend bool operator==(const KeyedFlags&, const KeyedFlags&) = default;
};

using lang::kMaxPolymorphism;

// Only the members for the slot's kind are used.
struct Feedback {
  // Of property, keyed, global and call sites. A keyed site that is not generic has seen only Smi
  // keys.
  IcState state = IcState::kUninitialized;
  uint8_t map_count = 0;
  // Whether the instruction has run since its feedback was last cleared.
  bool ran = false;
  KeyedFlags keyed;
  // Of a global load: whether its site was compiled for dont-delete cells only.
  bool omits_hole_check = false;
  lang::CompareState compare = lang::CompareState::kNone;
  lang::TruthTypes truth_types = 0;
  lang::BinaryState binary;
  std::array<Tagged, kMaxPolymorphism> map_storage;
  // Of a monomorphic global site: its cell. The global may have been deleted since.
  Tagged cell;
  // Of an array literal that ran, or of a call in IcState::kAllocationSite. Otherwise Smi 0.
  Tagged allocation_site;

  // The receivers of a monomorphic or polymorphic site, oldest first; some may be deprecated.
  // roots::kNameMap stands for every string and roots::kHeapNumberMap for every number.
  [[nodiscard]] std::span<const Tagged> maps() const { return {map_storage.data(), map_count}; }
};

}  // namespace crankcase::jit
