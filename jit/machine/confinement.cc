#include "jit/machine/confinement.h"

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>

#include <cerrno>
#include <cstddef>

#include "jit/machine/address_map.h"

namespace crankcase::jit {
namespace {

constexpr std::array kFaultSignals = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGSYS};
constexpr size_t kSignalStackSize = size_t{1} << 20;

// AddressSanitizer's shadow of the low 2 GiB is within the guest's reach.
void ProtectLowShadow([[maybe_unused]] int rights) {
#if __has_feature(address_sanitizer)
  constexpr uintptr_t kShadowStart = 0x7fff'8000;
  constexpr uintptr_t kShadowEnd = 0x8fff'7000;
  mprotect(reinterpret_cast<void*>(kShadowStart), kShadowEnd - kShadowStart, rights);
#endif
}

// The guest's esp can point anywhere, so no handler may run on it.
void MoveHandlersToSignalStack() {
  for (int signal = 1; signal < NSIG; ++signal) {
    struct sigaction action = {};
    if (sigaction(signal, nullptr, &action) != 0) continue;
    if (action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN) continue;
    action.sa_flags |= SA_ONSTACK;
    sigaction(signal, &action, nullptr);
  }
}

}  // namespace

absl::Status ForbidGuestSystemCalls() {
  constexpr uint32_t kPcLow = offsetof(seccomp_data, instruction_pointer);
  constexpr uint32_t kPcHigh = kPcLow + 4;
  auto filter = std::to_array<sock_filter>({
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, AUDIT_ARCH_X86_64, 0, 5),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, kPcHigh),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, 0, 0, 4),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, kPcLow),
      BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, kGatePage, 0, 2),
      BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, kCodeEnd, 1, 0),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  });
  const sock_fprog program = {.len = filter.size(), .filter = filter.data()};
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0) {
    return absl::ErrnoToStatus(errno, "this host cannot filter the native executor's system calls");
  }
  return absl::OkStatus();
}

FaultTrap::FaultTrap(Handler handler) : stack_(Mapping::Anonymous(kSignalStackSize)) {
  const stack_t stack = {.ss_sp = stack_.data(), .ss_flags = 0, .ss_size = kSignalStackSize};
  sigaltstack(&stack, &previous_stack_);
  MoveHandlersToSignalStack();
  struct sigaction action = {};
  action.sa_sigaction = handler;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (const int signal : kFaultSignals) sigaction(signal, &action, &previous_.at(signal));
  ProtectLowShadow(PROT_READ);
}

FaultTrap::~FaultTrap() {
  ProtectLowShadow(PROT_READ | PROT_WRITE);
  for (const int signal : kFaultSignals) sigaction(signal, &previous_.at(signal), nullptr);
  sigaltstack(&previous_stack_, nullptr);
}

void FaultTrap::PassOn(int signal, siginfo_t* info, void* context) const {
  const struct sigaction& previous = previous_.at(signal);
  if ((previous.sa_flags & SA_SIGINFO) != 0) {
    previous.sa_sigaction(signal, info, context);
    return;
  }
  sigaction(signal, &previous, nullptr);
  static_cast<void>(raise(signal));
}

}  // namespace crankcase::jit
