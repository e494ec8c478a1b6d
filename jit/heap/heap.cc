#include "jit/heap/heap.h"

#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "jit/heap/allocator.h"
#include "jit/heap/bootstrap.h"
#include "jit/heap/name_table.h"
#include "jit/heap/verifier.h"
#include "jit/probe/check.h"

namespace crankcase::jit {

Heap::Heap(GuestMemory& memory)
    : memory_(memory),
      allocator_(std::make_unique<Allocator>(*this)),
      names_(std::make_unique<NameTable>(*this)),
      maps_(*this),
      globals_(*this) {
  CreateRoots(*this);
}

Heap::~Heap() = default;

void Heap::SaveInitialState() {
  allocator_->SaveInitialState();
  names_->SaveInitialState();
  maps_.SaveInitialState();
  globals_.SaveInitialState();
  Reset();
}

void Heap::Reset(HeapOptions options) {
  ENGINE_CHECK(!allocator_->booting() && options.max_live_bytes <= HeapOptions::kMaxLiveBytes);
  options_ = std::move(options);
  handles_.Truncate(0);
  dependencies_.Clear();
  allocator_->Reset();
  names_->Reset();
  maps_.Reset();
  globals_.Reset();
  memory_.Store<uint32_t>(roots::kPrototypeElementsTouched, 0);
  memory_.Store<uint32_t>(roots::kElementStoresIntercepted, 0);
}

void Heap::AddRootSource(RootSource& source) { root_sources_.push_back(&source); }
void Heap::RemoveRootSource(RootSource& source) { std::erase(root_sources_, &source); }

void Heap::VisitRoots(RootVisitor& visitor) {
  handles_.VisitRoots(visitor);
  globals_.VisitRoots(visitor);
  for (RootSource* source : root_sources_) source->VisitRoots(visitor);
}

bool Heap::Holds(Dependency dependency) const {
  switch (dependency.kind) {
    case DependencyKind::kStableMap:
      return maps_.Get(dependency.subject).is_stable();
    case DependencyKind::kNotDeprecated:
      return !maps_.Get(dependency.subject).is_deprecated();
    case DependencyKind::kNoPrototypeElements:
      return memory_.Load(roots::kPrototypeElementsTouched) == 0;
    case DependencyKind::kNoElementInterceptors:
      return memory_.Load(roots::kElementStoresIntercepted) == 0;
    default:
      return true;
  }
}

void Heap::NotePrototypeElements() {
  memory_.Store<uint32_t>(roots::kPrototypeElementsTouched, 1);
  dependencies_.Break({.kind = DependencyKind::kNoPrototypeElements});
}

void Heap::NoteElementInterceptor() {
  memory_.Store<uint32_t>(roots::kElementStoresIntercepted, 1);
  dependencies_.Break({.kind = DependencyKind::kNoElementInterceptors});
}

Tagged Heap::Intern(std::u16string_view text) { return names_->Intern(text, false); }
Tagged Heap::InternPermanent(std::u16string_view text) { return names_->Intern(text, true); }

Address Heap::AllocateYoung(uint32_t size) { return allocator_->AllocateYoung(size); }

Address Heap::Allocate(uint64_t size) {
  return size <= kMaxNewObjectSize ? allocator_->AllocateYoung(size)
                                   : allocator_->AllocateOld(size);
}

void Heap::Collect(Collection kind) { allocator_->Collect(kind); }
void Heap::Verify() { VerifyHeap(*this); }

}  // namespace crankcase::jit
