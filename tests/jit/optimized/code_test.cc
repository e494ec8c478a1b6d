// Optimized code against the reference. Each line of expressions.txt names a domain and gives an
// expression of a and b; every pair of the domain's boundary values meets fresh optimized code.
#include <gtest/gtest.h>

#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/substitute.h"
#include "fuzz/oracle/checker.h"
#include "jit/lir/opcodes.h"
#include "jit/probe/coverage.h"

namespace crankcase::jit {
namespace {

std::string Read(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream("tests/jit/optimized/" + name).rdbuf();
  return text.str();
}

std::vector<std::string> Lines(const std::string& name) {
  return absl::StrSplit(Read(name), '\n', absl::SkipEmpty());
}

struct Domain {
  std::string warm_up;
  std::vector<std::string> values;
};

// Each line of domains.txt is a name, the arguments to warm up with, and values, between bars.
Domain FindDomain(const std::string& name) {
  for (const std::string& line : Lines("domains.txt")) {
    const std::vector<std::string> fields = absl::StrSplit(line, " | ");
    if (fields[0] == name) return {fields[1], {fields.begin() + 2, fields.end()}};
  }
  return {};
}

std::string Matrix(const std::string& line) {
  const std::vector<std::string> fields = absl::StrSplit(line, absl::MaxSplits(' ', 1));
  const Domain domain = FindDomain(fields[0]);
  std::string program = Read("matrix.js");
  for (const std::string& a : domain.values) {
    for (const std::string& b : domain.values) {
      absl::SubstituteAndAppend(&program, "test(function (a, b) { return $0; }, $1, $2, $3);\n",
                                fields[1], domain.warm_up, a, b);
    }
  }
  return program;
}

void ExpectAgreement(fuzz::Checker& checker, const std::string& program, const std::string& name) {
  const absl::StatusOr<fuzz::CheckResult> result = checker.Check(program, name);
  ASSERT_TRUE(result.ok()) << result.status();
  EXPECT_EQ(result->finding ? Summarize(*result->finding) : result->inconclusive_reason, "")
      << name;
  EXPECT_TRUE(result->statistics.optimized) << name;
}

// The bare CPU is many times faster, where the host allows it.
std::unique_ptr<fuzz::Checker> MakeChecker(fuzz::CheckOptions options) {
  auto checker = fuzz::MakeChecker(options);
  options.executors = fuzz::Executors::kUnicorn;
  return checker.ok() ? *std::move(checker) : fuzz::MakeChecker(options).value();
}

TEST(OptimizedCode, AgreesWithTheReferenceAndRunsEveryInstruction) {
  auto checker = MakeChecker({.executors = fuzz::Executors::kNative});
  for (const std::string& line : Lines("expressions.txt"))
    ExpectAgreement(*checker, Matrix(line), line);
  checker.reset();
  checker = MakeChecker({.executors = fuzz::Executors::kBoth});
  for (const char* name : {"objects.js", "rare.js", "recursion.js", "long_string.js",
                           "exceptions.js", "iteration.js", "classes.js", "data_views.js"}) {
    ExpectAgreement(*checker, Read(absl::StrCat("programs/", name)), name);
  }
  for (size_t opcode = 0; opcode < lir::kOpcodes.size(); ++opcode) {
    EXPECT_GT(SubjectTotals(Feature::kLirExecuted)[opcode], 0) << lir::kOpcodes[opcode].name;
  }
}

TEST(OptimizedCode, DeoptimizesRightlyAtEveryPoint) {
  const auto checker = MakeChecker({.executors = fuzz::Executors::kNative});
  for (const char* name : {"objects.js", "exceptions.js", "iteration.js", "classes.js"}) {
    const std::string program = Read(absl::StrCat("programs/", name));
    const std::string body = program.substr(program.find('\n'));
    for (const int every : {1, 2, 3, 5, 7, 11}) {
      const std::string settings = absl::StrCat("// crankcase: gc-every=13 deopt-every=", every);
      ExpectAgreement(*checker, settings + body, absl::StrCat(name, " ", settings));
    }
  }
}

}  // namespace
}  // namespace crankcase::jit
