#include "jit/heap/allocator.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>

#include "jit/heap/collector.h"
#include "jit/heap/extent.h"
#include "jit/heap/verifier.h"
#include "jit/probe/check.h"
#include "lang/realm/limits.h"

namespace crankcase::jit {
namespace {

constexpr uint32_t kMinNursery = 1U << 20U;
constexpr uint32_t kMaxNursery = 16U << 20U;
constexpr uint64_t kMinMajorThreshold = 8U << 20U;
// Larger ranges go back to the system instead, and read as zeroes.
constexpr uint32_t kMaxPoisonedBytes = 2U << 20U;
// In bytes of heap that may be walked.
constexpr uint64_t kInitialVerifyCredit = 256U << 10U;
constexpr uint64_t kCreditPerCollection = 2U << 10U;

// A major collection must be able to copy both generations into the other half.
constexpr uint32_t kSpareBytes = 2 * kMaxNursery;
static_assert(HeapOptions::kMaxLiveBytes + kSpareBytes <= kOldSpace.size() / 2);

}  // namespace

void StopOutOfHeap() { throw lang::RunStopped{lang::StopReason::kHeap}; }

Allocator::Allocator(Heap& heap) : heap_(heap) {
  // Both halves start at the same place in the emulator's TLB.
  constexpr uint32_t kAlignment = 1U << 20U;
  const uint32_t size = (heap.memory().end() - kOldSpace.start) / 2 / kAlignment * kAlignment;
  old_halves_ = {Region{kOldSpace.start, kOldSpace.start + size},
                 Region{kOldSpace.start + size, kOldSpace.start + (2 * size)}};
}

uint32_t Allocator::GetMaxLiveBytes() const {
  return std::min(heap_.options().max_live_bytes, old_halves_[0].size() - kSpareBytes);
}

void Allocator::CheckLiveBytes(uint64_t size) const {
  if (size > heap_.options().max_live_bytes) StopOutOfHeap();
  if (size > GetMaxLiveBytes()) throw lang::RunStopped{lang::StopReason::kHostMemory};
}

Region Allocator::young() const {
  const Address top = heap_.memory().Load(kAllocationTop);
  ENGINE_CHECK(top >= nursery_.start && top <= nursery_.end && top % kWordSize == 0);
  return {nursery_.start, top};
}

Address Allocator::AllocatePermanent(uint32_t size) {
  if (size > kPermanentSpace.end - permanent_.end) StopOutOfHeap();
  permanent_.end += size;
  return permanent_.end - size;
}

Address Allocator::AllocateYoung(uint32_t size) {
  if (booting_) return AllocatePermanent(size);
  ENGINE_CHECK(size <= kMaxNewObjectSize && size % kWordSize == 0);
  if (IsStressDue()) CollectForStress();
  if (NeedsMajor(0)) {
    Collect(Collection::kMajor);
  } else if (size > nursery_.end - young().end) {
    Collect(Collection::kMinor);
  }
  const Address result = young().end;
  SetTop(result + size);
  return result;
}

Address Allocator::AllocateOld(uint64_t size) {
  CheckLiveBytes(size);
  if (IsStressDue()) CollectForStress();
  if (NeedsMajor(size)) Collect(Collection::kMajor);
  CheckLiveBytes(old_.size() + size);
  SetTop(young().end);
  old_.end += size;
  return old_.end - size;
}

void Allocator::NoteNonMovingGrowth(uint32_t size) {
  if (booting_) return;
  non_moving_growth_ += size;
  if (NeedsMajor(0)) heap_.memory().Store(kAllocationLimit, nursery_.start);
}

bool Allocator::NeedsMajor(uint64_t extra) const {
  // Map space is small, so its growth has a bound of its own however large old space is.
  return old_.size() + extra > major_threshold_ || non_moving_growth_ > kMaxNursery;
}

// Emitted code does not count its allocations, but leaves well-formed objects that can be counted.
bool Allocator::IsStressDue() {
  if (heap_.options().gc_every == 0) return false;
  for (const Address top = young().end; counted_top_ < top; ++stress_count_) {
    counted_top_ += ExtentOf(heap_, Tagged::Object(counted_top_), top).size;
  }
  return ++stress_count_ >= heap_.options().gc_every;
}

// Under stress, the limit admits no more objects than may pass before the next collection.
void Allocator::SetTop(Address top) {
  uint64_t limit = nursery_.end;
  if (const uint32_t every = heap_.options().gc_every; every != 0) {
    const uint64_t allowed = every - 1 - std::min(stress_count_, every - 1);
    limit = std::min(limit, top + (allowed * kMinInlineSize));
  }
  counted_top_ = top;
  heap_.memory().Store(kAllocationTop, top);
  heap_.memory().Store(kAllocationLimit, static_cast<Address>(limit));
}

bool Allocator::TrySpendCredit(uint64_t& credit) const {
  const uint64_t cost = old_.size() + permanent_.size();
  credit += kCreditPerCollection;
  if (credit < cost) return false;
  credit -= cost;
  return true;
}

void Allocator::CollectForStress() {
  stress_count_ = 0;
  // The minor collection comes first, because a major one would hide a missing barrier.
  Collect(Collection::kMinor);
  if (TrySpendCredit(major_credit_)) Collect(Collection::kMajor);
}

void Allocator::Collect(Collection kind) {
  if (booting_) return;
  CollectOnce(kind);
  if (kind == Collection::kMinor) return;
  CheckLiveBytes(old_.size());
  major_threshold_ =
      std::min<uint64_t>(kMinMajorThreshold + (uint64_t{2} * old_.size()), GetMaxLiveBytes());
  non_moving_growth_ = 0;
}

void Allocator::CollectOnce(Collection kind) {
  const Region young_before = young();
  const Region old_before = old_;
  const bool major = kind == Collection::kMajor;
  const Region half = old_halves_[old_halves_[0].Contains(old_.start) != major ? 0 : 1];
  const Region target{major ? half.start : old_.end, half.end};
  new_high_water_ = std::max(new_high_water_, young_before.end);
  // Set first, so that Reset cleans up after a collection that fails midway.
  old_high_water_ = std::max(old_high_water_, old_.size() + young_before.size());

  const Evacuation result = Evacuate(heap_, kind, target);
  old_ = {half.start, result.top};
  Vacate(young_before);
  if (major) {
    Vacate(old_before);
    ForgetSlots(heap_.memory(), old_before);
  }
  OpenNursery(young_before.end, result.root_count);

  if (heap_.options().verify) {
    verify_credit_ += uint64_t{4} * young_before.size();
    if (major || TrySpendCredit(verify_credit_)) {
      VerifyHeap(heap_);
    } else {
      VerifyObjects(heap_, {old_before.end, old_.end});
    }
  }
  if (heap_.options().on_collection) {
    heap_.options().on_collection({.kind = kind,
                                   .bytes_before = old_before.size() + young_before.size(),
                                   .bytes_after = old_.size()});
  }
}

void Allocator::Vacate(Region region) const {
  const bool poisons = heap_.options().gc_every != 0 || heap_.options().verify;
  if (poisons && region.size() <= kMaxPoisonedBytes) {
    const std::span<uint8_t> bytes = heap_.memory().Bytes(region.start, region.size());
    std::fill_n(reinterpret_cast<uint32_t*>(bytes.data()), bytes.size() / kWordSize, kPoison);
  } else if (poisons || !kNewSpace.Contains(region.start)) {
    ZeroRegion(heap_.memory(), region);
  }
}

// A minor collection scans all roots and old space's remembered set, so the nursery grows with
// both. Under stress it slides on, so that a stale pointer finds poison rather than a newer object.
void Allocator::OpenNursery(Address start, uint32_t root_count) {
  const uint64_t wanted = (old_.size() / 4) + (uint64_t{root_count} * 16);
  const auto size = static_cast<uint32_t>(std::clamp<uint64_t>(wanted, kMinNursery, kMaxNursery));
  const bool slides = heap_.options().gc_every != 0 && start < kNewSpace.start + kMinNursery;
  nursery_.start = slides ? start : kNewSpace.start;
  nursery_.end = nursery_.start + (size & ~3U);
  SetTop(nursery_.start);
}

void Allocator::SaveInitialState() {
  saved_.Save(heap_.memory(), permanent_);
  for (Address end = permanent_.start; end < permanent_.end;) {
    end += ExtentOf(heap_, Tagged::Object(end), permanent_.end).size;
    initial_object_ends_.push_back(end);
  }
  booting_ = false;
}

Region Allocator::InitialObjectAt(Address word) const {
  const auto end = std::ranges::upper_bound(initial_object_ends_, word);
  return {end == initial_object_ends_.begin() ? permanent_.start : *(end - 1), *end};
}

void Allocator::Reset() {
  const GuestMemory& memory = heap_.memory();
  const Address top = std::clamp(memory.Load(kAllocationTop), nursery_.start, nursery_.end);
  ZeroRegion(memory, {kNewSpace.start, std::max(new_high_water_, top)});
  const uint32_t old_used = std::max(old_high_water_, old_.size());
  for (const Region half : old_halves_) {
    ZeroRegion(memory, {half.start, half.start + old_used});
    ForgetSlots(memory, {half.start, half.start + old_used});
  }
  saved_.Restore(memory, permanent_.end);

  permanent_.end = saved_.end();
  old_ = {kOldSpace.start, kOldSpace.start};
  new_high_water_ = kNewSpace.start;
  old_high_water_ = 0;
  major_threshold_ = std::min<uint64_t>(kMinMajorThreshold, GetMaxLiveBytes());
  non_moving_growth_ = 0;
  stress_count_ = 0;
  verify_credit_ = kInitialVerifyCredit;
  major_credit_ = 0;
  OpenNursery(kNewSpace.start, 0);
}

}  // namespace crankcase::jit
