#include "fuzz/campaign/campaign.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <map>
#include <thread>

#include "fuzz/campaign/history.h"
#include "fuzz/campaign/suspect_queue.h"
#include "fuzz/targets/jit/jit_target.h"
#include "fuzz/triage/check_files.h"
#include "fuzz/triage/triage.h"
#include "runner/program_files.h"
#include "support/files.h"
#include "support/process/pool.h"
#include "support/temporary_directory.h"
#include "tests/fuzz/campaign/scripted_target.h"

namespace crankcase::fuzz {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::Not;
using ::testing::StartsWith;

class CampaignTest : public testing::Test {
 protected:
  CampaignTest() { EXPECT_TRUE(GetDirectory().Create().ok()); }

  [[nodiscard]] CampaignDirectory GetDirectory() const {
    return CampaignDirectory(options_.directory);
  }
  [[nodiscard]] std::string GetPath(const std::string& name) const {
    return options_.directory + "/" + name;
  }
  [[nodiscard]] std::string ReadText(const std::string& name) const {
    return ReadFile(GetPath(name)).value();
  }
  void WriteText(const std::string& name, std::string_view text) const {
    ASSERT_TRUE(WriteFile(GetPath(name), text).ok());
  }

  // `bugs` are those of the present build, whatever options a finding recorded.
  absl::StatusOr<CampaignResult> TryFuzz(const std::string& bugs = ScriptedTarget::kAllBugs) {
    options_.run.id += "x";
    return RunCampaign(
        ScriptedTarget(bugs),
        [&](const auto&, const auto&) { return std::make_unique<ScriptedTarget>(bugs); }, options_);
  }
  CampaignResult Fuzz(const std::string& bugs = ScriptedTarget::kAllBugs) {
    return TryFuzz(bugs).value();
  }

  // Finds the programs, and removes them from the corpus again.
  void Find(const std::vector<std::string>& programs) {
    for (const std::string& program : programs) WriteText("corpus/" + program + ".js", program);
    options_.max_program_count = programs.size();
    Fuzz();
    for (const std::string& program : programs)
      unlink(GetPath("corpus/" + program + ".js").c_str());
  }

  // For a campaign whose process is to be restricted first.
  absl::Status FuzzInWorker(const std::function<void()>& restrict) {
    return RunInWorker([&]() -> absl::StatusOr<Message> {
             restrict();
             const absl::Status status = TryFuzz().status();
             return status.ok() ? absl::StatusOr<Message>(Message()) : status;
           })
        .status();
  }

  // A generated file is complete if it is named after its contents.
  void ExpectCompleteCorpus() const {
    for (const std::string& name : ListDirectory(GetPath("corpus"))) {
      EXPECT_EQ(GetDirectory().GetCorpusFilePath(ReadText("corpus/" + name)),
                GetPath("corpus/" + name));
    }
  }

  BatchResult CheckCorpus(size_t job_count) const {
    const std::string path = GetPath("corpus");
    return CheckFiles(ScriptedTarget(), runner::ListPrograms({&path, 1}).value(), job_count)
        .value();
  }

