// A target that fails on marker words, for testing what surrounds the checker.
#pragma once

#include <csignal>
#include <cstdlib>
#include <memory>
#include <new>
#include <string>

#include "fuzz/targets/target.h"
#include "jit/probe/coverage.h"
#include "lang/compiler/compile.h"
#include "support/process/shared_memory.h"

namespace crankcase::fuzz {

// A marker has its effect only while it is among `bugs`.
//   WRONG, OTHER  give a finding.            CRASH    aborts the process.
//   SPIN          hangs it.                  ENDLESS  is inconclusive.
//   FLAKY         gives a finding, unless it is the process's first program.
//   KILLED        has the process killed, once.
//   HUGE          fails to allocate.
//   STALE         gives a finding if this or an earlier program of the process contains PRIME.
class ScriptedChecker : public Checker {
 public:
  ScriptedChecker(std::string bugs, bool& has_killed)
      : bugs_(std::move(bugs)), has_killed_(has_killed) {}

  absl::StatusOr<CheckResult> Check(std::string_view source, std::string_view file) override {
    if (const auto program = lang::Compile(source, file); !program.ok()) return program.status();
    const auto has = [&](std::string_view word) {
      return bugs_.contains(word) && source.contains(word);
    };
    jit::Cover(jit::Feature::kDataFlow, source.size() % 16);
    if (has("CRASH")) std::abort();
    if (has("HUGE")) throw std::bad_alloc();
    if (has("KILLED") && !std::exchange(has_killed_, true)) raise(SIGKILL);
    for (volatile bool is_spinning = has("SPIN"); is_spinning;) {
    }
    if (has("ENDLESS")) return CheckResult{Verdict::kInconclusive, {}, "out of fuel"};
    const bool is_first = check_count_++ == 0;
    is_primed_ |= source.contains("PRIME");
    if (has("WRONG") || has("OTHER") || (has("FLAKY") && !is_first) ||
        (has("STALE") && is_primed_)) {
      return CheckResult{Verdict::kFinding, Finding{.rule = "marker", .message = "<b>marked"}};
    }
    return CheckResult();
  }

 private:
  std::string bugs_;
  bool& has_killed_;
  int check_count_ = 0;
  bool is_primed_ = false;
};

class ScriptedTarget : public Target {
 public:
  static constexpr char kAllBugs[] = "WRONG OTHER CRASH SPIN ENDLESS FLAKY KILLED HUGE STALE";

  explicit ScriptedTarget(std::string bugs = kAllBugs) : bugs_(std::move(bugs)) {}

  absl::StatusOr<std::unique_ptr<Checker>> CreateChecker(Purpose) const override {
    return std::make_unique<ScriptedChecker>(bugs_, *has_killed_);
  }
  std::chrono::seconds GetCheckTimeout() const override { return std::chrono::seconds(1); }
  Invocation GetInvocation() const override { return {{"--marker=it's"}}; }
  absl::StatusOr<Diagnosis> Diagnose(std::string_view, const CheckResult& result,
                                     Checker&) const override {
    return Diagnosis{.result = result, .signature = {result.finding.value_or(Finding()).kind}};
  }
  absl::StatusOr<Attachments> CreateReport(const ReportRequest&) const override {
    return Attachments{{kTextReportFile, "as marked\n"}};
  }

 private:
  std::string bugs_;
  SharedMemory<bool> has_killed_;
};

}  // namespace crankcase::fuzz
