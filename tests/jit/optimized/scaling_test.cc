// The work of the optimizer, as hir::WorkBudget counts it, is linear in the size of a function.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "jit/runtime/engine.h"
#include "lang/compiler/compile.h"

namespace crankcase::jit {
namespace {

// A function's body is `size` copies of `prefix`, then `middle`, then `size` copies of `suffix`. In
// each copy, # is its index.
struct Shape {
  std::string_view name;
  std::string_view prefix;
  std::string_view middle;
  std::string_view suffix;
  int size;
  bool is_linear;  // Whether ten times `size` must still be optimized.
};

constexpr Shape kShapes[] = {
    {"nested_loops", "for (var i# = 0; i# < 1; i#++)", "s += a;", "", 50, false},
    {"nested_loops_with_osr", "for (var i# = 0; i# < 1; i#++)",
     "for (var j = 0; j < 3; j++) %OptimizeOsr();", "", 50, false},
    {"nested_branches", "if (a > -#) {", "s += a;", "s++; }", 50, true},
    {"nested_handlers", "try { g(a);", "s += a;", "} finally { s++; }", 50, false},
    {"variables", "var v# = a + #;", "", "s += v#;", 24, true},
    {"variables_in_a_context", "var v# = a + #;", "", "s += v#;", 300, false},
    {"variables_across_calls", "var v# = g(a + #);", "", "s += v#;", 300, false},
    {"variables_across_branches", "var v# = a + #; if (a & 1) s++;", "", "s += v#;", 300, false},
    {"objects_across_branches", "var v# = {x: a}; if (a & 1) v#.x++;", "", "s += v#.x;", 200,
     false},
    {"sequential_loops", "for (var i = 0; i < 2; i++) s = (s + #) | 0;", "", "", 200, true},
    {"sequential_calls", "s = g(s + #) & 255;", "", "", 300, true},
    {"sequential_handlers", "try { s = g(s + #) & 255; } catch (e) { s = 0; }", "", "", 200, true},
};

std::string RepeatWithIndex(std::string_view text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += absl::StrReplaceAll(text, {{"#", absl::StrCat(i)}});
  return result;
}

RunResult RunShape(const Shape& shape, int size) {
  static const std::unique_ptr<Engine> engine = Engine::Create(ExecutorKind::kUnicorn).value();
  const std::string source = absl::StrCat(
      shape.name.ends_with("osr") ? "" : "// crankcase: disable=osr\n",
      "function g(x) { return x; } %NeverOptimizeFunction(g); function f(a) { var s = 0;",
      RepeatWithIndex(shape.prefix, size), shape.middle, RepeatWithIndex(shape.suffix, size),
      "return s; } f(1); f(2); %OptimizeFunctionOnNextCall(f); f(3);");
  RunResult result = engine->Run(*lang::Compile(source, "test.js").value(),
                                 {.settings = lang::ParseSettings(source, "test.js").value()});
  EXPECT_FALSE(result.failure) << result.failure->rule();
  EXPECT_EQ(result.observation.completion, lang::Completion::kNormal);
  return result;
}

using Scaling = testing::TestWithParam<Shape>;

TEST_P(Scaling, TenTimesTheSizeCostsAtMostFifteenTimesTheWork) {
  // Creating an engine costs about as much as this many units.
  constexpr uint64_t kStartupWork = 100'000;
  const Shape& shape = GetParam();
  const RunResult small = RunShape(shape, shape.size);
  const RunResult large = RunShape(shape, 10 * shape.size);
  EXPECT_GT(small.compile_work, 0);
  EXPECT_LE(large.compile_work, 15 * (small.compile_work + (shape.is_linear ? 0 : kStartupWork)));
  if (!shape.is_linear) return;
  EXPECT_TRUE(std::ranges::any_of(large.events.events, [](const lang::Event& event) {
    return std::holds_alternative<lang::CompileEvent>(event.detail);
  }));
}

INSTANTIATE_TEST_SUITE_P(, Scaling, testing::ValuesIn(kShapes),
                         [](const auto& info) { return std::string(info.param.name); });

}  // namespace
}  // namespace crankcase::jit
