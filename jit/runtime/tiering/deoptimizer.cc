#include "jit/runtime/tiering/deoptimizer.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "jit/probe/coverage.h"
#include "jit/runtime/event_log.h"
#include "jit/runtime/tiering/frame_reader.h"

namespace crankcase::jit {
namespace {

using ia32::CodeExit;
using lang::DeoptKind;
using lir::Translation;

class Deoptimizer {
 public:
  Deoptimizer(Runtime& runtime, const Frame& frame, const FramePosition& position, DeoptCause cause)
      : runtime_(runtime),
        cause_(cause),
        faults_(runtime.options().faults),
        frame_(frame),
        position_(position),
        exit_(position.exit),
        code_(position.compilation.code),
        translation_(code_.translations[exit_.translation]),
        innermost_(translation_.frames.back()),
        bytecode_(innermost_.function->code[innermost_.offset]),
        depth_(runtime.depth() - exit_.added_depth),
        phase_(GetPhase()) {}

  void Run() {
    const bool threw = phase_ == lang::Phase::kThrew;
    const bool has_result = threw || (returned() && bytecode_.dst != lang::kNoRegister);
    const Handle result = runtime_.heap().NewHandle(
        has_result ? Tagged::FromBits(frame_.registers->general[GuestRegisters::kEax])
                   : roots::kUndefined);
    std::vector<RebuiltFrame> frames = Rebuild(ReadFrameValues(runtime_, frame_, position_));
    if (returned()) PlaceResult(frames.back(), *result);
    if (exit_.kind == CodeExit::Kind::kEager) WidenSite();
    if (WantsEvent(runtime_, Trace::kDeopt)) Report(frames);
    runtime_.ResumeInBaseline(frames, depth_, *result);
    if (!threw) return;
    runtime_.memory().Store(ia32::kExceptionFlag, 0);
    runtime_.realm().set_exception(*result);
    throw lang::Thrown{};
  }

 private:
  [[nodiscard]] lang::Phase GetPhase() const {
    if (innermost_.resume == hir::Resume::kBefore) return lang::Phase::kBefore;
    return runtime_.memory().Load(ia32::kExceptionFlag) != 0 ? lang::Phase::kThrew
                                                             : lang::Phase::kReturned;
  }

  [[nodiscard]] bool returned() const { return phase_ == lang::Phase::kReturned; }

  [[nodiscard]] std::vector<RebuiltFrame> Rebuild(const std::vector<Tagged>& values) const {
    std::vector<RebuiltFrame> frames;
    for (const Translation::Frame& source : translation_.frames) {
      RebuiltFrame& frame = frames.emplace_back();
      if (source.resume == hir::Resume::kIteration) {
        frame.registers.assign_range(
            std::span(values).subspan(source.entries.first, source.entries.count));
        frame.stub_return = code_.iteration_return;
        continue;
      }
      frame.record = &runtime_.functions().Of(*source.function);
      frame.closure = values[source.entries.first];
      frame.offset = source.offset;
      frame.mode =
          source.resume == hir::Resume::kBefore ? ResumeMode::kBefore : ResumeMode::kReturned;
      frame.registers.assign(source.function->register_count, roots::kUndefined);
      for (uint32_t i = source.entries.first + 1; i < source.entries.first + source.entries.count;
           ++i) {
        frame.registers[translation_.entries[i].bytecode_register] = values[i];
      }
    }
    return frames;
  }

  void PlaceResult(RebuiltFrame& frame, Tagged result) const {
    int32_t target = bytecode_.dst;
    PLANT_FAULT(faults_, kDeoptAssignmentLeavesValue) {
      const bool is_store = bytecode_.op == lang::Opcode::kStoreNamed ||
                            bytecode_.op == lang::Opcode::kStoreKeyed ||
                            bytecode_.op == lang::Opcode::kStoreGlobal;
      if (is_store && innermost_.entries.count > 1) {
        target = translation_.EntriesOf(innermost_.entries).back().bytecode_register;
      }
    };
    PLANT_FAULT(faults_, kLazyDeoptCompareExtraSlot) {
      if (lang::IsCompare(bytecode_.op) && innermost_.entries.count > 1 &&
          !innermost_.function->liveness().LiveOut(innermost_.offset).Contains(target)) {
        target = translation_.EntriesOf(innermost_.entries).back().bytecode_register;
      }
    };
    if (target != lang::kNoRegister) frame.registers[target] = result;
  }

  void WidenSite() const {
    FunctionRecord& record = runtime_.functions().Of(*code_.calls[exit_.call].function);
    const auto before = hir::Failures::FromBits(record.failed_speculations(exit_.offset));
    hir::Failures after = hir::Widen(before, exit_.reason, exit_.hoisted);
    PLANT_FAULT(faults_, kUint32DeoptLoop) {
      if (exit_.reason == hir::DeoptReason::kUint32Overflow) after = before;
    };
    record.AddFailedSpeculations(exit_.offset, after.bits());
  }

