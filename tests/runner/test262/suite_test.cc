#include "runner/test262/suite.h"

#include <gtest/gtest.h>

#include "support/files.h"
#include "support/temporary_directory.h"

namespace crankcase::runner {
namespace {

using lang::Tier;

void ExpectAllToPass(const SuiteOptions& options) {
  const auto reports = RunSuite(options);
  ASSERT_TRUE(reports.ok()) << reports.status();
  for (const TierReport& report : *reports) {
    EXPECT_GT(report.passed, 0);
    EXPECT_TRUE(report.failures.empty()) << Tabulate(*reports);
  }
}

// Empty if the test passes.
std::string GetFailureCause(const std::string& path, std::string_view source) {
  EXPECT_TRUE(WriteFile(path, source).ok());
  const auto reports = RunSuite({.paths = {path}, .tiers = {Tier::kReference}});
  if (!reports.ok()) return reports.status().ToString();
  const std::vector<TestFailure>& failures = reports->front().failures;
  return failures.empty() ? "" : failures.front().cause;
}

TEST(Suite, OurOwnTestsPassOnEveryTier) {
  ExpectAllToPass({.paths = {"tests/lang/semantics", "tests/lang/library"},
                   .tiers = {Tier::kReference, Tier::kBaseline, Tier::kOptimized}});
}

// A collection at every allocation moves what a stale view or handle points to.
TEST(Suite, LibraryTestsPassUnderGcStress) {
  ExpectAllToPass({.paths = {"tests/lang/library"}, .tiers = {Tier::kBaseline}, .gc_every = 1});
}

TEST(Suite, GivesEachFailureItsCause) {
  const std::pair<std::string_view, std::string_view> kCases[] = {
      {"assert.sameValue(NaN, NaN); assert.notSameValue(0, -0);", ""},
      {"assert.sameValue(0, -0);", "assertion"},
      {"assert(1);", "assertion"},
      {"assert.throws(TypeError, function () { missing; });", "assertion"},
      {"assert.throws(TypeError, function () {});", "assertion"},
      {"null.x;", "exception"},
      {"assert.compareArray([0], [-0]);", "assertion"},
      {"1 = 2;", "syntax error"},
      {"/a/;", "unsupported syntax"},
      {"try { Date; } catch (error) {}", "unsupported built-in"},
      {"implicit = 1;", "exception"},
      {"/*---\nflags: [raw]\n---*/\nimplicit = assert;", "exception"},
      {"/*---\nflags: [module]\n---*/\n1;", "unsupported flag"},
      {"/*---\nincludes: [compareArray.js]\n---*/\nassert(compareArray([1], [1]));", ""},
      {"/*---\nincludes: [missing.js]\n---*/\n1;", "harness"},
      {"/*---\nnegative:\n  phase: parse\n  type: SyntaxError\n---*/\n/a/;", "unsupported syntax"},
      {"/*---\nnegative:\n  phase: parse\n  type: SyntaxError\n---*/\n1;", "no error"},
      {"/*---\nnegative:\n  phase: runtime\n  type: SyntaxError\n---*/\n1 = 2;", "syntax error"},
      {"/*---\nnegative:\n  phase: runtime\n  type: TypeError\n---*/\nmissing;", "exception"},
      {"/*---\nflags: [onlyStrict]\n---*/\nimplicit = 1;", "exception"},
      {"/*---\nflags:\n  - onlyStrict\n---*/\nimplicit = 1;", "exception"},
      {"/*---\ninfo: not onlyStrict\nflags: [noStrict]\n---*/\nimplicit = 1;", ""},
      {"/*---\nnegative:\n  phase: parse\n  type: SyntaxError\n---*/\n1 = 2;", ""},
      {"/*---\nnegative:\n  phase: runtime\n  type: TypeError\n---*/\nnull.x;", ""},
      {"/*---\nnegative:\n  phase: runtime\n  type: TypeError\n---*/\n1;", "no error"},
  };
  const auto directory = TemporaryDirectory::Create();
  ASSERT_TRUE(directory.ok());
  for (const auto& [source, cause] : kCases) {
    EXPECT_EQ(GetFailureCause((*directory)->path() + "/test.js", source), cause) << source;
  }
}

TEST(Suite, TakesIncludesFromTheHarnessDirectory) {
  const auto directory = TemporaryDirectory::Create();
  ASSERT_TRUE(directory.ok());
  const std::string root = (*directory)->path();
  ASSERT_TRUE(CreateDirectories(root + "/harness").ok());
  ASSERT_TRUE(CreateDirectories(root + "/test/nested").ok());
  ASSERT_TRUE(WriteFile(root + "/harness/assert.js", "var order = 'a';").ok());
  ASSERT_TRUE(WriteFile(root + "/harness/sta.js", "order += 's';").ok());
  ASSERT_TRUE(WriteFile(root + "/harness/first-one.js", "order += 1;").ok());
  ASSERT_TRUE(WriteFile(root + "/harness/second.js", "order += 2;").ok());
  const auto get_cause = [&](const std::string& includes) {
    return GetFailureCause(root + "/test/nested/test.js",
                           "/*---\nincludes:" + includes + "\n---*/ if (order != 'as12') throw 0;");
  };
  EXPECT_EQ(get_cause(" [first-one.js, second.js]"), "");
  EXPECT_EQ(get_cause("\r\n  - first-one.js\r\n  - second.js"), "");
  EXPECT_EQ(get_cause(" [second.js]"), "exception");
  EXPECT_EQ(get_cause(" [missing.js]"), "harness");
}

}  // namespace
}  // namespace crankcase::runner
