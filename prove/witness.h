// Turns a counterexample's arguments into a program that shows the miscompilation when it runs.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "fuzz/oracle/checker.h"

namespace crankcase::prove {

struct Witness {
  std::string source;
  std::string finding;  // What `check` says of it.
};

// `source`, or the part of it that trains the function, followed by the call. Empty unless that has
// a finding which it lacks without the call.
absl::StatusOr<std::optional<Witness>> FindWitness(const std::string& source,
                                                   const std::string& function,
                                                   std::span<const std::string> arguments,
                                                   const fuzz::CheckOptions& options);

}  // namespace crankcase::prove
