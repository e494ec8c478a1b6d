// A pointer in 32 bits, held as its distance from where it is stored. A graph is mostly links, and
// each pass walks all of it, so its size in memory sets the time of a large compile.
#pragma once

#include <cstdint>

namespace crankcase::jit::hir {

// It and what it points at must lie in the same GraphMemory, so it cannot be copied out. It cannot
// point at its own address.
template <typename T>
class Near {
 public:
  Near() = default;
  Near(const Near&) = delete;

  Near& operator=(T* target) {
    distance_ = target == nullptr ? 0
                                  : static_cast<int32_t>(reinterpret_cast<intptr_t>(target) -
                                                         reinterpret_cast<intptr_t>(this));
    return *this;
  }
  Near& operator=(const Near& other) {
    if (this != &other) *this = other.get();
    return *this;
  }

  T* get() const {
    return distance_ == 0 ? nullptr
                          : reinterpret_cast<T*>(reinterpret_cast<intptr_t>(this) + distance_);
  }
  operator T*() const { return get(); }
  T& operator*() const { return *get(); }
  T* operator->() const { return get(); }

 private:
  int32_t distance_ = 0;
};

}  // namespace crankcase::jit::hir
