#include "jit/faults/faults.h"

namespace crankcase::jit {
namespace {

constexpr FaultInfo kFaults[] = {
#define FAULT(identifier, name, component, stages) {Fault::identifier, name, component, stages},
#include "jit/faults/faults.def"
#undef FAULT
};

}  // namespace

std::span<const FaultInfo> AllFaults() { return kFaults; }

std::optional<Fault> FindFault(std::string_view name) {
  for (const FaultInfo& info : kFaults) {
    if (info.name == name) return info.fault;
  }
  return std::nullopt;
}

void FaultSite::RunIfActive(void (*invoke)(const void*), const void* rule) const {
  if (fault_ == active_) invoke(rule);
}

}  // namespace crankcase::jit
