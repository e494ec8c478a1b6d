// Owns every path of a campaign directory, which docs/continuous-fuzzing.md describes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"

namespace crankcase::fuzz {

inline constexpr char kDefaultCampaignDirectory[] = "crankcase-campaign";

class CampaignDirectory {
 public:
  // The files of one finding, besides the target's attachments.
  static constexpr char kRecordFile[] = "finding.json";
  static constexpr char kDamagedRecordFile[] = "finding.json.damaged";
  static constexpr char kCommandFile[] = "command.txt";
  static constexpr char kOriginalFile[] = "original.js";
  static constexpr char kReducedFile[] = "reduced.js";
  static std::string GetVariantName(uint64_t number);
  static std::string GetEarlierOriginalName(uint64_t number);
  static std::string GetPreviousInputName(uint64_t number);
  // Whether the file is a program that showed the finding.
  static bool IsReproducerName(std::string_view name);
  static bool IsPreviousInputName(std::string_view name);

  // `root` may also be one finding's directory, which then is the only finding.
  explicit CampaignDirectory(std::string root);

  // Creates the directories that are missing, and removes the temporary files of killed writes.
  [[nodiscard]] absl::Status Create() const;
  // Fails with NotFound if `root` holds neither a campaign nor a finding.
  [[nodiscard]] absl::Status CheckExists() const;

  [[nodiscard]] const std::string& root() const { return root_; }
  [[nodiscard]] std::string GetHistoryPath() const { return root_ + "/campaign.json"; }
  [[nodiscard]] std::string GetSummaryPath() const { return root_ + "/summary.html"; }

  [[nodiscard]] std::string GetCorpusPath() const { return root_ + "/corpus"; }
  // Generated corpus files are named after their contents, which tells them from the user's.
  [[nodiscard]] std::string GetCorpusFilePath(std::string_view source) const;

  [[nodiscard]] std::string GetSuspectsPath() const { return root_ + "/suspects"; }
  [[nodiscard]] std::vector<std::string> ListSuspectIds() const;
  [[nodiscard]] std::string GetSuspectProgramPath(std::string_view id) const;
  [[nodiscard]] std::string GetSuspectDetailsPath(std::string_view id) const;

  // The directory whose lock guards every finding.
  [[nodiscard]] std::string GetFindingsPath() const;
  [[nodiscard]] std::vector<std::string> ListSignatures() const;
  [[nodiscard]] std::string GetFindingPath(std::string_view signature) const;
  [[nodiscard]] std::string GetFindingPath(std::string_view signature, std::string_view file) const;

 private:
  std::string root_;
  bool is_single_finding_;
};

}  // namespace crankcase::fuzz
