// When code is compiled, entered and given up, as the engine's log shows it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <variant>

#include "absl/strings/str_cat.h"
#include "jit/runtime/engine.h"
#include "lang/compiler/compile.h"

namespace crankcase::jit {
namespace {

using testing::HasSubstr;

RunResult RunProgram(const std::string& source, RunOptions options = {}) {
  static const std::unique_ptr<Engine> engine = Engine::Create(ExecutorKind::kUnicorn).value();
  options.settings = lang::ParseSettings(source, "test.js").value();
  RunResult result = engine->Run(*lang::Compile(source, "test.js").value(), options);
  EXPECT_FALSE(result.failure) << result.failure->rule();
  return result;
}

// One word for each compilation, OSR entry and deopt.
std::string History(const std::string& source) {
  std::string history;
  for (const lang::Event& event : RunProgram(source).events.events) {
    if (std::holds_alternative<lang::CompileEvent>(event.detail)) history += " compile";
    if (std::holds_alternative<lang::OsrEvent>(event.detail)) history += " osr";
    if (const auto* deopt = std::get_if<lang::DeoptEvent>(&event.detail))
      absl::StrAppend(&history, " ", NameOf(deopt->kind));
  }
  return history.empty() ? history : history.substr(1);
}

// The loop is in a function that is never optimized, so it inlines nothing.
std::string Calls(int count, const std::string& call) {
  return absl::StrCat("function drive() { for (var i = 0; i < ", count, "; i++) ", call,
                      "; } %NeverOptimizeFunction(drive); drive();");
}

constexpr const char* kAdd = "function f(x) { return x + 1; }";
constexpr const char* kOptimize = "f(1); f(2); %OptimizeFunctionOnNextCall(f);";

TEST(Tiering, OptimizesOnlyAHotFunction) {
  EXPECT_EQ(History(kAdd + Calls(20, "f(i)")), "");
  EXPECT_EQ(History(kAdd + Calls(500, "f(i)")), "compile");
  EXPECT_EQ(History(absl::StrCat("// crankcase: tier=baseline\n", kAdd, Calls(500, "f(i)"))), "");
  EXPECT_EQ(History(absl::StrCat(kAdd, "%NeverOptimizeFunction(f);", Calls(500, "f(i)"))), "");
}

TEST(Tiering, OptimizesAgainAfterADeopt) {
  EXPECT_EQ(History(absl::StrCat(kAdd, kOptimize, Calls(500, "f(0.5)"))), "compile eager compile");
}

TEST(Tiering, TheOptimizedTierCompilesAtOnceAndAgainWithFeedback) {
  const std::string tier = absl::StrCat("// crankcase: tier=optimized\n", kAdd);
  EXPECT_EQ(History(tier + Calls(1, "f(i)")), "compile compile");  // The script is the first.
  EXPECT_EQ(History(tier + Calls(9, "f(i)")), "compile compile compile");
}

TEST(Tiering, EntersARunningLoop) {
  const std::string spin = "function f(n) { while (n > 0) n--; return n; } f(1000);";
  EXPECT_EQ(History(spin), "compile osr");
  EXPECT_EQ(History("// crankcase: disable=osr\n" + spin), "");
  EXPECT_EQ(History("function f(n) { while (n-- > 0) %OptimizeOsr(); } f(3);"), "compile osr");
}

TEST(Tiering, InvalidatedCodeIsLeftWhenItsCallReturns) {
  EXPECT_EQ(History(absl::StrCat("function f() { %DeoptimizeNow(); }", kOptimize, "f(); f();")),
            "compile lazy");
}

TEST(Tiering, ForcesADeoptAtTheChosenPoints) {
  const std::string program = absl::StrCat(kAdd, kOptimize, Calls(6, "f(i)"));
  EXPECT_EQ(History("// crankcase: deopt-every=3\n" + program), "compile forced forced");
  EXPECT_EQ(History("// crankcase: deopt-at=2\n" + program), "compile forced");
  EXPECT_EQ(RunProgram("// crankcase: deopt-at=99\n" + program).deopt_points, 6);
}

TEST(Tiering, RepeatedExceptionsDeoptimizeOnce) {
  const std::string program =
      absl::StrCat("function g(x) { if (x > 2) throw x; } %NeverOptimizeFunction(g);",
                   "function f(x) { try { g(x); } catch (e) { return e; } }", kOptimize);
  EXPECT_EQ(History(program + Calls(1000, "f(3)")), "compile soft compile");
}

TEST(Tiering, SaysWhyAFunctionStaysInTheBaselineTier) {
  std::ostringstream trace;
  RunProgram(
      "function f() {} for (var i = 0; i < 70; i++) { %OptimizeFunctionOnNextCall(f); f(); "
      "%DeoptimizeFunction(f); }",
      {.diagnostics = {.traces = Bit(Trace::kOpt), .stream = &trace}});
  EXPECT_THAT(trace.str(), HasSubstr("stays in the baseline tier"));
}

TEST(Listings, ShowSourceLinesAndTheGeneralFormOnRequest) {
  const std::string program =
      absl::StrCat("function f(x) {\n  return x % 8;\n}\n", kOptimize, "f(9);");
  const auto listing = [](const std::string& source, Listing wanted) {
    return RunProgram(source, {.diagnostics = {.recorded = Bit(wanted)}}).artifacts.back().text;
  };
  EXPECT_THAT(listing(program, Listing::kAsm), HasSubstr("; 2: return x % 8;"));
  EXPECT_THAT(listing(program, Listing::kAsm), HasSubstr(", 0x07"));
  EXPECT_THAT(listing(program, Listing::kLir), HasSubstr("ModPowerOfTwo"));
  EXPECT_THAT(listing("// crankcase: disable=lowering\n" + program, Listing::kLir),
              HasSubstr("ModInt32"));
}

}  // namespace
}  // namespace crankcase::jit
