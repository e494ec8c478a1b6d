// Linux gives every 64-bit process a 32-bit code segment. A far return into it runs the guest at
// its own addresses, below 4 GiB, and the exit gate jumps back to the 64-bit segment.
#include "jit/machine/native_executor.h"

#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include <bit>
#include <cerrno>
#include <cstring>
#include <initializer_list>
#include <new>
#include <utility>

#include "jit/machine/confinement.h"

namespace crankcase::jit {
namespace {

constexpr uint16_t kCodeSegment32 = 0x23;
constexpr uint16_t kCodeSegment64 = 0x33;
constexpr uint16_t kDataSegment = 0x2B;
// The 64-bit half of the exit gate, which returns to the host's stack.
constexpr Address kLanding = kExitGate + 16;

Mapping MapAt(Address address, size_t size, int rights, int flags, int file) {
  return {mmap(std::bit_cast<void*>(uintptr_t{address}), size, rights,
               flags | MAP_FIXED_NOREPLACE | MAP_NORESERVE, file, 0),
          size};
}

StopReason ReasonFor(int signal, const siginfo_t& info) {
  if (signal == SIGFPE) return StopReason::kDivideError;
  // A privileged instruction raises a SIGSEGV that names no address.
  const bool is_access = (signal == SIGSEGV && info.si_code != SI_KERNEL) || signal == SIGBUS;
  return is_access ? StopReason::kBadAccess : StopReason::kBadInstruction;
}

class NativeExecutor final : public Executor {
 public:
  NativeExecutor(Mapping data, Mapping writable_code, Mapping executable_code)
      : Executor(std::move(data), std::move(writable_code)),
        executable_code_(std::move(executable_code)) {
    Instance() = this;
    WriteExitGate();
  }
  NativeExecutor(const NativeExecutor&) = delete;
  NativeExecutor& operator=(const NativeExecutor&) = delete;
  ~NativeExecutor() override { Instance() = nullptr; }

  Stop Run(Address pc) override {
    if (watchdog().expired()) return {.reason = StopReason::kWatchdog, .pc = pc};
    stop_ = {.reason = StopReason::kExitGate, .pc = kExitGate};
    const Watchdog::Scope scope(watchdog(), OnWatchdog, this);
    Enter(pc);
    return stop_;
  }

 private:
  // A signal handler has no other way to find the executor.
  static NativeExecutor*& Instance() {
    static NativeExecutor* instance = nullptr;
    return instance;
  }

  // The CPU snoops writes to code by physical address, through any mapping.
  void InvalidateCode(Address /*start*/, Address /*end*/) override {}

  void WriteExitGate();
  void Enter(Address pc);
  bool LeaveGuest(StopReason reason, void* signal_context);

  static void OnWatchdog(void* executor, void* context) {
    static_cast<NativeExecutor*>(executor)->LeaveGuest(StopReason::kWatchdog, context);
  }

  static void OnFault(int signal, siginfo_t* info, void* context) {
    NativeExecutor& executor = *Instance();
    if (!executor.LeaveGuest(ReasonFor(signal, *info), context)) {
      executor.trap_.PassOn(signal, info, context);
    }
  }

