// The logic of blame, against engines that are only a rule about settings.
#include "fuzz/targets/jit/blame.h"

#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "fuzz/oracle/checker.h"
#include "fuzz/oracle/judge.h"
#include "jit/hir/text.h"
#include "jit/hir/verifier.h"
#include "lang/compiler/compile.h"
#include "lang/settings.h"

namespace crankcase::fuzz {
namespace {

using lang::Settings;
using Fails = std::function<bool(const Settings&)>;

class RuleChecker : public Checker {
 public:
  RuleChecker(Finding finding, Fails fails)
      : finding_(std::move(finding)), fails_(std::move(fails)) {}

  absl::StatusOr<CheckResult> Check(std::string_view source, std::string_view file) override {
    const Settings settings = lang::ParseSettings(source, file).value();
    CheckResult result;
    if (fails_(settings)) result = {.verdict = Verdict::kFinding, .finding = finding_};
    if (!settings.skip.empty()) {
      result.skipped = {.instruction = "Op" + std::to_string(settings.skip.back().first),
                        .position = {.line = 5, .column = 1}};
    }
    return result;
  }

 private:
  Finding finding_;
  Fails fails_;
};

Diagnosis DiagnoseRule(const Fails& fails, std::string_view source = "a;",
                       const Finding& finding = {}) {
  RuleChecker checker(finding, fails);
  return DiagnoseByExperiment(source, checker.Check(source, "a.js").value(), checker).value();
}

bool Optimizes(const Settings& settings) { return settings.tier != lang::Tier::kBaseline; }
bool Makes(const Settings& settings, std::string_view pass, uint32_t step) {
  return Optimizes(settings) && !settings.Disables(pass) && !settings.Skips(pass, step);
}

TEST(Diagnose, FindsTheOneTransformation) {
  for (const uint32_t number : {0, 1, 2, 37, 1000}) {
    const Diagnosis diagnosis =
        DiagnoseRule([=](const Settings& s) { return Makes(s, "gvn", number); });
    EXPECT_EQ(GetStageName(diagnosis.blame), "gvn");
    EXPECT_EQ(FormatSignature(diagnosis.signature), "wrong-value.gvn.op" + std::to_string(number));
  }
}

TEST(Diagnose, ReportsLinesOfTheUsersFile) {
  const Fails fails = [](const Settings& s) { return Makes(s, "gvn", 0); };
  EXPECT_EQ(DiagnoseRule(fails, "a;").blame.step->position.line, 4);
  EXPECT_EQ(DiagnoseRule(fails, "// crankcase: assertions\na;").blame.step->position.line, 4);
}

TEST(Diagnose, FindsPassesThatEachMakeTheSameMistake) {
  const Diagnosis diagnosis =
      DiagnoseRule([](const Settings& s) { return Makes(s, "licm", 0) || Makes(s, "gvn", 0); });
  EXPECT_EQ(GetStageName(diagnosis.blame), "gvn");
  EXPECT_EQ(diagnosis.blame.reason, "only the absence of all of gvn, licm cures it");
}

TEST(Diagnose, SparesWhatOnlyEnablesTheBug) {
  const Fails fails = [](const Settings& s) {
    return Makes(s, "inlining", 0) && Makes(s, "types", 3) && Makes(s, "range", 1);
  };
  EXPECT_EQ(GetStageName(DiagnoseRule(fails).blame), "range");
}

TEST(Diagnose, SparesAPassThatOnlyCausesTheRevealingDeopt) {
  const Fails fails = [](const Settings& s) {
    return Makes(s, "types", 0) && (Makes(s, "licm", 0) || s.deopt_every == 2);
  };
  EXPECT_EQ(GetStageName(DiagnoseRule(fails, "a;", {.kind = FindingKind::kDeoptFrame}).blame),
            "types");
}

TEST(Diagnose, TellsTheStagesThatAlwaysRunApart) {
  const std::string_view stressed = "// crankcase: deopt-every=2\na;";
  EXPECT_EQ(GetStageName(DiagnoseRule([](const Settings&) { return true; }).blame), "baseline");
  EXPECT_EQ(GetStageName(DiagnoseRule([](const Settings& s) { return !s.Disables("ic"); }).blame),
            "ic");
  EXPECT_EQ(GetStageName(DiagnoseRule(Optimizes).blame), "lowering");
  EXPECT_EQ(GetStageName(
                DiagnoseRule([](const Settings& s) { return Makes(s, "speculation", 2); }).blame),
            "builder");
  EXPECT_EQ(
      GetStageName(DiagnoseRule([](const Settings& s) { return Optimizes(s) && s.deopt_every > 0; },
                                stressed)
                       .blame),
      "deoptimizer");
}

TEST(Diagnose, BlamesAVerifierFailureOnThePassThatHadJustRun) {
  // The verifier's own failure, on a graph with an empty block.
  jit::RunResult engine;
  try {
    std::string error;
    const auto graph = jit::hir::ParseGraph("b0:\n  Return undefined\n", error);
    ASSERT_NE(graph, nullptr) << error;
    graph->blocks().front()->last = nullptr;
    jit::hir::Verify(*graph, jit::hir::Stage::kBuilt, "gvn");
  } catch (const jit::EngineFailure& failure) {
    engine.failure = failure;
  }
  const Finding finding =
      Judge(*lang::Compile("", "a.js").value(), engine, {}, Oracles::kAll).finding.value();
  // Experiments alone would blame the later pass, whose absence cures it too.
  const Fails fails = [](const Settings& s) { return Makes(s, "gvn", 2) && Makes(s, "range", 0); };
  EXPECT_EQ(GetStageName(DiagnoseRule(fails).blame), "range");
  EXPECT_EQ(FormatSignature(DiagnoseRule(fails, "a;", finding).signature), "verifier.gvn.op2");
}

TEST(Diagnose, GivesSafeFileNames) {
  const Finding finding = {.kind = FindingKind::kIc, .rule = "a/b c"};
  EXPECT_EQ(
      FormatSignature(DiagnoseRule([](const Settings&) { return true; }, "a;", finding).signature),
      "ic.a-b-c.ic");
}

TEST(Diagnose, BlamesNothingWithoutAFinding) {
  const Diagnosis diagnosis = DiagnoseRule([](const Settings&) { return false; });
  EXPECT_EQ(GetStageName(diagnosis.blame), "unknown");
  EXPECT_TRUE(diagnosis.experiments.empty());
}

}  // namespace
}  // namespace crankcase::fuzz
