#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <new>
#include <set>
#include <vector>

#include "support/process/interrupt.h"
#include "support/process/pool.h"
#include "support/process/resources.h"
#include "support/process/shared_memory.h"
#include "support/process/shell.h"
#include "support/process/subprocess.h"
#include "support/process/worker.h"
#include "support/temporary_directory.h"

namespace crankcase {
namespace {

using Cause = ExitStatus::Cause;
using ::testing::HasSubstr;

ExitStatus RunUntilExit(const Worker::Main& main, uint64_t memory_limit = kDefaultMemoryLimit) {
  const std::unique_ptr<Worker> worker = Worker::Start(main, memory_limit).value();
  EXPECT_FALSE(worker->Receive().has_value());
  return worker->GetExitStatus().value();
}

[[gnu::noinline]] void TrapHere() { __builtin_trap(); }

TEST(Worker, EchoesAnyMessage) {
  const auto worker = Worker::Start([](Channel& parent) {
                        while (true) parent.Send(parent.Receive());
                      }).value();
  for (const Message& message :
       {Message(), Message(""), Message{std::string("a\0\xff", 3), 7, std::string(5 << 20, 'x')}}) {
    worker->Send(message);
    EXPECT_TRUE(worker->Receive().value().value() == message);
  }
}

TEST(Worker, NamesTheFunctionThatCrashed) {
  const ExitStatus status = RunUntilExit([](Channel&) {
    std::fputs("last output\n", stderr);
    TrapHere();
  });
  EXPECT_EQ(status.cause, Cause::kCrash);
  EXPECT_EQ(status.description,
            "Illegal instruction in crankcase::(anonymous namespace)::TrapHere");
  EXPECT_THAT(status.error_output, HasSubstr("last output"));
}

TEST(Worker, TellsTheCausesOfAnExitApart) {
  EXPECT_TRUE(RunUntilExit([](Channel&) {}).IsSuccess());
  EXPECT_EQ(RunUntilExit([](Channel&) { _exit(7); }).description, "exit code 7");
  EXPECT_EQ(RunUntilExit([](Channel&) { throw std::bad_alloc(); }).cause, Cause::kMemoryLimit);
  const auto spin = [](Channel&) {
    LimitCpuTime(std::chrono::milliseconds(20));
    for (volatile bool is_spinning = true; is_spinning;) {
    }
  };
  EXPECT_EQ(RunUntilExit(spin).cause, Cause::kTimeout);
  const auto grow = [](Channel& parent) {
    const std::string ballast(128 << 20, 'x');
    parent.Send(Message{parent.Receive(), ballast});
  };
  EXPECT_EQ(RunUntilExit(grow, 100 << 20).description, "the memory limit of 100 MB was exceeded");
}

TEST(Worker, ASignalFromOutsideIsNoCrash) {
  for (const int signal : {SIGKILL, SIGHUP, SIGSEGV, SIGABRT}) {
    const auto worker = Worker::Start([](Channel& parent) {
                          parent.Send(Message(getpid()));
                          pause();
                        }).value();
    kill(worker->Receive().value()->get<pid_t>(), signal);
    EXPECT_FALSE(worker->Receive().has_value());
    EXPECT_EQ(worker->GetExitStatus().value().cause, Cause::kKilled) << signal;
    worker->Send("raises no SIGPIPE");
  }
}

TEST(Worker, DiesWithItsParent) {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  auto worker = Worker::Start([](Channel& parent) {
                  const auto grandchild = Worker::Start([&](Channel&) {
                    parent.Send(Message(getpid()));
                    pause();
                  });
                  pause();
                }).value();
  const pid_t grandchild = worker->Receive().value()->get<pid_t>();
  worker = nullptr;
  int status = 0;
  ASSERT_EQ(waitpid(grandchild, &status, 0), grandchild);
  EXPECT_EQ(WTERMSIG(status), SIGKILL);
}

TEST(SharedMemory, SurvivesACrash) {
  const SharedMemory<int> number;
  RunUntilExit([&](Channel&) {
    *number = 42;
    std::abort();
  });
  EXPECT_EQ(*number, 42);
}

TEST(Pool, RunsEachTaskOnceOnSeveralProcesses) {
  std::vector<size_t> squares(50);
  std::set<pid_t> processes;
  const auto collect = [&](size_t task, const Message& result) {
    squares[task] += result[0].get<size_t>();
    processes.insert(result[1].get<pid_t>());
    return absl::OkStatus();
  };
  ASSERT_TRUE(RunPool({.job_count = 3,
                       .task_count = squares.size(),
                       .run_task = [](size_t task) { return Message{task * task, getpid()}; },
                       .collect_result = collect})
                  .ok());
  for (size_t i = 0; i < squares.size(); ++i) EXPECT_EQ(squares[i], i * i);
  EXPECT_EQ(processes.size(), 3);
}

TEST(Pool, ReportsAnErrorOrACrash) {
  EXPECT_EQ(
      RunPool({.task_count = 2, .run_task = [](size_t) { return absl::NotFoundError("gone"); }}),
      absl::NotFoundError("gone"));
  EXPECT_THAT(RunInWorker([]() -> Message { std::abort(); }).status().message(),
              HasSubstr("a worker process died: Aborted"));
}

TEST(Pool, RestartsAKilledTaskAndContinuesAfterACrash) {
  const SharedMemory<int> attempt_counts(3);
  std::vector<size_t> crashed_tasks;
  const auto run_task = [&](size_t task) {
    if (++attempt_counts.elements()[task] == 1 && task == 0) raise(SIGKILL);
    if (task == 1) std::abort();
    return Message();
  };
  const auto handle_exit = [&](size_t task, const ExitStatus&) { crashed_tasks.push_back(task); };
  ASSERT_TRUE(RunPool({.task_count = 3, .run_task = run_task, .handle_exit = handle_exit}).ok());
  EXPECT_THAT(attempt_counts.elements(), testing::ElementsAre(2, 1, 1));
  EXPECT_THAT(crashed_tasks, testing::ElementsAre(1));
}

TEST(Pool, LeavesNoWorkerWhenInterrupted) {
  Interrupt interrupt;
  EXPECT_FALSE(interrupt.IsRequested());
  raise(SIGINT);
  EXPECT_TRUE(RunPool({.job_count = 2,
                       .task_count = 2,
                       .run_task = [](size_t) { return Message(pause()); },
                       .should_continue = [&] { return !interrupt.IsRequested(); }})
                  .ok());
  EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1);
}

TEST(Subprocess, KeepsTheThreeStreamsApart) {
  const auto shell =
      Subprocess::Start({"sh", "-c", "read a; echo $a; echo err >&2; exit 3"}).value();
  const Reply reply = shell->Exchange("in\n", "", Seconds(10));
  EXPECT_EQ(reply.output, "in\n");
  EXPECT_EQ(reply.error_output, "err\n");
  EXPECT_EQ(reply.exit_status.value().exit_code, 3);
}

TEST(Subprocess, ASuspensionIsNoTimeout) {
  // It stops itself for longer than a sleeping process would be given.
  const auto shell =
      Subprocess::Start({"sh", "-c", "(sleep 10; kill -CONT $$) & kill -STOP $$; echo resumed"})
          .value();
  EXPECT_EQ(shell->Exchange("", "\n", Seconds(0.5)).output, "resumed\n");
}

TEST(Shell, SplitsWhatItJoins) {
  const std::vector<std::string> words = {"a b", "it's", "$HOME", "`x`", "", "--fault=é"};
  EXPECT_EQ(SplitShellWords(JoinShellWords(words)), words);
  EXPECT_EQ(SplitShellWords("a $(b)"), std::nullopt);
}

TEST(Resources, RespectCgroupsAndTheirAncestors) {
  const auto root = TemporaryDirectory::Create().value();
  const auto write = [&](const std::string& name, const std::string& text) {
    const std::filesystem::path path = root->path() + name;
    ASSERT_TRUE(CreateDirectories(path.parent_path()).ok());
    ASSERT_TRUE(WriteFile(path, text).ok());
  };
  write("/proc/meminfo", "MemTotal: 9000000 kB\nMemAvailable:    8000000 kB\n");
  EXPECT_EQ(GetAvailableResources(root->path()).memory_bytes, uint64_t{8000000} << 10);
  write("/proc/self/cgroup", "4:memory:/old\n0::/outer/inner\n");
  write("/sys/fs/cgroup/outer/inner/cpu.max", "max 100000\n");
  write("/sys/fs/cgroup/outer/cpu.max", "50000 100000\n");
  write("/sys/fs/cgroup/outer/memory.max", "max\n");
  write("/sys/fs/cgroup/memory/old/memory.limit_in_bytes", "1000\n");
  EXPECT_EQ(GetAvailableResources(root->path()).cpu_count, 1);
  EXPECT_EQ(GetAvailableResources(root->path()).memory_bytes, 1000);

  EXPECT_EQ(ComputeDefaultJobCount({.cpu_count = 64, .memory_bytes = uint64_t{2} << 30}), 4);
  EXPECT_EQ(ComputeDefaultJobCount({.cpu_count = 64, .memory_bytes = 1000}), 1);
  EXPECT_EQ(ComputeDefaultJobCount({.cpu_count = 3}), 3);
}

TEST(TemporaryDirectory, ThatOfAKilledProcessIsRemovedByTheNext) {
  const auto parent = TemporaryDirectory::Create().value();
  const auto live = TemporaryDirectory::Create(parent->path()).value();
  RunUntilExit([&](Channel&) {
    const auto abandoned = TemporaryDirectory::Create(parent->path());
    raise(SIGKILL);
  });
  EXPECT_EQ(ListDirectory(parent->path()).size(), 2);
  EXPECT_TRUE(TemporaryDirectory::Create(parent->path()).ok());
  EXPECT_EQ(ListDirectory(parent->path()).size(), 1);
  EXPECT_TRUE(Exists(live->path()));
}

}  // namespace
}  // namespace crankcase