  std::unique_ptr<TemporaryDirectory> temporary_ = TemporaryDirectory::Create().value();
  CampaignOptions options_ = {.directory = temporary_->path() + "/a campaign",
                              .run = {.build = "test", .program = "crankcase"},
                              .max_program_count = 60,
                              .seed = 1,
                              .with_seeds = false};
};

TEST_F(CampaignTest, ASeededCampaignOnTheJitFindsNothingAndRepeats) {
  options_.max_program_count = 400;
  const CampaignResult first = RunCampaign(JitTarget({}), nullptr, options_).value();
  EXPECT_THAT(ListDirectory(GetPath("findings")), IsEmpty());
  EXPECT_EQ(first.totals.counters.programs, 400);
  EXPECT_GT(first.totals.counters.optimized, 340);
  EXPECT_GT(first.progress.mutant_counters.programs, 50);
  EXPECT_EQ(first.restart_count, 0);
  EXPECT_EQ(ListDirectory(GetPath("corpus")).size(), first.progress.corpus_size);
  const History history = ReadHistory(GetDirectory()).value();
  EXPECT_GT(history.reach.at("Passes").at("gvn"), 0);
  const Yield& mutator = history.yields.at("Mutators").at("boundary-constant");
  EXPECT_GT(mutator.new_coverage, 0);
  EXPECT_GT(mutator.optimized, 0);
  EXPECT_LT(mutator.programs, first.progress.mutant_counters.programs);
  EXPECT_EQ(mutator.failed, 0);
  EXPECT_GT(std::ranges::count_if(history.yields.at("Grammar rules"),
                                  [](const auto& row) { return row.second.valid > 0; }),
            100);

  options_.directory += " again";
  options_.max_program_count = 1;
  ASSERT_TRUE(RunCampaign(JitTarget({}), nullptr, options_).ok());
  EXPECT_THAT(ListDirectory(temporary_->path() + "/a campaign/corpus"),
              IsSupersetOf(ListDirectory(GetPath("corpus"))));
}

TEST_F(CampaignTest, OneBugGetsOneDirectory) {
  const std::string first = "var unrelated = 1;\nprint('WRONG');\n";
  WriteText("corpus/a.js", first);
  WriteText("corpus/b.js", "print('also WRONG, but a longer program');\n");
  options_.max_program_count = 2;
  const CampaignResult result = Fuzz();
  ASSERT_EQ(result.findings.size(), 1);
  EXPECT_EQ(result.findings[0].count, 2);
  EXPECT_EQ(result.findings[0].file, GetPath("findings/wrong-value/original.js"));
  EXPECT_THAT(result.new_findings, ElementsAre("wrong-value"));
  EXPECT_EQ(ReadText("findings/wrong-value/original.js"), first);
  EXPECT_THAT(ReadText("findings/wrong-value/reduced.js"), Not(HasSubstr("unrelated")));
  EXPECT_THAT(ReadText("findings/wrong-value/also-01.js"), HasSubstr("also WRONG"));
  EXPECT_EQ(ReadText("findings/wrong-value/report.txt"), "as marked\n");
  EXPECT_THAT(ReadText("findings/wrong-value/command.txt"),
              HasSubstr("check '--marker=it'\\''s' original.js\n"));
  EXPECT_THAT(ReadText("summary.html"), HasSubstr("&lt;b&gt;marked"));
  EXPECT_THAT(ListDirectory(GetPath("corpus")), ElementsAre("a.js", "b.js"));

  const CampaignResult resumed = Fuzz();
  EXPECT_EQ(resumed.findings.at(0).count, 2);
  EXPECT_THAT(resumed.new_findings, IsEmpty());
}

TEST_F(CampaignTest, ReplacesACrashedWorkerAndKeepsTheInput) {
  WriteText("corpus/a.js", "'CRASH';");
  const CampaignResult result = Fuzz();
  EXPECT_EQ(result.restart_count, 1);
  EXPECT_EQ(result.totals.counters.programs, 60);
  EXPECT_EQ(ReadText("findings/crash/original.js"), "'CRASH';");
}

TEST_F(CampaignTest, AKillOrAMemoryLimitIsNoFinding) {
  WriteText("corpus/a.js", "'KILLED';");
  WriteText("corpus/b.js", "'HUGE';");
  const CampaignResult result = Fuzz();
  EXPECT_THAT(result.findings, IsEmpty());
  EXPECT_EQ(result.restart_count, 2);
  EXPECT_EQ(result.totals.counters.agreed, 59);

  unlink(GetPath("corpus/b.js").c_str());
  const BatchResult batch = CheckCorpus(1);
  EXPECT_EQ(batch.totals.counters.agreed, batch.totals.counters.programs);
}

TEST_F(CampaignTest, KeepsAnUnstableFindingWithTheInputsBeforeIt) {
  WriteText("corpus/a.js", "1;");
  WriteText("corpus/b.js", "'FLAKY';");
  options_.stop_on_first = true;
  const CampaignResult result = Fuzz();
  ASSERT_EQ(result.findings.size(), 1);
  EXPECT_EQ(result.findings[0].kind, "unstable");
  EXPECT_EQ(result.totals.counters.programs, 2);
  EXPECT_EQ(ReadText("findings/unstable.wrong-value.marker/before-01.js"), "1;");
  EXPECT_EQ(Fuzz("").findings.size(), 1);
}

TEST_F(CampaignTest, AFindingIsFixedOnlyWhenAllItsProgramsAgree) {
  Find({"'WRONG';", "'OTHER' + 1;"});
  EXPECT_EQ(Fuzz("WRONG").findings.size(), 1);
  EXPECT_EQ(Fuzz("OTHER").findings.size(), 1);
  const CampaignResult repaired = Fuzz("");
  EXPECT_THAT(repaired.findings, IsEmpty());
  EXPECT_THAT(repaired.fixed, ElementsAre("wrong-value"));
  EXPECT_EQ(Fuzz("OTHER").findings.size(), 1);
}

TEST_F(CampaignTest, AFindingStaysOpenIfItsProgramIsInconclusiveOrDamaged) {
  WriteText("corpus/a.js", "'WRONG ENDLESS';");
  options_.max_program_count = 1;
  Fuzz("WRONG");
  unlink(GetPath("corpus/a.js").c_str());
  EXPECT_EQ(Fuzz("ENDLESS").findings.size(), 1);
  for (const char* truncated : {"", "1;"}) {
    WriteText("findings/wrong-value/original.js", truncated);
    EXPECT_EQ(Fuzz("").findings.size(), 1);
  }
  unlink(GetPath("findings/wrong-value/original.js").c_str());
  EXPECT_EQ(Fuzz("").findings.size(), 1);
}

TEST_F(CampaignTest, ReportsADamagedRecordAndRebuildsItWithoutLosingAProgram) {
  Find({"'WRONG';"});
  WriteText("findings/wrong-value/finding.json", "");
  EXPECT_THAT(Fuzz("").findings.at(0).message, HasSubstr("finding.json is damaged"));
  Find({"'OTHER';"});
  EXPECT_EQ(Fuzz().findings.at(0).kind, "result");
  EXPECT_EQ(Fuzz("WRONG").findings.size(), 1);
}

TEST_F(CampaignTest, PrunesOnlyItsOwnFilesThatSmallerOnesCover) {
  // Sizes that differ by 16 give the same coverage.
  const std::vector<std::string> sources = {"1;", "2;", "3;" + std::string(16, ' ')};
  for (const std::string& source : sources) {
    ASSERT_TRUE(WriteFile(GetDirectory().GetCorpusFilePath(source), source).ok());
  }
  WriteText("corpus/mine.js", "4;" + std::string(32, ' '));
  options_.max_program_count = 4;
  Fuzz();
  EXPECT_EQ(ListDirectory(GetPath("corpus")).size(), 3);
  EXPECT_FALSE(Exists(GetDirectory().GetCorpusFilePath(sources[2])));
}

TEST_F(CampaignTest, SkipsAndKeepsDamagedCorpusFiles) {
  WriteText("corpus/auto-0123456789abcdef.js", "function f( {");
  WriteText("corpus/binary.js", std::string("\xff\0\xfe", 3));
  const CampaignResult result = Fuzz();
  EXPECT_EQ(result.progress.skipped_count, 2);
  EXPECT_EQ(result.totals.counters.agreed, 60);
  EXPECT_EQ(ReadText("corpus/auto-0123456789abcdef.js"), "function f( {");
}

TEST_F(CampaignTest, RunsAFileThatIsAddedWhileItRuns) {
  options_.max_program_count = UINT64_MAX;
  options_.stop_on_first = true;
  const auto user = Worker::Start([&](Channel&) {
    while (ListDirectory(GetPath("corpus")).empty()) usleep(10'000);
    WriteText("corpus/late.js", "'WRONG';");
  });
  EXPECT_EQ(Fuzz().findings.size(), 1);
}

TEST_F(CampaignTest, KeepsNoCorpusWithoutGuidance) {
  options_.is_guided = false;
  EXPECT_GT(Fuzz().progress.mutant_counters.programs, 0);
  EXPECT_THAT(ListDirectory(GetPath("corpus")), IsEmpty());
}

TEST_F(CampaignTest, ResumesAfterAKill) {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  options_.job_count = 2;
  auto worker = Worker::Start([&](Channel&) {
                  options_.max_program_count = UINT64_MAX;
                  Fuzz();
                }).value();
  while (ListDirectory(GetPath("corpus")).size() < 8) std::this_thread::yield();
  worker = nullptr;
  // Only returns once every orphan has died.
  while (wait(nullptr) > 0) {
  }
  ExpectCompleteCorpus();
  options_.job_count = 1;
  options_.max_program_count = ListDirectory(GetPath("corpus")).size();
  const CampaignResult resumed = Fuzz();
  EXPECT_EQ(resumed.progress.skipped_count, 0);
  EXPECT_GE(resumed.progress.corpus_size, 4);
  EXPECT_EQ(resumed.progress.mutant_counters.programs, 0);
  EXPECT_THAT(ListDirectory(options_.directory),
              ElementsAre("campaign.json", "corpus", "findings", "summary.html", "suspects"));
}

TEST_F(CampaignTest, TriagesTheSuspectsOfAnEarlierRun) {
  ASSERT_TRUE(SuspectQueue(GetDirectory()).Add({"'WRONG';"}, {{"--other"}}).ok());
  options_.max_program_count = 1;
  EXPECT_EQ(Fuzz().findings.size(), 1);
  EXPECT_THAT(ListDirectory(GetPath("suspects")), IsEmpty());
}

TEST_F(CampaignTest, ARareSuspectIsServedFirstAndNeverEvicted) {
  SuspectQueue queue(GetDirectory(), 5);
  queue.AddKnownProgram("a >>> b");
  const auto add_common = [&](int number) {
    return queue.Add({"x >>> " + std::to_string(number), {.actual = "1"}}, {}).value();
  };
  add_common(0);
  ASSERT_TRUE(queue.ClaimNext());
  ASSERT_TRUE(queue.Add({"x >>> y", {.actual = "-0"}}, {}).ok());
  ASSERT_TRUE(queue.Add({"x % y", {.actual = "1"}}, {}).ok());
  size_t discarded_count = 0;
  for (int number = 1; number < 20; ++number) discarded_count += add_common(number);
  EXPECT_EQ(discarded_count, 17);
  EXPECT_EQ(GetDirectory().ListSuspectIds().size(), 5);
  const auto first = queue.ClaimNext();
  EXPECT_EQ(first.value().suspect.source, "x >>> y");
  EXPECT_EQ(queue.ClaimNext().value().suspect.source, "x % y");
}

TEST_F(CampaignTest, StopsOnAFullDiskAndResumes) {
  options_.max_program_count = 60;
  const absl::Status status = FuzzInWorker([] {
    signal(SIGXFSZ, SIG_IGN);
    const rlimit limit = {200, 200};
    setrlimit(RLIMIT_FSIZE, &limit);
  });
  EXPECT_THAT(status.message(), StartsWith("cannot write " + GetPath("corpus/auto-")));
  ExpectCompleteCorpus();
  EXPECT_EQ(Fuzz().totals.counters.agreed, 60);
}

TEST_F(CampaignTest, RefusesAReadOnlyDirectory) {
  ASSERT_EQ(chmod(options_.directory.c_str(), 0555), 0);
  // Root ignores permissions.
  const absl::Status status =
      FuzzInWorker([] { ASSERT_TRUE(geteuid() != 0 || setuid(65534) == 0); });
  EXPECT_TRUE(absl::IsPermissionDenied(status)) << status;
  EXPECT_THAT(status.message(), HasSubstr(options_.directory));
  chmod(options_.directory.c_str(), 0755);
}

TEST_F(CampaignTest, RefusesALaterVersionOrADamagedHistory) {
  WriteText("campaign.json", R"({"version": 99})");
  EXPECT_THAT(TryFuzz().status().message(), HasSubstr("has format version 99"));
  WriteText("campaign.json", "{");
  EXPECT_THAT(TryFuzz().status().message(), HasSubstr("campaign.json is damaged"));
}

TEST_F(CampaignTest, TwoCampaignsShareADirectory) {
  const auto run_campaign = [&](size_t task) {
    options_.seed = task;
    options_.run.id = std::to_string(task);
    Fuzz();
    return Message();
  };
  ASSERT_TRUE(RunPool({.job_count = 2, .task_count = 2, .run_task = run_campaign}).ok());
  EXPECT_EQ(ReadHistory(GetDirectory()).value().samples.back().programs, 120);
  ExpectCompleteCorpus();
}

TEST_F(CampaignTest, ABatchSurvivesEveryKindOfFile) {
  const std::map<std::string, std::string> files = {
      {"a", "1;"},         {"b", "'CRASH';"}, {"c", "'WRONG';"}, {"d", "var = ;"},
      {"e", "'ENDLESS';"}, {"f", "2;"},       {"g", "'HUGE';"}};
  for (const auto& [name, source] : files) WriteText("corpus/" + name + ".js", source);
  for (const size_t job_count : {1, 3}) {
    const BatchResult result = CheckCorpus(job_count);
    EXPECT_EQ(result.totals.counters.programs, 6);
    EXPECT_EQ(result.totals.counters.agreed, 2);
    ASSERT_EQ(result.findings.size(), 2);
    EXPECT_EQ(result.findings[0].kind, "crash");
    EXPECT_EQ(result.findings[1].file, GetPath("corpus/c.js"));
    EXPECT_THAT(result.errors, ElementsAre(StartsWith(GetPath("corpus/d.js:1:5: error: "))));
    EXPECT_THAT(result.inconclusive,
                ElementsAre(GetPath("corpus/e.js: out of fuel"), HasSubstr("out of memory")));
  }
}

TEST_F(CampaignTest, ABatchReportsAHangOfTheHost) {
  WriteText("corpus/a.js", "SPIN;");
  const BatchResult result = CheckCorpus(1);
  ASSERT_EQ(result.findings.size(), 1);
  EXPECT_EQ(result.findings[0].kind, "hang");
}

TEST(Triage, DropsAHangThatDoesNotRepeat) {
  EXPECT_FALSE(Triage(ScriptedTarget(), "1;", {.kind = FindingKind::kHang}).value().has_value());
}

TEST(Triage, AReducedProgramFailsInAFreshProcess) {
  const TriageResult result =
      Triage(ScriptedTarget(), "print('PRIME'); print('noise'); print('STALE');", {})
          .value()
          .value();
  EXPECT_THAT(result.reduced, HasSubstr("PRIME"));
  EXPECT_THAT(result.reduced, Not(HasSubstr("noise")));
}

}  // namespace
}  // namespace crankcase::fuzz
