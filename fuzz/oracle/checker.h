// The oracle's interface: one program's text in, a verdict out.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "fuzz/oracle/finding.h"
#include "runner/prelude.h"

namespace crankcase::fuzz {

inline constexpr uint64_t kDefaultFuel = 2'000'000;

enum class Executors : uint8_t { kUnicorn, kNative, kBoth };

enum class Oracles : uint8_t {
  kAll,
  kResult,  // Only results, crashes and hangs, as other JIT fuzzers see them.
};

struct CheckOptions {
  std::string fault;  // Handed to the engine unread; empty for none.
  Executors executors = Executors::kUnicorn;
  Oracles oracles = Oracles::kAll;
  uint64_t fuel = kDefaultFuel;
  // Also forces a deopt at each reached point in turn. A finding's message then
  // names the `deopt-at` setting that shows it.
  bool sweep = false;
  // Whether emitted code reports its coverage, which only a fuzzer reads.
  bool cover = true;
  runner::Prelude prelude;
};

// Expensive to create and cheap to reuse: no run depends on those before it.
class Checker {
 public:
  virtual ~Checker() = default;

  // Obeys the settings line of `source`. Fails with InvalidArgument and one
  // line if the program or its settings are malformed or unsupported.
  virtual absl::StatusOr<CheckResult> Check(std::string_view source, std::string_view file) = 0;
};

// Compares our JIT with the reference. Fails on an unknown fault or an executor
// that the host lacks.
absl::StatusOr<std::unique_ptr<Checker>> MakeChecker(const CheckOptions& options);

}  // namespace crankcase::fuzz
