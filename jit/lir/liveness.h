// Where each LIR value is live and where it is next wanted. Live sets come from walking back from
// each use to the definition, so the cost is their total size, not blocks times values.
#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "jit/lir/lir.h"

namespace crankcase::jit::lir {

// A set of values with constant-time changes, and iteration in time linear in its size.
class ValueSet {
 public:
  explicit ValueSet(size_t value_count) : positions_(value_count, kAbsent) {}

  [[nodiscard]] bool Contains(ValueId value) const { return positions_[Index(value)] != kAbsent; }
  [[nodiscard]] std::span<const ValueId> members() const { return members_; }
  // False if it was there already.
  bool Insert(ValueId value);
  void Erase(ValueId value);
  void Assign(std::span<const ValueId> values);

 private:
  static constexpr uint32_t kAbsent = UINT32_MAX;

  std::vector<uint32_t> positions_;
  std::vector<ValueId> members_;
};

// Positions are indices into Function::instructions. Constants are never live.
class Liveness {
 public:
  static constexpr uint32_t kNever = UINT32_MAX;

  // A conservative hull of all positions at which a value is live.
  struct Span {
    uint32_t start = 0;
    uint32_t end = 0;
  };

  explicit Liveness(Function& function);

  // Without the block's own phis.
  [[nodiscard]] std::span<const ValueId> LiveIn(uint32_t block) const { return live_in_[block]; }
  // The values that the instruction uses or defines, and that are dead after it.
  [[nodiscard]] std::span<const ValueId> DeathsAt(uint32_t position) const {
    return deaths_[position];
  }
  [[nodiscard]] bool IsUsed(ValueId value) const { return uses_[Index(value)].any; }
  [[nodiscard]] Span SpanOf(ValueId value) const { return spans_[Index(value)]; }
  // The first position from `position` on where it is an input or feeds a phi. Frame states do not
  // count, since they are as content with a slot.
  [[nodiscard]] uint32_t NextUse(ValueId value, uint32_t position) const;

 private:
  template <typename Visit>
  void ForEachUse(uint32_t block, uint32_t position, Visit visit) const;
  void CollectUses();
  void FindLiveIns();
  void FindDeaths();

  struct Uses {
    explicit Uses(lang::Arena* arena) : positions(arena), blocks(arena) {}

    bool any = false;
    uint32_t defining_block = 0;
    std::pmr::vector<uint32_t> positions;
    std::pmr::vector<uint32_t> blocks;
  };

  Function& function_;
  std::vector<Uses> uses_;
  std::vector<Span> spans_;
  std::pmr::vector<std::pmr::vector<ValueId>> live_in_;
  std::vector<std::span<const ValueId>> deaths_;
};

}  // namespace crankcase::jit::lir
