// Walks the engine's log in step with the reference's run, and hands each event
// to its comparison on reaching its moment. After the first divergence it only
// keeps statistics.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "interp/deopt_loops.h"
#include "interp/frame.h"
#include "interp/property_sites.h"
#include "interp/reference.h"
#include "interp/site_state.h"

namespace crankcase::interp {

class Monitor {
 public:
  Monitor(PlainRealm& realm, const lang::Program& program, const EngineRun& engine);

  // Runs for every instruction, so most return at once.
  void Before(Frame& frame, const lang::Instruction& instruction, uint64_t clock, int32_t depth) {
    if (MayBeDue(frame, clock) || !frame.poisoned.empty() ||
        instruction.op == lang::Opcode::kCallNative ||
        (frame.in_baseline ? instruction.slot != lang::kNoSlot
                           : instruction.op == lang::Opcode::kReturn)) {
      Visit(frame, clock, depth, lang::Phase::kBefore);
    }
  }
  void After(Frame& frame, uint64_t clock, int32_t depth, lang::Phase phase) {
    if (MayBeDue(frame, clock) && next_phase_ == phase) Visit(frame, clock, depth, phase);
  }
  // The frame has just made the tick that took the clock to `clock`.
  void Tick(Frame& frame, uint64_t clock);

  Replay Finish(lang::Observation observation);

 private:
  struct FunctionState {
    std::vector<SiteState> sites;
    int64_t audits_left = 0;  // Instructions.
  };

  // Whether the next event may be at the frame's instruction, or has been passed.
  bool MayBeDue(const Frame& frame, uint64_t clock) const {
    return clock >= next_clock_ && (clock > next_clock_ || frame.offset == next_offset_);
  }
  void Visit(Frame& frame, uint64_t clock, int32_t depth, lang::Phase phase);
  void CheckInstruction(Frame& frame, uint64_t clock, bool slot_was_logged);
  void Report(Divergence divergence, const Frame& frame, const lang::Moment& now);
  // Both return whether an event was the instruction's own, at its slot.
  bool CheckEvents(Frame& frame, const lang::Moment& now);
  bool CheckEvent(Frame& frame, const lang::Event& event);
  void CheckSlot(Frame& frame, const lang::Event* event);
  void ClearFeedback(lang::Value function);
  void StartAuditing(Frame& frame);
  // Moves on to the next event that has a moment.
  void SeekEvent();
  void Refute(Divergence divergence, const lang::Moment& moment);
  void RefuteUnreached();

  PlainRealm& realm_;
  const lang::Program& program_;
  const EngineRun& engine_;
  std::vector<FunctionState> functions_;
  PropertySites property_sites_;
  DeoptLoops deopt_loops_;
  size_t next_ = 0;
  uint64_t next_clock_ = 0;  // Of event next_; kUnlimited if there is none.
  int32_t next_offset_ = 0;
  lang::Phase next_phase_ = lang::Phase::kBefore;
  Replay replay_;
};

}  // namespace crankcase::interp
