#include "fuzz/triage/bisect.h"

#include <cstdint>
#include <iostream>
#include <memory>
#include <set>
#include <string_view>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "absl/status/status_macros.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "support/files.h"
#include "support/json.h"
#include "support/process/interrupt.h"
#include "support/process/subprocess.h"
#include "support/temporary_directory.h"

namespace crankcase::fuzz {
namespace {

enum class Term : uint8_t { kGood, kBad, kSkip };
constexpr const char* kTermNames[] = {"good", "bad", "skip"};

struct TestResult {
  Term term = Term::kSkip;
  std::string detail;
};

std::string_view GetLastLine(std::string_view text) {
  text = absl::StripTrailingAsciiWhitespace(text);
  return text.substr(text.rfind('\n') + 1);
}

// The verdict comes from the JSON, since a failed build may end with any exit code.
TestResult ClassifyReply(const Reply& reply) {
  const nlohmann::json json = nlohmann::json::parse(reply.output, nullptr, false);
  if (json.is_object() && json.contains("findings") && !json["findings"].empty()) {
    return {Term::kBad, json["findings"].front().value("signature", "a finding")};
  }
  if (json.is_object() && json.value("agreed", 0) > 0) return {Term::kGood, "agreed"};
  if (json.is_object() && json.value("inconclusive", 0) > 0) return {Term::kSkip, "inconclusive"};
  return {Term::kSkip,
          absl::StrCat("does not build or refuses the file: ", GetLastLine(reply.error_output))};
}

class Bisection {
 public:
  Bisection(const BisectOptions& options, std::string worktree, Interrupt& interrupt)
      : options_(options), worktree_(std::move(worktree)), interrupt_(interrupt) {}

  absl::StatusOr<BisectResult> Run(const std::string& good, const std::string& bad) {
    ABSL_RETURN_IF_ERROR(ExpectTerm(bad, Term::kBad, "--bad=" + options_.bad_revision));
    ABSL_RETURN_IF_ERROR(ExpectTerm(good, Term::kGood, "--good=" + options_.good_revision));
    // A build may change tracked files, which would make git's own checkout fail.
    absl::Status step = RunGit({"bisect", "start", "--no-checkout", bad, good}).status();
    ABSL_RETURN_IF_ERROR(step);
    BisectResult result;
    std::set<std::string> tested = {good, bad};
    // git stops proposing new commits when it is done, and fails when only skipped ones remain.
    while (step.ok()) {
      ABSL_ASSIGN_OR_RETURN(const Commit commit, ReadCommit("BISECT_HEAD"));
      if (!tested.insert(commit.hash).second) break;
      ABSL_ASSIGN_OR_RETURN(const TestResult test, TestCommit(commit.hash));
      if (test.term == Term::kSkip) result.skipped.push_back(commit);
      step = RunGit({"bisect", kTermNames[static_cast<size_t>(test.term)], commit.hash}).status();
    }
    if (result.skipped.empty()) ABSL_RETURN_IF_ERROR(step);
    ABSL_ASSIGN_OR_RETURN(const std::string hashes, RunGit({"rev-list", "refs/bisect/bad", "--not",
                                                            "--glob=refs/bisect/good-*"}));
    for (const std::string_view hash : absl::StrSplit(hashes, '\n', absl::SkipEmpty())) {
      ABSL_ASSIGN_OR_RETURN(result.candidates.emplace_back(), ReadCommit(std::string(hash)));
    }
    return result;
  }

 private:
  absl::StatusOr<std::string> RunGit(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "git");
    return RunCommand(arguments, worktree_);
  }

  absl::StatusOr<Commit> ReadCommit(const std::string& revision) const {
    ABSL_ASSIGN_OR_RETURN(const std::string line,
                          RunGit({"log", "-1", "--no-show-signature", "--format=%H %s", revision}));
    const std::pair<std::string, std::string> parts = absl::StrSplit(line, absl::MaxSplits(' ', 1));
    return Commit{parts.first, parts.second};
  }

  absl::StatusOr<TestResult> TestCommit(const std::string& hash) {
    ABSL_RETURN_IF_ERROR(RunGit({"checkout", "--force", "--quiet", "--detach", hash}).status());
    ABSL_ASSIGN_OR_RETURN(const Commit commit, ReadCommit(hash));
    std::cerr << "testing " << hash.substr(0, 12) << " " << commit.subject << "\n";
    std::vector<std::string> command = {"./crankcase", "check", "--json"};
    command.append_range(options_.check_arguments);
    command.push_back(GetAbsolutePath(options_.file));
    const auto subprocess = Subprocess::Start(command, worktree_);
    TestResult test =
        subprocess.ok()
            ? ClassifyReply((*subprocess)->Wait([&] { return interrupt_.IsRequested(); }))
            : TestResult{Term::kSkip, std::string(subprocess.status().message())};
    if (interrupt_.IsRequested()) return absl::CancelledError("interrupted");
    std::cerr << "  " << kTermNames[static_cast<size_t>(test.term)] << ": " << test.detail << "\n";
    return test;
  }

  absl::Status ExpectTerm(const std::string& hash, Term expected, const std::string& option) {
    ABSL_ASSIGN_OR_RETURN(const TestResult test, TestCommit(hash));
    if (test.term == expected) return absl::OkStatus();
    return absl::FailedPreconditionError(absl::StrCat(
        option, expected == Term::kBad ? " must show a finding in " : " must agree on ",
        options_.file, ", but its result is: ", test.detail));
  }

  const BisectOptions& options_;
  std::string worktree_;
  Interrupt& interrupt_;
};

absl::StatusOr<std::string> ResolveRevision(const std::string& repository,
                                            const std::string& revision) {
  absl::StatusOr<std::string> hash = RunCommand({"git", "-C", repository, "rev-parse", "--verify",
                                                 "--end-of-options", revision + "^{commit}"});
  if (hash.ok()) return hash;
  return absl::InvalidArgumentError(
      absl::StrCat("'", revision, "' is no commit of a git repository at ", repository));
}

}  // namespace

absl::StatusOr<BisectResult> Bisect(const BisectOptions& options) {
  const std::string& repository = options.repository;
  ABSL_RETURN_IF_ERROR(ReadFile(options.file).status());
  ABSL_ASSIGN_OR_RETURN(const std::string good, ResolveRevision(repository, options.good_revision));
  ABSL_ASSIGN_OR_RETURN(const std::string bad, ResolveRevision(repository, options.bad_revision));
  if (!RunCommand({"git", "merge-base", "--is-ancestor", good, bad}, repository).ok()) {
    return absl::InvalidArgumentError(absl::StrCat(
        "--good=", options.good_revision, " is not an ancestor of --bad=", options.bad_revision));
  }
  Interrupt interrupt;
  ABSL_ASSIGN_OR_RETURN(const auto directory, TemporaryDirectory::Create());
  const std::string worktree = GetAbsolutePath(directory->path()) + "/worktree";
  ABSL_RETURN_IF_ERROR(
      RunCommand({"git", "worktree", "add", "--detach", worktree, bad}, repository).status());
  const absl::Cleanup remove_worktree = [&] {
    // Bazel keeps a server and an output tree for each checkout, outside it.
    RunCommand({"tools/bazel", "clean", "--expunge"}, worktree).IgnoreError();
    RunCommand({"git", "worktree", "remove", "--force", worktree}, repository).IgnoreError();
  };
  return Bisection(options, worktree, interrupt).Run(good, bad);
}

}  // namespace crankcase::fuzz
