// The queries of one run of the prover, spread over processes, and their totals.
#pragma once

#include <cstddef>
#include <functional>
#include <iosfwd>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "prove/result.h"

namespace crankcase::prove {

struct Query {
  std::string group;    // A family of rules, or a pass.
  std::string subject;  // The rule, or the file, function and pass.
  Result result;
  double seconds = 0;  // Of CPU time.
};

Query Ask(std::string group, std::string subject, const std::function<Result()>& prove);

struct Report {
  std::vector<Query> queries;
  std::vector<std::string> errors;  // One line for each file that is no program.

  size_t Count(Verdict verdict) const;
};

// Joins the reports of tasks 0 to `tasks` - 1, in that order. A task whose worker crashes or
// exceeds its memory limit becomes the unknown query whose group and subject `describe` gives.
absl::StatusOr<Report> Gather(size_t tasks, size_t jobs,
                              const std::function<absl::StatusOr<Report>(size_t task)>& work,
                              const std::function<Query(size_t task)>& describe);

// Whatever is not proved, the totals of each group, and the bounds of proofs.
void Print(const Report& report, std::ostream& out);
nlohmann::json ToJson(const Report& report);

}  // namespace crankcase::prove
