// Calls of functions and of generic stubs, which keep no register.
#include "jit/feedback/record_layout.h"
#include "jit/ia32/optimized/emitter.h"

namespace crankcase::jit::ia32 {
namespace {

using lir::Opcode;

// Pushes the inputs that are not passed in registers, points ecx at the first, and gives their
// count.
int32_t PushWindow(Emitter& a) {
  int32_t count = 0;
  for (const lir::Operand& input : a.instruction().inputs) {
    if (input.is_fixed()) continue;
    a.Push(input.location);
    ++count;
  }
  if (count > 0) a.lea(x86::ecx, x86::ptr(x86::esp, kWordSize * (count - 1)));
  return count;
}

void CallGenericStub(Emitter& a) {
  const hir::Site site = a.source().site;
  const lang::Function& function = *site.activation->function;
  a.mov(x86::ebx, Word(a.request().functions.Of(function).site(site.offset)));
  a.Call(a.request().stubs.Generic(function.code[site.offset].op));
}

void CallFunction(Emitter& a, int32_t argument_count) {
  a.mov(x86::eax, argument_count);
  if (const Address record = a.source().word(); record != 0) {
    a.call(Absolute(record + RecordLayout::kCode));
  } else {
    a.Call(a.request().stubs.Get(Stub::kCall));
  }
}

}  // namespace

void EmitCall(Emitter& a) {
  const Opcode opcode = a.instruction().opcode;
  const Label done = a.newLabel();
  if (opcode == Opcode::kLoadPolymorphicOrGeneric) EmitPolymorphicCases(a, done);

  const int32_t pushed = PushWindow(a);
  const int32_t depth = a.source().site.activation->depth;
  if (depth != 0) a.add(Absolute(cells::kDepth), depth);
  if (opcode == Opcode::kCall) {
    CallFunction(a, pushed - 1);
  } else if (opcode == Opcode::kResumeIteration) {
    a.mov(x86::eax, pushed);
    a.CallRuntime(RuntimeCall::kResumeIteration);
  } else if (opcode == Opcode::kCreateReceiver) {
    a.Call(a.request().stubs.Get(Stub::kCreateReceiver));
  } else {
    CallGenericStub(a);
  }
  a.RecordSafepoint(depth);
  if (depth != 0) a.sub(Absolute(cells::kDepth), depth);
  if (pushed != 0) a.add(x86::esp, kWordSize * pushed);
  a.bind(done);
  if (a.source().IsLazy()) a.EmitDeoptPoint();
}

}  // namespace crankcase::jit::ia32
