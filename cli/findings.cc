#include <algorithm>
#include <iostream>

#include "absl/status/status_macros.h"
#include "cli/commands.h"
#include "cli/target_options.h"
#include "fuzz/campaign/finding_list.h"
#include "fuzz/campaign/history.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/campaign/verify.h"
#include "support/json.h"

namespace crankcase::cli {
namespace {

class FindingsCommand : public Command {
 public:
  void Declare(Arguments& arguments) override {
    arguments.Choice("ACTION", action_, {"list", "verify", "mark"}, "What to do");
    arguments.Paths("SIGNATURE", signatures_, false,
                    "For verify and mark; verify takes all without");
    arguments.Text("--dir", "DIR", directory_, "A campaign's directory, or one finding's");
    arguments.Text("--since", "DATE|AGE", since_, "list: only those first seen since then");
    arguments.Text("--engine", "COMMAND", engine_, "verify: replaces the recorded engine");
    arguments.Choice("--status", status_, {"open", "fixed", "wont-fix"}, "mark: the new status");
    arguments.Text("--duplicate-of", "SIGNATURE", decision_.duplicate_of,
                   "mark: the same bug as this finding");
    arguments.Text("--note", "TEXT", decision_.note, "mark: adds a note");
    arguments.Json(json_);
  }

  absl::StatusOr<ExitCode> Run() override {
    const fuzz::CampaignDirectory directory(directory_);
    ABSL_RETURN_IF_ERROR(directory.CheckExists());
    ABSL_RETURN_IF_ERROR(CheckOptionsFitAction());
    const absl::StatusOr<fuzz::History> history = ReadHistory(directory);
    if (absl::IsFailedPrecondition(history.status())) return history.status();
    if (action_ == "list") return List(fuzz::FindingStore(directory, {}));
    const fuzz::FindingStore store(directory, fuzz::CreateRunIdentity());
    ABSL_ASSIGN_OR_RETURN(const ExitCode code, action_ == "verify" ? Verify(store) : Mark(store));
    if (history.ok())
      ABSL_RETURN_IF_ERROR(WriteSummaryPage(directory, *history, store.ListRecords()));
    return code;
  }

 private:
  [[nodiscard]] absl::Status CheckOptionsFitAction() const {
    const bool has_decision =
        !status_.empty() || !decision_.duplicate_of.empty() || !decision_.note.empty();
    const char* problem = nullptr;
    if (action_ != "list" && !since_.empty()) problem = "--since is for `findings list`";
    if (action_ != "verify" && !engine_.empty()) problem = "--engine is for `findings verify`";
    if (action_ != "mark" && has_decision) {
      problem = "--status, --duplicate-of and --note are for `findings mark`";
    }
    if (!status_.empty() && !decision_.duplicate_of.empty()) {
      problem = "--status and --duplicate-of exclude each other";
    }
    if (action_ == "list" && !signatures_.empty()) problem = "`findings list` takes no signature";
    if (action_ == "mark" && signatures_.empty()) problem = "`findings mark` needs a signature";
    return problem == nullptr ? absl::OkStatus() : absl::InvalidArgumentError(problem);
  }

  void PrintRecords(const std::vector<fuzz::FindingRecord>& records) const {
    if (!json_) return fuzz::PrintFindingList(records, std::cout);
    nlohmann::json rows = nlohmann::json::array();
    for (const fuzz::FindingRecord& record : records) rows.push_back(ToJson(record));
    std::cout << FormatJson(rows);
  }

  absl::StatusOr<ExitCode> List(const fuzz::FindingStore& store) const {
    std::vector<fuzz::FindingRecord> records = store.ListRecords();
    if (!since_.empty()) {
      ABSL_ASSIGN_OR_RETURN(const absl::Time since, fuzz::ParseSince(since_));
      std::erase_if(records, [&](const auto& record) { return record.first_seen.time < since; });
    }
    PrintRecords(records);
    return ExitCode::kAllWell;
  }

  absl::StatusOr<ExitCode> Mark(const fuzz::FindingStore& store) {
    if (!status_.empty()) decision_.status = fuzz::ParseStatus(status_);
    std::vector<fuzz::FindingRecord> records;
    for (const std::string& signature : signatures_) {
      ABSL_ASSIGN_OR_RETURN(records.emplace_back(), MarkFinding(store, signature, decision_));
    }
    PrintRecords(records);
    return ExitCode::kAllWell;
  }

  absl::StatusOr<ExitCode> Verify(const fuzz::FindingStore& store) const {
    // By Verification::Outcome.
    constexpr const char* kOutcomeNames[] = {"reproduces", "passes", "inconclusive"};
    nlohmann::json rows = nlohmann::json::array();
    ExitCode code = ExitCode::kAllWell;
    const auto report = [&](const fuzz::Verification& verification) {
      const auto& [outcome, detail, record] = verification;
      rows.emplace_back(ToJson(record))
          .update({{"outcome", kOutcomeNames[static_cast<size_t>(outcome)]}, {"detail", detail}});
      if (!json_) std::cout << FormatVerification(verification) << '\n' << std::flush;
      if (record.IsActive() && code != ExitCode::kFinding) {
        code = outcome == fuzz::Verification::Outcome::kReproduces ? ExitCode::kFinding
                                                                   : ExitCode::kInconclusive;
      }
      return true;
    };
    const fuzz::TargetFactory factory = TargetOptions::CreateUnrestrictedFactory(engine_);
    ABSL_RETURN_IF_ERROR(VerifyFindings(store, signatures_, factory, report).status());
    if (json_ || rows.empty()) std::cout << (json_ ? FormatJson(rows) : "no findings\n");
    return code;
  }

  std::string action_ = "list";
  std::vector<std::string> signatures_;
  std::string directory_ = fuzz::kDefaultCampaignDirectory;
  std::string since_;
  std::string engine_;
  std::string status_;
  fuzz::Decision decision_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeFindings() { return std::make_unique<FindingsCommand>(); }

}  // namespace crankcase::cli
