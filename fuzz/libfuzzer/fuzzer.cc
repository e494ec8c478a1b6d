// The libFuzzer target. An input is a JavaScript program, and a finding aborts. CRANKCASE_FAULT
// switches a planted fault on.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/libfuzzer/hooks.h"
#include "fuzz/oracle/checker.h"

namespace fuzz = crankcase::fuzz;

// ClusterFuzz merges reports whose top frames are alike, so each kind aborts in a function with a
// short name of its own.
[[gnu::noinline]] static void WrongResult() { std::abort(); }
[[gnu::noinline]] static void InlineCacheState() { std::abort(); }
[[gnu::noinline]] static void DeoptFrameSlot() { std::abort(); }
[[gnu::noinline]] static void EndlessRecompiling() { std::abort(); }
[[gnu::noinline]] static void VerifierComplaint() { std::abort(); }
[[gnu::noinline]] static void GuestHang() { std::abort(); }
[[gnu::noinline]] static void EngineCrash() { std::abort(); }

static void Fail(const fuzz::Finding& finding) {
  std::fprintf(stderr, "DEDUP_TOKEN: %s\nASSERTION FAILED: %s\n%s: %s\n",
               FormatSymptom(finding.kind, GetStableRule(finding)).c_str(),
               FormatSymptom(finding.kind, finding.rule).c_str(),
               std::string(GetKindName(finding.kind)).c_str(), Summarize(finding).c_str());
  switch (finding.kind) {
    case fuzz::FindingKind::kResult:
      return WrongResult();
    case fuzz::FindingKind::kIc:
      return InlineCacheState();
    case fuzz::FindingKind::kDeoptFrame:
      return DeoptFrameSlot();
    case fuzz::FindingKind::kDeoptLoop:
      return EndlessRecompiling();
    case fuzz::FindingKind::kVerifier:
      return VerifierComplaint();
    case fuzz::FindingKind::kHang:
      return GuestHang();
    default:
      return EngineCrash();
  }
}

static fuzz::Checker* MakeCheckerOrExit() {
  const char* fault = std::getenv("CRANKCASE_FAULT");
  auto checker =
      fuzz::MakeChecker({.fault = fault != nullptr ? fault : "", .fuel = fuzz::kFuzzingFuel});
  if (!checker.ok()) {
    std::fprintf(stderr, "crankcase: error: %s\n", checker.status().ToString().c_str());
    std::_Exit(2);
  }
  return checker->release();
}

static fuzz::Scheduler& GetScheduler() {
  static std::vector<fuzz::Yield> yields(fuzz::GetContributorCount());
  static fuzz::Scheduler scheduler(yields, /*is_guided=*/true);
  return scheduler;
}

// Puts our defaults first, so that the user's flags override them.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  static std::vector<std::string> defaults = InstallScheduler(GetScheduler());
  static std::vector<char*> arguments(*argv, *argv + *argc + 1);
  // The minimizer sets the length itself, and aborts if one is given.
  if (std::any_of(*argv, *argv + *argc,
                  [](std::string_view flag) { return flag.starts_with("-minimize_crash"); })) {
    defaults.emplace_back("-max_len=0");
  }
  for (std::string& flag : defaults) arguments.insert(arguments.end() - *argc, flag.data());
  *argc = static_cast<int>(arguments.size()) - 1;
  *argv = arguments.data();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  // Made after libFuzzer has set its signal handlers, which the executor then chains to.
  static fuzz::Checker* const checker = MakeCheckerOrExit();
  const std::string_view source = fuzz::ViewAsText(data, size);
  const auto result = checker->Check(source, "input.js");
  if (result.ok() && result->finding) Fail(*result->finding);
  return GetScheduler().Evaluate(source, result).is_accepted ? 0 : -1;
}
