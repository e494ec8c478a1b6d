// Runs one file of test262 on one tier, after its harness, and says why it fails if it does.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "interp/reference.h"
#include "jit/runtime/engine.h"
#include "lang/bytecode/bytecode.h"
#include "lang/settings.h"
#include "runner/test262/metadata.h"

namespace crankcase::runner {

struct FailureReason {
  std::string cause;
  std::string detail;
};

// Empty for a pass.
using TestOutcome = std::optional<FailureReason>;

class TestRunner {
 public:
  explicit TestRunner(jit::ExecutorKind executor) : executor_(executor) {}

  // Runs the test in each mode that its flags allow. Fails if the file cannot be read or the engine
  // cannot start.
  absl::StatusOr<TestOutcome> RunTest(const std::string& file, const lang::Settings& settings);

 private:
  using Programs = std::vector<const lang::Program*>;

  absl::StatusOr<TestOutcome> RunSource(std::string_view source, const std::string& file,
                                        const TestMetadata& metadata,
                                        const lang::Settings& settings);
  // The scripts that precede the test.
  absl::StatusOr<Programs> LoadHarness(const std::string& file, const TestMetadata& metadata);
  // An empty `path` stands for the built-in harness.
  absl::StatusOr<const lang::Program*> LoadHarnessFile(const std::string& path);

  jit::ExecutorKind executor_;
  std::map<std::string, std::unique_ptr<lang::Program>> harness_files_;  // By path.
  interp::Reference reference_;
  std::unique_ptr<jit::Engine> engine_;
};

}  // namespace crankcase::runner
