// One optimizing compilation from end to end: graph, passes, lowering, allocation and machine code,
// with a verifier behind each stage. It never collects garbage.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "jit/hir/passes/pass.h"
#include "jit/ia32/optimized/shared_code.h"
#include "jit/runtime/tiering/code_table.h"

namespace crankcase::jit {

struct CompileRequest {
  FunctionRecord* record = nullptr;
  int32_t osr_offset = -1;
  Tagged closure;  // See hir::BuildRequest.
  std::vector<Tagged> osr_registers;
  // Whether a site that never ran ends in a soft deopt, rather than in a generic operation.
  bool soft_deopts = true;
  // Whether the code sends the next call of the function back to OptimizingTier::OnCall.
  bool runs_once = false;
  std::function<bool(const FunctionRecord&)> may_inline;
};

class Compiler final : private hir::Steps {
 public:
  Compiler(Runtime& runtime, CodeTable& table);

  void StartRun() { feedback_epoch_ = total_work_ = 0; }
  [[nodiscard]] uint64_t total_work() const { return total_work_; }
  // Installs the code and registers its dependencies, but leaves it to the caller to enter it.
  // Returns null if the compilation exceeds its hir::WorkBudget.
  Compilation* Compile(const CompileRequest& request);
  // Feedback may now narrow, so equal feedback no longer shows a deopt loop.
  void NoteClearedFeedback() { ++feedback_epoch_; }

 private:
  bool Allow(std::string_view pass, const hir::Instruction& subject, const hir::How& how) override;
  // Null if the settings deny nothing.
  hir::Steps* steps();
  void RunStages(const CompileRequest& request, hir::WorkBudget& budget, Compilation& compilation);
  void Emit(const CompileRequest& request, const hir::Graph& graph, Compilation& compilation);
  void Report(const Compilation& compilation, const std::vector<const FunctionRecord*>& inlined);

  Runtime& runtime_;
  CodeTable& table_;
  ia32::SharedCode shared_;
  uint64_t feedback_epoch_ = 0;
  uint64_t total_work_ = 0;
};

}  // namespace crankcase::jit
