// Everything that one engine owns, and the host's side of running guest code.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "jit/feedback/function_record.h"
#include "jit/feedback/record_space.h"
#include "jit/heap/heap.h"
#include "jit/ia32/baseline_compiler.h"
#include "jit/ia32/code_space.h"
#include "jit/ia32/stubs.h"
#include "jit/machine/executor.h"
#include "jit/runtime/diagnostics.h"
#include "jit/runtime/engine.h"
#include "jit/runtime/engine_realm.h"
#include "jit/runtime/frames.h"
#include "jit/runtime/handler_store.h"
#include "jit/runtime/step_counter.h"
#include "jit/runtime/tick_clock.h"

namespace crankcase::jit {

class OptimizingTier;

class Runtime final : private RealmHost, private RootSource {
 public:
  using MakeTier = std::unique_ptr<OptimizingTier> (*)(Runtime&);

  Runtime(std::unique_ptr<Executor> executor, MakeTier make_tier);
  ~Runtime() override;

  // Forgets the last run, however it ended.
  void StartRun(const RunOptions& options);
  // Declares the program's globals and runs its script.
  void RunScript(const lang::Program& program);

  [[nodiscard]] Executor& executor() const { return *executor_; }
  [[nodiscard]] GuestMemory& memory() const { return executor_->memory(); }
  Heap& heap() { return heap_; }
  EngineRealm& realm() { return realm_; }
  FunctionTable& functions() { return functions_; }
  ia32::CodeSpace& code() { return code_; }
  [[nodiscard]] const ia32::Stubs& stubs() const { return stubs_; }
  [[nodiscard]] const RunOptions& options() const { return options_; }
  Diagnostics& diagnostics() { return diagnostics_; }
  // Only if options().observe is it worth adding to.
  lang::EventLog& events() { return events_; }
  HandlerStore& handlers() { return handlers_; }
  StepCounter& steps() { return steps_; }
  TickClock& tick_clock() { return clock_; }
  [[nodiscard]] OptimizingTier& optimizer() const { return *optimizer_; }
  ia32::BaselineContext baseline_context();

  [[nodiscard]] uint64_t clock() const { return clock_.now(); }
  [[nodiscard]] int32_t depth() const { return memory().Load<int32_t>(cells::kDepth); }

  // Writes the sites, unless that is done. Never collects. Every function of an optimizing
  // compilation needs them, inlined or not.
  void EnsureBaseline(FunctionRecord& record);
  void CompileBaseline(FunctionRecord& record);
  void SetCode(const FunctionRecord& record, Address code) const;
  // OptimizingTier::OnBudgetSpent follows after this many baseline ticks in the function.
  void SetBudget(const FunctionRecord& record, uint32_t ticks) const;

  // Zeroed guest memory that lasts for the run and that the collector does not visit.
  Address AllocateData(uint32_t size) { return records_.AllocateRaw(size); }

  Tagged NewClosure(const FunctionRecord& record, Tagged context);

  [[nodiscard]] FrameIterator frames() const { return {memory(), activation_}; }

  // Replaces the innermost frame with baseline frames, outermost first, of which all but the last
  // are ResumeMode::kReturned. `result` is what returns to the last, if it is too. `depth` is the
  // call depth within the first; the depth cell is set for the last. Never collects.
  void ResumeInBaseline(std::span<const RebuiltFrame> frames, int32_t depth, Tagged result);
  // Sets the guest to call the closure, and to take its result as that of the exit. May collect.
  void ResumeInCall(lang::Value closure, lang::Value receiver,
                    std::span<const lang::Value> arguments);

  static constexpr uint32_t kEndlessBudget = ~0U;

 private:
  lang::Value CallClosure(lang::Value closure, lang::Value receiver,
                          std::span<const lang::Value> arguments) override;
  const lang::Function& FunctionOf(Tagged closure) override;
  uint64_t Clock() override { return clock(); }
  void VisitRoots(RootVisitor& visitor) override;

  // Emits the code that all runs with `faults` share, and creates the optimizing tier.
  void InstallSharedCode(Faults faults);
  void LoadProgram(const lang::Program& program);
  // Puts a frame of `kind`, entry or stub, below all others, and gives the registers that make a
  // call from it.
  GuestRegisters PushCall(FrameKind kind, lang::Value closure, lang::Value receiver,
                          std::span<const lang::Value> arguments);
  RuntimeCall RunGuest(Activation& activation);
  // Fills in lang::RunState::stack, unless that is done. An observed run leaves it to the
  // reference.
  void RecordStack();
  // Sets the guest to go on at a handler, unless the exception leaves the innermost activation.
  bool Unwind();

  std::unique_ptr<Executor> executor_;
  Heap heap_;
  EngineRealm realm_;
  RecordSpace records_;
  FunctionTable functions_;
  ia32::CodeSpace code_;
  ia32::Stubs stubs_;
  HandlerStore handlers_;
  RunOptions options_;
  Diagnostics diagnostics_;
  lang::EventLog events_;
  StepCounter steps_;
  TickClock clock_;
  Activation* activation_ = nullptr;
  MakeTier make_tier_;
  std::unique_ptr<OptimizingTier> optimizer_;
};

}  // namespace crankcase::jit
