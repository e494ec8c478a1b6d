// What the runtime asks of the optimizing tier: when to compile, and what to do with its frames.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "jit/feedback/function_record.h"
#include "jit/runtime/frames.h"
#include "lang/base/natives.h"
#include "lang/realm/run_state.h"
#include "lang/realm/value.h"

namespace crankcase::jit {

class Runtime;
struct RunResult;

// The tier also hears of runs with Tier::kBaseline, in which it compiles nothing.
class OptimizingTier {
 public:
  virtual ~OptimizingTier() = default;

  // A run starts: the heap, the code space and the function table are fresh.
  virtual void StartRun() = 0;
  // The run has ended, in any way. Fills in the tier's part of the result.
  virtual void FinishRun(RunResult& result) = 0;

  // A call has reached Stub::kPrepareCall: it is the function's first, or follows
  // Runtime::SetCode(record, that stub). The record's code is Stub::kBaselineEntry by now, and the
  // call goes on to whatever it is afterwards. The budget is at first all but endless.
  virtual void OnCall(FunctionRecord& record, Handle closure) = 0;

  // The record's budget has reached zero, just after the tick of the Enter or Loop at `site` in the
  // innermost frame. It has been made endless again. To enter optimized code, change
  // `frame.registers` and the address at its esp.
  virtual void OnBudgetSpent(const Frame& frame, Site site) = 0;

  // The CallNative at `site`, in baseline or optimized code. The runtime has already cleared the
  // feedback for %ClearFunctionFeedback. `caller` is the innermost frame.
  virtual void OnNative(lang::Native native, Handle argument, const Frame& caller, Site site) = 0;

  // RuntimeCall::kResumeIteration. May run user code and throw.
  virtual lang::Value ResumeIteration(std::span<const lang::Value> state) = 0;
  // RuntimeCall::kOptimizer. Handles made here are released afterwards.
  virtual void OnExit(const Frame& frame) = 0;

  // Reports the tagged values of an optimized frame, and those in optimized code.
  virtual void VisitFrame(const Frame& frame, RootVisitor& visitor) = 0;
  virtual void VisitRoots(RootVisitor& visitor) = 0;
  // Appends the functions that an optimized frame is running, innermost first.
  virtual void AppendStack(const Frame& frame, std::vector<lang::StackEntry>& stack) = 0;

  // The pending exception has reached an optimized frame. Returns false if it removes the frame.
  // Otherwise it is no longer pending, and the guest resumes in that frame with `registers`.
  virtual bool OnUnwind(const Frame& frame, GuestRegisters& registers) = 0;
  // Baseline code is about to run the Catch at `site`.
  virtual void OnCatch(Site site) = 0;
};

// Called once, when the shared stubs are installed. Code installed here outlasts every run.
std::unique_ptr<OptimizingTier> MakeOptimizingTier(Runtime& runtime);

}  // namespace crankcase::jit
