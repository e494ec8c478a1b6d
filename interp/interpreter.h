// Runs bytecode. A call is a C++ call, on the large stack; an exception passes
// from frame to frame as a return value, and through lang/ as Thrown.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "interp/frame.h"
#include "interp/plain_realm.h"
#include "interp/reference.h"

namespace crankcase::interp {

class Monitor;

class Interpreter final : public PlainRealm {
 public:
  // Starts from a fresh global scope. `monitor` may be null.
  lang::Observation Run(std::span<const lang::Program* const> programs, const RunOptions& options,
                        Monitor* monitor);

  Value CallClosure(Value closure, Value receiver, std::span<const Value> arguments) override;
  Value ConstructClosure(Value closure, Value new_target,
                         std::span<const Value> arguments) override;
  uint64_t Clock() override { return clock_; }
  bool has_overflowed() const { return has_overflowed_; }

 private:
  // No value: the exception is pending.
  using Result = std::optional<Value>;
  class Activation;

  Script& Load(const lang::Program& program);
  void RunScripts(std::span<const lang::Program* const> programs, std::u16string_view on_exit);
  void RunScript(const lang::Program& program);
  Result Invoke(Value closure, Value receiver, std::span<const Value> arguments);
  Result Execute(Frame& frame);
  Result ExecuteUntilThrow(Frame& frame);
  // These run one instruction that goes on to the next, and give its result.
  Result Step(Frame& frame, const lang::Instruction& instruction);
  Result StepCall(Frame& frame, const lang::Instruction& instruction);
  Result StepConstruct(Frame& frame, const lang::Instruction& instruction);
  Value StepGenerically(Frame& frame, const lang::Instruction& instruction);
  Value CreateArray(const Frame& frame, const lang::Instruction& instruction);

  PropertyKey KeyOf(const Frame& frame, int32_t name) { return KeyOfName(frame.Name(name)); }
  // Fills in RunState::stack, unless an inner frame has.
  void RecordStack();
  void Tick(Frame& frame);
  void MaybeCollect() {
    if (WantsCollection()) CollectNow();
  }
  void CollectNow();

  std::deque<Script> scripts_;
  // Kept for their vectors; the first depth_ are in use.
  std::vector<std::unique_ptr<Frame>> frames_;
  Frame* top_ = nullptr;
  // From a construction to its callee's first instruction; else undefined.
  Value new_target_;
  int32_t depth_ = 0;
  int32_t reentries_ = 0;  // Calls of CallClosure in progress.
  uint64_t clock_ = 0;
  uint64_t fuel_ = 0;
  bool has_overflowed_ = false;
  Monitor* monitor_ = nullptr;
};

}  // namespace crankcase::interp
