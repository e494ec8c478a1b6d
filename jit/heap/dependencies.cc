#include "jit/heap/dependencies.h"

#include <cstdint>
#include <vector>

#include "jit/heap/changes.h"

namespace crankcase::jit {

void Dependencies::Add(Dependency dependency, uint32_t code_id) {
  std::vector<uint32_t>& code = dependents_[dependency];
  if (code.empty() || code.back() != code_id) code.push_back(code_id);
}

void Dependencies::Break(Dependency dependency) {
  const auto entry = dependents_.extract(dependency);
  if (entry.empty()) return;
  CoverChange(HeapChange::kDependencyBroken, dependency.kind);
  for (const uint32_t code_id : entry.mapped()) callback_(code_id, dependency);
}

}  // namespace crankcase::jit
