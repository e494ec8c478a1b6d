// When a function is optimized, when a running loop moves to optimized code, and when code is given
// up. Hotness is counted in baseline ticks, so it is the same in every run of a program.
#include <algorithm>
#include <array>
#include <deque>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "jit/hir/builder/builder.h"
#include "jit/runtime/event_log.h"
#include "jit/runtime/optimizing_tier.h"
#include "jit/runtime/tiering/array_loop_service.h"
#include "jit/runtime/tiering/compiler.h"
#include "jit/runtime/tiering/deoptimizer.h"
#include "jit/runtime/tiering/string_services.h"

namespace crankcase::jit {
namespace {

using ia32::CodeExit;
using lang::Native;
using lang::Tier;

// A function is hot after this many ticks, and its running loop after as many again.
constexpr uint32_t kHotTicks = 128;
// Each compilation beyond this many doubles the ticks to the next.
constexpr uint32_t kPromptCompilations = 10;
constexpr uint32_t kLongestBackOff = 24;
// Beyond this many, the natives too are ignored.
constexpr uint32_t kMaxCompilations = 64;

constexpr std::string_view kCheckFailed = "check-failed";

// Indexed by DependencyKind.
constexpr std::array<std::string_view, 6> kBrokenDependencies = {
    "map-changed",  "map-deprecated",     "cell-changed",
    "site-changed", "prototype-elements", "element-interceptor"};

struct FunctionState {
  bool has_run = false;
  bool never = false;
  bool optimize_on_call = false;
  bool osr_requested = false;
  bool osr_exceeds_work_limit = false;
  uint32_t compilations = 0;
  std::vector<Compilation*> valid;  // For calls, and for the headers of its loops.

  [[nodiscard]] Compilation* Find(int32_t osr_offset) const {
    const auto found = std::ranges::find(valid, osr_offset, &Compilation::osr_offset);
    return found == valid.end() ? nullptr : *found;
  }
};

class Tiering final : public OptimizingTier {
 public:
  explicit Tiering(Runtime& runtime)
      : runtime_(runtime), table_(runtime), compiler_(runtime, table_) {}

  void StartRun() override {
    states_.clear();
    table_.Clear();
    compiler_.StartRun();
    runtime_.heap().dependencies().set_callback(
        [this](uint32_t id, Dependency broken) { OnBrokenDependency(table_.At(id), broken.kind); });
    runtime_.memory().Store(ia32::kExceptionFlag, 0);
    next_forced_point_ = 0;
    ArmForcedDeopt();
  }

  void FinishRun(RunResult& result) override {
    result.deopt_points = next_forced_point_ - runtime_.memory().Load(ia32::kDeoptCountdown);
    result.compile_work = compiler_.total_work();
    table_.CoverMarks();
  }

  void OnCall(FunctionRecord& record, Handle closure) override;
  void OnBudgetSpent(const Frame& frame, Site site) override;
  void OnNative(Native native, Handle argument, const Frame& caller, Site site) override;
  void OnExit(const Frame& frame) override;
  lang::Value ResumeIteration(std::span<const lang::Value> state) override {
    return ResumeArrayLoop(runtime_.realm(), state);
  }
  void VisitFrame(const Frame& frame, RootVisitor& visitor) override {
    table_.VisitFrame(frame, visitor);
  }
  void VisitRoots(RootVisitor& visitor) override { table_.VisitRoots(visitor); }
  bool OnUnwind(const Frame& frame, GuestRegisters& registers) override;
  void AppendStack(const Frame& frame, std::vector<lang::StackEntry>& stack) override {
    const FramePosition position = table_.Locate(frame);
    for (int32_t index = position.exit.call, offset = position.exit.offset; index >= 0;) {
      const ia32::InlinedCall& call = position.compilation.code.calls[index];
      stack.push_back({call.function, offset});
      index = call.caller;
      offset = call.call_offset;
    }
  }
  void OnCatch(Site site) override {
    site.record->AddFailedSpeculations(site.offset,
                                       hir::Failures{hir::DeoptReason::kException}.bits());
  }

