// Bump allocation in each space, and the policy of when and how much to collect.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "jit/heap/heap.h"
#include "jit/heap/saved_region.h"
#include "jit/heap/spaces.h"

namespace crankcase::jit {

// Fills vacated memory. As a pointer it leads outside the guest's address space.
inline constexpr uint32_t kPoison = 0xDEAD'BEEF;

[[noreturn]] void StopOutOfHeap();

class Allocator {
 public:
  explicit Allocator(Heap& heap);

  Address AllocateYoung(uint32_t size);
  Address AllocateOld(uint64_t size);
  Address AllocatePermanent(uint32_t size);
  // Maps and names cannot collect when they are made, so they make the next allocation do it.
  void NoteNonMovingGrowth(uint32_t size);

  void Collect(Collection kind);

  [[nodiscard]] bool booting() const { return booting_; }
  // The parts in use.
  [[nodiscard]] Region young() const;
  [[nodiscard]] Region old() const { return old_; }
  [[nodiscard]] Region permanent() const { return permanent_; }
  // The initial heap points only into itself, so collections need to see only the words that have
  // changed since. Those are all tagged, because the library's numbers are constants.
  [[nodiscard]] const SavedRegion& initial() const { return saved_; }
  // The object of the initial heap that holds `word`.
  [[nodiscard]] Region InitialObjectAt(Address word) const;

  void SaveInitialState();
  void Reset();

 private:
  // HeapOptions::max_live_bytes, or less if old space is smaller than usual.
  [[nodiscard]] uint32_t GetMaxLiveBytes() const;
  // Stops the run unless this much may be alive.
  void CheckLiveBytes(uint64_t size) const;
  [[nodiscard]] bool NeedsMajor(uint64_t extra) const;
  [[nodiscard]] bool IsStressDue();
  void CollectForStress();
  void CollectOnce(Collection kind);
  void Vacate(Region region) const;
  void OpenNursery(Address start, uint32_t root_count);
  void SetTop(Address top);
  bool TrySpendCredit(uint64_t& credit) const;

  Heap& heap_;
  bool booting_ = true;
  SavedRegion saved_;
  std::vector<Address> initial_object_ends_;
  Region permanent_{kPermanentSpace.start, kPermanentSpace.start};
  std::array<Region, 2> old_halves_;
  Region old_{kOldSpace.start, kOldSpace.start};
  // The window of new space that is open for allocation.
  Region nursery_{kNewSpace.start, kNewSpace.start};
  // How far this run has dirtied each space.
  Address new_high_water_ = kNewSpace.start;
  uint32_t old_high_water_ = 0;

  uint64_t major_threshold_ = 0;
  uint64_t non_moving_growth_ = 0;

  // Allocations since the last stress collection, among the objects below `counted_top_`.
  uint32_t stress_count_ = 0;
  Address counted_top_ = 0;
  // Work on the whole heap is paid for from these, so that stress stays linear in allocations.
  uint64_t verify_credit_ = 0;
  uint64_t major_credit_ = 0;
};

}  // namespace crankcase::jit
