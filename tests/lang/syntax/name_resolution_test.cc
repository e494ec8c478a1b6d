#include "lang/syntax/name_resolution.h"

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "lang/syntax/ast.h"
#include "lang/syntax/parser.h"

namespace crankcase::lang {
namespace {

// For each node named `a` in source order: its variable's number in order of first appearance,
// or `?` if it is undeclared.
std::string NumberVariables(std::string_view source) {
  Ast ast;
  Node* program = *Parse(source, "a.js", ast);
  const NameResolution resolution(program);
  std::string indices;
  std::string numbers;
  Walk(program, [&](const Node* node) {
    const ResolvedVariable* variable = resolution.Find(node);
    if (variable == nullptr || variable->name != "a") return true;
    const auto index = static_cast<char>(variable->index);
    if (!indices.contains(index)) indices += index;
    numbers += variable->declaration == nullptr ? "?" : std::to_string(indices.find(index));
    return true;
  });
  return numbers;
}

TEST(NameResolution, FollowsScopes) {
  EXPECT_EQ(NumberVariables("a; { var a; }"), "00");
  EXPECT_EQ(NumberVariables("{ a; let a; } a;"), "00?");
  EXPECT_EQ(NumberVariables("let a; for (const a of []) a; a;"), "0110");
  EXPECT_EQ(NumberVariables("var a; ({b: [a]}, c = a) => { var a; };"), "0111");
  EXPECT_EQ(NumberVariables("try { a } catch ({a}) { a }"), "?11");
  EXPECT_EQ(NumberVariables("switch (a) { case a: let a; }"), "?11");
  EXPECT_EQ(NumberVariables("(class a { m() { a } }); (function a() { a }); a;"), "0011?");
  EXPECT_EQ(NumberVariables("(class { static { var a; } }); a;"), "0?");
}

TEST(NameResolution, HoistsABlockFunctionInSloppyCodeOnly) {
  EXPECT_EQ(NumberVariables("{ function a() {} } a;"), "00");
  EXPECT_EQ(NumberVariables("'use strict'; { function a() {} } a;"), "0?");
}

}  // namespace
}  // namespace crankcase::lang
