// Connects a campaign's corpus to one libFuzzer process. libFuzzer names files by their SHA-1 and
// does not write them atomically, so it gets a directory of its own: programs are copied into it,
// and those that give new coverage are written to the campaign's corpus.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "absl/status/status.h"
#include "fuzz/campaign/campaign_directory.h"

namespace crankcase::fuzz {

class Corpus {
 public:
  // A program that has been copied for libFuzzer, and has not run yet.
  struct Entry {
    std::string path;
    bool is_in_corpus = false;  // As opposed to a built-in seed.
    bool is_prunable = false;   // It was generated, is unchanged, and was there at the start.
  };
  using OnSkipped = std::function<void(std::string_view reason)>;

  // Without `campaign`, nothing is read or kept.
  Corpus(std::optional<CampaignDirectory> campaign, std::string libfuzzer_directory,
         OnSkipped on_skipped)
      : campaign_(std::move(campaign)),
        libfuzzer_directory_(std::move(libfuzzer_directory)),
        on_skipped_(std::move(on_skipped)) {}

  // Copies the files that this process has not seen. Other processes and the user may add some at
  // any time.
  absl::Status ImportNewFiles();
  absl::Status ImportBuiltInSeeds();

  // Returns the entry if `source` is an imported program, which then is no longer pending.
  std::optional<Entry> TakeEntry(std::string_view source);

  absl::Status SaveProgram(std::string_view source);

 private:
  absl::Status Import(std::string_view source, const Entry& entry);

  std::optional<CampaignDirectory> campaign_;
  std::string libfuzzer_directory_;
  OnSkipped on_skipped_;
  bool is_first_import_ = true;
  std::unordered_set<std::string> seen_paths_;
  std::unordered_map<std::string, Entry> pending_;  // By HashContents, which names the copy.
};

}  // namespace crankcase::fuzz
