#include "jit/heap/extent.h"

#include <array>
#include <cstddef>
#include <cstdint>

#include "jit/probe/check.h"

namespace crankcase::jit {
namespace {

struct Build {
  uint8_t header_size = 0;  // 0 for what lies in a space of its own.
  uint8_t element_size = 0;
  bool has_pointers = false;
};

constexpr Build BuildOf(InstanceType type) {
  switch (type) {
    case InstanceType::kFlatString:
      return {.header_size = FixedArrayLayout::kData, .element_size = sizeof(char16_t)};
    case InstanceType::kDoubleArray:
      return {.header_size = FixedArrayLayout::kData, .element_size = sizeof(double)};
    case InstanceType::kByteArray:
    case InstanceType::kBigInt:
      return {.header_size = FixedArrayLayout::kData, .element_size = 1};
    case InstanceType::kHeapNumber:
    case InstanceType::kBoolean:
    case InstanceType::kUndefined:
    case InstanceType::kNull:
    case InstanceType::kUninitialized:
    case InstanceType::kHole:
    case InstanceType::kDoubleBox:
      return {.header_size = HeapNumberLayout::kSize};
    case InstanceType::kAllocationSite:
      return {.header_size = AllocationSiteLayout::kSize};
    case InstanceType::kConsString:
      return {.header_size = StringLayout::kConsSize, .has_pointers = true};
    case InstanceType::kFixedArray:
    case InstanceType::kDictionary:
    case InstanceType::kContext:
      return {
          .header_size = FixedArrayLayout::kData, .element_size = kWordSize, .has_pointers = true};
    default:
      if (!IsObjectType(type)) return {};
      return {.header_size = static_cast<uint8_t>(HeaderSize(type)), .has_pointers = true};
  }
}

// A walk over the heap meets the types in no order, so a table beats a branch.
constexpr auto kBuilds = [] {
  std::array<Build, static_cast<size_t>(InstanceType::kClosure) + 1> builds;
  for (size_t type = 0; type < builds.size(); ++type) {
    builds[type] = BuildOf(static_cast<InstanceType>(type));
  }
  return builds;
}();

}  // namespace

Extent ExtentOf(const Heap& heap, Tagged object, Address end) {
  const Map& map = heap.MapOf(object);
  const Build build = kBuilds[static_cast<size_t>(map.type())];
  if (build.header_size == 0) FailCheck("an object's map belongs to another space");
  // Every object has a second word, which counts only if it is a length.
  const uint32_t mask = build.element_size == 0 ? 0 : UINT32_MAX;
  const Tagged length =
      Tagged::FromBits(heap.Load(object, FixedArrayLayout::kLength).bits() & mask);
  ENGINE_CHECK(length.is_smi() && length.smi() >= 0);
  const uint64_t size = (build.header_size + (map.traits().in_object_fields * kWordSize) +
                         (static_cast<uint64_t>(length.smi()) * build.element_size) + 3) &
                        ~uint64_t{3};
  if (object.address() + size > end) FailCheck("an object overruns its space");
  return {.size = static_cast<uint32_t>(size), .has_pointers = build.has_pointers};
}

}  // namespace crankcase::jit
