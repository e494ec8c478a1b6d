#include "interp/reference.h"

#include <gtest/gtest.h>

#include "lang/compiler/compile.h"

namespace crankcase::interp {
namespace {

using lang::Completion;
using lang::Observation;

class ReferenceTest : public testing::Test {
 protected:
  Observation RunText(std::string_view source, lang::RunLimits limits = {}) {
    const auto program = lang::Compile(source, "test.js");
    EXPECT_TRUE(program.ok()) << program.status();
    const lang::Program* const programs[] = {program->get()};
    return reference_.Run(programs, {.limits = limits, .with_state = true});
  }

  Reference reference_;
};

TEST_F(ReferenceTest, TicksAtEntriesAndBackwardJumpsOnly) {
  EXPECT_EQ(RunText("").clock, 1);
  EXPECT_EQ(RunText("function f() {} f(); [1, 2].forEach(f); Math.abs(1);").clock, 4);
  EXPECT_EQ(RunText("for (var i = 0; i < 5; i++);").clock, 6);
}

TEST_F(ReferenceTest, LimitsStopARunAndCannotBeCaught) {
  const Observation spun = RunText("try { for (;;); } finally { print(1); }", {.fuel = 100});
  EXPECT_EQ(spun.completion, Completion::kStopped);
  EXPECT_EQ(spun.clock, 100);
  EXPECT_TRUE(spun.printed.empty());
  EXPECT_EQ(RunText("new Array(1e6).join();", {.library_steps = 1'000}).stop_reason,
            lang::StopReason::kLibrarySteps);
}

TEST_F(ReferenceTest, PrintedLinesTellValuesApart) {
  const Observation run = RunText("print(-0, '0', [0]);");
  EXPECT_EQ(run.printed.at(0).text, u"0 0 0");
  EXPECT_EQ(run.printed.at(0).exact, "-0 \"0\" \"0\"");
}

TEST_F(ReferenceTest, NoRunDependsOnThoseBeforeIt) {
  const Observation first = RunText("print(Math.random(), typeof x, [].length, [][0]);");
  RunText(
      "var x = 1; Array.prototype.push(1); Object.freeze(Math); Error.__proto__ = null; delete "
      "isNaN;");
  EXPECT_TRUE(reference_.LibraryHasChanged());
  const Observation again = RunText("print(Math.random(), typeof x, [].length, [][0]);");
  EXPECT_FALSE(reference_.LibraryHasChanged());
  EXPECT_EQ(again.printed.at(0).text, first.printed.at(0).text);
  EXPECT_EQ(again.state, first.state);
}

// In all it allocates more than twice the heap's limit.
TEST_F(ReferenceTest, CollectsCyclesAndKeepsWhatOnlyTheLibraryHolds) {
  const Observation run = RunText(R"(
    function churn() {
      for (var i = 0; i < 750; i++) { var cycle = {bytes: new ArrayBuffer(1 << 20)}; cycle.self = cycle; }
    }
    var kept = {};
    kept["made" + 1] = "name";
    print(["a", "b"].map(function (text) { churn(); return {text: text + 1}; })[0].text);
    churn();
    print(Object.keys(kept), kept["made" + 1]);)");
  ASSERT_EQ(run.completion, Completion::kNormal);
  EXPECT_EQ(run.printed.at(0).text, u"a1");
  EXPECT_EQ(run.printed.at(1).text, u"made1 name");
}

TEST_F(ReferenceTest, BearsDeepListsAndRopes) {
  const Observation run = RunText(R"(
    var list = null, text = "";
    for (var i = 0; i < 200000; i++) { list = [list]; text = "ab" + text; }
    print(text.charAt(399999));)");
  EXPECT_EQ(run.printed.at(0).text, u"b");
}

TEST_F(ReferenceTest, SnapshotsNameTheFirstDifference) {
  struct Case {
    std::string_view expected;
    std::string_view actual;
    std::string_view difference;
  };
  const Case kCases[] = {
      {"a = NaN", "a = -(0 / 0)", ""},
      {"a = 'x' + 'y'", "a = 'xy'", ""},
      {"Math.x = 1; delete Math.x", "", ""},
      {"a = {b: [0]}", "a = {b: [-0]}", "globalThis.a.b[0]: 0, -0"},
      {"a = [undefined]", "a = [,]", "globalThis.a[0]: undefined, absent"},
      {"a = {x: 1, y: 1}", "a = {y: 1, x: 1}", "globalThis.a.x: next in order, after .y"},
      {"a = b = {}", "b = {}; a = {}", "globalThis.a: {} (object 1), {} (object 2)"},
      {"a = {}", "a = Object.create(null)", "globalThis.a.[[Prototype]]: Object.prototype, null"},
      {"a = {}", "a = Object.seal({})", "globalThis.a.[[NotExtensible]]: absent, true"},
      {"a = Object.seal({x: 1})", "a = Object.freeze({x: 1})",
       "globalThis.a.x: writable, enumerable, not configurable, read-only, enumerable, not "
       "configurable"},
      {"f = (function (x) { return function () { x; }; })(1)",
       "f = (function (x) { return function () { x; }; })(2)", "globalThis.f.[[Context]][0]: 1, 2"},
      {"a = new Uint8Array([1])", "a = new Uint8Array([2])",
       "globalThis.a.[[Internal]].[[Bytes]][0...]: 01, 02"},
      {"", "Array.prototype.push.x = 1", "Array.prototype.push.x: as at the start, changed"},
      {"throw {x: 1}", "throw {x: 2}", ".x: 1, 2"},
  };
  for (const Case& test : kCases) {
    const lang::Snapshot expected = RunText(test.expected).state;
    const auto found = lang::FirstDifference(expected, RunText(test.actual).state);
    EXPECT_EQ(found ? found->path + ": " + found->expected + ", " + found->actual : "",
              test.difference);
  }
}

TEST_F(ReferenceTest, SnapshotsSeeTheEndOfALongString) {
  const lang::Snapshot one = RunText("a = new Array(5000).join() + 'x'").state;
  EXPECT_NE(one, RunText("a = new Array(5000).join() + 'y'").state);
}

}  // namespace
}  // namespace crankcase::interp
