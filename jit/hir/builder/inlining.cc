// Builds a small callee's body in place of its call. The caller's frame state, as it is while the
// call runs, becomes the parent of each of the callee's, so a deopt rebuilds all the frames.
#include "jit/hir/builder/operations.h"

namespace crankcase::jit::hir {
namespace {

constexpr size_t kMaxCalleeBytecodes = 160;
constexpr size_t kMaxInlinedBytecodes = 640;
constexpr size_t kMaxArguments = 16;
constexpr int32_t kMaxDepth = 5;

bool IsInlinable(Emitter& emitter, const FunctionRecord& record, size_t argument_count) {
  const lang::Function& function = record.function();
  // A deopt needs baseline code to land in.
  if (!record.has_sites() || !WhyNotOptimizable(function).empty() ||
      function.code.size() > kMaxCalleeBytecodes || argument_count > kMaxArguments ||
      emitter.inlining().bytecodes + function.code.size() > kMaxInlinedBytecodes ||
      emitter.frame().activation->depth == kMaxDepth) {
    return false;
  }
  for (const Frame* frame = &emitter.frame(); frame != nullptr; frame = frame->caller) {
    if (frame->record == &record) return false;
  }
  const BuildRequest& request = emitter.request();
  const Failures at_entry = Failures::FromBits(
      request.function->failed_speculations(request.function->function().enter_offset));
  return !at_entry.Has(DeoptReason::kStackDepth) &&
         (!request.may_inline || request.may_inline(record));
}

}  // namespace

bool ShouldInline(Emitter& emitter, const FunctionRecord& record, size_t argument_count) {
  return IsInlinable(emitter, record, argument_count) && emitter.Try("inlining");
}

Attempt TryInline(Emitter& emitter, const InlinedCall& call) {
  if (!ShouldInline(emitter, *call.record, call.arguments.size())) return std::nullopt;
  return Inline(emitter, call);
}

Instruction* Inline(Emitter& emitter, const InlinedCall& call) {
  const FunctionRecord& record = *call.record;
  emitter.NoteInlined(record);
  Frame& caller = emitter.frame();
  const lang::Function& function = record.function();
  Frame frame = {
      .record = &record,
      .activation = emitter.graph().NewActivation({.function = &function,
                                                   .record = record.address(),
                                                   .caller = caller.activation,
                                                   .call_offset = caller.offset,
                                                   .depth = caller.activation->depth + 1}),
      .caller = &caller,
      .caller_state =
          call.caller_state != nullptr ? call.caller_state : emitter.FrameState(Resume::kReturned),
      .closure = call.callee,
      .new_target = call.new_target,
      .arguments = {call.arguments.begin(), call.arguments.end()},
  };
  Instruction* undefined = emitter.graph().UndefinedConstant();
  frame.registers = frame.arguments;
  frame.registers.resize(function.parameter_count + 1, undefined);
  frame.registers.resize(function.register_count, undefined);
  PLANT_FAULT(emitter.faults(), kInlineStrictConstructorReceiver) {
    if (function.strict && emitter.bytecode().op == lang::Opcode::kConstruct) {
      frame.registers[0] = undefined;
    }
  };

  emitter.set_frame(&frame);
  Instruction* result = WalkBytecode(emitter);
  emitter.set_frame(&caller);
  return result;
}

}  // namespace crankcase::jit::hir
