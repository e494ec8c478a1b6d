#include "jit/runtime/stage_names.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "jit/hir/passes/pass.h"

namespace crankcase::jit {

absl::Status CheckStageNames(const lang::Settings& settings) {
  std::vector<std::string_view> stages = {"ic", "osr", "lowering"};
  for (const hir::PassInfo& pass : hir::Passes()) {
    if (pass.optional) stages.push_back(pass.name);
  }
  std::vector<std::string_view> named(settings.disable.begin(), settings.disable.end());
  for (const lang::Skip& skip : settings.skip) named.push_back(skip.pass);
  for (const std::string_view name : named) {
    if (std::ranges::contains(stages, name)) continue;
    return absl::InvalidArgumentError(absl::StrCat("there is no optional pass '", name,
                                                   "'; there are ", absl::StrJoin(stages, ", ")));
  }
  return absl::OkStatus();
}

}  // namespace crankcase::jit
