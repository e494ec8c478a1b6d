#include "jit/runtime/runtime.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "jit/heap/factory.h"
#include "jit/runtime/baseline_listing.h"
#include "jit/runtime/optimizing_tier.h"
#include "lang/bytecode/listing.h"
#include "lang/operations/globals.h"

namespace crankcase::jit {
namespace {

// About when running an instruction's own code has saved the time that the emulator takes to
// translate it.
constexpr uint32_t kTicksUntilWarm = 250;
constexpr size_t kUsualEvents = 512;

// Zeroes the stack down to the first chunk that no run has written.
void WipeStack(const GuestMemory& memory) {
  static constexpr std::array<uint8_t, 8192> kZeroes = {};
  for (Address end = kStackEnd; end > kStackStart; end -= kZeroes.size()) {
    const std::span<uint8_t> chunk = memory.Bytes(end - kZeroes.size(), kZeroes.size());
    if (std::ranges::equal(chunk, kZeroes)) return;
    std::ranges::fill(chunk, 0);
  }
}

std::string Describe(const CollectionReport& report) {
  return absl::StrCat(report.kind == Collection::kMinor ? "minor " : "major ", report.bytes_before,
                      " -> ", report.bytes_after, " bytes");
}

}  // namespace

Runtime::Runtime(std::unique_ptr<Executor> executor, MakeTier make_tier)
    : executor_(std::move(executor)),
      heap_(memory()),
      realm_(heap_, *this),
      records_(memory()),
      functions_(heap_),
      code_(*executor_),
      stubs_(realm_.builtin(lang::Builtin::kArray)),
      handlers_(memory(), records_, stubs_.internal()),
      clock_(*executor_),
      make_tier_(make_tier) {
  InstallSharedCode(options_.faults);
  heap_.AddRootSource(*this);
}

void Runtime::InstallSharedCode(Faults faults) {
  optimizer_.reset();
  code_.Clear();
  stubs_.Install(code_, faults);
  optimizer_ = make_tier_(*this);
  code_.KeepInstalled();
  memory().Store(roots::kNativeRecord + RecordLayout::kCode, stubs_.Get(ia32::Stub::kNativeEntry));
}

Runtime::~Runtime() { heap_.RemoveRootSource(*this); }

void Runtime::StartRun(const RunOptions& options) {
  if (options.faults != options_.faults) InstallSharedCode(options.faults);
  options_ = options;
  diagnostics_.Reset(options.diagnostics);
  events_ = {};
  events_.events.reserve(kUsualEvents);
  // Wrong code may read a cell or a slot that it never wrote, and must not find the last run there.
  std::ranges::fill(memory().Bytes(cells::kDepth, cells::kOptimizerCells.start - cells::kDepth), 0);
  WipeStack(memory());
  steps_.Reset(options_.settings);
  functions_.Clear();
  handlers_.Reset();
  records_.Reset();
  code_.Reset();

  HeapOptions heap_options = {
      .gc_every = options.settings.gc_every, .verify = options.verify, .faults = options.faults};
  if (diagnostics_.Wants(Trace::kGc)) {
    heap_options.on_collection = [this](const CollectionReport& report) {
      diagnostics_.Write(Trace::kGc, Describe(report));
    };
  }
  realm_.Reset(std::move(heap_options));
  realm_.run().Reset(options.limits, options.output);
  clock_.Start(options.limits, options.observe ? &events_.baseline_ticks : nullptr);
  optimizer_->StartRun();
}

void Runtime::LoadProgram(const lang::Program& program) {
  functions_.AddProgram(program,
                        records_.AllocateRaw(program.functions.size() * RecordLayout::kSize));
  for (const lang::Function& function : program.functions) {
    const FunctionRecord& record = functions_.Of(function);
    SetCode(record, stubs_.Get(ia32::Stub::kPrepareCall));
    SetBudget(record, kEndlessBudget);
    memory().Store(record.address() + RecordLayout::kIndex, record.index());
    memory().Store(record.address() + RecordLayout::kParameterCount, function.parameter_count);
    memory().Store(record.address() + RecordLayout::kRegisterCount, function.register_count);
    memory().Store(record.address() + RecordLayout::kLength, Tagged::Smi(function.length));
    memory().Store<uint32_t>(record.address() + RecordLayout::kTakesNewTarget,
                             function.IsConstructor() && function.uses_new_target ? 1 : 0);
    if (diagnostics_.Wants(Listing::kBytecode)) {
      diagnostics_.Add({.listing = Listing::kBytecode,
                        .function = function.id,
                        .title = function.DebugName(),
                        .text = lang::ListFunction(function)});
    }
  }
}

void Runtime::RunScript(const lang::Program& program) {
  const lang::HandleScope scope(realm_);
  LoadProgram(program);
  const auto new_closure = [this](const lang::Function& function) {
    return realm_.ToValue(NewClosure(functions_.Of(function), roots::kUndefined));
  };
  lang::DeclareGlobals(realm_, program, realm_.ToValue(functions_.GetScriptContext(program)),
                       new_closure);
  CallClosure(new_closure(program.script()), realm_.ToValue(roots::kGlobalObject), {});
}

ia32::BaselineContext Runtime::baseline_context() {
  return {heap_, functions_, records_, code_, stubs_.internal(), !options_.observe};
}

void Runtime::EnsureBaseline(FunctionRecord& record) {
  if (record.has_sites()) return;
  ia32::WriteSites(baseline_context(), record);
  clock_.AllowFor(record.function().code.size());
  // A run that asks for the baseline tier is there to exercise its compiler.
  if (options_.settings.tier == lang::Tier::kBaseline) return CompileBaseline(record);
  memory().Store(record.address() + RecordLayout::kTicksUntilWarm, kTicksUntilWarm);
  if (diagnostics_.Wants(Listing::kAsm)) diagnostics_.Add(ListBaseline(*this, record, {}));
}

void Runtime::CompileBaseline(FunctionRecord& record) {
  const ia32::BaselineCode code = ia32::CompileBaseline(baseline_context(), record);
  memory().Store(record.address() + RecordLayout::kTicksUntilWarm, kEndlessBudget);
  if (diagnostics_.Wants(Listing::kAsm)) diagnostics_.Add(ListBaseline(*this, record, code));
}

void Runtime::SetCode(const FunctionRecord& record, Address code) const {
  memory().Store(record.address() + RecordLayout::kCode, code);
}

void Runtime::SetBudget(const FunctionRecord& record, uint32_t ticks) const {
  memory().Store(record.address() + RecordLayout::kBudget, ticks);
}

Tagged Runtime::NewClosure(const FunctionRecord& record, Tagged context) {
  const lang::Function& function = record.function();
  const Address name = record.address() + RecordLayout::kName;
  if (memory().Load(name) == 0) memory().Store(name, heap_.InternPermanent(function.name));
  const ClosureSpec spec = {.record = record.address(),
                            .id = static_cast<uint32_t>(function.id),
                            .length = static_cast<uint32_t>(function.length),
                            .name = memory().Load<Tagged>(name),
                            .constructor = function.IsConstructor()};
  return jit::NewClosure(heap_, spec, context);
}

const lang::Function& Runtime::FunctionOf(Tagged closure) {
  const FunctionRecord* record = functions_.OfClosure(closure);
  ENGINE_CHECK(record != nullptr);
  return record->function();
}

void Runtime::VisitRoots(RootVisitor& visitor) {
  handlers_.ClearStubCache();
  records_.VisitRoots(visitor);
  functions_.VisitRoots(visitor);
  optimizer_->VisitRoots(visitor);
  for (FrameIterator frame = frames(); !frame.done(); frame.Advance()) {
    if (frame->kind == FrameKind::kOptimized) {
      optimizer_->VisitFrame(*frame, visitor);
    } else {
      VisitPlainFrame(*frame, visitor);
    }
  }
}

}  // namespace crankcase::jit
