// What a target concludes about a finding: the stage to blame, and the signature that all findings
// of one bug share. Text is made from these values, and never parsed back.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "fuzz/oracle/finding.h"
#include "lang/base/position.h"

namespace crankcase::fuzz {

enum class Stage : uint8_t {
  kUnknown,
  kPass,  // See Blame::pass.
  kBuilder,
  kLowering,
  kRegalloc,
  kDeoptimizer,
  kOsr,
  kCollector,
  kBaseline,
  kIc,
  kExecutor,
  // Of an external engine.
  kJit,
  kRuntime,
};

// The one transformation without which the finding goes away.
struct GuiltyStep {
  std::string pass;
  uint32_t number = 0;
  std::string instruction;  // Its opcode.
  std::string rule;         // Which of the pass's kinds of change it is; may be empty.
  lang::Position position;

  // A global's known value enables many optimizations, and is seldom wrong itself.
  [[nodiscard]] bool IsGlobalLoad() const { return instruction == "LoadGlobal"; }
};

struct Blame {
  Stage stage = Stage::kUnknown;
  std::string reason;  // One line on how the stage was determined.
  std::optional<GuiltyStep> step;
  std::string pass;  // For kPass.
};

// As in settings and in JSON: "gvn", "regalloc".
std::string GetStageName(const Blame& blame);

struct Signature {
  struct JitCause {
    std::string stage;
    std::string instruction;     // May be empty.
    std::string transformation;  // May be empty.
    bool needs_collections = false;
  };
  struct EngineCause {
    std::vector<std::string> curing_flags;
    std::vector<std::string> operations;  // Of the reduced program.
    std::string value_change;             // "minus-zero-to-number"; may be empty.
  };
  struct NotRepeated {};  // A fresh process does not show the finding.
  struct NotReduced {};   // A fresh process shows it only in the original program.

  FindingKind kind = FindingKind::kResult;
  std::string rule;  // Empty where the cause is more specific.
  std::variant<std::monostate, JitCause, EngineCause, NotRepeated, NotReduced> cause;
};

// A safe file name, made of [A-Za-z0-9._+-].
std::string FormatSignature(const Signature& signature);

struct Experiment {
  std::string change;  // Of the settings or the engine's flags: "disable=gvn".
  bool cures = false;
};

struct Diagnosis {
  CheckResult result;  // If it holds no finding, the rest is empty.
  Blame blame;
  Signature signature;
  std::vector<Experiment> experiments;
};

}  // namespace crankcase::fuzz
