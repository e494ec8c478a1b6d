// Keeps one fuzzing process running, and replaces it when it crashes, hangs, grows or is killed.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "fuzz/campaign/fuzz_loop.h"
#include "fuzz/campaign/unconfirmed_finding.h"
#include "support/clock.h"
#include "support/process/shared_memory.h"

namespace crankcase {
class Worker;
}

namespace crankcase::fuzz {

class FuzzWorker {
 public:
  using OnSkipped = std::function<void(std::string_view reason)>;

  FuzzWorker(const Target& target, FuzzOptions options, const SharedProgress& shared,
             OnSkipped on_skipped = nullptr);
  ~FuzzWorker();

  // Fuzzes until a program fails; the process then waits for the next call. Returns nothing at
  // `deadline`, while the process runs on, and once it has finished.
  absl::StatusOr<std::optional<UnconfirmedFinding>> WaitForFinding(Clock::time_point deadline);

  [[nodiscard]] bool is_finished() const { return is_finished_; }
  void set_known_operations(KnownOperations known) { context_.known_operations = std::move(known); }

 private:
  absl::Status StartProcess();
  absl::StatusOr<std::optional<UnconfirmedFinding>> HandleExit();
  [[nodiscard]] UnconfirmedFinding AttachRecentInputs(Finding finding) const;

  SharedMemory<RecentInputs> recent_inputs_;
  FuzzLoopContext context_;
  uint64_t base_seed_;
  OnSkipped on_skipped_;
  std::unique_ptr<Worker> worker_;
  bool is_awaiting_reply_ = false;
  bool is_finished_ = false;
  uint64_t program_count_at_start_ = 0;
  int fruitless_start_count_ = 0;        // Consecutive processes that were killed before any check.
  std::set<std::string> killed_inputs_;  // A process was killed from outside while it ran these.
};

}  // namespace crankcase::fuzz
