#include "interp/reference.h"

#include "interp/interpreter.h"
#include "interp/monitor.h"

namespace crankcase::interp {

lang::Observation Run(std::span<const lang::Program* const> programs, const RunOptions& options) {
  return Reference().Run(programs, options);
}

Reference::Reference() : interpreter_(std::make_unique<Interpreter>()) {}
Reference::~Reference() = default;

lang::Observation Reference::Run(std::span<const lang::Program* const> programs,
                                 const RunOptions& options) {
  return interpreter_->Run(programs, options, nullptr);
}

bool Reference::LibraryHasChanged() const {
  for (size_t id = 0; id < lang::kBuiltinCount; ++id) {
    if (interpreter_->MayHaveChanged(static_cast<lang::Builtin>(id))) return true;
  }
  return false;
}

bool Reference::HasOverflowed() const { return interpreter_->has_overflowed(); }

Replay Reference::RunAgainst(const lang::Program& program, const EngineRun& engine,
                             const RunOptions& options) {
  Monitor monitor(*interpreter_, program, engine);
  const lang::Program* const programs[] = {&program};
  return monitor.Finish(interpreter_->Run(programs, options, &monitor));
}

}  // namespace crankcase::interp
