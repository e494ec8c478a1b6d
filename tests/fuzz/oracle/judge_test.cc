// Each comparison must be able to fail: these tests falsify one thing in what
// the engine reported about a correct run, and expect the matching finding.
#include "fuzz/oracle/judge.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

#include "lang/compiler/compile.h"

namespace crankcase::fuzz {
namespace {

using lang::Event;
using lang::IcState;

constexpr std::string_view kProgram = R"(
function get(o) { return o.x; }
function add(a, b) { return a < b && a ? a + b : 0; }
var shapes = [{x: 1}, {x: 1}, {y: 0, x: 2}];
for (var i = 0; i < 3; i++) get(shapes[i]);
add(1, 2);
add(1, 2);
%OptimizeFunctionOnNextCall(add);
print(add(3, 4));
var last = add(0.5, 4);
)";

template <typename Detail>
std::vector<Event>::iterator FindEvent(
    jit::RunResult& run, const std::function<bool(const Detail&)>& matches = nullptr) {
  return std::ranges::find_if(run.events.events, [&](const Event& event) {
    const auto* detail = std::get_if<Detail>(&event.detail);
    return detail != nullptr && (!matches || matches(*detail));
  });
}

template <typename Detail>
Detail& First(jit::RunResult& run) {
  return std::get<Detail>(FindEvent<Detail>(run)->detail);
}

// The miss at `o.x` that meets the second shape.
std::vector<Event>::iterator FindPolymorphic(jit::RunResult& run) {
  return FindEvent<lang::PropertyEvent>(
      run, [](const auto& miss) { return miss.to == IcState::kPolymorphic; });
}

lang::PropertyEvent& Polymorphic(jit::RunResult& run) {
  return std::get<lang::PropertyEvent>(FindPolymorphic(run)->detail);
}

void RepeatDeopt(jit::RunResult& run, uint64_t fingerprint_step) {
  const auto place = FindEvent<lang::DeoptEvent>(run);
  Event compile = *FindEvent<lang::CompileEvent>(run);
  Event deopt = *place;
  std::vector<Event> repeats;
  for (int i = 0; i < 2; ++i) {
    auto& made = std::get<lang::CompileEvent>(compile.detail);
    std::get<lang::DeoptEvent>(deopt.detail).compilation = ++made.compilation;
    made.feedback_fingerprint += fingerprint_step;
    repeats.insert(repeats.end(), {compile, deopt});
  }
  run.events.events.insert(place + 1, repeats.begin(), repeats.end());
}

void Stop(jit::RunResult& run, lang::StopReason reason) {
  run.observation.completion = lang::Completion::kStopped;
  run.observation.stop_reason = reason;
}

struct Falsification {
  std::string_view signature;
  void (*apply)(jit::RunResult&);
};

// clang-format off
const Falsification kFalsifications[] = {
    {"agreed", [](auto&) {}},
    {"result", [](auto& run) { run.observation.printed[0].exact = "\"7\""; }},
    {"result", [](auto& run) { run.observation.printed.clear(); }},
    {"result", [](auto& run) { run.observation.completion = lang::Completion::kThrew; }},
    {"result", [](auto& run) { run.observation.state = First<lang::DeoptEvent>(run).values; }},
    {"result", [](auto& run) { ++run.observation.clock; }},
    {"hang", [](auto& run) { Stop(run, lang::StopReason::kFuel); }},
    {"hang", [](auto& run) { Stop(run, lang::StopReason::kWatchdog); }},
    {"inconclusive", [](auto& run) { Stop(run, lang::StopReason::kHeap); }},
    {"inconclusive", [](auto& run) { Stop(run, lang::StopReason::kTime); }},
    {"hang", [](auto& run) { Stop(run, lang::StopReason::kTime); ++run.observation.clock; }},
    {"ic.load.cause", [](auto& run) {
       Stop(run, lang::StopReason::kHeap);
       Polymorphic(run).cause = lang::MissCause::kPrototype;
     }},
    {"ic.load.state", [](auto& run) { Polymorphic(run).to = IcState::kMegamorphic; }},
    {"ic.load.maps", [](auto& run) { Polymorphic(run).cached_count = 1; }},
    {"ic.load.map", [](auto& run) { Polymorphic(run).map = Polymorphic(run).cached[0]; }},
    {"ic.load.handler", [](auto& run) { Polymorphic(run).holder_depth = 1; }},
    {"ic.load.handler", [](auto& run) { Polymorphic(run).handler = lang::HandlerKind::kAbsent; }},
    {"ic.load.hit", [](auto& run) { run.events.events.erase(FindPolymorphic(run)); }},
    {"ic.global-store.hit", [](auto& run) { run.events.events.erase(FindEvent<lang::GlobalEvent>(run)); }},
    {"ic.call.state", [](auto& run) { First<lang::CallEvent>(run).to = IcState::kMonomorphic; }},
    {"ic.binary.state", [](auto& run) { run.events.events.erase(FindEvent<lang::BinaryEvent>(run)); }},
    {"ic.compare.state", [](auto& run) { First<lang::CompareEvent>(run).to = lang::CompareState::kNumber; }},
    {"ic.to-boolean.state", [](auto& run) { First<lang::TruthEvent>(run).to |= lang::truth::kNull; }},
    {"ic.unreached", [](auto& run) { run.events.events.push_back(run.events.events.front()); }},
    {"deopt-frame", [](auto& run) { First<lang::DeoptEvent>(run).values = run.observation.state; }},
    {"deopt-frame", [](auto& run) { ++First<lang::DeoptEvent>(run).frames[0].site.offset; }},
    {"deopt-loop", [](auto& run) { First<lang::DeoptEvent>(run).reason = ""; RepeatDeopt(run, 0); }},
    {"agreed", [](auto& run) { RepeatDeopt(run, 1); }},
    {"agreed", [](auto& run) {
       First<lang::DeoptEvent>(run).kind = lang::DeoptKind::kForced;
       RepeatDeopt(run, 0);
     }},
    {"verifier.a-rule", [](auto& run) { run.failure.emplace(jit::EngineFailure::Kind::kVerifier, "A rule!", ""); }},
};
// clang-format on

class JudgeTest : public testing::Test {
 protected:
  void SetUp() override {
    program_ = *lang::Compile(kProgram, "test.js");
    run_ = (*jit::Engine::Create(jit::ExecutorKind::kUnicorn))->Run(*program_, {});
  }

