#include "fuzz/oracle/checker.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace crankcase::fuzz {
namespace {

using testing::HasSubstr;

// No check fails here, so only a forced deopt looks at the frame that holds `u`.
constexpr std::string_view kLiveUint32 = R"(
function f(x, o, p) { var u = x >>> 0; o.a = 1; p.a = 2; return u & 1; }
var o = {a: 0};
f(-1, o, o); f(-1, o, o); f(-1, o, o);
%OptimizeFunctionOnNextCall(f);
print(f(-1, o, o));
)";

CheckResult Check(std::string_view source, const CheckOptions& options = {}) {
  return *(*MakeChecker(options))->Check(source, "test.js");
}

TEST(Checker, CountsOptimizedCodeAndDeopts) {
  const RunStatistics steady = Check(kLiveUint32).statistics;
  EXPECT_TRUE(steady.optimized);
  EXPECT_FALSE(steady.deoptimized);
  EXPECT_EQ(steady.ticks, 5);
  EXPECT_EQ(steady.optimized_ticks, 1);
  EXPECT_TRUE(Check(std::string(kLiveUint32) + "f(-1, {b: 0}, o);").statistics.deoptimized);
  EXPECT_FALSE(Check("print(1);").statistics.optimized);
}

TEST(Checker, ASweepFindsWhatNoDeoptShowed) {
  EXPECT_EQ(Check(kLiveUint32, {.sweep = true}).verdict, Verdict::kAgreed);
  EXPECT_EQ(Check(kLiveUint32, {.fault = "uint32-deopt-as-int32"}).verdict, Verdict::kAgreed);
  const CheckResult swept = Check(kLiveUint32, {.fault = "uint32-deopt-as-int32", .sweep = true});
  ASSERT_TRUE(swept.finding);
  EXPECT_EQ(swept.finding->kind, FindingKind::kDeoptFrame);
  EXPECT_THAT(Summarize(*swept.finding), HasSubstr("expected 4294967295, got -1"));
  EXPECT_THAT(swept.finding->message, HasSubstr("deopt-at="));
}

TEST(Checker, FuelRunningOutOnBothSidesIsInconclusive) {
  EXPECT_EQ(Check("for (;;);", {.fuel = 1'000}).inconclusive_reason, "out of fuel");
  EXPECT_EQ(Check("// crankcase: fuel=50\nfor (;;);").statistics.ticks, 50);
}

TEST(Checker, AnOverlongLogIsInconclusive) {
  const CheckResult result = Check(R"(// crankcase: deopt-every=1 tier=optimized
      function f(list, x) { return list.length + x; }
      for (var list = []; list.length < 2000;) list.push(0);
      for (var i = 0; i < 20000; i++) f(list, i);)",
                                   {.fuel = 100'000});
  EXPECT_EQ(result.verdict, Verdict::kInconclusive);
  EXPECT_EQ(result.inconclusive_reason, "too many events to compare");
}

TEST(Checker, BothSidesOverflowTheStackAtOneDepth) {
  EXPECT_EQ(
      Check("var n = 0; function f() { n++; f(); } try { f(); } catch (e) { print(e); }").verdict,
      Verdict::kAgreed);
}

TEST(Checker, RefusesBadInputInOneLine) {
  EXPECT_THAT((*MakeChecker({}))->Check("// crankcase: disable=gvn,gnv", "a.js").status().message(),
              HasSubstr("no optional pass 'gnv'"));
  EXPECT_THAT(MakeChecker({.fault = "nothing"}).status().message(), HasSubstr("unknown fault"));
  EXPECT_THAT((*MakeChecker({}))->Check("var = 1;", "a.js").status().message(),
              HasSubstr("a.js:1:5: error"));
}

}  // namespace
}  // namespace crankcase::fuzz
