#include "fuzz/campaign/history.h"

#include <algorithm>
#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "support/files.h"
#include "support/json.h"

namespace crankcase::fuzz {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sample, seconds, programs, features, corpus, signatures)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunRecord, id, start_time, build, options, seconds, programs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Yield, programs, valid, optimized, new_coverage, failed)

namespace {

constexpr size_t kMaxSampleCount = 400;

// Leaves samples evenly spread over the whole time, with the first and the last.
void ThinSamples(std::vector<Sample>& samples) {
  const double gap = 2 * samples.back().seconds / kMaxSampleCount;
  std::vector<Sample> kept = {samples.front()};
  for (const Sample& sample : samples) {
    if (sample.seconds > kept.back().seconds + gap || &sample == &samples.back()) {
      kept.push_back(sample);
    }
  }
  samples = std::move(kept);
}

// Adds each row of `from` to `to`. A row that `to` lacks is dropped unless `adds_rows` is set.
template <typename Table>
void AddTable(const Table& from, Table& to, bool adds_rows) {
  for (const auto& [group, rows] : from) {
    for (const auto& [name, value] : rows) {
      if (adds_rows || (to.contains(group) && to[group].contains(name))) to[group][name] += value;
    }
  }
}

// Returns whether the run is new to `history`.
bool AddRun(const RunRecord& run, History& history) {
  const auto known = std::ranges::find(history.runs, run.id, &RunRecord::id);
  if (known == history.runs.end()) {
    history.runs.push_back(run);
    return true;
  }
  if (run.seconds > known->seconds) *known = run;
  return false;
}

absl::StatusOr<History> ReadOrCreateHistory(const CampaignDirectory& directory) {
  return Exists(directory.GetHistoryPath()) ? ReadHistory(directory) : History();
}

absl::StatusOr<History> AppendAndWrite(const CampaignDirectory& directory, History history,
                                       Sample sample) {
  std::ranges::stable_sort(history.runs, {}, &RunRecord::start_time);
  sample.seconds = 0;
  sample.programs = 0;
  for (const RunRecord& run : history.runs) {
    sample.seconds += run.seconds;
    sample.programs += run.programs;
  }
  history.samples.push_back(sample);
  if (history.samples.size() > kMaxSampleCount) ThinSamples(history.samples);
  const nlohmann::json json = {{"version", kDirectoryVersion},
                               {"samples", history.samples},
                               {"reach", history.reach},
                               {"yields", history.yields},
                               {"runs", history.runs}};
  ABSL_RETURN_IF_ERROR(
      WriteFile(directory.GetHistoryPath(), FormatJson(json), Durability::kSynced));
  return history;
}

}  // namespace

absl::StatusOr<History> ReadHistory(const CampaignDirectory& directory) {
  const std::string path = directory.GetHistoryPath();
  ABSL_ASSIGN_OR_RETURN(const std::string text, ReadFile(path));
  try {
    const nlohmann::json json = nlohmann::json::parse(text);
    const int version = json.at("version");
    if (version < 1 || version > kDirectoryVersion) {
      return absl::FailedPreconditionError(
          absl::StrCat(directory.root(), " has format version ", version,
                       ", and this build reads versions 1 to ", kDirectoryVersion));
    }
    History history;
    const Sample totals = json.at("samples").at(json.at("samples").size() - 1);
    json.at("samples").get_to(history.samples);
    json.at("reach").get_to(history.reach);
    if (version == 1) {
      history.runs = {{.id = "migrated-" + HashContents(text),
                       .build = "unknown",
                       .seconds = totals.seconds,
                       .programs = totals.programs}};
    } else {
      json.at("yields").get_to(history.yields);
      json.at("runs").get_to(history.runs);
    }
    return history;
  } catch (const nlohmann::json::exception&) {
    return absl::DataLossError(
        absl::StrCat(path, " is damaged; remove it, which loses only the curves and totals"));
  }
}

absl::StatusOr<History> ExtendHistory(const CampaignDirectory& directory, HistoryUpdate update) {
  const FileLock lock(directory.root());
  ABSL_ASSIGN_OR_RETURN(History history, ReadOrCreateHistory(directory));
  AddRun(update.run, history);
  // The update has a row for everything in this build, and so drops what no longer exists.
  AddTable(history.reach, update.reach, /*adds_rows=*/false);
  AddTable(history.yields, update.yields, /*adds_rows=*/false);
  history.reach = std::move(update.reach);
  history.yields = std::move(update.yields);
  return AppendAndWrite(directory, std::move(history), update.sample);
}

absl::StatusOr<History> MergeHistories(const CampaignDirectory& directory,
                                       const std::vector<History>& imported, Sample sample) {
  const FileLock lock(directory.root());
  ABSL_ASSIGN_OR_RETURN(History history, ReadOrCreateHistory(directory));
  for (const History& other : imported) {
    if (history.runs.empty()) history.samples = other.samples;
    bool has_new_run = false;
    for (const RunRecord& run : other.runs) has_new_run |= AddRun(run, history);
    // These are not kept by run, so a run that two directories share counts twice in them.
    if (!has_new_run) continue;
    AddTable(other.reach, history.reach, /*adds_rows=*/true);
    AddTable(other.yields, history.yields, /*adds_rows=*/true);
  }
  return AppendAndWrite(directory, std::move(history), sample);
}

nlohmann::json EncodeReach(const History& history) {
  nlohmann::json json = history.reach;
  json.update(nlohmann::json(history.yields));
  return json;
}

}  // namespace crankcase::fuzz