  Mapping executable_code_;
  FaultTrap trap_{OnFault};
  uint64_t host_stack_ = 0;
  // The far return, which faults if the host has no 32-bit segment.
  uint64_t switch_instruction_ = 0;
  Stop stop_{};
};

void NativeExecutor::WriteExitGate() {
  uint8_t* next = code_view() + (kExitGate - kGatePage);
  const auto put = [&next](auto value) {
    std::memcpy(next, &value, sizeof value);
    next += sizeof value;
  };
  put(uint8_t{0xEA});  // jmp far
  put(kLanding);
  put(kCodeSegment64);
  next = code_view() + (kLanding - kGatePage);
  put(uint16_t{0xB848});  // mov rax, &host_stack_
  put(reinterpret_cast<uintptr_t>(&host_stack_));
  put(uint32_t{0xC3'20'8B'48});  // mov rsp, [rax]; ret
}

[[gnu::noinline]] void NativeExecutor::Enter(Address pc) {
  uint64_t target = pc;
  uint64_t* saved_stack = &host_stack_;
  uint64_t* far_return = &switch_instruction_;
  asm volatile(
      "lea -128(%%rsp), %%rsp\n"  // The red zone.
      "push %%rbp\n"
      "push %%rbx\n"
      "mov %[data], %%eax\n"
      "mov %%eax, %%ds\n"
      "mov %%eax, %%es\n"
      "lea 3f(%%rip), %%rax\n"
      "mov %%rax, (%[far_return])\n"
      "call 1f\n"
      "jmp 2f\n"
      "1: mov %%rsp, (%[saved])\n"
      "pushq %[code]\n"
      "push %[target]\n"
      "3: lretq\n"
      "2: cld\n"
      "pop %%rbx\n"
      "pop %%rbp\n"
      "lea 128(%%rsp), %%rsp\n"
      : [target] "+D"(target), [saved] "+S"(saved_stack), [far_return] "+d"(far_return)
      : [data] "i"(kDataSegment), [code] "i"(kCodeSegment32)
      : "rax", "rcx", "r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15", "xmm0", "xmm1", "xmm2",
        "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "memory", "cc");
}

// Makes the interrupted guest resume at the landing. False if the signal interrupted the host.
bool NativeExecutor::LeaveGuest(StopReason reason, void* signal_context) {
  constexpr greg_t kSegmentMask = 0xFFFF;
  greg_t* registers = &static_cast<ucontext_t*>(signal_context)->uc_mcontext.gregs[0];
  const greg_t pc = registers[REG_RIP];
  const bool in_guest = (registers[REG_CSGSFS] & kSegmentMask) == kCodeSegment32 ||
                        (pc >= kGatePage && pc < kCodeEnd) ||
                        pc == std::bit_cast<greg_t>(switch_instruction_);
  if (!in_guest) return false;
  stop_ = {.reason = reason, .pc = static_cast<Address>(pc)};
  registers[REG_CSGSFS] = (registers[REG_CSGSFS] & ~kSegmentMask) | kCodeSegment64;
  registers[REG_RIP] = kLanding;
  registers[REG_EFL] = 0;  // The guest may have set the trap or alignment flag.
  return true;
}

}  // namespace

absl::StatusOr<std::unique_ptr<Executor>> MakeNativeExecutor() {
  // Code is written through one view of a file and run through another.
  constexpr size_t kCodeSize = kCodeEnd - kGatePage;
  const int file = memfd_create("crankcase-code", MFD_CLOEXEC);
  if (file < 0 || ftruncate(file, kCodeSize) != 0) {
    return absl::ErrnoToStatus(errno, "the native executor cannot make memory for code");
  }
  Mapping writable(mmap(nullptr, kCodeSize, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0),
                   kCodeSize);
  Mapping executable = MapAt(kGatePage, kCodeSize, PROT_READ | PROT_EXEC, MAP_SHARED, file);
  close(file);
  Mapping data = MapAt(kStackStart, GuestMemory::ChooseSize(), PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1);
  if ((writable.empty() || executable.empty() || data.empty()) && errno == ENOMEM) {
    throw std::bad_alloc();
  }
  if (writable.empty() || executable.empty() || data.empty()) {
    return absl::UnavailableError("the native executor cannot map guest memory below 4 GiB");
  }
  if (absl::Status status = ForbidGuestSystemCalls(); !status.ok()) return status;

  auto executor =
      std::make_unique<NativeExecutor>(std::move(data), std::move(writable), std::move(executable));
  if (executor->Run(kExitGate).reason != StopReason::kExitGate) {
    return absl::UnavailableError("this host cannot run IA-32 code; use --executor=unicorn");
  }
  return executor;
}

}  // namespace crankcase::jit
