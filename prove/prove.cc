#include "prove/prove.h"

#include <algorithm>
#include <memory>
#include <vector>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "jit/hir/text.h"
#include "prove/compilations.h"
#include "prove/rule.h"
#include "prove/witness.h"
#include "support/files.h"

namespace crankcase::prove {
namespace {

jit::Faults FaultsOf(const Options& options) {
  return jit::Faults(jit::FindFault(options.check.fault).value_or(jit::Fault::kNone));
}

Result ValidateText(const Phase& before, const Phase& after, const Limits& limits) {
  if (const std::string_view reason = WhyNotValidated(after.name); !reason.empty()) {
    return {Verdict::kUnsupported, std::string(reason)};
  }
  std::string error;
  const auto old_graph = jit::hir::ParseGraph(before.graph, error);
  const auto new_graph = old_graph ? jit::hir::ParseGraph(after.graph, error) : nullptr;
  if (new_graph == nullptr) return {Verdict::kUnsupported, "a malformed graph: " + error};
  return Validate(*old_graph, *new_graph, limits);
}

absl::Status AddWitness(const std::string& file, const std::string& source,
                        const std::string& function, const Options& options, Result& result) {
  ABSL_ASSIGN_OR_RETURN(const std::optional<Witness> witness,
                        FindWitness(source, function, *result.arguments, options.check));
  if (!witness) {
    result.detail += "\n  `check` finds nothing wrong with such a call at the program's end";
    return absl::OkStatus();
  }
  result.verdict = Verdict::kRefuted;
  const std::string name = file.substr(file.rfind('/') + 1);
  const std::string path = absl::StrCat(
      options.output_directory, "/", name.substr(0, name.rfind('.')), "-",
      absl::Hex(std::hash<std::string>()(witness->source) & UINT32_MAX, absl::kZeroPad8), ".js");
  ABSL_RETURN_IF_ERROR(CreateDirectories(options.output_directory));
  ABSL_RETURN_IF_ERROR(WriteFile(path, witness->source));
  absl::StrAppend(&result.detail, "\n  wrote ", path,
                  ", which `check` confirms: ", witness->finding);
  return absl::OkStatus();
}

std::string FormatSubject(const std::string& file, const Phase& phase) {
  return absl::StrCat(file, ": ", phase.name, " on ", phase.function, ", compilation ",
                      phase.compilation);
}

absl::StatusOr<Report> ProveChange(const std::string& file, const std::string& source,
                                   const Phase& before, const Phase& after,
                                   const Options& options) {
  Query query = Ask(after.name, FormatSubject(file, after),
                    [&] { return ValidateText(before, after, options.limits); });
  if (query.result.arguments && !query.result.arguments->empty()) {
    ABSL_RETURN_IF_ERROR(AddWitness(file, source, after.function, options, query.result));
  }
  return Report{{std::move(query)}};
}

// InvalidArgument is about the file.
absl::StatusOr<Report> ProveProgram(const std::string& file, const std::string& source,
                                    const Options& options, size_t jobs) {
  ABSL_ASSIGN_OR_RETURN(
      const std::vector<Phase> phases,
      RecordPhases(source, file, FaultsOf(options), options.check.fuel, options.check.prelude));
  std::vector<size_t> changed;
  for (size_t i = 1; i < phases.size(); ++i) {
    if (phases[i].compilation == phases[i - 1].compilation &&
        phases[i].graph != phases[i - 1].graph) {
      changed.push_back(i);
    }
  }
  return Gather(
      changed.size(), jobs,
      [&](size_t task) {
        return ProveChange(file, source, phases[changed[task] - 1], phases[changed[task]], options);
      },
      [&](size_t task) {
        return Query{phases[changed[task]].name, FormatSubject(file, phases[changed[task]])};
      });
}

}  // namespace

absl::StatusOr<Report> ProveRules(const Options& options) {
  const std::vector<Rule> rules = AllRules(FaultsOf(options));
  const auto describe = [&](size_t task) {
    const std::string& name = rules[task].name;
    return Query{name.substr(0, name.find('/')), name};
  };
  const auto prove_rule = [&](size_t task) {
    return Report{{Ask(describe(task).group, rules[task].name,
                       [&] { return rules[task].prove(options.limits); })}};
  };
  return Gather(rules.size(), options.jobs, prove_rule, describe);
}

absl::StatusOr<Report> ProvePrograms(std::span<const std::string> files, const Options& options) {
  return Gather(
      files.size(), options.jobs,
      [&](size_t task) -> absl::StatusOr<Report> {
        const absl::StatusOr<std::string> source = ReadFile(files[task]);
        if (!source.ok()) {
          return Report{.errors = {absl::StrCat("crankcase: error: ", source.status().message())}};
        }
        const size_t jobs_each = std::max<size_t>(1, options.jobs / files.size());
        absl::StatusOr<Report> report = ProveProgram(files[task], *source, options, jobs_each);
        const std::string error(report.status().message());
        // The worker that ran the program has died.
        if (absl::IsInternal(report.status()))
          return Report{{{"run", files[task], {Verdict::kUnknown, error}}}};
        if (!absl::IsInvalidArgument(report.status())) return report;
        return Report{.errors = {error}};
      },
      [&](size_t task) { return Query{"run", files[task]}; });
}

}  // namespace crankcase::prove
