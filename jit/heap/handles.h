// How host code holds heap objects across a collection, and how the collector learns of roots.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "jit/heap/tagged.h"

namespace crankcase::jit {

// Valid until the innermost HandleScope that was open at its creation closes.
class Handle {
 public:
  explicit Handle(Tagged* location) : location_(location) {}

  Tagged operator*() const { return *location_; }
  const Tagged* operator->() const { return location_; }
  void Set(Tagged value) const { *location_ = value; }
  [[nodiscard]] Tagged* location() const { return location_; }

 private:
  Tagged* location_;
};

class RootVisitor {
 public:
  virtual ~RootVisitor() = default;

  // Keeps `value` alive and returns where it is now. Visiting a slot twice is harmless.
  [[nodiscard]] virtual Tagged Visit(Tagged value) = 0;
  // The same for `count` consecutive words of guest memory, in place.
  virtual void VisitSlots(Address first, uint32_t count) = 0;
  // In a minor collection only new-space objects move and nothing else dies, so roots known to
  // hold none may be skipped. No new-space object survives any collection in place.
  [[nodiscard]] virtual bool is_minor() const = 0;
};

// Whoever holds tagged values outside the heap: stack frames, feedback, code, compilers. Maps and
// names count too. VisitRoots may be called more than once for a collection, and must not allocate.
class RootSource {
 public:
  virtual ~RootSource() = default;
  virtual void VisitRoots(RootVisitor& visitor) = 0;
};

class HandleStack {
 public:
  HandleStack();

  Handle Push(Tagged value) {
    if (size_ == kCapacity) [[unlikely]]
      Overflow();
    Tagged* location = slots_.get() + size_++;
    *location = value;
    return Handle(location);
  }

  [[nodiscard]] size_t size() const { return size_; }
  void Truncate(size_t size) { size_ = size; }
  void VisitRoots(RootVisitor& visitor);

 private:
  // Address space only: pages are touched as the stack grows.
  static constexpr size_t kCapacity = size_t{1} << 24;

  struct Deleter {
    void operator()(Tagged* slots) const;
  };

  [[noreturn]] static void Overflow();

  std::unique_ptr<Tagged, Deleter> slots_;
  size_t size_ = 0;
};

class HandleScope {
 public:
  explicit HandleScope(HandleStack& stack) : stack_(stack), size_(stack.size()) {}
  HandleScope(const HandleScope&) = delete;
  HandleScope& operator=(const HandleScope&) = delete;
  ~HandleScope() { stack_.Truncate(size_); }

 private:
  HandleStack& stack_;
  size_t size_;
};

}  // namespace crankcase::jit
