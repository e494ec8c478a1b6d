// What the engine logs while it runs. The reference runs afterwards and checks
// each event on reaching the same point.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "lang/bytecode/bytecode.h"
#include "lang/events/ic_states.h"
#include "lang/observation/snapshot.h"

namespace crankcase::lang {

enum class Phase : uint8_t { kBefore, kReturned, kThrew };

struct Site {
  int32_t function = 0;  // Function::id.
  int32_t offset = 0;

  friend auto operator<=>(Site, Site) = default;
};

// A point in a run. Every IC event is at kBefore: it is logged before the
// instruction has any effect.
struct Moment {
  uint64_t clock = 0;
  int32_t depth = 0;  // Logical, inlined frames included; 1 in the script.
  Site site;
  Phase phase = Phase::kBefore;

  friend bool operator==(const Moment&, const Moment&) = default;
};

// A miss at a load, store, define or keyed site.
struct PropertyEvent {
  IcState from = IcState::kUninitialized;
  IcState to = IcState::kUninitialized;
  MissCause cause = MissCause::kNewMap;
  uint32_t map = 0;            // The receiver's, after migration. Never reused in a run.
  uint32_t migrated_from = 0;  // The receiver's deprecated map, or 0 if it had none.
  bool fast_map = true;        // False if the map does not describe named properties.
  HandlerKind handler = HandlerKind::kNone;
  // Prototypes between the receiver and the holder: 0 for an own property, 1
  // for the prototype of an object or of a primitive's wrapper.
  int32_t holder_depth = 0;
  // A hash of the maps that the handler relies on besides the receiver's: those of the prototypes
  // and of a transition. 0 for a store whose transition does not exist yet.
  uint32_t dependencies = 0;
  AcceptedValues accepted = AcceptedValues::kAny;
  ElementFlags element_flags = 0;  // Of a keyed site, afterwards.
  // The maps that the site holds afterwards, in any order.
  uint8_t cached_count = 0;
  std::array<uint32_t, kMaxPolymorphism> cached = {};
};

// A miss at a global load or store.
struct GlobalEvent {
  IcState from = IcState::kUninitialized;
  IcState to = IcState::kUninitialized;
  bool omits_hole_check = false;  // The site has the don't-delete hint.
};

// At a call or construct site. This and the next three are logged exactly when
// the state changes.
struct CallEvent {
  IcState from = IcState::kUninitialized;
  IcState to = IcState::kUninitialized;
};

struct BinaryEvent {
  BinaryState from;
  BinaryState to;
};

struct CompareEvent {
  CompareState from = CompareState::kNone;
  CompareState to = CompareState::kNone;
};

struct TruthEvent {
  TruthTypes from = 0;
  TruthTypes to = 0;
};

// Optimized code was made for Moment::site.function. Only that and the clock
// matter in its moment.
struct CompileEvent {
  uint32_t compilation = 0;  // Distinct within a run.
  int32_t osr_offset = -1;   // The loop header at which it is entered, if any.
  // Covers all that a failed check may widen: the feedback and recorded deopts
  // of the function and of those inlined, cell types, forbidden hoists.
  uint64_t feedback_fingerprint = 0;
};

// The running frame goes on in optimized code. Its moment is before the loop
// header, after the tick that baseline code made at the Loop.
struct OsrEvent {
  uint32_t compilation = 0;
};

enum class DeoptKind : uint8_t { kEager, kSoft, kLazy, kForced };

struct DeoptFrame {
  Site site;
  // Where each of its LiveRegisters lived, such as "eax, uint32". For reports;
  // may be left empty.
  std::vector<std::string> locations;
};

// Its moment is where the innermost frame resumes in baseline code: kBefore an
// instruction, or kReturned from one, with its result written.
struct DeoptEvent {
  DeoptKind kind = DeoptKind::kEager;
  std::string_view reason;  // Static text.
  uint32_t compilation = 0;
  // The calls that were inlined, outermost first, then the failed check's site.
  std::vector<Site> origin;
  std::vector<DeoptFrame> frames;  // Outermost first.
  // SnapshotValues of the LiveRegisters of all frames: frame after frame, each
  // in ascending order.
  Snapshot values;
};

struct Event {
  Moment moment;
  std::variant<PropertyEvent, GlobalEvent, CallEvent, BinaryEvent, CompareEvent, TruthEvent,
               CompileEvent, OsrEvent, DeoptEvent>
      detail;
};

struct EventLog {
  std::vector<Event> events;  // In the order in which they happened.
  // Bit t % 8 of byte t / 8 is set if baseline code made the tick that took the
  // clock to t. Missing bytes are zero.
  std::vector<uint8_t> baseline_ticks;

  uint64_t bytes = 0;  // About what `events` takes.

  bool IsBaselineTick(uint64_t clock) const {
    return clock / 8 < baseline_ticks.size() &&
           ((baseline_ticks[clock / 8] >> (clock % 8)) & 1) != 0;
  }
};

// The registers that a rebuilt frame must hold. `phase` is the event's.
inline RegisterSet LiveRegisters(const Function& function, int32_t offset, bool innermost,
                                 Phase phase) {
  const Liveness& liveness = function.liveness();
  if (!innermost || phase == Phase::kThrew) return liveness.LiveDuring(offset);
  return phase == Phase::kBefore ? liveness.LiveIn(offset) : liveness.LiveOut(offset);
}

std::string_view NameOf(DeoptKind kind);
std::string_view NameOf(SlotKind kind);
// One line for traces and reports, without the moment:
// "load 1->P (new map) map 7, field".
std::string DescribeEvent(const Program& program, const Event& event);

}  // namespace crankcase::lang
