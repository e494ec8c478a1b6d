#include "fuzz/generate/generator.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "fuzz/generate/builder.h"
#include "fuzz/generate/functions.h"
#include "fuzz/generate/growth.h"
#include "fuzz/generate/instantiate.h"
#include "fuzz/generate/modernize.h"
#include "fuzz/generate/variables.h"
#include "lang/syntax/parser.h"
#include "lang/syntax/printer.h"
#include "tests/fuzz/generate/census.h"

namespace crankcase::fuzz {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;

double MeanStatements(Scale scale, int count) {
  double total = 0;
  for (int seed = 0; seed < count; ++seed) {
    total += CountStatements(GenerateProgram(seed, {.scale = scale}));
  }
  return total / count;
}

int CountContaining(const std::string& text, const GeneratorOptions& options) {
  int count = 0;
  for (int seed = 0; seed < 400; ++seed) {
    if (GenerateProgram(seed, options).contains(text)) ++count;
  }
  return count;
}

TEST(Generator, EachSeedGivesOneProgramOfItsOwn) {
  std::set<std::string> programs;
  for (int seed = 0; seed < 500; ++seed) {
    const std::string program = GenerateProgram(seed);
    EXPECT_EQ(program, GenerateProgram(seed));
    programs.insert(program);
  }
  EXPECT_EQ(programs.size(), 500);
}

TEST(Generator, ScalesSetTheSize) {
  const double usual = MeanStatements(Scale::kUsual, 1000);
  EXPECT_GE(usual, 40);
  EXPECT_LT(MeanStatements(Scale::kSmall, 200), usual * 0.6);
  EXPECT_NEAR(MeanStatements(Scale::kLarge, 100), usual * 10, usual * 2);
}

TEST(Generator, ProgramsReachTheOptimizerAndEnd) {
  Census census;
  for (int seed = 0; seed < 600; ++seed) census.Add(GenerateProgram(seed));
  EXPECT_THAT(census.problems, IsEmpty());
  EXPECT_GE(census.Share(census.completed), 0.98);
  EXPECT_GE(census.Share(census.optimized), 0.90);
  EXPECT_GE(census.Share(census.deoptimized), 0.40);
}

TEST(Generator, LargeProgramsEnd) {
  Census census;
  for (int seed = 0; seed < 30; ++seed) census.Add(GenerateProgram(seed, {.scale = Scale::kLarge}));
  EXPECT_THAT(census.problems, IsEmpty());
  EXPECT_GE(census.Share(census.completed), 0.9);
}

TEST(Generator, LeavesOutAvoidedFeatures) {
  const std::vector<std::pair<Feature, std::string>> signs = {
      {Feature::kTypedArrays, "32Array"},   {Feature::kGlobalObject, "globalThis"},
      {Feature::kOsr, "%OptimizeOsr"},      {Feature::kPow, "Math.pow"},
      {Feature::kCollections, "gc()"},      {Feature::kForcedDeopts, "%Deoptimize"},
      {Feature::kStrictMode, "use strict"}, {Feature::kStressSettings, "// crankcase"},
      {Feature::kClasses, "class "},        {Feature::kPrivateMembers, "#"},
      {Feature::kForOf, "0 of "},           {Feature::kGenerators, "yield"},
      {Feature::kProxies, "Proxy"},         {Feature::kBigints, "BigInt"},
      {Feature::kDataViews, "DataView"},    {Feature::kJson, "JSON"},
  };
  for (const auto& [feature, text] : signs) {
    EXPECT_GT(CountContaining(text, {}), 0) << text;
    EXPECT_EQ(CountContaining(text, {.avoid = {feature}}), 0) << text;
  }
}

bool IsEs5(const lang::Node* node) {
  using enum lang::NodeKind;
  static const std::set<lang::NodeKind> kLaterKinds = {
      kBigInt,  kNewTarget, kTemplate,         kArrow,       kClass,        kOptionalChain,
      kLet,     kConst,     kClassDeclaration, kForOf,       kArrayPattern, kObjectPattern,
      kDefault, kRest,      kMethod,           kComputedKey, kSpread};
  static const std::set<std::string_view> kLaterNames = {
      "Symbol", "BigInt", "Proxy", "Reflect", "Map", "Set", "DataView", "trunc", "includes"};
  return !kLaterKinds.contains(node->kind) && !kLaterNames.contains(node->name) &&
         !node->is_generator && node->op != lang::Operator::kExp &&
         node->op != lang::Operator::kCoalesce;
}

int CountEs5Programs(const GeneratorOptions& options) {
  int count = 0;
  for (int seed = 0; seed < 500; ++seed) {
    lang::Ast ast;
    bool is_es5 = true;
    lang::Walk(lang::Parse(GenerateProgram(seed, options), "a.js", ast).value(),
               [&](const lang::Node* node) { return is_es5 &= IsEs5(node); });
    count += is_es5 ? 1 : 0;
  }
  return count;
}

TEST(Generator, KeepsMostProgramsToEs5AndAllWhenAsked) {
  EXPECT_EQ(CountEs5Programs({.avoid = {Feature::kEs2015}}), 500);
  EXPECT_NEAR(CountEs5Programs({}), 315, 50);
}

TEST(Generator, EachLaterFeatureReachesTheOptimizerAndEnds) {
  for (auto i = static_cast<size_t>(Feature::kEs2015) + 1; i < kFeatureCount; ++i) {
    const auto feature = static_cast<Feature>(i);
    Census census;
    for (int seed = 0; seed < 20; ++seed)
      census.Add(GenerateProgram((i * 100) + seed, {.focus = feature}));
    EXPECT_THAT(census.problems, IsEmpty()) << NameOf(feature);
    EXPECT_GE(census.Share(census.completed), 0.9) << NameOf(feature);
    EXPECT_GE(census.Share(census.optimized), 0.7) << NameOf(feature);
  }
}

// The texts that `source` becomes over several seeds, with only `feature` in use.
std::set<std::string> CollectRewrites(std::string_view source, Feature feature) {
  std::set<std::string> texts;
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const GeneratorOptions options = {.focus = feature};
    Swarm swarm(random, options);
    swarm.Disable(GetLaterFeatures());
    swarm.Enable({feature});
    lang::Ast ast;
    lang::Node* program = lang::Parse(source, "a.js", ast).value();
    Modernize(ast, program, random, swarm, 100);
    texts.insert(lang::Print(program));
  }
  return texts;
}

