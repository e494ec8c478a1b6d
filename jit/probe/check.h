// Checks that only a bug in the engine can fail. A failure ends the run, not the process, and
// becomes a finding.
#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>
#include <utility>

namespace crankcase::jit {

// The verifier that failed, and what it was checking.
struct VerifierContext {
  enum class Verifier : uint8_t { kOther, kHir, kAllocation, kHeap };

  Verifier verifier = Verifier::kOther;
  std::string pass;    // For kHir: the pass that had just run.
  std::string opcode;  // For kAllocation: the rejected LIR instruction.
};

class EngineFailure : public std::exception {
 public:
  enum class Kind : uint8_t { kCrash, kVerifier };

  EngineFailure(Kind kind, std::string rule, std::string detail, VerifierContext context = {})
      : kind_(kind),
        rule_(std::move(rule)),
        detail_(std::move(detail)),
        context_(std::move(context)) {}

  [[nodiscard]] Kind kind() const { return kind_; }
  // What was violated, free of addresses, ids and names, so that it can be part of a signature.
  [[nodiscard]] const std::string& rule() const { return rule_; }
  [[nodiscard]] const std::string& detail() const { return detail_; }
  [[nodiscard]] const VerifierContext& context() const { return context_; }
  [[nodiscard]] const char* what() const noexcept override { return rule_.c_str(); }

 private:
  Kind kind_;
  std::string rule_;
  std::string detail_;
  VerifierContext context_;
};

[[noreturn]] void FailCheck(std::string_view rule, std::string_view detail = {});
[[noreturn]] void FailVerifier(std::string_view rule, std::string_view detail = {},
                               const VerifierContext& context = {});

}  // namespace crankcase::jit

#define ENGINE_CHECK(condition) \
  (__builtin_expect(!(condition), 0) ? ::crankcase::jit::FailCheck(#condition, __FILE__) : void())