  [[nodiscard]] std::vector<lang::Site> Origin() const {
    std::vector<lang::Site> sites;
    int32_t offset = exit_.offset;
    for (int32_t call = exit_.call; call >= 0; call = code_.calls[call].caller) {
      sites.push_back({.function = code_.calls[call].function->id, .offset = offset});
      offset = code_.calls[call].call_offset;
    }
    std::ranges::reverse(sites);
    return sites;
  }

  // Appends the frame's live values to `values`.
  lang::DeoptFrame DescribeFrame(const Translation::Frame& source, const RebuiltFrame& frame,
                                 std::vector<lang::Value>& values) const {
    lang::DeoptFrame described = {
        .site = {.function = source.function->id, .offset = source.offset}};
    std::span<const Translation::Entry> entries = translation_.EntriesOf(source.entries).subspan(1);
    described.locations.reserve(source.entries.count);
    const bool is_innermost = &source == &innermost_;
    lang::LiveRegisters(*source.function, source.offset, is_innermost, phase_)
        .ForEach([&](int32_t index) {
          values.push_back(runtime_.realm().ToValue(frame.registers[index]));
          while (!entries.empty() && entries.front().bytecode_register < index)
            entries = entries.subspan(1);
          if (entries.empty() || entries.front().bytecode_register != index) {
            described.locations.emplace_back(
                is_innermost && returned() && index == bytecode_.dst ? "eax, result" : "nowhere");
            return;
          }
          described.locations.push_back(DescribeEntry(position_, entries.front()));
          if (exit_.kind == CodeExit::Kind::kEager) {
            Cover(Feature::kDeoptReason, static_cast<uint32_t>(exit_.reason),
                  1 + static_cast<uint32_t>(entries.front().form));
          }
        });
    return described;
  }

  void Report(const std::vector<RebuiltFrame>& frames) const {
    lang::DeoptEvent deopt = {.kind = cause_.kind,
                              .reason = cause_.reason,
                              .compilation = position_.compilation.id,
                              .origin = Origin()};
    if (exit_.kind == CodeExit::Kind::kEager) {
      Cover(Feature::kDeoptReason, static_cast<uint32_t>(exit_.reason));
    } else if (phase_ == lang::Phase::kThrew) {
      Cover(Feature::kDeoptReason, static_cast<uint32_t>(hir::DeoptReason::kException),
            static_cast<uint32_t>(cause_.kind));
    }
    std::vector<lang::Value> values;
    values.reserve(translation_.entries.size());
    for (size_t i = 0; i < frames.size(); ++i) {
      // The reference has no frame for a library loop.
      if (frames[i].stub_return != 0) continue;
      deopt.frames.push_back(DescribeFrame(translation_.frames[i], frames[i], values));
    }
    if (runtime_.options().observe) deopt.values = lang::SnapshotValues(runtime_.realm(), values);
    const lang::Moment moment = {.clock = runtime_.clock(),
                                 .depth = depth_ + static_cast<int32_t>(deopt.frames.size()) - 1,
                                 .site = deopt.frames.back().site,
                                 .phase = phase_};
    LogEvent(runtime_, Trace::kDeopt, *innermost_.function,
             {.moment = moment, .detail = std::move(deopt)});
  }

  Runtime& runtime_;
  DeoptCause cause_;
  Faults faults_;
  const Frame& frame_;
  const FramePosition& position_;
  const CodeExit& exit_;
  const ia32::OptimizedCode& code_;
  const Translation& translation_;
  const Translation::Frame& innermost_;
  const lang::Instruction& bytecode_;
  int32_t depth_;  // Within the outermost frame.
  lang::Phase phase_;
};

}  // namespace

DeoptCause GetDeoptCause(const FramePosition& position) {
  const CodeExit& exit = position.exit;
  if (exit.kind == CodeExit::Kind::kForced) return {DeoptKind::kForced, "forced"};
  if (exit.kind == CodeExit::Kind::kEager) {
    return {exit.reason == hir::DeoptReason::kNoFeedback ? DeoptKind::kSoft : DeoptKind::kEager,
            hir::Info(exit.reason).name};
  }
  if (!position.compilation.valid())
    return {DeoptKind::kLazy, position.compilation.invalid_because};
  // Valid code reaches a lazy landing only with an exception for a handler that it does not
  // include.
  return {DeoptKind::kSoft, hir::Info(hir::DeoptReason::kException).name};
}

void Deoptimize(Runtime& runtime, const Frame& frame, const FramePosition& position,
                DeoptCause cause) {
  Deoptimizer(runtime, frame, position, cause).Run();
}

}  // namespace crankcase::jit