TEST(Modernize, RewritesOnlyWhereTheMeaningStays) {
  using ::testing::ElementsAre;
  EXPECT_THAT(CollectRewrites("var a = 1; a;", Feature::kLexicalScopes),
              ElementsAre("const a = 1;\na;\n", "let a = 1;\na;\n"));
  EXPECT_THAT(CollectRewrites("var a = 1; [a] = b;", Feature::kLexicalScopes),
              ElementsAre("let a = 1;\n[a] = b;\n"));
  for (const char* source :
       {"a; var a;", "{ var a; } a;", "var a; var a;", "if (b) var a;", "for (var a in b); a;"}) {
    EXPECT_THAT(CollectRewrites(source, Feature::kLexicalScopes), ElementsAre(HasSubstr("var a")));
  }
  EXPECT_THAT(CollectRewrites("f(function (a) { return a; });", Feature::kArrows),
              ElementsAre("f((a) => a);\n"));
  for (const char* source :
       {"f(function () { () => this; });", "function f() {} new f();", "f(); function f() {}"}) {
    EXPECT_THAT(CollectRewrites(source, Feature::kArrows), ElementsAre(HasSubstr("function")));
  }
}

TEST(Generator, LeavesOutAvoidedOperations) {
  const GeneratorOptions options = {.avoid_operations = {">>>", "Math.round"}};
  for (const std::string text : {" >>> ", "Math.round"}) {
    EXPECT_GT(CountContaining(text, {}), 0) << text;
    EXPECT_EQ(CountContaining(text, options), 0) << text;
  }
}

TEST(Generator, FocusesOnOperatorTrialsWhenAsked) {
  const GeneratorOptions options = {.avoid = {Feature::kBaselineOnly},
                                    .focus = Feature::kOperatorTrials};
  EXPECT_EQ(CountContaining("function sweep", options), 0);
  Census census;
  for (int seed = 0; seed < 100; ++seed) census.Add(GenerateProgram(seed, options));
  EXPECT_THAT(census.problems, IsEmpty());
  EXPECT_GE(census.Share(census.completed), 0.95);
  EXPECT_GE(census.Share(census.optimized), 0.95);
}

TEST(Generator, WorksWithEverythingAvoided) {
  GeneratorOptions options = {.avoid_operations = {"+", "-", "<", "%", "push", "length"}};
  for (size_t i = 0; i < kFeatureCount; ++i) options.avoid.Add(static_cast<Feature>(i));
  Census census;
  for (int seed = 0; seed < 50; ++seed) {
    const std::string program = GenerateProgram(seed, options);
    EXPECT_THAT(program, HasSubstr("print("));
    census.Add(program);
  }
  EXPECT_THAT(census.problems, IsEmpty());
  EXPECT_EQ(census.completed, census.programs);
}

