#include "runner/test262/test_runner.h"

#include <filesystem>
#include <system_error>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "lang/base/diagnostic.h"
#include "lang/compiler/compile.h"
#include "lang/text/unicode.h"
#include "runner/run_limits.h"
#include "runner/test262/harness.h"
#include "support/files.h"

namespace crankcase::runner {
namespace {

constexpr uint64_t kFuel = 50'000'000;
// It goes on the first line, so that line numbers stay right.
constexpr std::string_view kStrictPrologue = "\"use strict\";";
// The built-in harness has all that this file of the suite defines.
constexpr std::string_view kBuiltInInclude = "compareArray.js";

// The `harness` directory of the nearest ancestor of `file` that has one with assert.js.
std::optional<std::filesystem::path> FindHarnessDirectory(const std::string& file) {
  std::error_code error;
  std::filesystem::path directory = std::filesystem::weakly_canonical(file, error);
  while (directory.has_relative_path()) {
    directory = directory.parent_path();
    if (std::filesystem::exists(directory / "harness/assert.js", error)) {
      return directory / "harness";
    }
  }
  return std::nullopt;
}

TestOutcome ClassifyCompileError(const absl::Status& status, const TestMetadata& metadata) {
  const std::optional<lang::SourceErrorKind> kind = lang::GetSourceErrorKind(status);
  const std::string message(status.message());
  if (kind == lang::SourceErrorKind::kUnsupported) return {{"unsupported syntax", message}};
  if (kind != lang::SourceErrorKind::kSyntax) return {{"limit", message}};
  if (metadata.must_not_parse && metadata.expected_error == "SyntaxError") return std::nullopt;
  return {{"syntax error", message}};
}

TestOutcome ClassifyRun(const lang::Observation& run, const TestMetadata& metadata) {
  if (run.completion == lang::Completion::kStopped) {
    if (run.stop_reason == lang::StopReason::kUnsupported) {
      return {{"unsupported built-in", run.unsupported}};
    }
    return {{"limit", std::string(Describe(run.stop_reason))}};
  }
  if (run.completion == lang::Completion::kNormal) {
    if (metadata.expected_error.empty()) return std::nullopt;
    return {{"no error", "expected " + metadata.expected_error}};
  }
  const std::string error_type = run.exception.substr(0, run.exception.find(':'));
  if (!metadata.expected_error.empty() && error_type == metadata.expected_error) {
    return std::nullopt;
  }
  return {{error_type == "Test262Error" ? "assertion" : "exception", run.exception}};
}

}  // namespace

absl::StatusOr<TestOutcome> TestRunner::RunTest(const std::string& file,
                                                const lang::Settings& settings) {
  ABSL_ASSIGN_OR_RETURN(const std::string contents, ReadFile(file));
  const std::string_view source = lang::WithoutByteOrderMark(contents);
  const TestMetadata metadata = ReadMetadata(source);
  for (const std::string_view flag : {"module", "async"}) {
    if (metadata.HasFlag(flag)) return FailureReason{"unsupported flag", std::string(flag)};
  }
  if (!metadata.HasFlag("onlyStrict")) {
    ABSL_ASSIGN_OR_RETURN(TestOutcome outcome, RunSource(source, file, metadata, settings));
    if (outcome || metadata.HasFlag("noStrict") || metadata.HasFlag("raw")) return outcome;
  }
  ABSL_ASSIGN_OR_RETURN(TestOutcome outcome,
                        RunSource(absl::StrCat(kStrictPrologue, source), file, metadata, settings));
  if (outcome) outcome->detail += " (in strict mode)";
  return outcome;
}

absl::StatusOr<TestOutcome> TestRunner::RunSource(std::string_view source, const std::string& file,
                                                  const TestMetadata& metadata,
                                                  const lang::Settings& settings) {
  const auto test = lang::Compile(source, file);
  if (!test.ok()) return ClassifyCompileError(test.status(), metadata);
  if (metadata.must_not_parse) return FailureReason{"no error", "expected a syntax error"};
  absl::StatusOr<Programs> programs = LoadHarness(file, metadata);
  if (!programs.ok()) return FailureReason{"harness", std::string(programs.status().message())};
  programs->push_back(test->get());

  const lang::RunLimits limits = LimitsFor(kFuel, {});
  if (settings.tier == lang::Tier::kReference) {
    return ClassifyRun(reference_.Run(*programs, {.limits = limits}), metadata);
  }
  if (engine_ == nullptr) {
    ABSL_ASSIGN_OR_RETURN(engine_, jit::Engine::Create(executor_));
  }
  const jit::RunResult run =
      engine_->Run(*programs, {.settings = settings, .limits = limits, .observe = false});
  if (run.failure) {
    return FailureReason{"engine failure", run.failure->rule() + ": " + run.failure->detail()};
  }
  return ClassifyRun(run.observation, metadata);
}

absl::StatusOr<TestRunner::Programs> TestRunner::LoadHarness(const std::string& file,
                                                             const TestMetadata& metadata) {
  if (metadata.HasFlag("raw")) return Programs();
  std::vector<std::string> paths;
  if (const std::optional<std::filesystem::path> directory = FindHarnessDirectory(file)) {
    paths = {*directory / "assert.js", *directory / "sta.js"};
    for (const std::string& name : metadata.includes) paths.push_back(*directory / name);
  } else {
    for (const std::string& name : metadata.includes) {
      if (name == kBuiltInInclude) continue;
      return absl::NotFoundError(
          absl::StrCat("it includes ", name, ", but no directory above it has harness/assert.js"));
    }
    paths.emplace_back();
  }
  Programs programs;
  for (const std::string& path : paths) {
    ABSL_ASSIGN_OR_RETURN(programs.emplace_back(), LoadHarnessFile(path));
  }
  return programs;
}

absl::StatusOr<const lang::Program*> TestRunner::LoadHarnessFile(const std::string& path) {
  std::unique_ptr<lang::Program>& program = harness_files_[path];
  if (program != nullptr) return program.get();
  if (path.empty()) {
    ABSL_ASSIGN_OR_RETURN(
        program, lang::Compile(EmbeddedContents(HarnessFiles(), "harness.js"), "harness.js"));
  } else {
    ABSL_ASSIGN_OR_RETURN(const std::string source, ReadFile(path));
    ABSL_ASSIGN_OR_RETURN(program, lang::Compile(source, path));
  }
  return program.get();
}

}  // namespace crankcase::runner
