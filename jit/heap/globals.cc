#include "jit/heap/globals.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <memory>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "jit/heap/allocator.h"
#include "jit/heap/changes.h"
#include "jit/heap/dictionary.h"
#include "jit/heap/heap.h"
#include "jit/heap/saved_region.h"
#include "jit/probe/check.h"

namespace crankcase::jit {
namespace {

constexpr uint32_t kMaxCells = kCellSpace.size() / CellLayout::kSize;

uint32_t IndexOf(Tagged cell) { return (cell.address() - kCellSpace.start) / CellLayout::kSize; }
Address CellAddress(size_t index) { return kCellSpace.start + (index * CellLayout::kSize); }

bool IsSameValue(const Heap& heap, Tagged a, Tagged b) {
  if (a == b) return true;
  if (!heap.IsNumber(a) || !heap.IsNumber(b)) return false;
  const double x = heap.NumberOf(a);
  const double y = heap.NumberOf(b);
  return std::bit_cast<uint64_t>(x) == std::bit_cast<uint64_t>(y) ||
         (std::isnan(x) && std::isnan(y));
}

}  // namespace

struct Globals::State {
  // Its capacity covers all of cell space, so it never reallocates.
  std::vector<Cell> cells;
  // From a name's bits to its cell's index.
  absl::flat_hash_map<uint32_t, uint32_t> indices;
  uint32_t next_order = 0;

  std::vector<Cell> initial_cells;
  uint32_t initial_next_order = 0;
  SavedRegion saved;
};

Globals::Globals(Heap& heap) : heap_(heap), state_(std::make_unique<State>()) {
  state_->cells.reserve(kMaxCells);
}

Globals::~Globals() = default;

const Cell* Globals::Find(Tagged name) const {
  const auto found = state_->indices.find(name.bits());
  return found == state_->indices.end() ? nullptr : &state_->cells[found->second];
}

const Cell& Globals::CellFor(Tagged name) {
  if (const Cell* cell = Find(name)) return *cell;
  const size_t index = state_->cells.size();
  if (index == kMaxCells) StopOutOfHeap();
  const Cell& cell =
      state_->cells.emplace_back(Cell{.tagged = Tagged::Object(CellAddress(index)), .name = name});
  state_->indices.emplace(name.bits(), index);
  heap_.StoreRaw(cell.tagged, kMapOffset, roots::kCellMap);
  Publish(cell, roots::kHole);
  return cell;
}

const Cell& Globals::Get(Tagged cell) const {
  ENGINE_CHECK(IndexOf(cell) < state_->cells.size() && state_->cells[IndexOf(cell)].tagged == cell);
  return state_->cells[IndexOf(cell)];
}

Tagged Globals::ValueOf(const Cell& cell) const {
  return heap_.Load(cell.tagged, CellLayout::kValue);
}

CellType Globals::GetTypeAfterStore(const Cell& cell, Tagged value) const {
  switch (cell.type) {
    case CellType::kUndefined:
      return value == roots::kUndefined ? CellType::kUndefined : CellType::kConstant;
    case CellType::kConstant:
      return IsSameValue(heap_, ValueOf(cell), value) ? CellType::kConstant : CellType::kMutable;
    default:
      return CellType::kMutable;
  }
}

Property Globals::PropertyOf(const Cell& cell) const {
  const int32_t offset = cell.is_accessor ? CellLayout::kAccessors : CellLayout::kValue;
  return Unpack(heap_, heap_.Load(cell.tagged, offset), cell.flags, cell.is_accessor);
}

// Records the new state of a cell on both sides, and invalidates whoever relied on the old one.
void Globals::Publish(const Cell& cell, Tagged value) {
  Cell& old = state_->cells[IndexOf(cell.tagged)];
  const bool changed = old != cell || cell.is_accessor;
  if (changed) CoverChange(HeapChange::kCellChanged, old.type, cell.type);
  old = cell;
  heap_.StoreRaw(cell.tagged, CellLayout::kValue, cell.is_accessor ? roots::kHole : value);
  heap_.StoreRaw(cell.tagged, CellLayout::kAccessors, cell.is_accessor ? value : roots::kUndefined);
  const bool blocked = cell.type != CellType::kMutable || !cell.flags.writable;
  heap_.StoreRaw(cell.tagged, CellLayout::kStoreBlocked, Tagged::Smi(blocked ? 1 : 0));
  if (changed) heap_.dependencies().Break({.kind = DependencyKind::kCell, .subject = cell.tagged});
}

void Globals::Define(Tagged name, Tagged value, PropertyFlags flags, bool is_accessor) {
  Cell cell = CellFor(name);
  const CellType type = is_accessor ? CellType::kMutable : GetTypeAfterStore(cell, value);
  // Code that embeds a constant compares by identity, so an equal number keeps the first box.
  if (cell.type == CellType::kConstant && type == CellType::kConstant) value = ValueOf(cell);
  if (!cell.present) cell.order = state_->next_order++;
  cell.type = type;
  cell.present = true;
  cell.is_accessor = is_accessor;
  cell.flags = flags;
  Publish(cell, value);
}

void Globals::Delete(Tagged name) {
  const Cell* cell = Find(name);
  if (cell == nullptr || !cell->present) return;
  Publish({.tagged = cell->tagged, .name = name, .type = CellType::kMutable}, roots::kHole);
}

std::vector<Tagged> Globals::Names() const {
  std::vector<const Cell*> present;
  present.reserve(state_->cells.size());
  for (const Cell& cell : state_->cells) {
    if (cell.present) present.push_back(&cell);
  }
  std::ranges::sort(present, {}, &Cell::order);
  std::vector<Tagged> names(present.size());
  std::ranges::transform(present, names.begin(), &Cell::name);
  return names;
}

void Globals::VisitRoots(RootVisitor& visitor) {
  visitor.VisitSlots(kCellSpace.start, state_->cells.size() * CellLayout::kSize / kWordSize);
  if (visitor.is_minor()) return;
  for (Cell& cell : state_->cells) cell.name = visitor.Visit(cell.name);
}

void Globals::SaveInitialState() {
  state_->initial_cells = state_->cells;
  state_->initial_next_order = state_->next_order;
  state_->saved.Save(heap_.memory(), {kCellSpace.start, CellAddress(state_->cells.size())});
}

void Globals::Reset() {
  state_->saved.Restore(heap_.memory(), CellAddress(state_->cells.size()));
  for (size_t i = state_->initial_cells.size(); i < state_->cells.size(); ++i) {
    state_->indices.erase(state_->cells[i].name.bits());
  }
  state_->cells.assign(state_->initial_cells.begin(), state_->initial_cells.end());
  state_->next_order = state_->initial_next_order;
}

}  // namespace crankcase::jit
