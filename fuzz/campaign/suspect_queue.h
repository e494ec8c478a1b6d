// The failing programs that await triage. They are files, so jobs share them and a kill loses none.
// One shallow bug can fail most programs, so the least familiar are served first and evicted last.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "fuzz/campaign/campaign_directory.h"
#include "fuzz/campaign/unconfirmed_finding.h"
#include "fuzz/targets/target.h"
#include "support/files.h"

namespace crankcase::fuzz {

inline constexpr size_t kMaxSuspectCount = 1000;

class SuspectQueue {
 public:
  // No other process takes the suspect while this exists.
  struct Claim {
    std::string id;
    UnconfirmedFinding suspect;
    // The options under which it failed; empty if its details were lost.
    std::optional<std::vector<std::string>> arguments;
    FileLock lock;
  };

  explicit SuspectQueue(CampaignDirectory directory, size_t capacity = kMaxSuspectCount)
      : directory_(std::move(directory)), capacity_(capacity) {}

  // At capacity, discards one suspect of the most numerous group, which may be this one. Returns
  // how many it discarded.
  absl::StatusOr<size_t> Add(const UnconfirmedFinding& suspect, const Invocation& invocation);

  // Claims the least familiar of the suspects whose symptom this queue has served fewer than
  // `max_symptom_count` times.
  std::optional<Claim> ClaimNext(uint64_t max_symptom_count = UINT64_MAX);
  void Remove(const std::string& id);
  // Leaves the suspect on disk, and never serves it again.
  void Skip(const std::string& id) { skipped_ids_.insert(id); }

  // A suspect that contains every operator and long name of a known reduced program resembles it.
  void AddKnownProgram(std::string_view reduced);

 private:
  using Tokens = std::vector<size_t>;  // Hashes, sorted.

  struct Entry {
    std::string symptom;
    std::string fingerprint;  // The symptom, and what else is known without an experiment.
    Tokens tokens;
    bool resembles_known = false;
  };

  [[nodiscard]] Entry CreateEntry(const UnconfirmedFinding& suspect) const;
  [[nodiscard]] std::optional<Claim> TryClaim(const std::string& id) const;
  void Refresh();
  [[nodiscard]] std::string ChooseVictim() const;

  CampaignDirectory directory_;
  size_t capacity_;
  std::map<std::string, Entry> entries_;  // By id.
  std::set<std::string> skipped_ids_;
  std::set<Tokens> known_programs_;
  std::map<std::string, uint64_t> served_by_symptom_;
  std::map<std::string, uint64_t> served_by_fingerprint_;
};

}  // namespace crankcase::fuzz
