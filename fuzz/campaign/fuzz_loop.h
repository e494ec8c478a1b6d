// The body of a fuzzing process: libFuzzer runs the loop, and this checks each input that it
// passes, counts the result, and reports findings to the parent.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/campaign/campaign_directory.h"
#include "fuzz/campaign/progress.h"
#include "fuzz/schedule/scheduler.h"
#include "fuzz/targets/target.h"

namespace crankcase {
class Channel;
}

namespace crankcase::fuzz {

struct FuzzOptions {
  uint64_t seed = 0;
  std::optional<CampaignDirectory> campaign;  // Without it, no corpus is kept.
  std::string scratch_directory;              // For this worker alone; created if missing.
  bool with_seeds = true;
  bool is_guided = true;
  bool is_corpus_only = false;  // Runs and prunes the corpus, and makes no new program.
  uint64_t max_program_count = UINT64_MAX;
};

// The last few inputs, in shared memory. The newest explains a crash, and the others an unstable
// finding.
class RecentInputs {
 public:
  void BeginCheck(std::string_view source);
  void EndCheck() { is_checking_ = false; }

  [[nodiscard]] bool is_checking() const { return is_checking_; }
  // Oldest first.
  [[nodiscard]] std::vector<std::string> ListInputs() const;

 private:
  struct Input {
    size_t size;
    std::array<char, kMaxInputSize> text;
  };

  bool is_checking_;
  uint64_t input_count_;
  std::array<Input, 16> inputs_;
};

// The only key of each message that the loop sends. The parent answers a finding with
// KnownOperations, and the loop waits for that.
inline constexpr char kFindingKey[] = "finding";
inline constexpr char kSkippedKey[] = "skipped";

struct FuzzLoopContext {
  const Target& target;
  FuzzOptions options;
  const SharedProgress& shared;
  RecentInputs& recent_inputs;
  std::set<std::string, std::less<>> fatal_inputs;  // These ended an earlier process.
  KnownOperations known_operations;
};

// Ends the process, with exit code 0 after `max_program_count` or after sending an error.
[[noreturn]] void RunFuzzLoop(FuzzLoopContext context, Channel& parent);

}  // namespace crankcase::fuzz
