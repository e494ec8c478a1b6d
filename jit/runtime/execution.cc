// Running guest code from the host: entry frames, the loop that serves exits, exceptions, and
// resuming baseline frames. The host may call in again while it serves an exit.
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "jit/ia32/internal_stubs.h"
#include "jit/runtime/exits.h"
#include "jit/runtime/optimizing_tier.h"
#include "jit/runtime/runtime.h"

namespace crankcase::jit {
namespace {

using enum GuestRegisters::Index;

// The guest's stack, as the host builds frames on it.
class StackWriter {
 public:
  StackWriter(GuestMemory& memory, Address top) : memory_(memory), top_(top) {}

  Address Push(uint32_t word) {
    if (top_ <= cells::kStackLimit) throw lang::RunStopped{lang::StopReason::kHeap};
    top_ -= kWordSize;
    memory_.Store(top_, word);
    return top_;
  }

  // Returns the frame pointer.
  Address OpenFrame(Address caller, FrameKind kind) {
    const Address fp = Push(caller);
    Push(static_cast<uint32_t>(kind));
    return fp;
  }

  void SkipTo(Address top) { top_ = top; }

 private:
  GuestMemory& memory_;
  Address top_;
};

}  // namespace

GuestRegisters Runtime::PushCall(FrameKind kind, lang::Value closure, lang::Value receiver,
                                 std::span<const lang::Value> arguments) {
  // Boxing may collect, so every value has a handle before the first is written.
  const HandleScope scope(heap_.handles());
  const Tagged* values = heap_.NewHandle(realm_.ToTagged(receiver)).location();
  for (const lang::Value argument : arguments) heap_.NewHandle(realm_.ToTagged(argument));

  StackWriter stack(memory(),
                    activation_ == nullptr ? kStackEnd : activation_->registers.general[kEsp]);
  const bool is_entry = kind == FrameKind::kEntry;
  GuestRegisters registers{};
  registers.general[kEbp] =
      stack.OpenFrame(is_entry ? 0 : activation_->registers.general[kEbp], kind);
  registers.general[kEcx] = stack.Push(values[0].bits());
  for (const Tagged argument : std::span(values + 1, arguments.size())) stack.Push(argument.bits());
  stack.Push(is_entry ? stubs_.internal().entry_return : stubs_.internal().stub_return);
  registers.general[kEsp] = stack.Push(stubs_.Get(ia32::Stub::kCall));
  registers.general[kEax] = arguments.size();
  registers.general[kEdi] = EngineRealm::Deref(closure).bits();
  return registers;
}

void Runtime::ResumeInCall(lang::Value closure, lang::Value receiver,
                           std::span<const lang::Value> arguments) {
  activation_->registers = PushCall(FrameKind::kStub, closure, receiver, arguments);
}

RuntimeCall Runtime::RunGuest(Activation& activation) {
  memory().Store(cells::kExitRegisters, activation.registers);
  const Stop stop = executor_->Run(stubs_.internal().resume[activation.restores_xmm]);
  if (stop.reason == StopReason::kWatchdog) {
    throw lang::RunStopped{executor_->watchdog().is_out_of_time() ? lang::StopReason::kTime
                                                                  : lang::StopReason::kWatchdog};
  }
  if (stop.reason != StopReason::kExitGate) FailCheck("the guest faulted", Describe(stop));

  activation.registers = memory().Load<GuestRegisters>(cells::kExitRegisters);
  const uint32_t number = memory().Load(cells::kExitCall);
  ENGINE_CHECK(number < static_cast<uint32_t>(RuntimeCall::kCount));
  const auto call = static_cast<RuntimeCall>(number);
  activation.restores_xmm = IsPreserving(call);
  return call;
}

lang::Value Runtime::CallClosure(lang::Value closure, lang::Value receiver,
                                 std::span<const lang::Value> arguments) {
  Activation activation = {.registers = PushCall(FrameKind::kEntry, closure, receiver, arguments),
                           .restores_xmm = activation_ == nullptr,  // Zeroes them for each script.
                           .outer = activation_};
  const Address entry_frame = activation.registers.general[kEbp];
  const int32_t entry_depth = depth();
  activation_ = &activation;
  const absl::Cleanup leave = [&] { activation_ = activation.outer; };

  uint64_t last_clock = 0;
  for (RuntimeCall call = RunGuest(activation); call != RuntimeCall::kLeaveEntry;
       call = RunGuest(activation)) {
    // Without ticks the guest may be stuck, which is a finding.
    if (const uint64_t now = clock(); std::exchange(last_clock, now) != now)
      realm_.run().time_limit.Poll();
    try {
      const HandleScope scope(heap_.handles());
      ServeExit(*this, call, activation.registers);
    } catch (const lang::RunStopped& stopped) {
      if (stopped.reason == lang::StopReason::kUnsupported) RecordStack();
      throw;
    } catch (const lang::Thrown&) {
      RecordStack();
      if (!Unwind()) {
        memory().Store(cells::kDepth, entry_depth);
        throw;
      }
    }
  }
  ENGINE_CHECK(activation.registers.general[kEbp] == entry_frame);
  ENGINE_CHECK(depth() == entry_depth);
  return realm_.ToValue(Tagged::FromBits(activation.registers.general[kEax]));
}

void Runtime::RecordStack() {
  constexpr size_t kMaxEntries = lang::RunState::kMaxStackEntries;
  std::vector<lang::StackEntry>& stack = realm_.run().stack;
  if (options_.observe || !stack.empty()) return;
  for (FrameIterator frame = frames(); !frame.done() && stack.size() < kMaxEntries;
       frame.Advance()) {
    if (frame->kind == FrameKind::kOptimized) optimizer_->AppendStack(*frame, stack);
    if (frame->kind != FrameKind::kBaseline) continue;
    const Site site = functions_.SiteAt(memory().Load(frame->fp + BaselineFrameLayout::kSite));
    stack.push_back({&site.function(), site.offset});
  }
  stack.resize(std::min(stack.size(), kMaxEntries));
}

bool Runtime::Unwind() {
  for (FrameIterator frame = frames(); frame->kind != FrameKind::kEntry; frame.Advance()) {
    if (frame->kind == FrameKind::kOptimized &&
        optimizer_->OnUnwind(*frame, activation_->registers)) {
      return true;
    }
    if (frame->kind != FrameKind::kBaseline) continue;
    const Site site = functions_.SiteAt(memory().Load(frame->fp + BaselineFrameLayout::kSite));
    const lang::Handler* handler = site.function().FindHandler(site.offset);
    if (handler == nullptr) continue;
    optimizer_->OnCatch({.record = site.record, .offset = handler->target});

    auto& registers = activation_->registers.general;
    StackWriter stack(memory(),
                      frame->fp - BaselineFrameLayout::Size(site.function().register_count));
    registers[kEsp] = stack.Push(stubs_.internal().run_site);
    registers[kEbp] = frame->fp;
    registers[kEbx] = site.record->site(handler->target);
    registers[kEax] = realm_.exception().bits();
    realm_.set_exception(roots::kUndefined);
    memory().Store(cells::kDepth, memory().Load(frame->fp + BaselineFrameLayout::kDepth));
    return true;
  }
  return false;
}

void Runtime::ResumeInBaseline(std::span<const RebuiltFrame> frames, int32_t depth, Tagged result) {
  auto& registers = activation_->registers.general;
  Address caller = memory().Load(registers[kEbp] + FrameLayout::kCallerFrame);
  StackWriter stack(memory(), registers[kEbp] + FrameLayout::kReturnAddress);
  for (const RebuiltFrame& frame : frames) {
    if (frame.stub_return != 0) {
      caller = stack.OpenFrame(caller, FrameKind::kStub);
      for (const Tagged value : frame.registers) stack.Push(value.bits());
      stack.Push(frame.stub_return);
      continue;
    }
    ENGINE_CHECK(std::ssize(frame.registers) == frame.record->function().register_count);
    EnsureBaseline(*frame.record);
    const Address fp = stack.OpenFrame(caller, FrameKind::kBaseline);
    stack.SkipTo(fp + BaselineFrameLayout::kClosure + kWordSize);
    stack.Push(frame.closure.bits());
    for (const Tagged value : frame.registers) stack.Push(value.bits());
    registers[kEsp] =
        stack.Push(frame.mode == ResumeMode::kBefore ? stubs_.internal().run_site
                                                     : stubs_.internal().site_returned);
    registers[kEbp] = caller = fp;
    registers[kEbx] = frame.record->site(frame.offset);
    memory().Store(fp + BaselineFrameLayout::kSite, registers[kEbx]);
    memory().Store(fp + BaselineFrameLayout::kDepth, depth);
    memory().Store(cells::kDepth, depth++);
  }
  registers[kEax] = result.bits();
}

}  // namespace crankcase::jit
