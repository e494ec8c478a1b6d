// The assumptions that optimized code makes without checking them. When one stops holding, the
// heap names the code to invalidate.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "jit/heap/tagged.h"

namespace crankcase::jit {

enum class DependencyKind : uint8_t {
  kStableMap,            // Of a map: no object leaves it, and it is not deprecated.
  kNotDeprecated,        // Of a map. Fields and constants only ever change by deprecation.
  kCell,                 // Of a cell: its type, flags, presence, accessors and constant value stay.
  kAllocationSite,       // Of a site: its kind stays.
  kNoPrototypeElements,  // No subject: roots::kPrototypeElementsTouched stays 0.
  kNoElementInterceptors,  // No subject: roots::kElementStoresIntercepted stays 0.
};

struct Dependency {
  DependencyKind kind = DependencyKind::kStableMap;
  Tagged subject;

  friend constexpr auto operator<=>(const Dependency&, const Dependency&) = default;
};

class Dependencies {
 public:
  // Called in the middle of heap operations, so it must not allocate in the guest. It may be called
  // again for code that is already invalid.
  using Callback = std::function<void(uint32_t code_id, Dependency broken)>;

  void set_callback(Callback callback) { callback_ = std::move(callback); }

  // `code_id` means nothing to the heap. The assumption must hold now.
  void Add(Dependency dependency, uint32_t code_id);
  void Break(Dependency dependency);
  // Drops the dependents of a subject that has died.
  void Forget(Dependency dependency) { dependents_.erase(dependency); }
  void Clear() { dependents_.clear(); }

 private:
  Callback callback_;
  std::map<Dependency, std::vector<uint32_t>> dependents_;
};

}  // namespace crankcase::jit
