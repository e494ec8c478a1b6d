#include <gtest/gtest.h>

#include <array>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "interp/reference.h"
#include "lang/compiler/compile.h"

namespace crankcase::lang {
namespace {

constexpr const char* kFile = "tests/lang/compiler/semantics.js";

void ExpectNoThrow(const std::string& source) {
  const auto program = Compile(source, "a.js");
  ASSERT_TRUE(program.ok()) << program.status();
  const std::array<const Program*, 1> programs = {program->get()};
  const Observation observation = interp::Run(programs, {});
  EXPECT_EQ(observation.completion, Completion::kNormal) << observation.exception;
  EXPECT_GT(observation.clock, 1);
}

TEST(Semantics, HoldOnTheReference) {
  std::stringstream source;
  source << std::ifstream(kFile).rdbuf();
  ExpectNoThrow(source.str());
}

// On its standard input, node runs a script rather than a module.
TEST(Semantics, HoldOnNode) {
  const std::string command = std::string("node < ") + kFile;
  // NOLINTNEXTLINE(bugprone-command-processor): the command is a constant.
  EXPECT_EQ(std::system(command.c_str()), 0);
}

// V8 converts twice, against the standard.
TEST(Semantics, AnUpdateConvertsItsKeyOnce) {
  ExpectNoThrow(
      "var n = 0, k = {toString: function() { return ++n; }}, o = {};"
      "o[k] += 1; o[k]++; if (n !== 2) throw n;");
}

TEST(Semantics, ScriptsShareTheirTopLevelLexicals) {
  const std::array<ScriptSource, 2> sources = {{
      {"let a = 1; function read() { return typeof b; } print(read());", "a.js"},
      {"try { read(); } catch (e) { print(e.name); } const b = ++a; print(read(), delete a);",
       "b.js"},
  }};
  const auto scripts = CompileScripts(sources);
  ASSERT_TRUE(scripts.ok()) << scripts.status();
  std::vector<const Program*> programs = {(*scripts)[0].get(), (*scripts)[1].get()};
  const auto last = Compile("try { b = 0; } catch (e) { print(e.name, a, b); }", "c.js", programs);
  programs.push_back(last.value().get());
  std::ostringstream output;
  interp::Run(programs, {.output = &output});
  EXPECT_EQ(output.str(), "undefined\nReferenceError\nnumber false\nTypeError 2 2\n");
}

TEST(Semantics, UnknownNativesEvaluateTheirArguments) {
  ExpectNoThrow(
      "(() => { let n = 0; if (%Unknown(++n, ++n) !== undefined || n !== 2) throw n; })();");
}

TEST(Semantics, LexicalsPastTheRegistersSurviveAYield) {
  std::string source = "function* g() { let v0 = 0;";
  for (int i = 1; i <= 100; ++i) {
    source += "const v" + std::to_string(i) + " = v" + std::to_string(i - 1) + " + 1; yield;";
  }
  ExpectNoThrow(source + "yield v1 + v100; } if ([...g()].pop() !== 101) throw 0;");
}

TEST(Semantics, VariablesPastTheRegistersStillWork) {
  std::string source = "(function() { var v0 = 0;";
  for (int i = 1; i <= 400; ++i) {
    source += "var v" + std::to_string(i) + " = v" + std::to_string(i - 1) + " + 1;";
  }
  ExpectNoThrow(source + "try { throw v400; } catch (e) { if (e !== 400) throw e; } })();");
}

}  // namespace

}  // namespace crankcase::lang
