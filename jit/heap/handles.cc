#include "jit/heap/handles.h"

#include <memory>
#include <span>

#include "lang/realm/limits.h"

namespace crankcase::jit {

HandleStack::HandleStack() : slots_(std::allocator<Tagged>().allocate(kCapacity)) {}

void HandleStack::Deleter::operator()(Tagged* slots) const {
  std::allocator<Tagged>().deallocate(slots, kCapacity);
}

void HandleStack::Overflow() { throw lang::RunStopped{lang::StopReason::kHeap}; }

void HandleStack::VisitRoots(RootVisitor& visitor) {
  for (Tagged& slot : std::span(slots_.get(), size_)) slot = visitor.Visit(slot);
}

}  // namespace crankcase::jit
