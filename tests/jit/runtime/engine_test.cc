#include <gmock/gmock.h>

#include <array>
#include <span>
#include <sstream>
#include <utility>
#include <vector>

#include "jit/ia32/internal_stubs.h"
#include "tests/jit/runtime/fixture.h"

namespace crankcase::jit {
namespace {

using testing::HasSubstr;

TEST_F(EngineTest, StopsAtExactlyItsFuel) {
  for (const uint64_t fuel : {0, 1, 2047, 2048, 5000}) {
    options.limits.fuel = fuel;
    Run("try { for (;;); } finally { print('never'); }");
    EXPECT_EQ(result.observation.completion, lang::Completion::kStopped);
    EXPECT_EQ(result.observation.stop_reason, lang::StopReason::kFuel);
    EXPECT_EQ(result.observation.clock, fuel);
  }
  options.limits.fuel = 4;
  EXPECT_EQ(Run("for (var i = 0; i < 3; i++); print(i);"), "3");
}

TEST_F(EngineTest, LogsEveryBaselineTick) {
  Run("for (var i = 0; i < 5000; i++);");
  ASSERT_EQ(result.observation.clock, 5001);
  for (uint64_t tick = 0; tick < 5010; ++tick) {
    ASSERT_EQ(result.events.IsBaselineTick(tick), tick >= 1 && tick <= 5001) << tick;
  }
}

TEST_F(EngineTest, LimitsDepthAlsoThroughTheHost) {
  EXPECT_EQ(Run("var n, o = {valueOf: function () { n++; return +o; }};"
                "function f() { n++; f(); }"
                "try { n = 1; f(); } catch (e) { print(n, e.name); }"
                "try { n = 1; +o; } catch (e) { print(n, e.name); }"),
            "12000 RangeError,12000 RangeError");
}

TEST_F(EngineTest, StartsEachRunFromTheSameMachineState) {
  GuestMemory& memory = engine().runtime().memory();
  const auto read_state = [&] {
    // The interrupt saves the XMM registers, which this program never writes.
    Run("for (var i = 0; i < 3000; i++);");
    const std::span<const uint8_t> stack = memory.Bytes(kStackEnd - 100'000, 100'000);
    return std::pair(memory.Load<GuestRegisters>(cells::kExitRegisters).xmm,
                     std::vector(stack.begin(), stack.end()));
  };
  const auto first = read_state();
  Run("function f(n) { return n && f(n - 1) + n / 7; } f(2000);");
  EXPECT_TRUE(read_state() == first);
}

TEST_F(EngineTest, RunsScriptsInOneScopeAndForgetsThem) {
  const auto first = lang::Compile("function f() { return later; }", "a.js").value();
  const auto second = lang::Compile("var later = 7; throw f();", "b.js").value();
  const std::array<const lang::Program*, 2> programs = {first.get(), second.get()};
  EXPECT_EQ(engine().Run(programs, options).observation.exception, "7");
  EXPECT_EQ(Run("print(typeof f, typeof later);"), "undefined undefined");
}

TEST_F(EngineTest, LeakedHoleIsAFailureThatTheEngineSurvives) {
  options.faults = Faults(Fault::kDontDeleteHintTrusted);
  program = lang::Compile("function f(d) { if (d) g = 1; return g; } f(1); delete g; print(f());",
                          "test.js")
                .value();
  EXPECT_TRUE(engine().Run(*program, options).failure);
  EXPECT_EQ(Run("print(1);"), "1");
}

TEST_F(EngineTest, CompilesAFunctionOnlyOnceItIsWarm) {
  options.settings.tier = lang::Tier::kTiered;
  const auto has_own_code = [&](const std::string& calls) {
    Run("function f(a) { return a + 1; } %NeverOptimizeFunction(f);"
        "for (var i = 0; i < " +
        calls + "; i++) f(i);");
    const Site site = SiteOf(lang::Opcode::kAdd);
    return heap().memory().Load(site.address() + SiteLayout::kEntry) !=
           engine().runtime().stubs().internal().RunnerFor(site.instruction());
  };
  EXPECT_FALSE(has_own_code("10"));
  EXPECT_TRUE(has_own_code("1000"));
}

TEST_F(EngineTest, TracesAndLists) {
  std::ostringstream text;
  options.diagnostics = {.traces = static_cast<uint8_t>(Bit(Trace::kIc) | Bit(Trace::kGc)),
                         .listings = Bit(Listing::kAsm),
                         .stream = &text,
                         .recorded = Bit(Listing::kBytecode)};
  Run("function f(o) { return o.x * 2; }\nf({x: 1}); gc();");
  EXPECT_THAT(text.str(), HasSubstr("[ic] f:1:"));
  EXPECT_THAT(text.str(), HasSubstr("[gc] major"));
  EXPECT_THAT(text.str(), HasSubstr("MulIC"));
  ASSERT_EQ(result.artifacts.size(), 2);
  EXPECT_THAT(result.artifacts[1].text, HasSubstr("LoadNamed"));
}

}  // namespace
}  // namespace crankcase::jit
