// Random sentences of the whole grammar, sensible or not, must print, parse
// back and compile to well-formed bytecode.
#include <gtest/gtest.h>

#include <cstddef>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "lang/compiler/compile.h"
#include "tests/parser_fuzzer/properties.h"

namespace crankcase::lang {
namespace {

// A capital E, S, T or O stands for an expression, statement, target or operator.
// The first two rules of each list end the recursion.
const std::vector<std::string_view>& Rules(char symbol) {
  static const std::vector<std::string_view> expressions = {
      "a",
      "1",
      "b",
      "'s'",
      "0.5",
      "this",
      "null",
      "arguments",
      "g",
      "(E)",
      "(E, E)",
      "E O E",
      "(E) O (E)",
      "(T = E)",
      "(T += E)",
      "(T++)",
      "(--T)",
      "- E",
      "!E",
      "typeof E",
      "void E",
      "delete E",
      "E ? E : E",
      "(E)(E, E)",
      "(E).p(E)",
      "new (E)(E)",
      "new T",
      "T",
      "[E, , E]",
      "({p: E, 1: E, get q() { S }})",
      "(function g(a, c) { S S })",
      "(%DeoptimizeFunction(E))",
      "1n",
      "(E) ** E",
      "((E) ?? (E))",
      "(T ||= E)",
      "(E)?.p[E]",
      "(E)?.(...E)",
      "`${E}t`",
      "(E)`t${E}`",
      "((a, [b] = E) => E)",
      "((...c) => { S })",
      "([T = E, ...T] = E)",
      "({p: T, a = E} = E)",
      "({a, [E]: E, ...E, m() { super.p = E; S }})",
      "(function*() { (yield E) O (yield* E); })",
      "(class extends (E) { #p = 1; static [E]() { #p in (E); } constructor() { S super(E); } })"};
  static const std::vector<std::string_view> statements = {
      "E;",
      ";",
      "var a = E, b;",
      "{ S S }",
      "if (E) S",
      "if (E) S else S",
      "while (E) S",
      "do S while (E);",
      "for (var c = (E); E; E) { S if (E) continue; S }",
      "for (T in E) S",
      "for (;;) { try { S if (E) break; continue; } finally { S } }",
      "throw E;",
      "try { S } catch (b) { S }",
      "switch (E) { case E: S default: S break; case E: }",
      "{ function h(b) { S return E; } S }",
      "(function() { try { return E; } finally { S } });",
      "{ S let d = E; const {e, ...i} = E; S }",
      "for (const j of E) S",
      "for (let k = 0; E; E) S",
      "try { S } catch { S }"};
  static const std::vector<std::string_view> targets = {"a", "b", "c", "(E).p", "(E)[E]"};
  static const std::vector<std::string_view> operators = {
      "+", "-", "*", "%", ">>>", "&", "|", "<", "===", "in", "instanceof", "&&", "||"};
  if (symbol == 'E') return expressions;
  if (symbol == 'S') return statements;
  return symbol == 'T' ? targets : operators;
}

std::string Expand(std::string_view form, int depth, std::mt19937& random) {
  std::string text;
  for (size_t i = 0; i < form.size(); ++i) {
    const char c = form[i];
    if (!std::string_view("ESTO").contains(c)) {
      text += c;
      continue;
    }
    const auto& rules = Rules(c);
    const size_t choices = depth > 0 || c == 'O' ? rules.size() : 2;
    text += Expand(rules[random() % choices], depth - 1, random);
  }
  return text;
}

TEST(RoundTrip, HoldsOnRandomPrograms) {
  constexpr int kPrograms = 2000;
  int compiled = 0;
  for (int seed = 0; seed < kPrograms; ++seed) {
    std::mt19937 random(seed);
    const std::string source = Expand("function f(a, b) { S S } S", 4, random);
    compiled += Compile(source, "a.js").ok() ? 1 : 0;
    ASSERT_EQ(fuzz::FrontEndViolation(source), "") << source;
  }
  EXPECT_GT(compiled, kPrograms * 9 / 10);
}

TEST(RoundTrip, DamagedProgramsAreRefusedClearly) {
  for (int seed = 0; seed < 2000; ++seed) {
    std::mt19937 random(seed);
    std::string source = Expand("S", 3, random);
    source[random() % source.size()] = static_cast<char>(random());
    ASSERT_EQ(fuzz::FrontEndViolation(source), "") << source;
  }
}

}  // namespace
}  // namespace crankcase::lang
