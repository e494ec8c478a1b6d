#include "lang/compiler/compile.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "lang/base/diagnostic.h"
#include "lang/base/limits.h"
#include "lang/bytecode/bytecode.h"
#include "lang/bytecode/listing.h"
#include "tests/parser_fuzzer/properties.h"

namespace crankcase::lang {
namespace {

using ::testing::AnyOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::unique_ptr<Program> MustCompile(std::string_view source) {
  return Compile(source, "a.js").value();
}

std::vector<std::string> Code(std::string_view source, int id = 1) {
  const auto program = MustCompile(source);
  const Function& function = program->functions[id];
  std::vector<std::string> lines;
  for (int32_t i = 0; i < std::ssize(function.code); ++i) {
    lines.push_back(ListInstruction(function, i));
  }
  return lines;
}

std::string Names(const Function& function, RegisterSet set) {
  std::string names;
  set.ForEach([&](int32_t index) { names += function.RegisterName(index) + " "; });
  return names;
}

std::string Repeat(std::string_view text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}

std::string Error(const std::string& source) {
  return std::string(Compile(source, "a.js").status().message());
}

TEST(Compile, UsesVariablesInPlace) {
  EXPECT_THAT(Code("function f(a, b) { var c = a * -2 + b; return c; }"),
              ElementsAre("Enter", "r4 = Mul a, -2", "c = Add r4, b", "Return c"));
}

TEST(Compile, CopiesAVariableThatALaterOperandAssigns) {
  EXPECT_THAT(Code("function f(a) { return a + (a = 1); }"),
              ElementsAre("Enter", "r2 = Move a", "a = Move 1", "r2 = Add r2, 1", "Return r2"));
}

TEST(Compile, PutsOnlyCapturedVariablesInAContext) {
  const std::string_view source = "function f(a, b) { return function() { return a; }; }";
  EXPECT_THAT(Code(source),
              ElementsAre("r3 = CreateContext undefined, 1, 0", "StoreContext r3, a, 0", "Enter",
                          "r4 = CreateClosure r3, <anonymous>#2", "Return r4"));
  EXPECT_THAT(Code(source, 2), ElementsAre("r1 = GetOuterContext", "Enter",
                                           "r2 = LoadContext r1, 0, 0", "Return r2"));
}

TEST(Compile, MapsArgumentsToTheLastParameterOfAName) {
  const auto program =
      MustCompile("function f(a, b, a) { arguments; } function g(a) { 'use strict'; arguments; }");
  EXPECT_THAT(program->functions[1].mapped_slots, ElementsAre(-1, 1, 0));
  EXPECT_TRUE(program->functions[2].uses_arguments);
  EXPECT_TRUE(program->functions[2].mapped_slots.empty());
}

TEST(Compile, InfersNamesAndKeepsSource) {
  const auto program = MustCompile(
      "var a = function() {}; (b) = function() {}; c.d = function() {};\r\n"
      "e = {1: function() {}, get g()\r\n{}, h: function own() {}};");
  std::vector<std::string> names;
  for (const Function& function : program->functions) names.push_back(function.DebugName());
  EXPECT_THAT(names,
              ElementsAre("<script>", "a", "<anonymous>", "<anonymous>", "1", "get g", "own"));
  EXPECT_EQ(program->functions[5].source, "get g()\n{}");
  EXPECT_EQ(program->functions[5].kind, FunctionKind::kMethod);
}

TEST(Compile, DeclaresEachGlobalOnce) {
  const auto program = MustCompile("var a, f; function f() {} function f() {} { function g() {} }");
  std::vector<std::pair<std::u16string, int32_t>> globals;
  for (const auto& global : program->globals) {
    globals.emplace_back(program->name(global.name), global.function);
  }
  EXPECT_EQ(globals, (decltype(globals){{u"f", 2}, {u"a", -1}, {u"g", -1}}));
}

TEST(Compile, GivesNestedLoopsTheirOwnHeaders) {
  const auto program = MustCompile("do { do {} while (a); } while (b);");
  const std::vector<Loop>& loops = program->script().loops;
  ASSERT_EQ(loops.size(), 2);
  EXPECT_LT(loops[0].header, loops[1].header);
  EXPECT_EQ(loops[1].parent, 0);
  EXPECT_EQ(loops[1].depth, 2);
}

TEST(Compile, ChecksOnlyReferencesThatCanBeInADeadZone) {
  EXPECT_THAT(Code("function f(a) { const b = -a; { let c = b; ++c; } return b; }"),
              ElementsAre("Enter", "b = Negate a", "c = Move b", "c = Increment c", "Return b"));
  const std::string_view source =
      "function f() { const early = () => a, a = 1, late = () => a; let b; b = () => b; }";
  EXPECT_THAT(Code(source, 2),
              ElementsAre("r1 = GetOuterContext", "Enter", "r2 = LoadImmutable r1, 0, 0",
                          "CheckInitialized r2, \"a\"", "Return r2"));
  EXPECT_THAT(Code(source, 3), ElementsAre("r1 = GetOuterContext", "Enter",
                                           "r2 = LoadImmutable r1, 0, 0", "Return r2"));
  EXPECT_THAT(Code(source, 4), Contains("r2 = LoadContext r1, 0, 1"));
}

TEST(Compile, KeepsTopLevelLexicalsInTheScriptContext) {
  EXPECT_THAT(Code("let a; const b = 1; function f() { return b; }"),
              ElementsAre("Enter", "r1 = LoadImmutable <script context>, 0, 1",
                          "CheckInitialized r1, \"b\"", "Return r1"));
}

TEST(Compile, CreatesNoContextOrHandlerWithoutNeed) {
  const auto program = MustCompile(
      "function f(list) { for (let i = 0; i < 2; i++) { const [a, , ...b] = list, {c} = a; } }");
  EXPECT_TRUE(program->contexts.empty());
  EXPECT_TRUE(program->functions[1].handlers.empty());
}

TEST(Compile, SavesOnlyLiveRegistersAtAYield) {
  const auto program =
      MustCompile("function* g() { let dead = 1, a = 2, b = 3; yield dead; yield a; return b; }");
  EXPECT_THAT(program->contexts, ElementsAre(ElementsAre(".resume", ".saved1", ".saved2")));
}

TEST(Compile, RecordsTheTextOfShortCallees) {
  const auto program = MustCompile("a.b[0](); new c[d](); e()?.f(); (g + 1)(); [] = h;");
  std::vector<std::string> texts;
  for (const auto& [offset, text] : program->script().callee_texts) {
    EXPECT_THAT(program->script().code[offset].op, AnyOf(Opcode::kCall, Opcode::kConstruct));
    texts.push_back(text);
  }
  EXPECT_THAT(texts, ElementsAre("a.b[0]", "c[d]", "e", "e(...)?.f", "h[Symbol.iterator]"));
}

TEST(Compile, RefusesWhatIsNotExecutedAsUnsupported) {
  for (const auto& [source, message] : std::vector<std::pair<std::string, std::string>>{
           {"a = /b/;", "a.js:1:5: error: regular expressions are not supported"},
           {"with (a);", "a.js:1:1: error: `with` is not supported"},
           {"\neval('1'); /b/;", "a.js:2:1: error: eval is not supported"},
           {"async function f() {}", "a.js:1:1: error: async functions are not supported"},
           {"import('a');", "a.js:1:1: error: import() is not supported"}}) {
    const absl::Status status = Compile(source, "a.js").status();
    EXPECT_EQ(status.message(), message);
    EXPECT_EQ(GetSourceErrorKind(status), SourceErrorKind::kUnsupported) << source;
  }
  EXPECT_EQ(Error("function f(eval) { eval(1); }"), "");
}

TEST(Liveness, ReachesAroundNestedLoops) {
  const auto program = MustCompile("function f(a, b, c) { while (a) { while (b) {} } }");
  const Function& function = program->functions[1];
  EXPECT_EQ(Names(function, function.liveness().LiveIn(function.loops[1].end)), "a b ");
  EXPECT_EQ(Names(function, function.liveness().LiveIn(function.loops[0].end + 1)), "");
}

TEST(Liveness, KeepsWhatAHandlerReads) {
  const auto program = MustCompile("function f(a, b) { try { a = b.p; } catch (e) { return a; } }");
  const Function& function = program->functions[1];
  ASSERT_EQ(ListInstruction(function, 1), "a = LoadNamed b, \"p\"");
  EXPECT_EQ(Names(function, function.liveness().LiveIn(1)), "a b ");
  EXPECT_EQ(Names(function, function.liveness().LiveDuring(1)), "a ");
}

TEST(Listing, ShowsSourceLines) {
  EXPECT_EQ(ListProgram(*MustCompile("\n  f(1);")),
            "function <script>#0, parameters 0, registers 4\n"
            "  ; 1: \n"
            "     0  Enter\n"
            "  ; 2: f(1);\n"
            "     1  r1 = LoadGlobal \"f\", 0\n"
            "     2  r3 = Move 1\n"
            "     3  r2 = Move undefined\n"
            "     4  r1 = Call r1, (r2..r3)\n"
            "     5  Return undefined\n");
}

TEST(Limits, LongChainsAreNotNesting) {
  constexpr int kLinks = 50'000;
  for (const std::string& source :
       {"a" + Repeat(" + a", kLinks), "if (a" + Repeat(" && a", kLinks) + ");",
        "x = a" + Repeat(" || a", kLinks), "x = a" + Repeat(" ?? a", kLinks),
        "`" + Repeat("${a}", kLinks) + "`", "function* g() {" + Repeat("yield;", kLinks) + "}",
        "a" + Repeat(", a", kLinks), Repeat("if (a) b; else ", kLinks) + "c;",
        "[" + Repeat("a,", kLinks) + "]"}) {
    EXPECT_EQ(Error(source), "") << source.substr(0, 20);
    EXPECT_EQ(fuzz::FrontEndViolation(source), "") << source.substr(0, 20);
  }
}

TEST(Limits, NestingWorksBelowTheLimitAndIsRefusedPastIt) {
  struct Form {
    std::string_view open, middle, close;
    int levels;
  };
  for (const Form& form : std::vector<Form>{{"(", "a", ")", 1},
                                            {"[", "", "]", 1},
                                            {"{", "", "}", 1},
                                            {"!", "a", "", 1},
                                            {"", "a", ".b", 1},
                                            {"", "a", "()", 1},
                                            {"new ", "a", "", 1},
                                            {"a = ", "a", "", 1},
                                            {"a ? a : ", "a", "", 1},
                                            {"a + (", "a", ")", 2},
                                            {"while (a) ", ";", "", 1},
                                            {"function f() {", "", "}", 2},
                                            {"x = {a: ", "1", "}", 3}}) {
    const auto nest = [&](int count) {
      return Repeat(form.open, count) + std::string(form.middle) + Repeat(form.close, count);
    };
    EXPECT_EQ(Error(nest((kMaxNesting / form.levels) - 5)), "") << form.open << form.close;
    EXPECT_THAT(Error(nest(100'000)), HasSubstr("nesting is deeper than the limit of 2000"));
  }
}

TEST(Limits, ManyVariablesKeepTheFrameSmall) {
  std::string source = "function f() {";
  for (int i = 0; i < 20'000; ++i) source += "var v" + std::to_string(i) + " = 1;";
  EXPECT_LT(MustCompile(source + "}")->functions[1].register_count, 300);
}

TEST(Limits, RegistersLiveAcrossManyYieldsTakeFewInstructions) {
  constexpr int kYieldCount = 1000;
  const auto program = MustCompile("function* g() { f(" + Repeat("yield,", kYieldCount) + "); }");
  EXPECT_LT(program->functions[2].code.size(), 40 * kYieldCount);
}

TEST(Limits, RefusesTooManyArgumentsAndBytes) {
  EXPECT_EQ(Error("f(" + Repeat("1,", kMaxRegisters - 10) + "1)"), "");
  EXPECT_THAT(Error("f(" + Repeat("1,", kMaxRegisters) + "1)"), HasSubstr("8192 registers"));
  EXPECT_THAT(Error(std::string(kMaxSourceBytes + 1, ' ')), HasSubstr("limit of 32 MiB"));
}

}  // namespace
}  // namespace crankcase::lang
