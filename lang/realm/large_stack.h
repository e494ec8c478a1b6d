// Getters and callbacks nest host frames up to the call-depth limit, which is
// more than a thread's usual stack holds.
#pragma once

#include <functional>

namespace crankcase::lang {

// Runs `body` on this thread, on a stack that is large enough; whatever it
// throws passes through. Takes under a microsecond, and may be nested.
void RunOnLargeStack(const std::function<void()>& body);

}  // namespace crankcase::lang
