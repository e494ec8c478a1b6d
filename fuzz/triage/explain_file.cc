#include "fuzz/triage/explain_file.h"

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "fuzz/targets/isolated_checker.h"
#include "fuzz/triage/triage.h"
#include "support/files.h"

namespace crankcase::fuzz {

absl::StatusOr<Explanation> ExplainFile(const Target& target, const std::string& file,
                                        const std::string& command) {
  ABSL_ASSIGN_OR_RETURN(const std::string source, ReadFile(file));
  Explanation explanation;
  auto& [diagnosis, files] = explanation;
  IsolatedChecker checker(target, Target::Purpose::kConfirm);
  ABSL_ASSIGN_OR_RETURN(diagnosis.result, checker.Check(source, file));
  if (diagnosis.result.finding) {
    ABSL_ASSIGN_OR_RETURN(const TriageResult triaged,
                          TriageConfirmed(target, source, file, diagnosis.result));
    // The report prefers the user's file, whose lines and names the user knows.
    ABSL_ASSIGN_OR_RETURN(diagnosis, triaged.reduced == source
                                         ? triaged.diagnosis
                                         : target.Diagnose(source, diagnosis.result, checker));
    diagnosis.signature = triaged.diagnosis.signature;
    if (GetStageName(diagnosis.blame) != GetStageName(triaged.diagnosis.blame)) {
      diagnosis = triaged.diagnosis;
      ABSL_ASSIGN_OR_RETURN(
          files, target.CreateReport({triaged.reduced, "reduced.js", diagnosis, command}));
      files[kTextReportFile].insert(
          0, absl::StrCat("The blame is clear only in the reduced form of ", file,
                          ", here called reduced.js:\n\n", triaged.reduced, "\n"));
      return explanation;
    }
  }
  ABSL_ASSIGN_OR_RETURN(files, target.CreateReport({source, file, diagnosis, command}));
  return explanation;
}

}  // namespace crankcase::fuzz
