#include "fuzz/targets/jit/signature.h"

#include <array>
#include <cstdint>
#include <string_view>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"

namespace crankcase::fuzz {
namespace {

struct Family {
  std::string_view name;
  std::string_view members;
};

// Instructions that a stage treats alike, so that one bug affects them all.
constexpr auto kFamilies = std::to_array<Family>({
    {"compare", "Equal NotEqual StrictEqual StrictNotEqual Less Greater LessEqual GreaterEqual"},
    {"sum", "Add Sub"},
    {"load", "LoadField LoadElement"},
    {"store", "StoreField StoreElement"},
});

std::string_view GetFamilyName(std::string_view instruction) {
  for (const Family& family : kFamilies) {
    for (const std::string_view member : absl::StrSplit(family.members, ' ')) {
      if (member == instruction) return family.name;
    }
  }
  return instruction;
}

// Whether a deopt rebuilt an unsigned value as the signed one with the same bits.
bool IsSignErrorInFrame(const Finding& finding) {
  int64_t expected = 0;
  int64_t actual = 0;
  return finding.kind == FindingKind::kDeoptFrame && absl::EndsWith(finding.location, "int32") &&
         absl::SimpleAtoi(finding.expected, &expected) &&
         absl::SimpleAtoi(finding.actual, &actual) && expected - (int64_t{1} << 32) == actual;
}

}  // namespace

Signature ComputeSignature(const Finding& finding, const Blame& blame,
                           const lang::Settings& settings) {
  Signature::JitCause cause = {.stage = GetStageName(blame)};
  if (const auto& step = blame.step) {
    cause.needs_collections = settings.gc_every != 0;
    cause.transformation = step->rule;
    // For an unsigned value only the instruction that misreads it matters, not its producer.
    if (step->pass != "uint32") {
      cause.instruction = GetFamilyName(step->instruction);
    } else if (!step->rule.contains("phi") && IsSignErrorInFrame(finding)) {
      cause.transformation = "into-FrameState";
    }
  } else if (blame.stage == Stage::kDeoptimizer && finding.kind == FindingKind::kDeoptFrame) {
    cause.instruction = GetFamilyName(finding.operation);
  } else if (blame.stage == Stage::kRegalloc) {
    cause.instruction = finding.operation;
  }
  return {.kind = finding.kind,
          .rule = blame.step ? GetStableRule(finding) : finding.rule,
          .cause = cause};
}

}  // namespace crankcase::fuzz
