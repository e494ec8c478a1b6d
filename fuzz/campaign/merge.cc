#include "fuzz/campaign/merge.h"

#include <filesystem>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "fuzz/campaign/fuzz_worker.h"
#include "fuzz/campaign/history.h"
#include "fuzz/campaign/summary.h"
#include "support/files.h"
#include "support/temporary_directory.h"

namespace crankcase::fuzz {
namespace {

namespace fs = std::filesystem;

// A file whose name is taken by other contents gets the hash of its own as a prefix.
absl::Status CopyTree(const std::string& from, const std::string& to) {
  if (!Exists(from)) return absl::OkStatus();
  ABSL_ASSIGN_OR_RETURN(const std::vector<std::string> paths, ListFilesRecursively(from));
  for (const std::string& path : paths) {
    const absl::StatusOr<std::string> contents = ReadFile(path);
    if (absl::IsNotFound(contents.status())) continue;  // A running campaign removed it.
    ABSL_RETURN_IF_ERROR(contents.status());
    fs::path destination = to / fs::path(path).lexically_relative(from);
    if (const absl::StatusOr<std::string> present = ReadFile(destination); present.ok()) {
      if (*present == *contents) continue;
      destination.replace_filename(
          absl::StrCat(HashContents(*contents), "-", destination.filename().string()));
    }
    ABSL_RETURN_IF_ERROR(CreateDirectories(destination.parent_path()));
    ABSL_RETURN_IF_ERROR(WriteFile(destination, *contents));
  }
  return absl::OkStatus();
}

absl::Status ImportCampaign(const CampaignDirectory& source, const FindingStore& output) {
  for (const FindingRecord& record : FindingStore(source, output.run()).ListRecords()) {
    ABSL_RETURN_IF_ERROR(output.ImportFinding(source, record));
  }
  ABSL_RETURN_IF_ERROR(CopyTree(source.GetSuspectsPath(), output.directory().GetSuspectsPath()));
  return CopyTree(source.GetCorpusPath(), output.directory().GetCorpusPath());
}

// Returns the number of coverage features. A file that fails is kept, for `fuzz` to triage.
absl::StatusOr<uint64_t> MinimizeCorpus(const CampaignDirectory& directory, const Target& target) {
  ABSL_ASSIGN_OR_RETURN(const auto scratch, TemporaryDirectory::Create(directory.root()));
  const SharedProgress shared;
  FuzzWorker worker(target,
                    {.campaign = directory,
                     .scratch_directory = scratch->path(),
                     .with_seeds = false,
                     .is_corpus_only = true},
                    shared);
  while (!worker.is_finished()) {
    ABSL_RETURN_IF_ERROR(worker.WaitForFinding(Clock::time_point::max()).status());
  }
  return shared.progress->feature_count;
}

}  // namespace

absl::StatusOr<MergeResult> MergeCampaigns(const std::vector<std::string>& sources,
                                           const FindingStore& output, const Target& target) {
  const CampaignDirectory& directory = output.directory();
  // Every input is validated before anything is written.
  const absl::Status output_history = ReadHistory(directory).status();
  if (!absl::IsNotFound(output_history)) ABSL_RETURN_IF_ERROR(output_history);
  std::vector<History> histories;
  for (const std::string& path : sources) {
    const CampaignDirectory source(path);
    ABSL_RETURN_IF_ERROR(source.CheckExists());
    if (!Exists(source.GetHistoryPath())) continue;
    ABSL_ASSIGN_OR_RETURN(histories.emplace_back(), ReadHistory(source));
  }
  ABSL_RETURN_IF_ERROR(directory.Create());
  for (const std::string& path : sources) {
    if (IsSameFile(path, directory.root())) continue;
    ABSL_RETURN_IF_ERROR(ImportCampaign(CampaignDirectory(path), output));
  }

  const std::vector<FindingRecord> records = output.ListRecords();
  MergeResult result = {
      .finding_count = records.size(),
      .suspect_count = directory.ListSuspectIds().size(),
      .corpus_size_before_minimizing = ListDirectory(directory.GetCorpusPath()).size()};
  ABSL_ASSIGN_OR_RETURN(const uint64_t feature_count, MinimizeCorpus(directory, target));
  result.corpus_size = ListDirectory(directory.GetCorpusPath()).size();
  ABSL_ASSIGN_OR_RETURN(const History history, MergeHistories(directory, histories,
                                                              {.features = feature_count,
                                                               .corpus = result.corpus_size,
                                                               .signatures = records.size()}));
  result.program_count = history.samples.back().programs;
  ABSL_RETURN_IF_ERROR(WriteSummaryPage(directory, history, records));
  return result;
}

}  // namespace crankcase::fuzz