 private:
  [[nodiscard]] const lang::Settings& settings() const { return runtime_.options().settings; }

  FunctionState& StateOf(const FunctionRecord& record) {
    if (states_.size() <= record.index()) states_.resize(runtime_.functions().size());
    return states_[record.index()];
  }

  void ArmForcedDeopt();
  void WaitUntilHot(const FunctionRecord& record);
  bool MayCompile(const FunctionRecord& record);
  void OptimizeOnNextCall(const FunctionRecord& record);
  // Null if the compilation exceeds its work limit.
  Compilation* Compile(CompileRequest request);
  void EnterLoop(const Frame& frame, FunctionRecord& record, int32_t header);
  bool Invalidate(Compilation& compilation, std::string_view reason);
  void InvalidateAll(const FunctionRecord& record);
  void OnBrokenDependency(Compilation& compilation, DependencyKind kind);

  Runtime& runtime_;
  CodeTable table_;
  Compiler compiler_;
  std::deque<FunctionState> states_;  // By record index.
  uint32_t next_forced_point_ = 0;    // Counted from 1; the countdown reaches zero there.
};

void Tiering::ArmForcedDeopt() {
  const uint32_t passed = next_forced_point_;
  uint32_t distance = UINT32_MAX;
  if (settings().deopt_at > passed) distance = settings().deopt_at - passed;
  if (const uint32_t every = settings().deopt_every)
    distance = std::min(distance, every - (passed % every));
  next_forced_point_ += distance;
  runtime_.memory().Store(ia32::kDeoptCountdown, distance);
}

void Tiering::WaitUntilHot(const FunctionRecord& record) {
  const uint32_t compilations = StateOf(record).compilations;
  const uint32_t back_off =
      std::min(compilations - std::min(compilations, kPromptCompilations), kLongestBackOff);
  runtime_.SetBudget(record, (settings().tier == Tier::kOptimized && back_off == 0 ? 2 : kHotTicks)
                                 << back_off);
}

bool Tiering::MayCompile(const FunctionRecord& record) {
  FunctionState& state = StateOf(record);
  if (settings().tier == Tier::kBaseline || state.never) return false;
  std::string_view obstacle = hir::WhyNotOptimizable(record.function());
  if (state.compilations >= kMaxCompilations) obstacle = "it was optimized too often";
  if (obstacle.empty()) return true;
  state.never = true;
  runtime_.diagnostics().Write(
      Trace::kOpt,
      record.function().DebugName() + " stays in the baseline tier: " + std::string(obstacle));
  return false;
}

void Tiering::OptimizeOnNextCall(const FunctionRecord& record) {
  FunctionState& state = StateOf(record);
  for (Compilation* compilation : std::vector(state.valid)) {
    if (compilation->has_failed) Invalidate(*compilation, kCheckFailed);
  }
  if (state.Find(-1) != nullptr || !MayCompile(record)) return;
  state.optimize_on_call = true;
  runtime_.SetCode(record, runtime_.stubs().Get(ia32::Stub::kPrepareCall));
}

Compilation* Tiering::Compile(CompileRequest request) {
  request.may_inline = [this](const FunctionRecord& callee) { return !StateOf(callee).never; };
  Compilation* compilation = compiler_.Compile(request);
  FunctionState& state = StateOf(*request.record);
  if (compilation == nullptr) {
    const bool is_osr = request.osr_offset >= 0;
    (is_osr ? state.osr_exceeds_work_limit : state.never) = true;
    runtime_.diagnostics().Write(
        Trace::kOpt, request.record->function().DebugName() +
                         (is_osr ? " is not entered by OSR" : " stays in the baseline tier") +
                         ": its compilation exceeds the work limit");
    return nullptr;
  }
  ++state.compilations;
  if (!request.runs_once) state.valid.push_back(compilation);
  return compilation;
}

// With Tier::kOptimized a function's first call runs generic optimized code, its next calls collect
// feedback in baseline code, and the rest run code that uses the feedback.
void Tiering::OnCall(FunctionRecord& record, Handle closure) {
  if (settings().tier == Tier::kBaseline) return;
  FunctionState& state = StateOf(record);
  const bool is_first = !std::exchange(state.has_run, true);
  const bool requested = std::exchange(state.optimize_on_call, false);
  if (is_first) WaitUntilHot(record);
  const bool eager = is_first && settings().tier == Tier::kOptimized;
  if (!(requested || eager) || !MayCompile(record)) return;
  const Compilation* compilation =
      Compile({.record = &record,
               .closure = *closure,
               .soft_deopts = !is_first && settings().tier == Tier::kTiered,
               .runs_once = eager});
  if (compilation != nullptr) runtime_.SetCode(record, compilation->code.entry);
}

void Tiering::OnBudgetSpent(const Frame& frame, Site site) {
  FunctionRecord& record = *site.record;
  if (!MayCompile(record)) return;
  FunctionState& state = StateOf(record);
  const bool osr_requested = std::exchange(state.osr_requested, false);
  const bool still_hot = state.optimize_on_call || state.Find(-1) != nullptr;
  if (!osr_requested) OptimizeOnNextCall(record);
  WaitUntilHot(record);
  if (site.instruction().op == lang::Opcode::kLoop && (osr_requested || still_hot) &&
      !settings().Disables("osr")) {
    EnterLoop(frame, record, site.instruction().b);
  }
}

void Tiering::EnterLoop(const Frame& frame, FunctionRecord& record, int32_t header) {
  ENGINE_CHECK(frame.kind == FrameKind::kBaseline && frame.registers != nullptr);
  const Compilation* compilation = StateOf(record).Find(header);
  if (compilation == nullptr && !StateOf(record).osr_exceeds_work_limit) {
    const GuestMemory& memory = runtime_.memory();
    std::vector<Tagged> registers(record.function().register_count);
    for (int32_t index = 0; index < std::ssize(registers); ++index)
      registers[index] = memory.Load<Tagged>(frame.fp + BaselineFrameLayout::RegisterOffset(index));
    compilation = Compile({.record = &record,
                           .osr_offset = header,
                           .closure = memory.Load<Tagged>(frame.fp + BaselineFrameLayout::kClosure),
                           .osr_registers = std::move(registers),
                           .soft_deopts = settings().tier == Tier::kTiered});
  }
  if (compilation == nullptr) return;
  runtime_.memory().Store(frame.return_slot, compilation->code.entry);
  const lang::Moment moment = {.clock = runtime_.clock(),
                               .depth = runtime_.depth(),
                               .site = {.function = record.function().id, .offset = header}};
  LogEvent(runtime_, Trace::kOpt, record.function(),
           {.moment = moment, .detail = lang::OsrEvent{compilation->id}});
}

void Tiering::OnNative(Native native, Handle argument, const Frame& caller, Site site) {
  if (settings().tier == Tier::kBaseline) return;
  const FunctionRecord* subject = runtime_.functions().OfClosure(*argument);
  if (native == Native::kOptimizeOsr && caller.kind == FrameKind::kBaseline) {
    // A loop that asks for OSR and a deopt in turn would compile the same code at each iteration.
    FunctionState& state = StateOf(*site.record);
    if (state.compilations >= kPromptCompilations) return;
    state.osr_requested = true;
    runtime_.SetBudget(*site.record, 1);
  } else if (native == Native::kDeoptimizeNow && caller.kind == FrameKind::kOptimized) {
    Invalidate(table_.Locate(caller).compilation, "requested");
  } else if (subject == nullptr) {
    return;
  } else if (native == Native::kOptimizeFunctionOnNextCall) {
    OptimizeOnNextCall(*subject);
  } else if (native == Native::kClearFunctionFeedback) {
    compiler_.NoteClearedFeedback();
  } else if (native == Native::kDeoptimizeFunction || native == Native::kNeverOptimizeFunction) {
    StateOf(*subject).never |= native == Native::kNeverOptimizeFunction;
    InvalidateAll(*subject);
  }
}

// False if an activation could not be told.
bool Tiering::Invalidate(Compilation& compilation, std::string_view reason) {
  if (compilation.valid()) {
    compilation.invalid_because = reason;
    const FunctionRecord& record = *compilation.record;
    if (runtime_.memory().Load(record.address() + RecordLayout::kCode) == compilation.code.entry) {
      runtime_.SetCode(record, runtime_.stubs().Get(ia32::Stub::kBaselineEntry));
    }
    std::erase(StateOf(record).valid, &compilation);
    WaitUntilHot(record);
  }
  return table_.RedirectActivations(compilation);
}

void Tiering::InvalidateAll(const FunctionRecord& record) {
  const std::vector<Compilation*>& valid = StateOf(record).valid;
  while (!valid.empty()) Invalidate(*valid.back(), "requested");
}

void Tiering::OnBrokenDependency(Compilation& compilation, DependencyKind kind) {
  // Code that makes arrays of a site's old kind is only slower, so it may run on.
  if (!Invalidate(compilation, kBrokenDependencies.at(static_cast<size_t>(kind))) &&
      kind != DependencyKind::kAllocationSite) {
    FailCheck("code was invalidated in a call that has no lazy frame state",
              kBrokenDependencies.at(static_cast<size_t>(kind)));
  }
}

// The frame resumes as if its call had returned the exception. A lazy deopt may have redirected it.
bool Tiering::OnUnwind(const Frame& frame, GuestRegisters& registers) {
  const FramePosition position = table_.Locate(frame);
  const CodeExit& exit = position.exit;
  if (exit.on_throw == CodeExit::OnThrow::kUnwind) {
    CodeTable::CoverUpTo(position);
    return false;
  }
  GuestMemory& memory = runtime_.memory();
  if (exit.on_throw == CodeExit::OnThrow::kDeoptimize)
    memory.Store(frame.return_slot, exit.lazy_landing);
  memory.Store(cells::kDepth,
               memory.Load(frame.fp + ia32::OptimizedFrameLayout::kDepth) + exit.added_depth);
  memory.Store(ia32::kExceptionFlag, 1);
  registers.general[GuestRegisters::kEsp] = frame.return_slot;
  registers.general[GuestRegisters::kEbp] = frame.fp;
  registers.general[GuestRegisters::kEax] = runtime_.realm().exception().bits();
  runtime_.realm().set_exception(roots::kUndefined);
  return true;
}

// A forced deopt ends one activation, and leaves the code for the next.
void Tiering::OnExit(const Frame& frame) {
  const FramePosition position = table_.Locate(frame);
  const CodeExit& exit = position.exit;
  switch (exit.kind) {
    case CodeExit::Kind::kCall:
      ServeStringOperation(runtime_, position.compilation.code.opcodes[exit.instruction]);
      return;
    case CodeExit::Kind::kAssertion:
      FailVerifier("an analysis made a false claim about " +
                   std::string(hir::Info(exit.claim_of).name));
    case CodeExit::Kind::kForced:
      ArmForcedDeopt();
      break;
    default:
      break;
  }
  const DeoptCause cause = GetDeoptCause(position);
  if (cause.kind == lang::DeoptKind::kEager || cause.kind == lang::DeoptKind::kSoft) {
    position.compilation.has_failed = true;
    if (!settings().keep_code) Invalidate(position.compilation, kCheckFailed);
  }
  CodeTable::CoverUpTo(position);
  Deoptimize(runtime_, frame, position, cause);
}

}  // namespace

std::unique_ptr<OptimizingTier> MakeOptimizingTier(Runtime& runtime) {
  return std::make_unique<Tiering>(runtime);
}

}  // namespace crankcase::jit
