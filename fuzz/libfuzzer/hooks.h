// The custom mutator and the flags that both binaries give libFuzzer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/schedule/scheduler.h"

namespace crankcase::fuzz {

// Makes libFuzzer's mutator hooks call `scheduler`, which must outlive the fuzzing. Returns the
// flags that they rely on.
std::vector<std::string> InstallScheduler(Scheduler& scheduler);

inline std::string_view ViewAsText(const uint8_t* data, size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

}  // namespace crankcase::fuzz
