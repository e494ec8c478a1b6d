// Runs libFuzzer as a library, inside a campaign's worker.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "fuzz/schedule/scheduler.h"

namespace crankcase::fuzz {

struct DriverOptions {
  uint64_t seed = 0;
  // libFuzzer runs the files in it, smallest first, then those that appear later, and adds its own.
  std::string corpus_directory;
  bool is_corpus_only = false;  // Whether to stop after the initial files.
};

// `test_input` returns whether libFuzzer may keep the input. Ends the process.
[[noreturn]] void RunLibFuzzer(const DriverOptions& options, Scheduler& scheduler,
                               const std::function<bool(std::string_view source)>& test_input);

}  // namespace crankcase::fuzz
