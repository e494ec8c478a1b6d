#include "lang/syntax/parser.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lang/base/diagnostic.h"
#include "lang/base/limits.h"
#include "lang/syntax/ast.h"
#include "lang/syntax/printer.h"

namespace crankcase::lang {
namespace {

using ::testing::HasSubstr;
using Cases = std::vector<std::pair<std::string_view, std::string_view>>;

// The printed program, or the error.
std::string Reprint(std::string_view source) {
  Ast ast;
  const auto program = Parse(source, "a.js", ast);
  return program.ok() ? Print(*program) : std::string(program.status().message());
}

TEST(Parser, ReadsAndPrints) {
  for (const auto& [source, printed] : Cases{
           {"a+b*c-(d-e)", "a + b * c - (d - e);\n"},
           {"a=b?c:d=e,f", "a = b ? c : d = e, f;\n"},
           {"a||b&&c|d^e&f==g<h<<i", "a || b && c | d ^ e & f == g < h << i;\n"},
           {"- -a,+ +a,- --a,a- -b", "-(-a), +(+a), -(--a), a - -b;\n"},
           {"new a.b,new(a()),new new a()(),(new a).b",
            "new a.b(), new (a())(), new new a()(), new a().b;\n"},
           {"1..a,0x1F,017,09.5,.5e1,1e400", "(1).a, 31, 15, 9.5, 5, 1e999;\n"},
           {"a?.5:1", "a ? 0.5 : 1;\n"},
           {R"('\x41\u0042\103\0\'\q')", "\"ABC\\u0000'q\";\n"},
           {"'a\\\nb\U0001F600'", "\"ab\\ud83d\\ude00\";\n"},
           {"[,],[a,,],[a,]", "[,], [a, ,], [a];\n"},
           {"({if:1,'a b':2,3:4,get:5,get a(){},set a(v){},})",
            "({if: 1, \"a b\": 2, 3: 4, get: 5, get a() {}, set a(v) {}});\n"},
           {"var \\u0061, é, \U00010400; a.\\u0069f", "var a, é, \U00010400;\na.if;\n"},
           {"a\n++\nb", "a;\n++b;\n"},
           {"do a\nwhile(b) c", "do a; while (b);\nc;\n"},
           {"function f(){return\na}", "function f() {\n  return;\n  a;\n}\n"},
           {"a/*\n*/b<!--c\n-->d", "a;\nb;\n"},
           {"for(var a=(b in c);;);", "for (var a = (b in c);;) ;\n"},
           {"for(var a=1 in b);", "for (var a = 1 in b) ;\n"},
           {"a:b:for(;;)continue a", "a: b: for (;;) continue a;\n"},
           {"if(a)function f(){}", "if (a) {\n  function f() {}\n}\n"},
           {"a:b:function f(){}", "function f() {}\n"},
           {"if(a)if(b)c;else;else d", "if (a) {\n  if (b) c;\n} else d;\n"},
           {"'use strict';('use strict')", "\"use strict\";\n(\"use strict\");\n"},
           {"'use\\x20strict';010", "(\"use strict\");\n8;\n"},
           {"var let,yield,async;let=async", "var let, yield, async;\n(let = async);\n"},
           {"(f)=function(){}", "(f) = function () {};\n"},
           {"%ClearFunctionTypeFeedback(f)", "%ClearFunctionTypeFeedback(f);\n"},
           {"function eval(){}eval()", "function eval() {}\neval();\n"},
           {"\xEF\xBB\xBF"
            "a\r\n\tb\rc",
            "a;\nb;\nc;\n"},
           {"", ""},
       }) {
    EXPECT_EQ(Reprint(source), printed) << source;
  }
}

// Each of these is printed exactly as it is written.
TEST(Parser, KeepsLaterSyntax) {
  for (const std::string source : {
           "let a, [b, , c = 1, ...d] = e, {f, g: [h], [i]: j = 2, k = 3, ...l} = m;",
           "[a.b, (c) = function () {}, {d}, ...e[0]] = f;",
           "({a, b = 1, __proto__: c, __proto__: d} = e);",
           "(a, {b}, [c] = [], ...d) => ({}), async (a) => await a, () => (a, b), (() => {})();",
           "async(a, ...b), async.c, new async();",
           "({a, [b]: c, 1n: d, e() {}, async *f() {}, get [g]() {}, ...h});",
           "({__proto__, __proto__: i});",
           "class A extends (a, b) {\n  static #a = 1;\n  get;\n  static {}\n}",
           "class A {\n  static async *[a]() {}\n}",
           "class A extends a {\n  constructor() {\n    super(...a), super.b, super[1];\n  }\n}",
           "class A {\n  #a;\n  b() {\n    new.target, #a in this?.#a;\n  }\n}",
           "(class {}.a);",
           "`a${b}\\n${`c${{}}`}$`, a`\\u${b}\\01`, new a`b`();",
           "a?.b.c?.[d]?.(e), (a?.b).c, (a?.b)(), new (a?.b)(), (a?.b)`c`, delete a?.b;",
           "a ** b ** c, (a ** b) ** c, (-a) ** -b;",
           "a ?? b ?? c, (a || b) ?? (c && d), (a ?? b) || c;",
           "a **= b &&= c ||= d ?\?= e;",
           "0x1Fn, 0b1n, 0n, a / /[/]\\//gi / b, /=/, /(?<a>.)|(?<a>b)\\k<a>/v;",
           "function* f() {\n  yield, yield /a/, yield* yield, (yield a) + 1;\n}",
           "async function f() {\n  for await (const a of (b, c)) (await a) ** await b;\n}",
           "for ((async) of a) for ((let.b) of c) for ([d] in e) for (let f = () => (g in h);;) ;",
           "with (a) import(b, c), new (import(d))();",
           "try {} catch {} finally {}",
           "try {} catch ({a}) {}",
           "%AnyName(a, ...b);",
       }) {
    EXPECT_EQ(Reprint(source), source + "\n");
  }
}

TEST(Parser, NormalizesNotation) {
  for (const auto& [source, printed] : Cases{
           {"#!/bin/sh\n1_0.0_1e0_1,0b1_1,0O17,1_0n,'\\u{1F600}'",
            "100.1, 3, 15, 10n, \"\\ud83d\\ude00\";\n"},
           {"a=>b,async c=>d,(e,)=>f(g,)", "(a) => b, async (c) => d, (e) => f(g);\n"},
           {"for(async of=>1;;);", "for (async (of) => 1;;) ;\n"},
           {"class A{a\nb(){};static\nc\nasync\nd}",
            "class A {\n  a;\n  b() {}\n  static c;\n  async;\n  d;\n}\n"},
           {"if(a)let\nb", "if (a) (let);\nb;\n"},
           {"async\nfunction f(){}", "async;\nfunction f() {}\n"},
           {"let a;try{}catch(b){var b}{function a(){}}",
            "let a;\ntry {} catch (b) {\n  var b;\n}\n{\n  function a() {}\n}\n"},
       }) {
    EXPECT_EQ(Reprint(source), printed) << source;
  }
}

TEST(Parser, GivesEarlyErrorsOfLaterSyntax) {
  for (const auto& [source, message] : Cases{
           {"let a; { var a }", "already declared"},
           {"{ { var a } let a }", "already declared"},
           {"let e; try {} catch (e) { var e }", "already declared"},
           {"try {} catch ([e]) { var e }", "already declared"},
           {"function f(a) { class a {} }", "already declared"},
           {"for (const a of b) { var a }", "already declared"},
           {"{ function* f() {} function f() {} }", "already declared"},
           {"let let", "lexical variable"},
           {"const a", "needs an initializer"},
           {"for (let a = 1 of b);", "cannot have an initializer"},
           {"for (async of a);", "'async'"},
           {"if (a) class A {}", "without braces"},
           {"[{a = 1}.b] = c", "only in a pattern"},
           {"[...a,] = b", "must be last"},
           {"({...{a}} = b)", "cannot be destructured"},
           {"([a]) = b", "cannot be assigned"},
           {"a?.b = c", "cannot be assigned"},
           {"f() &&= a", "cannot be assigned"},
           {"([a.b] = c) => 1", "cannot be a parameter"},
           {"((a)) => 1", "cannot be a parameter"},
           {"(a, a) => 1", "repeat the parameter"},
           {"a + (b) => 1", "must follow the parameters"},
           {"a\n=> 1", "cannot start a line"},
           {"(a,)", "expected '=>'"},
           {"function f([a]) { 'use strict' }", "non-simple parameters"},
           {"function* f() { (a = yield) => 1 }", "cannot contain 'yield'"},
           {"async (await) => 1", "cannot contain 'yield' or 'await'"},
           {"function* f() { var yield }", "reserved word in a generator"},
           {"class A { static { await } }", "reserved word"},
           {"class A { a = () => arguments }", "cannot use 'arguments'"},
           {"class A { constructor() { super() } }", "derived class"},
           {"class A { constructor() {} 'constructor'() {} }", "only one constructor"},
           {"class A { get constructor() {} }", "plain method"},
           {"class A { static prototype }", "'prototype'"},
           {"class A { get #a() {} static set #a(b) {} }", "already declared in this class"},
           {"class A extends a.#a { #a }", "no enclosing class declares '#a'"},
           {"class A { #a = delete this?.#a }", "cannot be deleted"},
           {"function f() { super.a }", "outside a method"},
           {"() => new.target", "outside a function"},
           {"-a ** b", "needs parentheses"},
           {"a ?? b || c", "cannot be mixed"},
           {"a?.b`c`", "optional chain"},
           {"`\\01`", "tagged template"},
           {"1__0", "malformed number"},
           {"01n", "malformed number"},
           {"import a from 'b'", "modules"},
           {"/a/gg", "repeated flag"},
           {"/(?<a>.)(?<a>.)/", "duplicate group name"},
           {"/[b-a]/", "invalid range"},
           {"/a**/", "nothing to repeat"},
           {"/(a/", "unterminated group"},
           {"/\\2(a)/u", "missing group"},
           {"/\\q/u", "invalid escape"},
       }) {
    EXPECT_THAT(Reprint(source), HasSubstr(message)) << source;
  }
}

TEST(Parser, TellsALimitFromASyntaxError) {
  Ast ast;
  EXPECT_EQ(GetSourceErrorKind(Parse("a b", "a.js", ast).status()), SourceErrorKind::kSyntax);
  for (const std::string_view opener :
       {"(", "[", "a=>", "`${", "a**", "class extends ", "async(", "[...", "{a:", "a?.["}) {
    std::string source = "a = ";
    for (int i = 0; i < 2 * kMaxNesting; ++i) source += opener;
    EXPECT_EQ(GetSourceErrorKind(Parse(source, "a.js", ast).status()), SourceErrorKind::kLimit)
        << opener;
  }
}

TEST(Parser, RecordsTheSourceRangesThatToStringGives) {
  constexpr std::string_view kSource =
      "a = async b => b /**/; class C { static async *m() {} /**/ }";
  Ast ast;
  std::vector<std::string_view> texts;
  Walk(*Parse(kSource, "a.js", ast), [&](const Node* node) {
    if (node->source_end > 0)
      texts.push_back(kSource.substr(node->source_begin, node->source_end - node->source_begin));
    return true;
  });
  EXPECT_THAT(texts, ::testing::ElementsAre("async b => b", "class C { static async *m() {} /**/ }",
                                            "async *m() {}"));
}

TEST(Parser, GivesEarlyErrors) {
  for (const auto& [source, message] : Cases{
           {"break", "outside a loop or switch"},
           {"switch (a) { default: continue }", "outside a loop"},
           {"a: { continue a }", "not on a loop"},
           {"a: for (;;) (function() { break a })", "no enclosing statement"},
           {"a: a: ;", "already in use"},
           {"return", "outside a function"},
           {"throw\na", "same line"},
           {"1 = a", "cannot be assigned"},
           {"a++ ++", "expected ';'"},
           {"for (a + b in c);", "cannot be assigned"},
           {"for (var a, b in c);", "only one declarator"},
           {"try {}", "'catch' or 'finally'"},
           {"switch (a) { default: default: }", "only one 'default'"},
           {"({__proto__: 1, '__proto__': 2})", "only once"},
           {"({get a(b) {}})", "no parameters"},
           {"({set a() {}})", "one parameter"},
           {"while (a) function f() {}", "without braces"},
           {"if (a) b: function f() {}", "without braces"},
           {"{ function f() {} { var f } }", "already declared"},
           {"try {} catch (e) { function e() {} }", "already declared"},
           {"var \\u0069f", "expected a name"},
           {"a\\u0020", "not allowed in a name"},
           {"3in a", "malformed number"},
           {"0x", "malformed number"},
           {"'\\x1'", "hexadecimal digit"},
           {"/* a", "unterminated comment"},
           {"'\\01'; 'use strict'", "octal escapes"},
           {"function eval() { 'use strict' }", "cannot declare or assign 'eval'"},
           {"function f(a, a) { 'use strict' }", "repeat the parameter"},
           {"function f(static) { 'use strict' }", "reserved word"},
       }) {
    EXPECT_THAT(Reprint(source), HasSubstr(message)) << source;
  }
}

TEST(Parser, RefusesInStrictCodeOnly) {
  for (const std::string source :
       {"010", "08", "'\\8'", "delete a", "arguments++", "eval = 1", "var yield", "public",
        "try {} catch (eval) {}", "f() = 1", "for (var a = 1 in b);", "if (a) function f() {}",
        "a: function f() {}", "with (a);", "({eval} = a)", "(arguments) => 1", "var {yield} = a",
        "{ function f() {} function f() {} }"}) {
    EXPECT_THAT(Reprint(source), Not(HasSubstr("error"))) << source;
    EXPECT_THAT(Reprint("'use strict';" + source), HasSubstr("error")) << source;
  }
}

TEST(Parser, CountsLinesAndCodePoints) {
  for (const auto& [source, error] : Cases{
           {"a\r\n'é' b", "a.js:2:5: error: expected ';' but found 'b'"},
           {"\xEF\xBB\xBF@", "a.js:1:1: error: unexpected character '@'"},
           {"a\u2028 \u00a7", "a.js:2:2: error: unexpected character U+00A7"},
           {"/*\n*/ 'a\n'", "a.js:2:4: error: unterminated string"},
           {"f(", "a.js:1:3: error: expected an expression but found the end of the file"},
           {"a\né\xFF", "a.js:2:2: error: the file is not valid UTF-8"},
           {std::string_view("a\0", 2), "a.js:1:2: error: unexpected character U+0000"},
       }) {
    EXPECT_EQ(Reprint(source), error);
  }
}

TEST(Printer, KeepsTheMeaningOfBuiltTrees) {
  Ast ast;
  EXPECT_EQ(Print(ast.Named(NodeKind::kMember, "a", {ast.Number(-0.0)})), "(-0).a");
  EXPECT_EQ(Print(ast.Make(NodeKind::kUnary, Operator::kNegate, {ast.Number(-1)})), "-(-1)");
  Node* property = ast.Make(NodeKind::kProperty, {ast.Number(-1), ast.String("</")});
  EXPECT_EQ(Print(ast.Make(NodeKind::kObject, {property})), "{\"-1\": \"</\"}");
}

TEST(Ast, ACloneOutlivesItsOriginal) {
  Ast kept;
  const Node* clone = nullptr;
  {
    Ast original;
    const Node* program = *Parse("var name = 'text' + 1;", "a.js", original);
    clone = kept.Clone(program);
    EXPECT_TRUE(SameTree(clone, program));
  }
  EXPECT_EQ(Print(clone), "var name = \"text\" + 1;\n");
  EXPECT_EQ(CountNodes(clone), 7);
  EXPECT_EQ(Height(clone), 5);
}

}  // namespace
}  // namespace crankcase::lang
