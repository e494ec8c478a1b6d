#include "fuzz/reduce/reduce.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "fuzz/oracle/checker.h"
#include "lang/compiler/compile.h"
#include "lang/settings.h"

namespace crankcase::fuzz {
namespace {

Interesting Holds(const std::vector<std::string>& parts) {
  return [parts](std::string_view source) {
    return std::ranges::all_of(parts, [&](const auto& part) { return source.contains(part); });
  };
}

std::string Reduced(std::string_view source, const Interesting& interesting) {
  return Reduce(source, "a.js", interesting).value();
}

constexpr std::string_view kProgram = R"(// crankcase: gc-every=7 deopt-every=3 disable=gvn,licm
var total = 0, unused = {p: [1, 2, 3], get q() { return 'text'; }};
function work(first, second) {
  'use strict';
  outer: for (var index = 0; index < 1000; index++) {
    try {
      switch (first) { case 1: continue outer; default: total += (first >>> second) * 7; }
    } catch (error) { print(error); } finally { total--; }
  }
}
%OptimizeFunctionOnNextCall(work);
(function() { if (total) work(12345, 'abc'); else new work(); })();
)";

TEST(Reduce, KeepsOnlyWhatMatters) {
  EXPECT_EQ(Reduced(kProgram, Holds({">>>"})), "0 >>> 0;\n");
  EXPECT_EQ(Reduced(kProgram, Holds({"gc-every", "licm"})),
            "// crankcase: gc-every=1 disable=licm\n");
}

TEST(Reduce, KeepsTheDeclarationOfANameInUse) {
  EXPECT_EQ(Reduced("var a = 5; a++;", Holds({"a++"})), "var a;\na++;\n");
  EXPECT_EQ(Reduced("print(1); a++;", Holds({"a++"})), "a++;\n");
}

TEST(Reduce, PropagatesAndInlines) {
  const auto flows = [](std::string_view first, std::string_view second) {
    return [=](std::string_view source) {
      return source.contains("print(7 >>> 9)") ||
             Holds({std::string(first), std::string(second)})(source);
    };
  };
  EXPECT_EQ(Reduced("var x = 7; print(x >>> 9);", flows("var x = 7;", "print(x >>> 9)")),
            "print(7 >>> 9);\n");
  EXPECT_EQ(Reduced("function s(x, y) { return x >>> y; } print(s(7, 9));",
                    flows("function s(x, y) {\n  return x >>> y;", "print(s(7, 9))")),
            "print(7 >>> 9);\n");
}

TEST(Reduce, TakesAnElementOutOfItsLiteral) {
  const auto passes_x = [](std::string_view source) {
    return source.contains("f(x)") || source.contains("f([0, x][1])");
  };
  EXPECT_EQ(Reduced("f([0, x][1]);", passes_x), "f(x);\n");
}

TEST(Reduce, FindsAnOperationInsideEveryConstruct) {
  for (const std::string_view source : {
           "class A extends B { static #p = 1; get [a]() { return `${super.x >>> A.#p}`; } }",
           "for ([a = b >>> c] in d);",
           "class A { static { const [a = b >>> 1n] = c; } }",
           "(class { p = async ({q: [r] = s >>> t}) => await r; });",
           "async function* f(...a) { for await (const {b} of a) with (b) yield* c?.[/x/ >>> 2]; }",
           "try { import(a, {...b, m() { t`${f(...[1, c >>> d])}`; }}); } catch { e ?\?= 1; }",
       }) {
    EXPECT_EQ(Reduced(source, Holds({">>>"})), "0 >>> 0;\n") << source;
  }
}

// Accepts only the two given programs.
Interesting IsEither(std::string_view before, std::string_view after) {
  return [=](std::string_view source) { return source == before || source == after; };
}

TEST(Reduce, ReplacesLaterSyntaxThatTheFindingDoesNotNeed) {
  for (const auto& [before, after] : std::vector<std::pair<std::string_view, std::string_view>>{
           {"const a = b;\n", "var a = b;\n"},
           {"f((a) => a);\n", "f(function (a) {\n  return a;\n});\n"},
           {"var [, a] = b;\n", "var a = b[1];\n"},
           {"({p: a} = b);\n", "a = b.p;\n"},
           {"f(...[a, b]);\n", "f(a, b);\n"},
           {"a?.b;\n", "a.b;\n"},
           {"f`a`(`b`);\n", "f`a`(\"b\");\n"},
           {"async function* f() {}\n", "function f() {}\n"},
           {"class A {\n  constructor(a) {}\n}\n", "function A(a) {}\n"},
           {"class A {\n  #p = a.#p;\n}\n", "class A {\n  p = a.p;\n}\n"},
           {"for (let a of b) f(a);\n", "{\n  let a = b[0];\n  f(a);\n}\n"},
       }) {
    EXPECT_EQ(Reduced(before, IsEither(before, after)), after);
  }
}

// Whatever is accepted, no edit may leave a node in a slot that cannot hold it.
TEST(Reduce, KeepsTheTreeWellFormedUnderAnyVerdicts) {
  constexpr std::string_view kSource =
      "class A { m(a) { return t`x${a}`; } static n(...b) { for ([c] in b) ({...b, o(d) {}}); } }"
      "var {e, ...g} = h?.(...[i]);";
  for (int seed = 0; seed < 300; ++seed) {
    std::mt19937 random(seed);
    const std::string result =
        Reduced(kSource, [&](std::string_view) { return random() % 30 == 0; });
    EXPECT_TRUE(lang::Compile(result, "a.js").ok()) << result;
  }
}

TEST(Reduce, SubstitutesAndRenamesByScope) {
  constexpr std::string_view kShadowing = "let a = 7;\nf(a, (a) => a);\n";
  EXPECT_EQ(Reduced(kShadowing, IsEither(kShadowing, ";\nf(7, (a) => a);\n")),
            ";\nf(7, (a) => a);\n");
  constexpr std::string_view kShorthand = "let {name} = a;\n";
  EXPECT_EQ(Reduced(kShorthand, IsEither(kShorthand, "let {name: b} = a;\n")),
            "let {name: b} = a;\n");
  EXPECT_THAT(Reduced("{ let a = 1; a++; }", Holds({"a++"})), ::testing::HasSubstr(" a;"));
}

TEST(Reduce, ShortensLoopsAndRenames) {
  const auto loops_often = [](std::string_view source) {
    const size_t bound = source.find("< ");
    return Holds({"for (var ", "++)"})(source) && bound != std::string_view::npos &&
           std::strtol(source.substr(bound + 2).data(), nullptr, 10) >= 10;
  };
  EXPECT_THAT(Reduced(kProgram, loops_often), ::testing::StartsWith("for (var a"));
  EXPECT_THAT(Reduced(kProgram, loops_often), ::testing::HasSubstr("< 10;"));
}

TEST(Reduce, TriesOnlyValidProgramsOnceEach) {
  std::set<std::string> seen;
  const std::string result = Reduced(kProgram, [&](std::string_view source) {
    EXPECT_TRUE(lang::Compile(source, "a.js").ok()) << source;
    EXPECT_TRUE(seen.emplace(source).second) << source;
    return Holds({"finally", "continue", "get q"})(source);
  });
  EXPECT_EQ(Reduced(result, Holds({"finally", "continue", "get q"})), result);
}

TEST(Reduce, KeepsItsBestWhenStopped) {
  std::vector<std::string> progress;
  const auto result = Reduce(kProgram, "a.js", Holds({">>>"}),
                             {.on_progress = [&](std::string_view s) { progress.emplace_back(s); },
                              .should_stop = [&] { return progress.size() == 3; }});
  ASSERT_EQ(progress.size(), 3);
  EXPECT_EQ(*result, progress.back());
}

TEST(Reduce, LeavesAloneWhatOnlyItsOwnTextShows) {
  EXPECT_EQ(Reduced("a /* this */", Holds({"/* this */"})), "a /* this */");
}

TEST(Reduce, RefusesMalformedInput) {
  EXPECT_THAT(Reduce("var", "a.js", Holds({})).status().message(),
              ::testing::StartsWith("a.js:1:4"));
}

// Finds one bug in `>>>` and another in `<<`.
class TwoBugs : public Checker {
 public:
  absl::StatusOr<CheckResult> Check(std::string_view source, std::string_view) override {
    least_fuel = std::min(least_fuel, lang::ParseSettings(source, "")->fuel - 1);
    for (const char* op : {">>>", "<<"}) {
      if (source.contains(op)) {
        return CheckResult{.verdict = Verdict::kFinding, .finding = Finding{.rule = op}};
      }
    }
    return CheckResult{};
  }

