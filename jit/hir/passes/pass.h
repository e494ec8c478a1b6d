// What every pass is given, and the list of passes. Each is a function in a file of its own.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "jit/faults/faults.h"
#include "jit/hir/graph.h"

namespace crankcase::jit::hir {

// What tells one pass's kinds of change apart, in signatures and in coverage.
struct How {
  std::string_view rule;  // In kebab case; may be empty.
  // The instruction that takes the subject's place, if that is an equal one.
  const Instruction* partner = nullptr;
  uint32_t detail = 0;  // Only for coverage.
};

// Optional transformations are numbered through a whole run, so that `explain` can skip any one.
class Steps {
 public:
  virtual ~Steps() = default;
  // Whether `pass` may make the change that it is about to make to `subject`.
  virtual bool Allow(std::string_view pass, const Instruction& subject, const How& how) = 0;
};

class PassContext {
 public:
  PassContext(Faults faults, Steps* steps, size_t pass)
      : faults_(faults), steps_(steps), pass_(pass) {}

  const Faults& faults() const { return faults_; }

  // An optional pass asks before each change, and stays sound whichever are denied.
  bool Try(const Instruction& subject, const How& how = {});
  // Notes, for coverage, a change that the pass must make, or one that it held back.
  void Did(const Instruction& subject, uint32_t how = 0);
  void Refused(const Instruction& subject, uint32_t why = 0) const;

  int32_t changes() const { return changes_; }

 private:
  Faults faults_;
  Steps* steps_;  // May be null.
  size_t pass_;   // Index into Passes().
  int32_t changes_ = 0;
};

// Columns: function, name, whether it can be switched off. pipeline.cc gives their order.
// clang-format off
#define CRANKCASE_HIR_PASSES(V)                                   \
  V(EliminateRedundantPhis, "phis",              false)           \
  V(EliminateDeadCode,      "dead-code",         false)           \
  V(AnalyzeEscapes,         "escape",            true)            \
  V(EliminateLoads,         "load-elimination",  true)            \
  V(InferRepresentations,   "representation",    false)           \
  V(InferTypes,             "types",             true)            \
  V(PropagateTruncation,    "truncation",        true)            \
  V(InsertConversions,      "conversions",       false)           \
  V(AnalyzeUint32,          "uint32",            true)            \
  V(Canonicalize,           "canonicalize",      true)            \
  V(HoistLoopInvariants,    "licm",              true)            \
  V(NumberValues,           "gvn",               true)            \
  V(EliminateChecks,        "check-elimination", true)            \
  V(EliminateDeadZoneChecks, "dead-zone",        true)            \
  V(AnalyzeRanges,          "range",             true)            \
  V(RemoveMinusZeroChecks,  "minus-zero",        true)            \
  V(ReduceDivisions,        "division",          true)            \
  V(EliminateBoundsChecks,  "bounds-check",      true)            \
  V(DehoistIndices,         "dehoist",           true)            \
  V(InsertAssertions,       "assertions",        true)            \
  V(EliminateWriteBarriers, "write-barrier",     true)            \
  V(RestoreActualValues,    "actual-values",     false)
// clang-format on

#define CRANKCASE_ROW(function, name, optional) void function(Graph& graph, PassContext& context);
CRANKCASE_HIR_PASSES(CRANKCASE_ROW)
#undef CRANKCASE_ROW

struct PassInfo {
  std::string_view name;
  bool optional;
};

// Indexed as the subjects of Feature::kPassChanged. After the passes above come the builder's
// options "inlining", "intrinsics" and "speculation", which are switched off in the same way.
std::span<const PassInfo> Passes();
// Passes().size() if there is none of that name.
size_t FindPass(std::string_view name);

}  // namespace crankcase::jit::hir
