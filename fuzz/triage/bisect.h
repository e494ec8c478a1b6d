// The `bisect` command: finds the commit that introduced a finding, by driving `git bisect` in a
// separate worktree. Each commit is built and tested through its own `./crankcase`.
#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"

namespace crankcase::fuzz {

struct BisectOptions {
  std::string file;
  std::string repository;
  std::string good_revision;
  std::string bad_revision = "HEAD";
  std::vector<std::string> check_arguments;  // Paths among them are absolute.
};

struct Commit {
  std::string hash;
  std::string subject;
};

struct BisectResult {
  // The first bad commit, or several if skipped commits hide which of them it is.
  std::vector<Commit> candidates;
  std::vector<Commit> skipped;  // They do not build, or give no verdict on the file.
};

// Logs each step on stderr, and leaves the user's checkout untouched. Fails unless the good
// revision agrees and the bad one has a finding.
absl::StatusOr<BisectResult> Bisect(const BisectOptions& options);

}  // namespace crankcase::fuzz
