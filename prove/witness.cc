#include "prove/witness.h"

#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "fuzz/targets/isolated_checker.h"
#include "fuzz/targets/jit/jit_target.h"

namespace crankcase::prove {

absl::StatusOr<std::optional<Witness>> FindWitness(const std::string& source,
                                                   const std::string& function,
                                                   std::span<const std::string> arguments,
                                                   const fuzz::CheckOptions& options) {
  const std::string request = absl::StrCat("%OptimizeFunctionOnNextCall(", function, ");");
  const std::string call = absl::StrCat("\n", request, "\nprint(", function, "(",
                                        absl::StrJoin(arguments, ", "), "));\n");
  // Later calls may change the feedback, and with it the graph that was refuted.
  std::vector<std::string> prefixes;
  for (size_t at = 0; (at = source.find("\n" + request, at)) != std::string::npos; ++at) {
    prefixes.push_back(source.substr(0, at));
  }
  prefixes.push_back(source);

  const fuzz::JitTarget target(options);
  fuzz::IsolatedChecker checker(target, fuzz::Target::Purpose::kConfirm);
  for (const std::string& prefix : prefixes) {
    const absl::StatusOr<fuzz::CheckResult> with = checker.Check(prefix + call, "witness.js");
    // The function may have no name to call it by.
    if (absl::IsInvalidArgument(with.status())) continue;
    if (!with.ok()) return with.status();
    if (!with->finding) continue;
    const absl::StatusOr<fuzz::CheckResult> without = checker.Check(prefix, "witness.js");
    if (without.ok() && !without->finding) return Witness{prefix + call, Summarize(*with->finding)};
  }
  return std::nullopt;
}

}  // namespace crankcase::prove
