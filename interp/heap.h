// Owns the reference's cells and frees the unreachable ones, by mark and sweep.
// Allocating never collects: the interpreter does, between instructions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "interp/cells.h"
#include "lang/realm/limits.h"

namespace crankcase::interp {

// One collection's marking, of cells and of property names.
class Marker {
 public:
  Marker(uint32_t epoch, size_t name_count) : epoch_(epoch), names_(name_count) {}

  void Mark(Cell* cell) {
    if (cell == nullptr || cell->mark == epoch_) return;
    cell->mark = epoch_;
    pending_.push_back(cell);
  }
  void Mark(lang::Value value) {
    if (value.IsReference()) Mark(&As<Cell>(value));
  }
  void Mark(std::span<const lang::Value> values) {
    for (const lang::Value value : values) Mark(value);
  }
  void Mark(lang::PropertyKey key) {
    if (!key.is_index() && !key.is_symbol()) names_[key.name_id()] = true;
  }

  // Marks all that the marked cells reach, and returns their size in bytes.
  size_t Finish();
  bool IsMarked(const Cell& cell) const { return cell.mark == epoch_; }
  bool IsMarked(lang::PropertyKey name) const { return names_[name.name_id()]; }

 private:
  uint32_t epoch_;
  std::vector<bool> names_;
  std::vector<Cell*> pending_;
};

class Heap {
 public:
  template <typename T>
  T& New() {
    Charge(sizeof(T));
    return static_cast<T&>(*cells_.emplace_back(std::make_unique<T>()));
  }

  // Counts bytes that a cell is about to own.
  void Charge(size_t bytes) {
    bytes_ += bytes;
    if (bytes_ > 2 * lang::kMaxHeapBytes) throw lang::RunStopped{lang::StopReason::kHeap};
  }
  bool WantsCollection() const { return bytes_ > threshold_; }

  Marker StartCollection(size_t name_count) { return {++epoch_, name_count}; }
  // Ends the collection, once the roots are marked.
  void Sweep(Marker& marker);

  // The cells made so far are never freed.
  void Seal() { permanent_ = cells_.size(); }
  // Frees all others.
  void Reset();

 private:
  static constexpr size_t kLeastGrowth = size_t{8} << 20;

  std::vector<std::unique_ptr<Cell>> cells_;
  size_t permanent_ = 0;
  size_t bytes_ = 0;
  size_t threshold_ = kLeastGrowth;
  uint32_t epoch_ = 0;
};

}  // namespace crankcase::interp
