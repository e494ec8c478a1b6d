#include "fuzz/libfuzzer/hooks.h"

namespace crankcase::fuzz {
namespace {

// libFuzzer's hooks take no context.
Scheduler* installed_scheduler = nullptr;

size_t WriteNextInput(const Parents& parents, unsigned seed, uint8_t* out, size_t max_size) {
  // A 32-bit seed would repeat within hours, so the calls are counted into its high half.
  static uint64_t call_count = 0;
  const std::string_view input =
      installed_scheduler->CreateInput(parents, (call_count++ << 32) | seed, max_size);
  return input.copy(reinterpret_cast<char*>(out), max_size);
}

}  // namespace

std::vector<std::string> InstallScheduler(Scheduler& scheduler) {
  installed_scheduler = &scheduler;
  return {
      "-max_len=" + std::to_string(kMaxInputSize),
      "-len_control=0",
      // At a greater depth libFuzzer can pass the mutator a stale size.
      "-mutate_depth=1",
      // With this many features, the entropic schedule costs twice what running the programs does.
      "-entropic=0",
      // Counts of an edge's repeats would fill the corpus with ever longer programs.
      "-use_counters=0",
      // Unicorn's buffers make each search for leaks take seconds.
      "-detect_leaks=0",
  };
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t max_size,
                                          unsigned seed) {
  return WriteNextInput({ViewAsText(data, size)}, seed, data, max_size);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t* program, size_t size,
                                            const uint8_t* donor, size_t donor_size, uint8_t* out,
                                            size_t max_size, unsigned seed) {
  return WriteNextInput({ViewAsText(program, size), ViewAsText(donor, donor_size)}, seed, out,
                        max_size);
}

}  // namespace crankcase::fuzz
