// Exception edges. A call inside a `try` range returns its exception as its result, and a branch on
// Threw leads to the handler, so the passes and the register allocator see ordinary control flow.
//
// A handler that has never run gets no edges, which would make every value that it reads escape.
// An exception then deoptimizes into it, and the next compilation includes it.
#include <algorithm>

#include "jit/hir/builder/emitter.h"
#include "jit/hir/builder/primitives.h"

namespace crankcase::jit::hir {
namespace {

bool IsRethrow(const lang::Instruction& bytecode) {
  return bytecode.op == lang::Opcode::kThrow && bytecode.b != 0;
}

}  // namespace

Emitter::HandlerTarget Emitter::FindHandler() const {
  for (const Frame* frame = frame_; frame != nullptr; frame = frame->caller) {
    const lang::Handler* handler = frame->function().FindHandler(frame->offset);
    if (handler == nullptr) continue;
    const Failures failures =
        Failures::FromBits(frame->record->failed_speculations(handler->target));
    return {.frame = frame,
            .offset = handler->target,
            .is_compiled = !request_.soft_deopts || failures.Has(DeoptReason::kException)};
  }
  return {};
}

Instruction* Emitter::AddExceptionEdge(Instruction* call) {
  const HandlerTarget handler = FindHandler();
  if (handler.frame == nullptr) return call;
  graph().intercepts_exceptions = true;
  call->flags.Add(handler.is_compiled ? Flag::kCatches : Flag::kDeoptOnThrow);
  if (!handler.is_compiled) return call;

  const Type result_type = call->type;
  call->representation = Representation::kTagged;
  call->type |= kValueType;
  const Fork fork = Branch(Emit(Opcode::kThrew, Representation::kTagged, kBooleanType, {call}));
  handler.frame->jump_to_handler(handler.offset, fork.if_true, call);
  Resume(fork.if_false);
  return GuardType(*this, call, result_type);
}

void Emitter::Throw(Instruction* exception) {
  const HandlerTarget handler = FindHandler();
  if (!handler.is_compiled) {
    Generic();
    return End(Opcode::kUnreachable);
  }
  // The runtime records where an exception starts, for the report if it is passed on and never
  // caught.
  const lang::Function& function = handler.frame->function();
  graph().budget().ChargeScan(function.code.size());
  if (!IsRethrow(bytecode()) && std::ranges::any_of(function.code, IsRethrow)) Generic();
  DropCheckpoint();
  handler.frame->jump_to_handler(handler.offset, Suspend(), exception);
}

}  // namespace crankcase::jit::hir
