// What a MapTable keeps besides the maps themselves, shared by the two files that implement it.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "jit/heap/map_table.h"
#include "jit/heap/saved_region.h"

namespace crankcase::jit {

struct MapTable::State {
  // From a prototype's bits to the first of its root maps.
  using RootTable = absl::flat_hash_map<uint32_t, const Map*>;

  RootTable roots;
  // The keys that the next minor collection changes.
  std::vector<Tagged> young_prototypes;
  std::vector<uint32_t> free_indices;
  uint32_t next_id = 1;
  std::array<const Map*, ObjectLayout::kMaxInObjectFields + 1> literal_maps{};
  const Map* strict_arguments = nullptr;
  std::array<const Map*, 2> sloppy_arguments{};  // Unmapped, mapped.

  std::vector<Map> initial_maps;
  RootTable initial_roots;
  uint32_t initial_next_id = 0;
  SavedRegion saved;
};

}  // namespace crankcase::jit
