#include "jit/machine/executor.h"

#include <asmjit/x86.h>
#include <gtest/gtest.h>

#include <functional>
#include <memory>

#include "jit/machine/executors.h"
#include "jit/probe/check.h"

namespace crankcase::jit {
namespace {

namespace x86 = asmjit::x86;

class ExecutorTest : public testing::TestWithParam<ExecutorKind> {
 protected:
  void SetUp() override {
    auto made = MakeExecutor(GetParam());
    if (GetParam() == ExecutorKind::kNative && !made.ok()) GTEST_SKIP() << made.status();
    ASSERT_TRUE(made.ok()) << made.status();
    executor_ = *std::move(made);
  }

  // Runs `body` followed by a jump to the exit gate.
  StopReason Run(const std::function<void(x86::Assembler&)>& body) {
    asmjit::CodeHolder code;
    code.init(asmjit::Environment(asmjit::Arch::kX86), kCodeStart);
    x86::Assembler assembler(&code);
    body(assembler);
    assembler.jmp(kExitGate);
    executor_->WriteCode(kCodeStart, {assembler.bufferData(), assembler.offset()});
    return executor_->Run(kCodeStart).reason;
  }

  void ExpectUsable(uint32_t value) {
    EXPECT_EQ(Run([&](x86::Assembler& a) { a.mov(x86::dword_ptr(kDataStart), value); }),
              StopReason::kExitGate);
    EXPECT_EQ(executor().memory().Load(kDataStart), value);
  }

  Executor& executor() { return *executor_; }

 private:
  std::unique_ptr<Executor> executor_;
};

TEST_P(ExecutorTest, SharesStackAndDataWithTheHost) {
  executor().memory().Store<double>(kDataEnd - 8, -2.5);
  EXPECT_EQ(Run([](x86::Assembler& a) {
              a.mov(x86::esp, kStackEnd);
              a.movsd(x86::xmm1, x86::qword_ptr(kDataEnd - 8));
              a.roundsd(x86::xmm1, x86::xmm1, 1);
              a.cvttsd2si(x86::eax, x86::xmm1);
              a.push(x86::eax);
            }),
            StopReason::kExitGate);
  EXPECT_EQ(executor().memory().Load<int32_t>(kStackEnd - 4), -3);
}

TEST_P(ExecutorTest, RunsPatchedCode) {
  ExpectUsable(1);
  constexpr Address kImmediate = kCodeStart + 6;
  EXPECT_EQ(executor().ReadCodeWord(kImmediate), 1);
  executor().WriteCodeWord(kImmediate, 2);
  EXPECT_EQ(executor().Run(kCodeStart).reason, StopReason::kExitGate);
  EXPECT_EQ(executor().memory().Load(kDataStart), 2);
}

TEST_P(ExecutorTest, SurvivesEveryFaultRepeatedly) {
  struct Case {
    StopReason reason;
    void (*body)(x86::Assembler&);
  };
  constexpr StopReason kAccess = StopReason::kBadAccess;
  constexpr StopReason kInstruction = StopReason::kBadInstruction;
  const std::initializer_list<Case> cases = {
      {kAccess, [](x86::Assembler& a) { a.mov(x86::eax, x86::dword_ptr(4)); }},
      {kAccess, [](x86::Assembler& a) { a.mov(x86::dword_ptr(kCodeStart), 0); }},
      {kAccess, [](x86::Assembler& a) { a.mov(x86::dword_ptr(kDataEnd), 0); }},
      {kAccess, [](x86::Assembler& a) { a.mov(x86::dword_ptr(kStackStart - 4), 0); }},
      {kAccess, [](x86::Assembler& a) { a.jmp(kDataStart); }},
      {kInstruction, [](x86::Assembler& a) { a.ud2(); }},
      {kInstruction, [](x86::Assembler& a) { a.int3(); }},
      {kInstruction, [](x86::Assembler& a) { a.hlt(); }},
      {kInstruction,
       [](x86::Assembler& a) {
         a.mov(x86::eax, 20);  // getpid
         a.int_(0x80);
       }},
      {StopReason::kDivideError,
       [](x86::Assembler& a) {
         a.xor_(x86::ecx, x86::ecx);
         a.idiv(x86::ecx);
       }},
  };
  uint32_t index = 0;
  for (const Case& test : cases) {
    for (int round = 0; round < 4; ++round) EXPECT_EQ(Run(test.body), test.reason) << index;
    ExpectUsable(++index);
  }
}

TEST_P(ExecutorTest, WatchdogEndsAnEndlessLoop) {
  executor().watchdog().set_patience(std::chrono::milliseconds(50));
  EXPECT_EQ(Run([](x86::Assembler& a) { a.jmp(kCodeStart); }), StopReason::kWatchdog);
  executor().watchdog().NoteProgress();
  ExpectUsable(7);
}

TEST_P(ExecutorTest, WatchdogTellsASlowGuestFromAStuckOne) {
  Watchdog& watchdog = executor().watchdog();
  const auto& pulse =
      *reinterpret_cast<Watchdog::Pulse*>(executor().memory().Bytes(kDataStart, 8).data());
  const auto is_only_slow = [&](Address word, int32_t step, uint64_t seconds) {
    executor().memory().Store(kDataStart, 0);
    watchdog.Start(pulse, seconds);
    EXPECT_EQ(Run([&](x86::Assembler& a) {
                // Slow enough that the word does not wrap around.
                a.add(x86::dword_ptr(word), step);
                a.mov(x86::ecx, 1000);
                const asmjit::Label wait = a.newLabel();
                a.bind(wait);
                a.dec(x86::ecx);
                a.jnz(wait);
                a.jmp(kCodeStart);
              }),
              StopReason::kWatchdog);
    return watchdog.is_out_of_time();
  };
  watchdog.set_patience(std::chrono::milliseconds(100));
  EXPECT_TRUE(is_only_slow(kDataStart + 4, -1, 1));
  EXPECT_TRUE(is_only_slow(kDataStart, -1, 0));
  EXPECT_FALSE(is_only_slow(kDataStart, 1, 0));
  EXPECT_FALSE(is_only_slow(kDataStart + 4, 0, 0));
}

TEST_P(ExecutorTest, HostAccessIsBoundsChecked) {
  GuestMemory& memory = executor().memory();
  EXPECT_THROW(memory.Store(kStackStart - 1, 0), EngineFailure);
  EXPECT_THROW(memory.Store(kDataEnd - 3, 0), EngineFailure);
  EXPECT_THROW(static_cast<void>(memory.Bytes(kDataStart, 0xFFFF'FFFF)), EngineFailure);
  EXPECT_THROW(executor().WriteCodeWord(kExitGate, 0), EngineFailure);
  EXPECT_THROW(executor().WriteCodeWord(kCodeEnd - 3, 0), EngineFailure);
}

TEST_P(ExecutorTest, LivesBesideAUnicornExecutor) {
  auto other = MakeExecutor(ExecutorKind::kUnicorn);
  ASSERT_TRUE(other.ok());
  ExpectUsable(5);
  EXPECT_EQ((*other)->Run(kExitGate).reason, StopReason::kExitGate);
  EXPECT_EQ((*other)->memory().Load(kDataStart), 0);
}

INSTANTIATE_TEST_SUITE_P(, ExecutorTest,
                         testing::Values(ExecutorKind::kUnicorn, ExecutorKind::kNative),
                         [](const auto& test) {
                           return test.param == ExecutorKind::kNative ? "Native" : "Unicorn";
                         });

}  // namespace
}  // namespace crankcase::jit
