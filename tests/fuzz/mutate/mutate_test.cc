#include "fuzz/mutate/mutate.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <iterator>
#include <map>
#include <set>
#include <string>

#include "fuzz/mutate/apply.h"
#include "fuzz/mutate/inference.h"
#include "lang/syntax/parser.h"
#include "tests/fuzz/generate/census.h"

namespace crankcase::fuzz {
namespace {

using ::testing::IsEmpty;

constexpr size_t kRoomy = 1 << 16;

std::string ForeignSeed(const std::string& name = "foreign.js") {
  std::ifstream file("tests/fuzz/mutate/" + name);
  return {std::istreambuf_iterator<char>(file), {}};
}

TEST(Mutators, EachKeepsProgramsValid) {
  for (const Mutator& mutator : kMutators) {
    const MutationPlan plan = {.choose = [&]() -> const Mutator& { return mutator; },
                               .max_size = kRoomy};
    Census census;
    for (int seed = 0; seed < 1000 && census.programs < 25; ++seed) {
      Random random(seed);
      if (const auto mutant = ApplyMutations(GenerateProgram(seed), plan, random, {}))
        census.Add(*mutant);
    }
    EXPECT_EQ(census.programs, 25) << mutator.name;
    EXPECT_GE(census.Share(census.completed), 0.9) << mutator.name;
    EXPECT_THAT(census.problems, IsEmpty()) << mutator.name;
  }
}

TEST(Mutate, DescendantsStillEndAndReachTheOptimizer) {
  Census census;
  for (int seed = 0; seed < 300; ++seed) {
    std::string program = GenerateProgram(seed);
    for (int step = 0; step <= seed % 6; ++step)
      program = Mutate(program, seed * 8 + step, kRoomy).value();
    census.Add(program);
  }
  EXPECT_THAT(census.problems, IsEmpty());
  EXPECT_GE(census.Share(census.completed), 0.95);
  EXPECT_GE(census.Share(census.optimized), 0.85);
}

TEST(Mutate, WorksOnAHandWrittenSeed) {
  const std::string seed_program = ForeignSeed();
  Census census;
  std::set<std::string> mutants;
  for (int seed = 0; seed < 200; ++seed) {
    const std::string mutant = Mutate(seed_program, seed, kRoomy).value();
    EXPECT_EQ(mutant, Mutate(seed_program, seed, kRoomy));
    mutants.insert(mutant);
    census.Add(mutant);
  }
  EXPECT_GE(mutants.size(), 170);
  EXPECT_THAT(census.problems, IsEmpty());
  EXPECT_GE(census.Share(census.completed), 0.95);
  EXPECT_GE(census.Share(census.optimized), 0.85);
}

TEST(Mutate, RespectsLexicalScopesAndConstants) {
  const std::string seed_program = ForeignSeed("foreign_es2023.js");
  Census census;
  for (int seed = 0; seed < 200; ++seed) census.Add(Mutate(seed_program, seed, kRoomy).value());
  EXPECT_THAT(census.problems, IsEmpty());
  EXPECT_GE(census.Share(census.completed), 0.93);
  EXPECT_GE(census.Share(census.optimized), 0.85);
}

TEST(Mutate, EditsProgramsThatTheEngineCannotRun) {
  const std::string program =
      "async function* f({a = /x/g}, ...b) { for await (const c of a) with (c) yield* [d + 1, "
      "...b]; }"
      "class A extends f { static #p = 2; static { import('m'); } get [1n]() { return A.#p?.q * 3; "
      "} }";
  std::set<std::string> mutants;
  for (int seed = 0; seed < 300; ++seed) {
    mutants.insert(Mutate(program, seed, kRoomy).value_or(program));
    mutants.insert(CrossOver(GenerateProgram(seed), program, seed, kRoomy).value_or(program));
  }
  EXPECT_GE(mutants.size(), 250);
  for (const std::string& mutant : mutants) EXPECT_GE(CountStatements(mutant), 0) << mutant;
}

TEST(Mutate, ShrinksToAnyLimit) {
  for (int seed = 0; seed < 100; ++seed) {
    const std::string program = GenerateProgram(seed);
    for (const size_t limit : {program.size() - 1, program.size() / 2, size_t{10}}) {
      const std::string mutant = Mutate(program, seed, limit).value();
      EXPECT_LE(mutant.size(), limit);
      EXPECT_GE(CountStatements(mutant), 0) << mutant;
    }
  }
}

TEST(Mutate, RefusesWhatIsNotInTheLanguage) {
  EXPECT_EQ(Mutate("var = 1;", 0, kRoomy), std::nullopt);
  EXPECT_EQ(Mutate("// crankcase: gc-every=often\nprint(1);", 0, kRoomy), std::nullopt);
  EXPECT_EQ(CrossOver("print(1);", "let a, a;", 0, kRoomy), std::nullopt);
}

TEST(Mutate, BearsOddPrograms) {
  std::string chain = "var sum = 1";
  for (int i = 0; i < 50'000; ++i) chain += " + 1";
  for (const std::string& program : {
           std::string(""),
           chain,
           std::string("function twice(a, a) { return a; } twice(1, 2);"),
           std::string("'use strict'; x: { break x; } try { f(); } catch (e) { function f() {} }"),
           std::string(
               "(function () { for (;;) switch (this) { default: return arguments; } })();"),
       }) {
    for (int seed = 0; seed < (program == chain ? 2 : 200); ++seed) {
      EXPECT_GE(CountStatements(Mutate(program, seed, kRoomy).value_or("")), 0);
    }
  }
}

TEST(Mutate, AddsNoAvoidedFeature) {
  const GeneratorOptions options = {
      .avoid = {Feature::kTypedArrays, Feature::kOsr, Feature::kStressSettings, Feature::kEs2015}};
  for (int seed = 0; seed < 1000; ++seed) {
    const std::string mutant = Mutate(ForeignSeed(), seed, kRoomy, options).value();
    for (const char* sign : {"32Array", "%OptimizeOsr", "// crankcase", "let ", "=>"}) {
      EXPECT_EQ(mutant.find(sign), std::string::npos) << mutant;
    }
  }
}

TEST(CrossOver, BindsTheDonorsCodeToTheProgram) {
  Census census;
  for (int seed = 0; seed < 150; ++seed) {
    const std::string program = GenerateProgram(seed);
    const auto child = CrossOver(program, GenerateProgram(seed + 1000), seed, kRoomy);
    if (!child) continue;
    EXPECT_GT(CountStatements(*child), CountStatements(program));
    census.Add(*child);
  }
  EXPECT_GE(census.programs, 135);
  EXPECT_THAT(census.problems, IsEmpty());
  EXPECT_GE(census.Share(census.completed), 0.95);
}

TEST(Inference, FollowsValuesThroughCallsAndUses) {
  lang::Ast ast;
  lang::Node* program = lang::Parse(ForeignSeed(), "foreign.js", ast).value();
  const Inference inference(program);
  std::map<std::string_view, Type> types;
  lang::Walk(program, [&](const lang::Node* node) {
    if (inference.BindingOf(node) != nullptr) types[node->name] = inference.TypeOfVariable(node);
    return true;
  });
  const std::map<std::string_view, Type> expected = {
      {"area", Type::kTarget},  {"corner", Type::kObject}, {"widths", Type::kArray},
      {"column", Type::kIndex}, {"row", Type::kCounter},   {"total", Type::kValue},
      {"Point", Type::kHolder},
  };
  EXPECT_THAT(types, ::testing::IsSupersetOf(expected));
}

}  // namespace
}  // namespace crankcase::fuzz
