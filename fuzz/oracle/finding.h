// What checking one program concludes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lang/base/position.h"

namespace crankcase::fuzz {

enum class FindingKind : uint8_t {
  kResult,
  kIc,
  kDeoptFrame,
  kDeoptLoop,
  kVerifier,
  kCrash,
  kHang,
  kExecutor,  // Unicorn and the CPU disagree: the JIT is not to blame.
  // Against an external engine.
  kMiscompilation,
  kSemantics,
};

// As in the docs and in JSON: "deopt-frame".
std::string_view GetKindName(FindingKind kind);

enum class Verifier : uint8_t { kNone, kHir, kAllocation, kHeap };

// The first point at which the two runs diverge. Fields that do not apply are
// empty.
struct Finding {
  FindingKind kind = FindingKind::kResult;
  // The rule that was broken, as NormalizeRule gives it: "call.state". It is free of values and
  // names, needs no experiment, and may be empty.
  std::string rule;
  std::string message;  // One line: "a live register differs after a deopt".
  std::string subject;  // What differs: "x.a[3]", "printed line 2".
  std::string expected;
  std::string actual;
  std::string location;  // Where a frame's value lived: "eax, uint32".

  uint64_t clock = 0;
  int32_t function = -1;  // Function::id, if a site is known.
  int32_t offset = -1;
  std::string function_name;
  std::string operation;  // The site's bytecode, or the LIR instruction that a verifier rejects.
  lang::Position position;
  std::optional<size_t> event;  // Index into the engine's log.

  Verifier verifier = Verifier::kNone;  // The one that failed.
  std::string pass;                     // For Verifier::kHir: the pass that had just run.
};

// Reduces `text` to words of [a-z0-9] that are joined by '.' or '-', at most `max_size` bytes.
std::string NormalizeRule(std::string_view text, size_t max_size);
// The same, for a symptom of bounded size.
std::string NormalizeRule(FindingKind kind, std::string_view text);

// "ic.call.state". A wrong result and a wrong frame are both "wrong-value", since one bug shows as
// either.
std::string FormatSymptom(FindingKind kind, std::string_view rule);

// The rule, or nothing for a kind in which one corrupt value can break any rule.
std::string GetStableRule(const Finding& finding);

// One line, with the position, the subject and both values where known.
std::string Summarize(const Finding& finding);

enum class Verdict : uint8_t { kAgreed, kInconclusive, kFinding };

inline constexpr size_t kMaxCompilers = 4;

struct RunStatistics {
  bool optimized = false;    // Optimized code got further than a soft deopt.
  bool deoptimized = false;  // Some deopt was neither soft nor forced.
  bool threw = false;        // The program ended in an uncaught exception.
  // A bit for each of an external engine's compilers that ran, in the profile's order.
  uint8_t compiler_mask = 0;
  uint64_t ticks = 0;
  uint64_t optimized_ticks = 0;
  uint32_t compilations = 0;
  uint32_t deopts = 0;
  uint32_t deopt_points = 0;  // Those passed, if the settings force deopts.
  // Time by stage.
  double compile_seconds = 0;
  double engine_seconds = 0;
  double reference_seconds = 0;
};

// The first transformation that the program's `skip` setting denied.
struct SkippedStep {
  std::string instruction;
  std::string rule;
  lang::Position position;
};

struct CheckResult {
  Verdict verdict = Verdict::kAgreed;
  std::optional<Finding> finding;   // If kFinding.
  std::string inconclusive_reason;  // If kInconclusive: "out of fuel".
  RunStatistics statistics;
  SkippedStep skipped;
  std::string exception;  // If statistics.threw: "TypeError: ...".
};

}  // namespace crankcase::fuzz
