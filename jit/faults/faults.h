// The switch for planted faults: wrong rules that serve as ground truth for measuring the fuzzer.
// At most one is on in a run.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace crankcase::jit {

enum class Fault : uint8_t {
  kNone,
#define FAULT(identifier, name, component, stages) identifier,
#include "jit/faults/faults.def"
#undef FAULT
};

struct FaultInfo {
  Fault fault;
  std::string_view name;
  std::string_view component;
  std::string_view stages;  // Separated by commas.
};

std::span<const FaultInfo> AllFaults();
std::optional<Fault> FindFault(std::string_view name);

// Implements PLANT_FAULT. The branch on `fault` is in faults.cc, which is not instrumented.
class FaultSite {
 public:
  FaultSite(Fault fault, Fault active) : fault_(fault), active_(active) {}

  template <typename Rule>
  void operator<<(const Rule& rule) const {
    RunIfActive(&InvokeRule<Rule>, &rule);
  }

 private:
  template <typename Rule>
  [[clang::no_sanitize("coverage")]] static void InvokeRule(const void* rule) {
    (*static_cast<const Rule*>(rule))();
  }
  void RunIfActive(void (*invoke)(const void*), const void* rule) const;

  Fault fault_;
  Fault active_;
};

class Faults {
 public:
  Faults() = default;
  explicit Faults(Fault active) : active_(active) {}

  [[nodiscard]] FaultSite GetSite(Fault fault) const { return {fault, active_}; }

  bool operator==(const Faults&) const = default;

 private:
  Fault active_ = Fault::kNone;
};

}  // namespace crankcase::jit

// `PLANT_FAULT(faults, kName) { ... };` runs the block only if Fault::kName is active. The block
// overwrites the result of the correct rule, so deleting the statement leaves correct code. It has
// no coverage counters, and neither have the callees that it inlines.
#define PLANT_FAULT(faults, name)                 \
  (faults).GetSite(::crankcase::jit::Fault::name) \
      << [&] [[gnu::flatten]] () __attribute__((no_sanitize("coverage")))
