// A script that runs before each program, such as a test suite's assertion functions.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace crankcase::lang {
struct Program;
}

namespace crankcase::runner {

inline constexpr std::string_view kMjsunitPrelude = "mjsunit";

struct Prelude {
  std::string name;  // A path, kMjsunitPrelude, or empty for no prelude.
  std::string source;
};

// An empty `name` gives the empty prelude. Fails if the file is unreadable.
absl::StatusOr<Prelude> LoadPrelude(const std::string& name);

// Fails as lang::Compile does, unless the reference and our JIT can run `prelude`.
absl::Status CheckPrelude(const Prelude& prelude);

// One script that runs `prelude` and then `source`. The comparisons identify a function by its
// index in a single script, so they cannot take two. `is_strict` is the mode of `source`, and
// applies to both parts.
std::string PrependPrelude(const Prelude& prelude, std::string_view source, bool is_strict);

// Compiles that script. Positions are those of `source` alone, and zero within the prelude. Fails
// as lang::Compile does, naming the file that has the error.
absl::StatusOr<std::unique_ptr<lang::Program>> CompileWithPrelude(const Prelude& prelude,
                                                                  std::string_view source,
                                                                  std::string_view file);

}  // namespace crankcase::runner
