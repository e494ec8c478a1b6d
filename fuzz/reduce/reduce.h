// Shrinks a program on its syntax tree until no single step keeps it
// interesting. The result is tidy JavaScript.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace crankcase::fuzz {

class Checker;

struct ReduceOptions {
  // Sees each program that is better than the last, so that it can be kept.
  std::function<void(std::string_view source)> on_progress;
  // Asked before each trial. If it says yes, the best so far is the result.
  std::function<bool()> should_stop;
};

// Sees only programs that parse, each at most once.
using Interesting = std::function<bool(std::string_view source)>;

// `source` is taken to be interesting. Fails if it or its settings do not parse.
absl::StatusOr<std::string> Reduce(std::string_view source, std::string_view file,
                                   const Interesting& interesting,
                                   const ReduceOptions& options = {});

// Keeps the kind and rule that `checker` gives `source`. Fails with
// FailedPrecondition if there is no finding, and as Checker::Check does.
absl::StatusOr<std::string> ReduceFinding(std::string_view source, std::string_view file,
                                          Checker& checker, const ReduceOptions& options = {});

}  // namespace crankcase::fuzz
