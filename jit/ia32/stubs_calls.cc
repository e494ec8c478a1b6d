// Calls, `new`, and the call-target cache.
//
// A call site's SiteLayout::kCache is the address of a tagged word: the hole (uninitialized), null
// (premonomorphic), the callee (monomorphic), an allocation site (`Array`) or undefined
// (megamorphic). Emitted code makes the transitions, and only tells the runtime of them.
#include "jit/ia32/stub_assembler.h"

namespace crankcase::jit::ia32 {
namespace {

using lang::Opcode;

void JumpIfNotCallable(StubAssembler& a, const Label& target) {
  a.JumpIfSmi(edi, target);
  a.mov(esi, MapWord(edi));
  a.cmp(Field(esi, MapLayout::kInstanceType, 1), static_cast<int>(InstanceType::kFirstCallable));
  a.jb(target);
}

void JumpToCallee(StubAssembler& a) {
  a.mov(esi, Field(edi, FunctionLayout::kRecord));
  a.jmp(x86::dword_ptr(esi, RecordLayout::kCode));
}

// eax = the count of arguments in the site's window, which also holds `this`.
void LoadArgumentCount(StubAssembler& a) {
  a.mov(eax, SiteField(SiteLayout::kC));
  a.sub(eax, 1);
}

// Goes to `target` unless edi is a constructor that takes new.target. Changes esi.
void JumpUnlessTakesNewTarget(StubAssembler& a, const Label& target) {
  JumpIfNotCallable(a, target);
  a.mov(esi, Field(edi, FunctionLayout::kRecord));
  a.cmp(x86::dword_ptr(esi, RecordLayout::kTakesNewTarget), 0);
  a.je(target);
}

// Constructs with the callee in edi, which takes new.target, and the site's window at ecx.
void JumpWithNewTarget(StubAssembler& a, const x86::Gp& new_target) {
  const x86::Mem cell = Field(esi, FixedArrayLayout::kData);
  a.mov(esi, Word(roots::kNewTargetCell));
  a.mov(cell, new_target);
  a.RecordWrite(cell, esi);
  a.mov(x86::dword_ptr(ecx), Word(roots::kUndefined));
  LoadArgumentCount(a);
  JumpToCallee(a);
}

void JumpIfNotClosure(StubAssembler& a, const Label& target) {
  JumpIfNotCallable(a, target);
  a.cmp(Field(esi, MapLayout::kInstanceType, 1), static_cast<int>(InstanceType::kClosure));
  a.jne(target);
}

// Returns an object of the initial map of the closure in edi. Keeps eax on the way to `slow`.
void ReturnInstance(StubAssembler& a, const Label& slow) {
  a.mov(esi, Field(edi, FunctionLayout::kInitialMap));
  a.cmp(esi, Word(roots::kHoleMap));
  a.je(slow);
  a.mov(edx, Field(esi, MapLayout::kPrototype));
  a.cmp(edx, Field(edi, FunctionLayout::kPrototype));
  a.jne(slow);
  a.AllocateObject(slow);
  a.ret();
}

// Keeps ebx and ecx, and edi up to date.
void EmitCreateReceiver(StubAssembler& a) {
  const Label none = a.newLabel();
  a.stubs.named[Stub::kCreateReceiver] = a.Begin("CreateReceiver");
  JumpIfNotClosure(a, none);
  a.mov(esi, Field(edi, FunctionLayout::kRecord));
  a.cmp(x86::dword_ptr(esi, RecordLayout::kTakesNewTarget), 0);
  a.jne(none);
  ReturnInstance(a, a.exit(RuntimeCall::kCreateReceiver));
  a.bind(none);
  a.Return(roots::kUndefined);

  a.BeginShared(Opcode::kCreateThis);
  a.mov(edi, eax);
  JumpIfNotClosure(a, a.slow());
  ReturnInstance(a, a.slow());
}

void EmitGenericCalls(StubAssembler& a) {
  a.stubs.generic[Opcode::kCall] = a.Begin("CallWindow");
  a.mov(edi, eax);
  LoadArgumentCount(a);
  a.stubs.named[Stub::kCall] = a.Begin("Call");
  JumpIfNotCallable(a, a.exit(RuntimeCall::kCallNative));
  JumpToCallee(a);

  const Label no_receiver = a.newLabel();
  a.stubs.generic[Opcode::kConstruct] = a.Begin("Construct");
  a.mov(edi, eax);
  a.EnterStubFrame();
  a.Call(a.stubs.named[Stub::kCreateReceiver]);
  a.leave();
  a.mov(x86::dword_ptr(ecx), eax);
  a.cmp(eax, Word(roots::kUndefined));
  a.je(no_receiver);
  LoadArgumentCount(a);
  JumpToCallee(a);
  a.bind(no_receiver);
  a.mov(eax, edi);
  JumpUnlessTakesNewTarget(a, a.slow());
  JumpWithNewTarget(a, edi);

  a.stubs.generic[Opcode::kConstructSuper] = a.Begin("ConstructSuper");
  a.mov(edi, eax);
  JumpUnlessTakesNewTarget(a, a.slow());
  a.mov(edx, x86::dword_ptr(ecx));
  JumpWithNewTarget(a, edx);
}

Address EmitCallTargetCache(StubAssembler& a, Opcode op, Tagged array_function) {
  const Address start = a.Begin(std::string(lang::Info(op).name) + "IC");
  const Label not_array = a.newLabel();
  const Label megamorphic = a.newLabel();
  const Label change = a.newLabel();
  const Address perform = a.stubs.generic[op];

  // edx is the present state, and edi the next.
  a.mov(edx, SiteField(SiteLayout::kCache));
  a.mov(edx, x86::dword_ptr(edx));
  a.cmp(edx, Word(roots::kUndefined));
  a.JumpIf(CondCode::kE, perform);
  a.mov(edi, eax);
  JumpIfNotCallable(a, megamorphic);
  a.cmp(edx, eax);
  a.JumpIf(CondCode::kE, perform);
  a.cmp(eax, Word(array_function));
  a.jne(not_array);
  a.cmp(MapWord(edx), Word(roots::kAllocationSiteMap));
  a.je(a.exit(RuntimeCall::kConstructArray));
  // The runtime replaces a cached `Array` with a new allocation site.
  a.cmp(edx, Word(roots::kHole));
  a.je(change);

  a.bind(not_array);
  a.cmp(edx, Word(roots::kNull));
  a.je(change);
  a.mov(edi, Word(roots::kNull));
  PLANT_FAULT(a.faults, kCallIcSkipsPremonomorphic) { a.mov(edi, eax); };
  a.cmp(edx, Word(roots::kHole));
  a.je(change);
  a.bind(megamorphic);
  a.mov(edi, Word(roots::kUndefined));

  a.bind(change);
  a.mov(edx, SiteField(SiteLayout::kCache));
  a.mov(x86::dword_ptr(edx), edi);
  a.call(a.exit(RuntimeCall::kCallTargetChanged));
  a.cmp(edi, Word(array_function));
  a.je(a.exit(RuntimeCall::kConstructArray));
  a.Jump(perform);
  return start;
}

}  // namespace

void EmitCallStubs(StubAssembler& a, Tagged array_function) {
  EmitCreateReceiver(a);
  EmitGenericCalls(a);
  for (const Opcode op : {Opcode::kCall, Opcode::kConstruct, Opcode::kConstructSuper}) {
    a.stubs.baseline[op] = EmitCallTargetCache(a, op, array_function);
  }

  a.stubs.named[Stub::kNativeEntry] = a.stubs.exits[RuntimeCall::kCallNative];
  a.stubs.named[Stub::kPrepareCall] = a.Begin("PrepareCall");
  a.EnterStubFrame();
  a.call(a.exit(RuntimeCall::kPrepareCall));
  a.leave();
  JumpToCallee(a);
}

}  // namespace crankcase::jit::ia32
