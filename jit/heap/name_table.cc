#include "jit/heap/name_table.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "jit/heap/allocator.h"
#include "jit/heap/saved_region.h"
#include "jit/heap/strings.h"

namespace crankcase::jit {
namespace {

// Blocks are powers of two, from this up.
constexpr uint32_t kMinBlock = 16;
// Roughly what the host's tables spend on a name.
constexpr uint32_t kHostBytesPerName = 96;

uint32_t SizeClass(size_t length) {
  if (length > kNameSpace.size() / 4) StopOutOfHeap();
  const uint32_t size = std::max(kMinBlock, kWordSize + StringLayout::FlatSize(length));
  return std::bit_width(size - 1);
}

struct Entry {
  Tagged name;
  bool permanent = false;
};

// Keys point into the guest. A wild write there can only make a lookup miss.
using Table = absl::flat_hash_map<std::u16string_view, Entry>;

}  // namespace

struct NameTable::State {
  SavedRegion saved;
  Table initial;
  Table added;
  std::array<std::vector<Address>, 32> free_blocks;
  std::vector<bool> marks;  // For each kMinBlock bytes of name space.
};

NameTable::NameTable(Heap& heap) : heap_(heap), state_(std::make_unique<State>()) {}
NameTable::~NameTable() = default;

Address NameTable::Allocate(uint32_t size_class) {
  const uint32_t size = 1U << size_class;
  heap_.allocator().NoteNonMovingGrowth(size + kHostBytesPerName);
  std::vector<Address>& free = state_->free_blocks[size_class];
  if (!free.empty()) {
    const Address block = free.back();
    free.pop_back();
    return block;
  }
  if (size > kNameSpace.end - top_) StopOutOfHeap();
  top_ += size;
  return top_ - size;
}

Tagged NameTable::Intern(std::u16string_view text, bool permanent) {
  if (const auto found = state_->initial.find(text); found != state_->initial.end()) {
    return found->second.name;
  }
  if (const auto found = state_->added.find(text); found != state_->added.end()) {
    found->second.permanent |= permanent;
    return found->second.name;
  }
  const Tagged name = Tagged::Object(Allocate(SizeClass(text.size())) - kUserWordOffset);
  heap_.StoreRaw<uint32_t>(name, kUserWordOffset, 0);
  std::ranges::copy(text, InitializeFlat(heap_, name, roots::kNameMap, text.size()).begin());
  state_->added.emplace(FlatText(heap_, name), Entry{.name = name, .permanent = permanent});
  return name;
}

Tagged NameTable::NewSymbol() {
  const Tagged symbol = Tagged::Object(Allocate(SizeClass(0)) - kUserWordOffset);
  InitializeFlat(heap_, symbol, roots::kSymbolMap, 0);
  return symbol;
}

void NameTable::Mark(Tagged name) {
  if (name.address() < state_->saved.end()) return;
  const uint32_t index = (name.address() - kNameSpace.start) / kMinBlock;
  if (index >= state_->marks.size()) state_->marks.resize(index + 1);
  state_->marks[index] = true;
}

void NameTable::Sweep() {
  state_->marks.resize(region().size() / kMinBlock);
  std::vector<std::pair<Tagged, uint32_t>> dead;
  absl::erase_if(state_->added, [&](const auto& item) {
    const auto& [text, entry] = item;
    if (entry.permanent || state_->marks[(entry.name.address() - kNameSpace.start) / kMinBlock]) {
      return false;
    }
    dead.emplace_back(entry.name, SizeClass(text.size()));
    return true;
  });
  state_->marks.clear();
  // The table's order varies between processes, and must not decide later addresses.
  std::ranges::sort(dead);
  for (const auto& [name, size_class] : dead) {
    if (on_death_) on_death_(name);
    heap_.StoreRaw(name, kMapOffset, kPoison);
    state_->free_blocks[size_class].push_back(name.address() + kUserWordOffset);
  }
}

void NameTable::SaveInitialState() {
  state_->saved.Save(heap_.memory(), region());
  state_->initial = std::exchange(state_->added, {});
}

void NameTable::Reset() {
  state_->added.clear();
  state_->marks.clear();
  for (std::vector<Address>& free : state_->free_blocks) free.clear();
  state_->saved.Restore(heap_.memory(), top_);
  top_ = state_->saved.end();
}

}  // namespace crankcase::jit
