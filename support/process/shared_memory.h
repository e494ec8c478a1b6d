// Memory that a process shares with the children that it forks later. It survives their crashes.
#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <new>
#include <span>
#include <type_traits>

namespace crankcase {

// Elements start with all bytes zero, and use no memory until they are written.
template <typename T>
class SharedMemory {
  static_assert(std::is_trivially_destructible_v<T>);

 public:
  explicit SharedMemory(size_t count = 1) {
    void* memory =
        mmap(nullptr, count * sizeof(T), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
    elements_ = {static_cast<T*>(memory), count};
  }
  SharedMemory(const SharedMemory&) = delete;
  SharedMemory& operator=(const SharedMemory&) = delete;
  ~SharedMemory() { munmap(elements_.data(), elements_.size_bytes()); }

  T* operator->() const { return elements_.data(); }
  T& operator*() const { return elements_.front(); }
  [[nodiscard]] std::span<T> elements() const { return elements_; }

 private:
  std::span<T> elements_;
};

}  // namespace crankcase
