#include "jit/runtime/event_log.h"

#include <utility>

#include "absl/strings/str_cat.h"

namespace crankcase::jit {

bool WantsEvent(Runtime& runtime, Trace topic) {
  return runtime.options().observe || runtime.diagnostics().Wants(topic);
}

void LogEvent(Runtime& runtime, Trace topic, const lang::Function& function, lang::Event&& event) {
  if (runtime.diagnostics().Wants(topic)) {
    const lang::Position position = function.positions[event.moment.site.offset];
    runtime.diagnostics().Write(
        topic, absl::StrCat(function.DebugName(), ":", position.line, ":", position.column, " ",
                            lang::DescribeEvent(*function.program, event)));
  }
  if (!runtime.options().observe) return;
  lang::EventLog& log = runtime.events();
  const auto* deopt = std::get_if<lang::DeoptEvent>(&event.detail);
  log.bytes += sizeof event + (deopt == nullptr ? 0 : deopt->values.bytes.capacity());
  log.events.push_back(std::move(event));
  if (log.bytes > runtime.options().limits.log_bytes)
    throw lang::RunStopped{lang::StopReason::kLog};
}

}  // namespace crankcase::jit