TEST(Features, AreFoundByName) {
  for (size_t i = 0; i < kFeatureCount; ++i) {
    EXPECT_EQ(FeatureNamed(NameOf(static_cast<Feature>(i))), static_cast<Feature>(i));
  }
  EXPECT_EQ(FeatureNamed("typed-arrays"), Feature::kTypedArrays);
  EXPECT_EQ(FeatureNamed("baseline-only"), Feature::kBaselineOnly);
  EXPECT_EQ(FeatureNamed("regular-expressions"), std::nullopt);
}

// A builder inside a loop of a function, with every feature and a variable of
// every type at hand.
class Workshop {
 public:
  explicit Workshop(uint64_t seed) : random_(seed) {
    for (size_t i = 0; i < kFeatureCount; ++i) swarm_.Enable({static_cast<Feature>(i)});
    scope_.properties = {"x", "y"};
    for (size_t i = 0; i < kTypes.size(); ++i) {
      scope_.globals.push_back(NewVariable(ast_.Identifier(kTypes[i].name), static_cast<Type>(i)));
    }
    Frame& frame = EnterFunction(builder_);
    frame.loops = {""};
    for (const char* symbol : {"value", "place", "condition"}) {
      frame.recent.push_back({symbol, ast_.Identifier("value")});
    }
  }

  bool CanFill(const Rule& rule) {
    lang::Node* it = ast_.Identifier("value");
    return Instantiate(builder_, rule.pattern, Nodes(4, it)) != nullptr;
  }

  // Expands `symbol` inside `depth` expansions of itself, each with a function body.
  bool CanExpandNested(std::string_view symbol, int depth) {
    for (int i = 0; i < depth; ++i) {
      scope_.frame().expanding.push_back(Grammar::Get().Find(symbol)->id);
      EnterFunction(builder_);
    }
    return builder_.Expand(symbol) != nullptr;
  }

  int Growth(const std::string& expression) {
    const auto program = lang::Parse(expression, "expression.js", ast_);
    return GrowthOf(program.value()->statements().front()->expression(), scope_);
  }

  // The globals that a new function calls, and that code may give any other function.
  std::vector<std::string> AssignableCallees() {
    const size_t first = scope_.globals.size();
    FreshGlobal(builder_, Type::kFunction);
    const std::string prelude =
        lang::Print(ast_.Make(lang::NodeKind::kProgram, builder_.prelude()));
    std::vector<std::string> names;
    for (const Variable& global : std::span(scope_.globals).subspan(first)) {
      const std::string name(global.path->name);
      if (!prelude.contains(name + ".apply(")) continue;
      ++callees_seen;
      if (global.assignable) names.push_back(name);
    }
    return names;
  }

  int callees_seen = 0;

 private:
  GeneratorOptions options_ = {.focus = Feature::kClasses};
  Random random_;
  Swarm swarm_{random_, options_};
  lang::Ast ast_;
  Scope scope_;
  Builder builder_{ast_, random_, swarm_, scope_};
};

// The rules of a hook can define further hooks, each in a function body of its own.
TEST(Grammar, BoundsRecursionAcrossFunctionBodies) {
  EXPECT_TRUE(Workshop(1).CanExpandNested("hook_effect", 7));
  EXPECT_FALSE(Workshop(1).CanExpandNested("hook_effect", 8));
  EXPECT_TRUE(Workshop(1).CanExpandNested("value", 8));
}

// A misspelled hole in a rare rule would otherwise wait for a long campaign.
TEST(Grammar, EveryRuleCanBeFilled) {
  for (const Symbol& symbol : Grammar::Get().symbols()) {
    for (const Rule& rule : symbol.rules) {
      bool filled = false;
      for (int seed = 0; seed < 10 && !filled; ++seed) filled = Workshop(seed).CanFill(rule);
      EXPECT_TRUE(filled) << symbol.name << ": " << lang::Print(rule.pattern);
      EXPECT_GT(rule.weight, 16) << symbol.name;
    }
  }
}

TEST(Grammar, NoAssignmentMakesAFunctionCallItself) {
  int callees = 0;
  for (int seed = 0; seed < 200; ++seed) {
    Workshop workshop(seed);
    EXPECT_THAT(workshop.AssignableCallees(), IsEmpty()) << seed;
    callees += workshop.callees_seen;
  }
  EXPECT_GT(callees, 10);
}

TEST(Growth, CountsTheStringsThatMayBeJoined) {
  const std::vector<std::pair<std::string, int>> cases = {
      {"value + 'a'", 1},         {"value + object.x", 2},     {"value + value * 2", 1},
      {"(value + value) | 0", 0}, {"index + array.length", 0}, {"value ? value + value : 1", 2},
      {"value += value", 2},      {"Math.abs(value)", 0},
  };
  for (const auto& [expression, growth] : cases) {
    EXPECT_EQ(Workshop(0).Growth(expression), growth) << expression;
  }
}

}  // namespace
}  // namespace crankcase::fuzz
