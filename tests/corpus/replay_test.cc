// Each file of corpus/ is a case. Each planted fault has a regression of its name: its witness.
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/strip.h"
#include "fuzz/targets/isolated_checker.h"
#include "fuzz/targets/jit/jit_target.h"
#include "jit/faults/faults.h"
#include "support/files.h"

namespace crankcase::fuzz {
namespace {

std::vector<std::string> FilesIn(const std::string& directory) {
  std::vector<std::string> files;
  for (const std::string& name : ListDirectory(directory)) files.push_back(directory + "/" + name);
  return files;
}

std::string StemOf(std::string_view path) {
  return std::string(absl::StripSuffix(path.substr(path.rfind('/') + 1), ".js"));
}

std::vector<std::string> Witnesses() {
  std::vector<std::string> files;
  for (const jit::FaultInfo& fault : jit::AllFaults()) {
    files.push_back("corpus/regressions/" + std::string(fault.name) + ".js");
  }
  return files;
}

std::string CaseName(const testing::TestParamInfo<std::string>& info) {
  std::string name = StemOf(info.param);
  std::ranges::replace_if(name, [](char c) { return !absl::ascii_isalnum(c); }, '_');
  return name;
}

// "agreed", "inconclusive: ...", "finding: ..." or an error.
std::string Outcome(Checker& checker, const std::string& file) {
  const absl::StatusOr<CheckResult> result = checker.Check(ReadFile(file).value(), file);
  if (!result.ok()) return result.status().ToString();
  if (result->finding) return "finding: " + Summarize(*result->finding);
  return result->verdict == Verdict::kAgreed ? "agreed"
                                             : "inconclusive: " + result->inconclusive_reason;
}

using Program = testing::TestWithParam<std::string>;

TEST_P(Program, AgreesWithTheReference) {
  static const JitTarget target({});
  static IsolatedChecker checker(target, Target::Purpose::kSearch);
  EXPECT_EQ(Outcome(checker, GetParam()), "agreed");
}

INSTANTIATE_TEST_SUITE_P(Seeds, Program, testing::ValuesIn(FilesIn("corpus/seeds")), CaseName);
INSTANTIATE_TEST_SUITE_P(Regressions, Program, testing::ValuesIn(FilesIn("corpus/regressions")),
                         CaseName);

using Witness = testing::TestWithParam<std::string>;

TEST_P(Witness, IsCaughtWithItsFaultOn) {
  const JitTarget target({.fault = StemOf(GetParam())});
  IsolatedChecker checker(target, Target::Purpose::kSearch);
  const std::string outcome = Outcome(checker, GetParam());
  EXPECT_TRUE(outcome.starts_with("finding: ")) << outcome;
}

INSTANTIATE_TEST_SUITE_P(Faults, Witness, testing::ValuesIn(Witnesses()), CaseName);

}  // namespace
}  // namespace crankcase::fuzz