  std::string Verdict(const jit::RunResult& run, Oracles oracles = Oracles::kAll) {
    const interp::Replay replay =
        reference_.RunAgainst(*program_, {.log = run.events}, {.with_state = true});
    const CheckResult result = Judge(*program_, run, replay, oracles);
    if (result.finding &&
        FormatSymptom(result.finding->kind, result.finding->rule) == "wrong-value") {
      return std::string(GetKindName(result.finding->kind));
    }
    if (result.finding) return FormatSymptom(result.finding->kind, result.finding->rule);
    return result.verdict == Verdict::kAgreed ? "agreed" : "inconclusive";
  }

  std::unique_ptr<lang::Program> program_;
  jit::RunResult run_;
  interp::Reference reference_;
};

TEST(Judge, ASlowRunIsInconclusive) {
  const auto engine = *jit::Engine::Create(jit::ExecutorKind::kUnicorn);
  const lang::RunLimits no_time = {.fuel = 100'000, .seconds = 0};
  for (const char* source : {"for (;;);", "[1, 2, 3, 4, 5, 6, 7, 8, 9].forEach(gc);"}) {
    const auto program = *lang::Compile(source, "test.js");
    const jit::RunResult run = engine->Run(*program, {.limits = no_time});
    const interp::Replay replay = interp::Reference().RunAgainst(
        *program, {.log = run.events, .complete_until = run.observation.clock},
        {.limits = no_time});
    EXPECT_EQ(run.observation.stop_reason, lang::StopReason::kTime) << source;
    EXPECT_EQ(replay.observation.stop_reason, lang::StopReason::kTime) << source;
    const CheckResult result = Judge(*program, run, replay, Oracles::kAll);
    EXPECT_EQ(result.verdict, fuzz::Verdict::kInconclusive) << source;
    EXPECT_EQ(result.inconclusive_reason, "out of time");
  }
}

TEST_F(JudgeTest, CatchesEachFalsification) {
  for (const Falsification& falsification : kFalsifications) {
    jit::RunResult run = run_;
    falsification.apply(run);
    EXPECT_EQ(Verdict(run), falsification.signature) << "row " << &falsification - kFalsifications;
  }
}

TEST_F(JudgeTest, TheResultOracleSeesNoEvents) {
  Polymorphic(run_).to = IcState::kMegamorphic;
  EXPECT_EQ(Verdict(run_, Oracles::kResult), "agreed");
}

TEST_F(JudgeTest, ExecutorsMustLogTheSameEvents) {
  jit::RunResult other = run_;
  EXPECT_FALSE(CompareExecutors(run_, other));
  other.events.events.pop_back();
  EXPECT_TRUE(CompareExecutors(run_, other));
}

TEST_F(JudgeTest, WrongLivenessIsCaught) {
  lang::Function& add = program_->functions[2];
  std::vector<lang::Instruction> code = std::exchange(add.code, {});
  add.code.assign(code.size(), {.op = lang::Opcode::kReturn, .a = lang::ConstantOperand(0)});
  add.cached_liveness = std::make_unique<lang::Liveness>(add);
  add.code = code;
  EXPECT_EQ(Verdict(run_), "verifier.liveness");
}

}  // namespace
}  // namespace crankcase::fuzz
