// The switch is a few instructions of assembly: swapcontext costs two system
// calls, and a thread more than a whole small program.
#include "lang/realm/large_stack.h"

#include <sanitizer/common_interface_defs.h>
#include <sys/mman.h>

#include <cstddef>
#include <exception>

#include "lang/realm/limits.h"

extern "C" void CrankcaseCallOnStack(void* argument, void (*function)(void*), void* top);
asm(R"(
  .pushsection .text
  .type CrankcaseCallOnStack, @function
CrankcaseCallOnStack:
  .cfi_startproc
  push %rbp
  .cfi_def_cfa_offset 16
  .cfi_offset %rbp, -16
  mov %rsp, %rbp
  .cfi_def_cfa_register %rbp
  mov %rdx, %rsp
  call *%rsi
  leave
  .cfi_def_cfa %rsp, 8
  ret
  .cfi_endproc
  .popsection
)");

namespace crankcase::lang {
namespace {

constexpr size_t kGuardBytes = size_t{1} << 20;
constexpr bool kHasAddressSanitizer = __has_feature(address_sanitizer);
// Address space only. It allows 7 KB for each level of the deepest nesting, or four times that for
// the sanitizer's larger frames.
constexpr size_t kStackBytes = size_t{kHasAddressSanitizer ? 1024 : 256} << 20;

struct Stack {
  Stack() {
    void* memory = mmap(nullptr, kStackBytes, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
    mprotect(memory, kGuardBytes, PROT_NONE);
    bottom = static_cast<char*>(memory);
  }
  Stack(const Stack&) = delete;
  Stack& operator=(const Stack&) = delete;
  ~Stack() {
    if (!in_use) munmap(bottom, kStackBytes);
  }

  char* bottom = nullptr;
  bool in_use = false;
};

struct Task {
  const std::function<void()>& body;
  std::exception_ptr exception;
};

__attribute__((no_sanitize("address"))) void RunTask(void* argument) {
  Task& task = *static_cast<Task*>(argument);
  const void* old_bottom = nullptr;
  size_t old_size = 0;
  if constexpr (kHasAddressSanitizer)
    __sanitizer_finish_switch_fiber(nullptr, &old_bottom, &old_size);
  try {
    task.body();
  } catch (...) {
    task.exception = std::current_exception();
  }
  if constexpr (kHasAddressSanitizer) __sanitizer_start_switch_fiber(nullptr, old_bottom, old_size);
}

}  // namespace

void RunOnLargeStack(const std::function<void()>& body) {
  thread_local Stack stack;
  if (stack.in_use) {
    body();
    return;
  }
  Task task{.body = body};
  void* fake_stack = nullptr;
  stack.in_use = true;
  if constexpr (kHasAddressSanitizer)
    __sanitizer_start_switch_fiber(&fake_stack, stack.bottom, kStackBytes);
  CrankcaseCallOnStack(&task, RunTask, stack.bottom + kStackBytes);
  if constexpr (kHasAddressSanitizer) __sanitizer_finish_switch_fiber(fake_stack, nullptr, nullptr);
  stack.in_use = false;
  if (task.exception) std::rethrow_exception(task.exception);
}

}  // namespace crankcase::lang
