// Guidance beyond the compiler's own edges: counters for what the engine decided and what its
// emitted code did. libFuzzer reads them as extra counters; reports read the totals.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace crankcase::jit {

// Each feature has a subject, which reports list by name, and a detail, which only guides.
enum class Feature : uint8_t {
  kIcEdge,          // Subject: old and new state. Detail: kind of site, cause, handler.
  kDeoptReason,     // Subject: the reason. Detail: kind of live value.
  kPassChanged,     // Subject: the pass. Detail: the opcode that it changed, and how.
  kPassRefused,     // Subject: the pass. Detail: the opcode and the effect that held it back.
  kLirExecuted,     // Subject: the LIR opcode.
  kSlowPath,        // Subject: the LIR opcode or stub whose guard or slow path ran.
  kRuntimeCall,     // Subject: the call. Detail: kinds of its operands.
  kHeapTransition,  // Subject: kind of change to a map, cell or elements. Detail: from and to.
  kDataFlow,        // Subject: an opcode in finished HIR. Detail: the opcode of an operand.
  kCount,
};

inline constexpr size_t kSubjectsPerFeature = 256;

void Cover(Feature feature, uint32_t subject, uint32_t detail = 0);

// How often each subject of `feature` was covered since this process began.
std::span<const uint64_t, kSubjectsPerFeature> SubjectTotals(Feature feature);

}  // namespace crankcase::jit
