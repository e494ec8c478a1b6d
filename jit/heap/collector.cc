#include "jit/heap/collector.h"

#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "jit/heap/allocator.h"
#include "jit/heap/extent.h"
#include "jit/heap/name_table.h"
#include "jit/heap/saved_region.h"
#include "jit/probe/check.h"

namespace crankcase::jit {
namespace {

constexpr size_t kBlockBytes = 64;

// The size of the leading blocks with no word in new space. Most roots are old, and the compiler
// tests a block with a few vector instructions.
size_t OldPrefix(std::span<const uint8_t> bytes) {
  size_t size = 0;
  for (; size + kBlockBytes <= bytes.size(); size += kBlockBytes) {
    std::array<uint32_t, kBlockBytes / kWordSize> words{};
    std::memcpy(words.data(), &bytes[size], kBlockBytes);
    uint32_t young = 0;
    for (const uint32_t word : words) young += kNewSpace.Contains(word) ? 1 : 0;
    if (young != 0) break;
  }
  return size;
}

class Collector final : public RootVisitor {
 public:
  Collector(Heap& heap, Collection kind, Region target)
      : heap_(heap),
        memory_(heap.memory()),
        minor_(kind == Collection::kMinor),
        young_(heap.allocator().young()),
        old_(heap.allocator().old()),
        copied_{target.start, target.start},
        limit_(target.end) {}

  Evacuation Run() {
    for (uint32_t index = 0, count = minor_ ? 0 : heap_.maps().initial_count(); index < count;
         ++index) {
      MapTable::Mark(heap_.maps().Get(roots::MapAt(index)));
    }
    heap_.VisitRoots(*this);
    const uint32_t root_count = visit_count_;
    if (minor_) {
      VisitRememberedSlots(heap_.maps().region());
      VisitRememberedSlots(heap_.allocator().permanent());
      VisitRememberedSlots(old_);
    } else {
      VisitImmortals();
    }
    Drain();
    if (!minor_) {
      heap_.maps().Sweep();
      heap_.names().Sweep();
    }
    heap_.maps().RehashMovedPrototypes(!minor_);
    return {.top = copied_.end, .root_count = root_count};
  }

  Tagged Visit(Tagged value) override {
    ++visit_count_;
    return value.is_smi() ? value : Trace(value);
  }

  void VisitSlots(Address first, uint32_t count) override {
    visit_count_ += count;
    const std::span<uint8_t> bytes = memory_.Bytes(first, size_t{count} * kWordSize);
    for (size_t offset = 0; offset < bytes.size(); offset += kWordSize) {
      if (minor_ && offset % kBlockBytes == 0) offset += OldPrefix(bytes.subspan(offset));
      if (offset == bytes.size()) return;
      Tagged value;
      std::memcpy(&value, &bytes[offset], sizeof value);
      if ((minor_ && !kNewSpace.Contains(value.bits())) || value.is_smi()) continue;
      value = Trace(value);
      std::memcpy(&bytes[offset], &value, sizeof value);
    }
  }

  [[nodiscard]] bool is_minor() const override { return minor_; }

 private:
  Tagged Trace(Tagged value) {
    const Address address = value.address();
    if (young_.Contains(address)) return Copy(value, young_);
    if (minor_ && !kNewSpace.Contains(address)) return value;
    if (old_.Contains(address)) return Copy(value, old_);
    if (kMapSpace.Contains(address)) {
      MarkMap(heap_.maps().Get(value));
    } else if (kNameSpace.Contains(address)) {
      heap_.names().Mark(value);
    } else if (IsMovable(value) && !copied_.Contains(address)) {
      FailCheck("the collector met a stale pointer");
    }
    return value;
  }

  // A copied object's map word holds its new address, untagged.
  Tagged Copy(Tagged object, Region from) {
    const Tagged header = heap_.Load(object, kMapOffset);
    if (header.is_smi()) {
      if (!copied_.Contains(header.bits())) FailCheck("the collector met an object with no map");
      return Tagged::Object(header.bits());
    }
    const uint32_t size = ExtentOf(heap_, object, from.end).size;
    // Only overlapping objects, made from wild pointers, can add up to more than the space held.
    ENGINE_CHECK(size <= limit_ - copied_.end);
    const Address copy = copied_.end;
    std::memcpy(memory_.Bytes(copy, size).data(), memory_.Bytes(object.address(), size).data(),
                size);
    copied_.end += size;
    heap_.StoreRaw(object, kMapOffset, copy);
    return Tagged::Object(copy);
  }

  void MarkMap(const Map& map) {
    if (MapTable::Mark(map)) pending_maps_.push_back(&map);
  }

  void ScanMap(const Map& map) {
    VisitSlots(map.tagged().address() + MapLayout::kPrototype, MapLayout::kTaggedCount);
    if (map.parent() == nullptr) return;
    MarkMap(*map.parent());
    heap_.names().Mark(map.last_descriptor().name);
  }

  // Returns the end of the object.
  Address ScanObject(Address address, Address end) {
    const Extent extent = ExtentOf(heap_, Tagged::Object(address), end);
    if (!minor_) MarkMap(heap_.MapOf(Tagged::Object(address)));
    if (extent.has_pointers) VisitSlots(address + kWordSize, (extent.size / kWordSize) - 1);
    return address + extent.size;
  }

  // Of the permanent objects made during the run, only script contexts keep anything alive, and
  // their owner reports their slots as roots.
  void VisitImmortals() {
    for (const Address word : heap_.allocator().initial().ChangedWords(memory_))
      VisitSlots(word, 1);
    ForgetSlots(memory_, heap_.allocator().permanent());
    ForgetSlots(memory_, heap_.maps().region());
  }

  void VisitRememberedSlots(Region region) {
    const std::span<uint8_t> bytes = RememberedBytes(memory_, region);
    for (size_t next = 0; next < bytes.size(); ++next) {
      const void* found = std::memchr(&bytes[next], 1, bytes.size() - next);
      if (found == nullptr) return;
      next = static_cast<const uint8_t*>(found) - bytes.data();
      bytes[next] = 0;
      VisitSlots(region.start + (next * kWordSize), 1);
    }
  }

  void Drain() {
    for (Address scan = copied_.start; scan < copied_.end || !pending_maps_.empty();) {
      if (scan < copied_.end) {
        scan = ScanObject(scan, copied_.end);
      } else {
        const Map* map = pending_maps_.back();
        pending_maps_.pop_back();
        ScanMap(*map);
      }
    }
  }

  Heap& heap_;
  const GuestMemory& memory_;
  bool minor_;
  Region young_;
  Region old_;
  Region copied_;
  Address limit_;
  uint32_t visit_count_ = 0;
  std::vector<const Map*> pending_maps_;
};

}  // namespace

Evacuation Evacuate(Heap& heap, Collection kind, Region target) {
  return Collector(heap, kind, target).Run();
}

}  // namespace crankcase::jit
