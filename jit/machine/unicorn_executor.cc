#include "jit/machine/unicorn_executor.h"

#include <unicorn/unicorn.h>

#include <new>
#include <optional>

#include "jit/probe/check.h"

namespace crankcase::jit {
namespace {

constexpr uint8_t kHalt = 0xF4;
constexpr uint32_t kDivideErrorVector = 0;
// The default grows past a gigabyte.
constexpr uint32_t kTranslationBufferSize = 32U << 20;

void Require(uc_err error) {
  if (error == UC_ERR_NOMEM) throw std::bad_alloc();
  if (error != UC_ERR_OK) FailCheck("Unicorn refused a request", uc_strerror(error));
}

// Maps each address to itself. Data pages must lack the right to execute, or every store to them
// looks for translations to invalidate. A forbidden access gets all rights, so that it goes on to
// the region's own protection and fails there with a proper error.
bool FillTlb(uc_engine* /*engine*/, uint64_t address, uc_mem_type access, uc_tlb_entry* entry,
             void* /*user*/) {
  const bool is_code = address < kCodeEnd;
  const bool forbidden = access == (is_code ? UC_MEM_WRITE : UC_MEM_FETCH);
  const unsigned rights = UC_PROT_READ | (is_code ? UC_PROT_EXEC : UC_PROT_WRITE);
  entry->paddr = address;
  entry->perms = forbidden ? UC_PROT_ALL : static_cast<uc_prot>(rights);
  return true;
}

bool RefuseWrite(uc_engine* /*engine*/, uc_mem_type /*access*/, uint64_t /*address*/, int /*size*/,
                 int64_t /*value*/, void* /*user*/) {
  return false;
}

class UnicornExecutor final : public Executor {
 public:
  UnicornExecutor();

  Stop Run(Address pc) override;

 private:
  void InvalidateCode(Address start, Address end) override {
    Require(uc_ctl_remove_cache(engine_.get(), uint64_t{start}, uint64_t{end}));
  }

  // For all addresses, unless a range is given.
  void AddHook(uc_hook_type type, void* callback, uint64_t first = 1, uint64_t last = 0) {
    uc_hook hook = 0;
    Require(uc_hook_add(engine_.get(), &hook, type, callback, this, first, last));
  }

  static void OnInterrupt(uc_engine* engine, uint32_t vector, void* executor) {
    static_cast<UnicornExecutor*>(executor)->interrupt_ = vector;
    uc_emu_stop(engine);
  }

  StopReason Diagnose(uc_err error);

  std::unique_ptr<uc_engine, decltype(&uc_close)> engine_{nullptr, uc_close};
  std::unique_ptr<uc_context, decltype(&uc_context_free)> clean_state_{nullptr, uc_context_free};
  std::optional<uint32_t> interrupt_;
};

// The order of these steps matters: Unicorn fixes its configuration at the first mapping.
UnicornExecutor::UnicornExecutor()
    : Executor(Mapping::Anonymous(GuestMemory::ChooseSize()), Mapping::Anonymous(kCodeRegionSize)) {
  code_view()[kExitGate - kGatePage] = kHalt;
  uc_engine* engine = nullptr;
  Require(uc_open(UC_ARCH_X86, UC_MODE_32, &engine));
  engine_.reset(engine);
  Require(uc_ctl_set_tcg_buffer_size(engine, kTranslationBufferSize));
  // The default model has no SSE4.1, and runs lzcnt as bsr.
  Require(uc_ctl_set_cpu_model(engine, UC_CPU_X86_HASWELL));
  Require(uc_ctl_tlb_mode(engine, UC_TLB_VIRTUAL));
  Require(
      uc_mem_map_ptr(engine, kGatePage, kCodeRegionSize, UC_PROT_READ | UC_PROT_EXEC, code_view()));
  const uint32_t data_size = memory().end() - kStackStart;
  Require(uc_mem_map_ptr(engine, kStackStart, data_size, UC_PROT_READ | UC_PROT_WRITE,
                         memory().Bytes(kStackStart, data_size).data()));
  AddHook(UC_HOOK_TLB_FILL, reinterpret_cast<void*>(FillTlb));
  AddHook(UC_HOOK_INTR, reinterpret_cast<void*>(OnInterrupt));
  // Where no memory hook covers the code, each translation scans the whole TLB so as to notice
  // writes to it. The guest cannot write there.
  AddHook(UC_HOOK_MEM_WRITE_PROT, reinterpret_cast<void*>(RefuseWrite), kGatePage, kCodeEnd - 1);
  Require(uc_ctl_exits_enable(engine));
  // Without one flush up front, Unicorn crashes when its translation buffer first fills.
  Require(uc_ctl_flush_tb(engine));

  uc_context* state = nullptr;
  Require(uc_context_alloc(engine, &state));
  clean_state_.reset(state);
  Require(uc_context_save(engine, state));
}

Stop UnicornExecutor::Run(Address pc) {
  if (watchdog().expired()) return {.reason = StopReason::kWatchdog, .pc = pc};
  uc_err error = UC_ERR_OK;
  {
    const Watchdog::Scope scope(
        watchdog(), [](void* engine, void*) { uc_emu_stop(static_cast<uc_engine*>(engine)); },
        engine_.get());
    error = uc_emu_start(engine_.get(), pc, 0, 0, 0);
  }
  Address end = 0;
  Require(uc_reg_read(engine_.get(), UC_X86_REG_EIP, &end));
  if (error == UC_ERR_OK && end == kExitGate + 1) {
    return {.reason = StopReason::kExitGate, .pc = kExitGate};
  }
  const Stop stop = {.reason = Diagnose(error), .pc = end};
  // A fault leaves state behind that would turn the next one into a double fault, and the TLB may
  // hold a page with all rights.
  interrupt_.reset();
  Require(uc_context_restore(engine_.get(), clean_state_.get()));
  Require(uc_ctl_flush_tlb(engine_.get()));
  return stop;
}

StopReason UnicornExecutor::Diagnose(uc_err error) {
  if (interrupt_ == kDivideErrorVector) return StopReason::kDivideError;
  if (interrupt_ || error == UC_ERR_INSN_INVALID) return StopReason::kBadInstruction;
  if (error != UC_ERR_OK) return StopReason::kBadAccess;
  // What remains is a request to stop, or a stray hlt.
  return watchdog().expired() ? StopReason::kWatchdog : StopReason::kBadInstruction;
}

}  // namespace

absl::StatusOr<std::unique_ptr<Executor>> MakeUnicornExecutor() {
  return std::make_unique<UnicornExecutor>();
}

}  // namespace crankcase::jit