  uint32_t least_fuel = UINT32_MAX;
};

TEST(ReduceFinding, KeepsTheSameFindingOnLittleFuel) {
  TwoBugs checker;
  EXPECT_EQ(ReduceFinding("a << b; c >>> d;", "a.js", checker).value(), "0 >>> 0;\n");
  EXPECT_LT(checker.least_fuel, 1000);
  EXPECT_TRUE(absl::IsFailedPrecondition(ReduceFinding("a;", "a.js", checker).status()));
}

// While the program holds `heavy`, the finding takes far more fuel than the ticks suggest.
class BugAfterLibraryWork : public Checker {
 public:
  absl::StatusOr<CheckResult> Check(std::string_view source, std::string_view) override {
    const uint32_t fuel = lang::ParseSettings(source, "")->fuel;
    const bool is_heavy = source.contains("heavy");
    (is_heavy ? last_heavy_fuel : last_light_fuel) = fuel;
    if (is_heavy && fuel != 0 && fuel < 20'000) return CheckResult{.inconclusive_reason = "fuel"};
    if (!source.contains(">>>")) return CheckResult{};
    return CheckResult{.verdict = Verdict::kFinding, .finding = Finding{}};
  }

  uint32_t last_heavy_fuel = 0;
  uint32_t last_light_fuel = 0;
};

TEST(ReduceFinding, GivesTheFuelThatTheBestProgramNeeds) {
  BugAfterLibraryWork checker;
  EXPECT_EQ(ReduceFinding("heavy(); c >>> d;", "a.js", checker).value(), "0 >>> 0;\n");
  EXPECT_THAT(checker.last_heavy_fuel,
              ::testing::AllOf(::testing::Ge(20'000), ::testing::Le(160'000)));
  EXPECT_THAT(checker.last_light_fuel, ::testing::AllOf(::testing::Gt(0), ::testing::Lt(1000)));
}

// The finding needs a loop, which ends only if it keeps its `break`.
class BugInLoop : public Checker {
 public:
  absl::StatusOr<CheckResult> Check(std::string_view source, std::string_view) override {
    if (!source.contains("while")) return CheckResult{};
    return CheckResult{.verdict = Verdict::kFinding,
                       .finding = Finding{},
                       .inconclusive_reason = source.contains("break") ? "" : "out of fuel"};
  }
};

TEST(ReduceFinding, KeepsAProgramThatEnds) {
  BugInLoop checker;
  EXPECT_EQ(ReduceFinding("while (a) { b; break; }", "a.js", checker).value(),
            "while (0) break;\n");
}

}  // namespace
}  // namespace crankcase::fuzz
