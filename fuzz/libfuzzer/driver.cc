#include "fuzz/libfuzzer/driver.h"

#include <unistd.h>

#include <cstdlib>
#include <vector>

#include "absl/strings/str_cat.h"
#include "fuzz/libfuzzer/hooks.h"
#include "support/files.h"

extern "C" int LLVMFuzzerRunDriver(int* argc, char*** argv, int (*test)(const uint8_t*, size_t));

namespace crankcase::fuzz {

void RunLibFuzzer(const DriverOptions& options, Scheduler& scheduler,
                  const std::function<bool(std::string_view source)>& test_input) {
  std::vector<std::string> words = {"crankcase", GetAbsolutePath(options.corpus_directory)};
  words.append_range(InstallScheduler(scheduler));
  words.insert(words.end(), {absl::StrCat("-seed=", (options.seed % INT32_MAX) + 1),
                             "-reduce_inputs=0", "-reload=1", "-verbosity=0", "-print_funcs=0"});
  if (options.is_corpus_only) words.emplace_back("-runs=0");
  // The parent process handles crashes, timeouts and memory.
  words.insert(words.end(), {"-timeout=0", "-rss_limit_mb=0", "-malloc_limit_mb=0",
                             absl::StrCat("-report_slow_units=", INT32_MAX)});
  for (const char* signal : {"segv", "bus", "abrt", "ill", "fpe", "int", "term", "xfsz"}) {
    words.push_back(absl::StrCat("-handle_", signal, "=0"));
  }
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  int argc = static_cast<int>(arguments.size());
  char** argv = arguments.data();

  // libFuzzer's callback takes no context.
  static const auto* const callback = &test_input;
  _exit(LLVMFuzzerRunDriver(&argc, &argv, [](const uint8_t* data, size_t size) {
    return (*callback)(ViewAsText(data, size)) ? 0 : -1;
  }));
}

}  // namespace crankcase::fuzz
