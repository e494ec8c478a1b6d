#include "interp/monitor.h"

#include <utility>

#include "interp/deopt_frames.h"
#include "interp/ic_tables.h"
#include "interp/poison.h"
#include "interp/value_sites.h"

namespace crankcase::interp {

using lang::Opcode;
using lang::SlotKind;

namespace {

// Liveness is a property of the code, so a few passes over it are enough, and
// again after each deopt, which relies on it.
constexpr int64_t kAuditedPasses = 2;

bool IsPropertySlot(SlotKind kind) {
  return kind >= SlotKind::kLoad && kind <= SlotKind::kKeyedStore;
}
bool IsGlobalSlot(SlotKind kind) {
  return kind == SlotKind::kGlobalLoad || kind == SlotKind::kGlobalStore;
}

}  // namespace

Monitor::Monitor(PlainRealm& realm, const lang::Program& program, const EngineRun& engine)
    : realm_(realm),
      program_(program),
      engine_(engine),
      functions_(program.functions.size()),
      property_sites_(realm) {
  for (const lang::Function& function : program.functions) {
    functions_[function.id].sites.resize(function.slots.size());
  }
  SeekEvent();
}

void Monitor::SeekEvent() {
  const std::vector<lang::Event>& events = engine_.log.events;
  for (; next_ < events.size(); ++next_) {
    const lang::Event& event = events[next_];
    if (const auto* compile = std::get_if<lang::CompileEvent>(&event.detail)) {
      const lang::Function& function = program_.functions[event.moment.site.function];
      deopt_loops_.NoteCompile(function.id, *compile);
      functions_[function.id].audits_left = kAuditedPasses * std::ssize(function.code);
    } else if (engine_.check_ics || std::holds_alternative<lang::OsrEvent>(event.detail) ||
               std::holds_alternative<lang::DeoptEvent>(event.detail)) {
      next_clock_ = event.moment.clock;
      next_offset_ = event.moment.site.offset;
      next_phase_ = event.moment.phase;
      return;
    }
  }
  next_clock_ = lang::kUnlimited;
}

void Monitor::Tick(Frame& frame, uint64_t clock) {
  frame.in_baseline = engine_.log.IsBaselineTick(clock);
  if (frame.in_baseline || clock > engine_.complete_until) return;
  ++replay_.optimized_ticks;
  if (frame.instruction().op == Opcode::kLoop) replay_.optimized = true;
  if (functions_[frame.function->id].audits_left > 0) StartAudit(frame);
}

void Monitor::StartAuditing(Frame& frame) {
  functions_[frame.function->id].audits_left = kAuditedPasses * std::ssize(frame.function->code);
  StartAudit(frame);
}

void Monitor::Visit(Frame& frame, uint64_t clock, int32_t depth, lang::Phase phase) {
  if (replay_.divergence) return;
  if (clock > next_clock_) {
    RefuteUnreached();
    return;
  }
  const auto now = [&] {
    return lang::Moment{
        .clock = clock, .depth = depth, .site = {frame.function->id, frame.offset}, .phase = phase};
  };
  try {
    const bool slot_was_logged = MayBeDue(frame, clock) && CheckEvents(frame, now());
    if (phase == lang::Phase::kBefore) CheckInstruction(frame, clock, slot_was_logged);
  } catch (Divergence& divergence) {
    Report(std::move(divergence), frame, now());
  }
}

void Monitor::Report(Divergence divergence, const Frame& frame, const lang::Moment& now) {
  if (divergence.kind == Divergence::Kind::kIc) {
    divergence.subject = lang::NameOf(lang::Info(frame.instruction().op).slot);
    divergence.rule = divergence.subject + "." + divergence.rule;
    divergence.subject += " site";
  }
  if (next_clock_ == now.clock && engine_.log.events[next_].moment == now) divergence.event = next_;
  Refute(std::move(divergence), now);
}

bool Monitor::CheckEvents(Frame& frame, const lang::Moment& now) {
  bool slot_was_logged = false;
  while (next_clock_ == now.clock && engine_.log.events[next_].moment == now) {
    slot_was_logged |= CheckEvent(frame, engine_.log.events[next_]);
    ++next_;
    SeekEvent();
  }
  return slot_was_logged;
}

[[gnu::always_inline]] inline void Monitor::CheckInstruction(Frame& frame, uint64_t clock,
                                                             bool slot_was_logged) {
  if (!frame.poisoned.empty()) {
    Audit(frame);
    if (--functions_[frame.function->id].audits_left <= 0) frame.poisoned.clear();
  }
  if (clock >= engine_.complete_until) return;
  const lang::Instruction& instruction = frame.instruction();
  if (instruction.op == Opcode::kReturn && !frame.in_baseline) replay_.optimized = true;
  if (instruction.op == Opcode::kCallNative &&
      static_cast<lang::Native>(instruction.a) == lang::Native::kClearFunctionFeedback) {
    ClearFeedback(frame.Read(instruction.b));
  }
  if (engine_.check_ics && frame.in_baseline && instruction.slot != lang::kNoSlot &&
      !slot_was_logged) {
    CheckSlot(frame, nullptr);
  }
}

bool Monitor::CheckEvent(Frame& frame, const lang::Event& event) {
  if (std::holds_alternative<lang::OsrEvent>(event.detail)) {
    frame.in_baseline = false;
    StartAuditing(frame);
    return false;
  }
  if (const auto* deopt = std::get_if<lang::DeoptEvent>(&event.detail)) {
    if (deopt->kind != lang::DeoptKind::kSoft) replay_.optimized = true;
    CheckRebuiltFrames(realm_, frame, *deopt, event.moment.phase);
    deopt_loops_.NoteDeopt(*deopt);
    StartAuditing(frame);
    return false;
  }
  if (frame.instruction().slot == lang::kNoSlot || event.moment.phase != lang::Phase::kBefore) {
    RefuteIc("site", "an event was logged where there is no site", "no event", "an event");
  }
  CheckSlot(frame, &event);
  return true;
}

void Monitor::CheckSlot(Frame& frame, const lang::Event* event) {
  const lang::Instruction& instruction = frame.instruction();
  const SlotKind kind = lang::Info(instruction.op).slot;
  SiteState& site = functions_[frame.function->id].sites[instruction.slot];
  const auto* detail = event == nullptr ? nullptr : &event->detail;
  if (IsPropertySlot(kind)) {
    const auto* miss = std::get_if<lang::PropertyEvent>(detail);
    miss ? property_sites_.CheckMiss(frame, site, *miss)
         : property_sites_.CheckPropertyHit(frame, site);
  } else if (IsGlobalSlot(kind)) {
    const auto* miss = std::get_if<lang::GlobalEvent>(detail);
    miss ? property_sites_.CheckMiss(frame, site, *miss)
         : property_sites_.CheckGlobalHit(frame, site);
  } else if (kind != SlotKind::kArrayLiteral) {
    if (!frame.in_baseline)
      RefuteIc("tier", "optimized code changed feedback", "no event", "an event");
    CheckValueSite(frame, site, event);
  }
}

void Monitor::ClearFeedback(lang::Value function) {
  if (!IsOfClass(function, lang::ObjectClass::kClosure)) return;
  const lang::Function& code = *As<Closure>(function).function;
  std::vector<SiteState>& sites = functions_[code.id].sites;
  for (size_t slot = 0; slot < sites.size(); ++slot) {
    sites[slot] = {.state = ClearedState(code.slots[slot].kind, sites[slot].state)};
  }
  deopt_loops_.NoteClearedFeedback();
}

void Monitor::Refute(Divergence divergence, const lang::Moment& moment) {
  divergence.moment = moment;
  replay_.divergence = std::move(divergence);
  next_clock_ = lang::kUnlimited;
}

void Monitor::RefuteUnreached() {
  const lang::Event& event = engine_.log.events[next_];
  const bool is_deopt = std::holds_alternative<lang::DeoptEvent>(event.detail) ||
                        std::holds_alternative<lang::OsrEvent>(event.detail);
  Refute({.kind = is_deopt ? Divergence::Kind::kUnreachedDeopt : Divergence::Kind::kIc,
          .rule = "unreached",
          .message = "the engine logged an event at a point that the reference never reaches",
          .expected = "no event",
          .actual = lang::DescribeEvent(program_, event),
          .event = next_},
         event.moment);
}

Replay Monitor::Finish(lang::Observation observation) {
  const bool passed_next = observation.completion == lang::Completion::kStopped
                               ? next_clock_ < observation.clock
                               : next_clock_ != lang::kUnlimited;
  if (passed_next) RefuteUnreached();
  replay_.observation = std::move(observation);
  return std::move(replay_);
}

}  // namespace crankcase::interp
