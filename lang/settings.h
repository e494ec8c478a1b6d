// A program's stress settings, which comments above its first statement hold:
//   // crankcase: gc-every=7 deopt-every=3 disable=gvn,licm skip=range:2
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"

namespace crankcase::lang {

enum class Tier : uint8_t { kTiered, kReference, kBaseline, kOptimized };

std::string_view TierName(Tier tier);
std::optional<Tier> TierNamed(std::string_view name);

// The transformations `first` to `last`, inclusive, of one pass. Each pass
// numbers those that it is about to make from 0, through the whole run.
// Written `gvn:4` or `gvn:4-9`.
struct Skip {
  std::string pass;
  uint32_t first = 0;
  uint32_t last = 0;

  bool operator==(const Skip&) const = default;
};

struct Settings {
  Tier tier = Tier::kTiered;
  uint32_t gc_every = 0;     // Collect at every Nth allocation; 0 for never.
  uint32_t deopt_every = 0;  // Force a deopt at every Nth point passed.
  uint32_t deopt_at = 0;     // Force one at the Nth point passed, from 1.
  uint32_t fuel = 0;         // Lowers the ticks that a check may take; 0 for no change.
  bool assertions = false;   // Check at run time what the analyses claim.
  // Code that fails a check stays in use until its function is next due to be optimized.
  bool keep_code = false;
  // Pass names are the engine's to check.
  std::vector<std::string> disable;
  std::vector<Skip> skip;

  bool Disables(std::string_view pass) const;
  // Whether some or all of the pass's transformations are left out.
  bool Restricts(std::string_view pass) const;
  bool Skips(std::string_view pass, uint32_t transformation) const;

  bool operator==(const Settings&) const = default;
};

// The defaults if `source` has no settings comment; several add up. Fails with InvalidArgument and
// one line, `file:line:column: error: ...`, also for a settings comment below the first statement.
absl::StatusOr<Settings> ParseSettings(std::string_view source, std::string_view file);

// The line with its newline, or nothing for the defaults.
std::string PrintSettings(const Settings& settings);

// `source` with its settings comments emptied, so that line numbers are unchanged. Text may be
// prepended to the result.
std::string WithoutSettings(std::string_view source);

}  // namespace crankcase::lang
