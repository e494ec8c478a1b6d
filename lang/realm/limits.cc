#include "lang/realm/limits.h"

namespace crankcase::lang {

std::string_view Describe(StopReason reason) {
  switch (reason) {
    case StopReason::kFuel:
      return "out of fuel";
    case StopReason::kLibrarySteps:
      return "out of fuel in the library";
    case StopReason::kHeap:
      return "out of heap";
    case StopReason::kHostMemory:
      return "out of memory under the process's limit on address space (ulimit -v)";
    case StopReason::kOutput:
      return "too much output";
    case StopReason::kLog:
      return "too many events to compare";
    case StopReason::kTime:
      return "out of time";
    case StopReason::kWatchdog:
      return "stopped by the watchdog";
    case StopReason::kUnsupported:
      return "used a built-in that is not supported";
  }
  return {};
}

}  // namespace crankcase::lang
