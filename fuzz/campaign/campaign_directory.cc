#include "fuzz/campaign/campaign_directory.h"

#include <filesystem>
#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/strip.h"
#include "support/files.h"
#include "support/json.h"

namespace crankcase::fuzz {
namespace {

// A directory that was moved may have been renamed, so its record is asked first.
std::string ReadSignature(const std::string& directory) {
  nlohmann::json record =
      ReadJsonFile<nlohmann::json>(absl::StrCat(directory, "/", CampaignDirectory::kRecordFile))
          .value_or(nullptr);
  if (record.is_object() && record["signature"].is_string()) {
    std::string signature = record["signature"];
    if (!signature.empty() && !signature.starts_with('.') && !signature.contains('/'))
      return signature;
  }
  return std::filesystem::path(GetAbsolutePath(directory)).filename();
}

}  // namespace

std::string CampaignDirectory::GetVariantName(uint64_t number) {
  return absl::StrFormat("also-%02d.js", number);
}

std::string CampaignDirectory::GetEarlierOriginalName(uint64_t number) {
  return absl::StrFormat("earlier-%d.js", number);
}

std::string CampaignDirectory::GetPreviousInputName(uint64_t number) {
  return absl::StrFormat("before-%02d.js", number);
}

bool CampaignDirectory::IsReproducerName(std::string_view name) {
  return name == kOriginalFile || name == kReducedFile ||
         ((name.starts_with("also-") || name.starts_with("earlier-")) && name.ends_with(".js"));
}

bool CampaignDirectory::IsPreviousInputName(std::string_view name) {
  return name.starts_with("before-") && name.ends_with(".js");
}

CampaignDirectory::CampaignDirectory(std::string root)
    : root_(std::move(root)), is_single_finding_(Exists(absl::StrCat(root_, "/", kRecordFile))) {}

absl::Status CampaignDirectory::Create() const {
  if (is_single_finding_) {
    return absl::InvalidArgumentError(root_ + " is a finding's directory, not a campaign's");
  }
  for (const std::string& path : {root_, GetCorpusPath(), GetSuspectsPath(), GetFindingsPath()}) {
    ABSL_RETURN_IF_ERROR(CreateDirectories(path, Durability::kSynced));
    RemoveAbandonedWrites(path);
  }
  return absl::OkStatus();
}

absl::Status CampaignDirectory::CheckExists() const {
  if (Exists(GetFindingsPath()) || Exists(GetHistoryPath())) return absl::OkStatus();
  return absl::NotFoundError(root_ + " holds neither a campaign nor a finding");
}

std::string CampaignDirectory::GetCorpusFilePath(std::string_view source) const {
  return absl::StrCat(GetCorpusPath(), "/auto-", HashContents(source), ".js");
}

std::vector<std::string> CampaignDirectory::ListSuspectIds() const {
  std::vector<std::string> ids;
  for (const std::string& name : ListDirectory(GetSuspectsPath())) {
    std::string_view id = name;
    if (absl::ConsumePrefix(&id, "suspect-") && absl::ConsumeSuffix(&id, ".js"))
      ids.emplace_back(id);
  }
  return ids;
}

std::string CampaignDirectory::GetSuspectProgramPath(std::string_view id) const {
  return absl::StrCat(GetSuspectsPath(), "/suspect-", id, ".js");
}

std::string CampaignDirectory::GetSuspectDetailsPath(std::string_view id) const {
  return absl::StrCat(GetSuspectsPath(), "/suspect-", id, ".json");
}

std::string CampaignDirectory::GetFindingsPath() const {
  return is_single_finding_ ? root_ : root_ + "/findings";
}

std::vector<std::string> CampaignDirectory::ListSignatures() const {
  if (is_single_finding_) return {ReadSignature(root_)};
  std::vector<std::string> signatures = ListDirectory(GetFindingsPath());
  std::erase_if(signatures, [&](const std::string& signature) {
    return ListDirectory(GetFindingPath(signature)).empty();
  });
  return signatures;
}

std::string CampaignDirectory::GetFindingPath(std::string_view signature) const {
  return is_single_finding_ ? root_ : absl::StrCat(GetFindingsPath(), "/", signature);
}

std::string CampaignDirectory::GetFindingPath(std::string_view signature,
                                              std::string_view file) const {
  return absl::StrCat(GetFindingPath(signature), "/", file);
}

}  // namespace crankcase::fuzz
