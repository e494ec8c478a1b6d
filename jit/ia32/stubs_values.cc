// The instructions that have no inline cache: contexts, literals and small conversions.
#include "jit/ia32/frame_layout.h"
#include "jit/ia32/stub_assembler.h"

namespace crankcase::jit::ia32 {
namespace {

using lang::Opcode;

// eax = the context that lies operand b parents above it.
void EmitContextWalk(StubAssembler& a) {
  const Label loop = a.newLabel();
  const Label done = a.newLabel();
  a.mov(ecx, SiteField(SiteLayout::kB));
  a.bind(loop);
  a.sub(ecx, 1);
  a.jb(done);
  a.mov(eax, Field(eax, ContextLayout::kOuter));
  a.jmp(loop);
  a.bind(done);
}

void EmitContextStubs(StubAssembler& a) {
  const x86::Mem slot = x86::dword_ptr(eax, ecx, 2, ContextLayout::SlotOffset(0) - kHeapObjectTag);

  a.BeginShared(Opcode::kGetContext);
  EmitContextWalk(a);
  a.ret();

  a.BeginShared(Opcode::kLoadContext);
  a.stubs.generic[Opcode::kLoadImmutable] = a.stubs.baseline[Opcode::kLoadImmutable] = a.here();
  EmitContextWalk(a);
  a.mov(ecx, SiteField(SiteLayout::kC));
  a.mov(eax, slot);
  a.ret();

  a.BeginShared(Opcode::kStoreContext);
  a.mov(ecx, SiteField(SiteLayout::kC));
  a.mov(slot, edx);
  a.RecordWrite(slot, ecx);
  a.ret();

  a.BeginShared(Opcode::kCreateContext);
  a.mov(edi, eax);
  a.mov(esi, SiteField(SiteLayout::kB));
  a.lea(edx, x86::ptr(ContextLayout::SizeFor(0), esi, 2));
  a.cmp(edx, kMaxNewObjectSize);
  a.ja(a.slow());
  a.AllocateFilled(a.slow());
  a.mov(MapWord(eax), Word(roots::kContextMap));
  a.lea(esi, x86::ptr(esi, esi, 0, Tagged::Smi(1).bits()));
  a.mov(Field(eax, FixedArrayLayout::kLength), esi);
  a.mov(Field(eax, ContextLayout::kOuter), edi);
  a.ret();
}

// The object at `offset` from the one in edi, with no out-of-line store or elements.
void InitializeHeader(StubAssembler& a, int32_t offset, Tagged map) {
  a.mov(Field(edi, offset + kMapOffset), Word(map));
  a.mov(Field(edi, offset + ObjectLayout::kProperties), Word(roots::kEmptyFixedArray));
  a.mov(Field(edi, offset + ObjectLayout::kElements), Word(roots::kEmptyFixedArray));
}

// Fills in the closure in edi, but for its `prototype`, from the site and the context in eax.
void InitializeClosure(StubAssembler& a, Tagged map) {
  const auto copy = [&](int32_t field, const x86::Mem& source) {
    a.mov(edx, source);
    a.mov(Field(edi, field), edx);
  };
  InitializeHeader(a, 0, map);
  a.mov(esi, SiteField(SiteLayout::kB));
  a.mov(Field(edi, FunctionLayout::kRecord), esi);
  a.mov(Field(edi, FunctionLayout::kContext), eax);
  copy(FunctionLayout::kId, SiteField(SiteLayout::kC));
  a.mov(Field(edi, FunctionLayout::kInitialMap), Word(roots::kHoleMap));
  copy(FunctionLayout::kLength, x86::dword_ptr(esi, RecordLayout::kLength));
  copy(FunctionLayout::kName, x86::dword_ptr(esi, RecordLayout::kName));
}

// The runtime makes a site's first closure, and then leaves its map in SiteLayout::kCache and the
// function's id in operand c. A constructor and its prototype are allocated together.
void EmitClosureStub(StubAssembler& a) {
  constexpr int32_t kPrototype = FunctionLayout::kSize;
  constexpr int32_t kConstructor = kPrototype + ClosurePrototypeLayout::kConstructor;
  constexpr int32_t kSize = kPrototype + ClosurePrototypeLayout::kSize;
  const Label constructor = a.newLabel();

  a.BeginShared(Opcode::kCreateClosure);
  a.cmp(SiteField(SiteLayout::kCache), Word(roots::kClosureMap));
  a.je(constructor);
  a.cmp(SiteField(SiteLayout::kCache), Word(roots::kMethodMap));
  a.jne(a.slow());
  a.Allocate(edi, FunctionLayout::kSize, a.slow());
  InitializeClosure(a, roots::kMethodMap);
  a.mov(Field(edi, FunctionLayout::kPrototype), Word(roots::kUndefined));
  a.mov(eax, edi);
  a.ret();

  a.bind(constructor);
  a.Allocate(edi, kSize, a.slow());
  InitializeClosure(a, roots::kClosureMap);
  a.lea(edx, x86::ptr(edi, kPrototype));
  a.mov(Field(edi, FunctionLayout::kPrototype), edx);

  InitializeHeader(a, kPrototype, roots::kClosurePrototypeMap);
  a.mov(Field(edi, kConstructor), edi);
  for (int32_t offset = kConstructor + kWordSize; offset < kSize; offset += kWordSize) {
    a.mov(Field(edi, offset), Word(roots::kUndefined));
  }
  a.mov(eax, edi);
  a.ret();
}

// esi = the map for the edi values from ecx down, if the site's kind holds them unconverted. The
// runtime sets SiteLayout::kCache to the allocation site, unless the literal has holes.
void ChooseArrayMap(StubAssembler& a) {
  const Label next = a.newLabel();
  const Label done = a.newLabel();
  a.mov(esi, SiteField(SiteLayout::kCache));
  a.test(esi, esi);
  a.jz(a.slow());
  a.mov(esi, Field(esi, AllocationSiteLayout::kArrayMap));
  a.cmp(esi, Word(roots::ArrayMap(ElementsKind::kPacked)));
  a.jae(done);
  a.cmp(esi, Word(roots::ArrayMap(ElementsKind::kHoleySmi)));
  a.ja(a.slow());
  a.imul(edx, edi, -kWordSize);
  a.bind(next);
  a.add(edx, kWordSize);
  a.jg(done);
  a.test(x86::byte_ptr(ecx, edx), kHeapObjectTag);
  a.jz(next);
  a.jmp(a.slow());
  a.bind(done);
}

// Makes an array, followed by its store unless it is empty.
void EmitArrayStub(StubAssembler& a) {
  constexpr int32_t kStore = ArrayLayout::kSize;
  const Label copy = a.newLabel();
  const Label done = a.newLabel();
  a.BeginShared(Opcode::kCreateArray);
  a.mov(edi, SiteField(SiteLayout::kC));
  ChooseArrayMap(a);
  a.mov(eax, ArrayLayout::kSize);
  a.lea(edx, x86::ptr(kStore + FixedArrayLayout::kData, edi, 2));
  a.test(edi, edi);
  a.cmovz(edx, eax);
  a.AllocateFilled(a.slow());
  a.mov(MapWord(eax), esi);
  a.mov(Field(eax, ObjectLayout::kProperties), Word(roots::kEmptyFixedArray));
  a.mov(Field(eax, ObjectLayout::kElements), Word(roots::kEmptyFixedArray));
  a.mov(edx, SiteField(SiteLayout::kCache));
  a.mov(Field(eax, ArrayLayout::kSite), edx);
  a.lea(edx, x86::ptr(edi, edi));
  a.mov(Field(eax, ArrayLayout::kLength), edx);
  a.test(edi, edi);
  a.jz(done);

  a.lea(esi, x86::ptr(eax, kStore));
  a.mov(Field(eax, ObjectLayout::kElements), esi);
  a.mov(MapWord(esi), Word(roots::kFixedArrayMap));
  a.mov(Field(esi, FixedArrayLayout::kLength), edx);
  a.bind(copy);
  a.mov(edx, x86::dword_ptr(ecx));
  a.mov(Field(esi, FixedArrayLayout::kData), edx);
  a.sub(ecx, kWordSize);
  a.add(esi, kWordSize);
  a.sub(edi, 1);
  a.jnz(copy);
  a.bind(done);
  a.ret();
}

// These read the baseline frame, so optimized code has other means.
void EmitPrologueStubs(StubAssembler& a) {
  a.stubs.baseline[Opcode::kGetCallee] = a.Begin("GetCallee");
  a.mov(eax, FrameSlot(BaselineFrameLayout::kClosure));
  a.ret();

  const x86::Mem new_target = Absolute(roots::kNewTargetCell.address() + FixedArrayLayout::kData);
  a.stubs.baseline[Opcode::kGetNewTarget] = a.Begin("GetNewTarget");
  a.mov(eax, new_target);
  a.mov(new_target, Word(roots::kUndefined));
  a.ret();

  a.stubs.baseline[Opcode::kGetOuterContext] = a.Begin("GetOuterContext");
  a.mov(eax, FrameSlot(BaselineFrameLayout::kClosure));
  a.mov(eax, Field(eax, FunctionLayout::kContext));
  a.ret();

  a.stubs.generic[Opcode::kCreateArguments] = a.stubs.exits[RuntimeCall::kOperation];
  a.stubs.baseline[Opcode::kCreateArguments] = a.Begin("CreateArguments");
  a.mov(edi, FrameSlot(BaselineFrameLayout::kClosure));
  a.mov(edx, FrameSlot(BaselineFrameLayout::kArgumentCount));
  a.mov(ecx, FrameSlot(BaselineFrameLayout::kArguments));
  a.jmp(a.slow());
}

void EmitConversionStubs(StubAssembler& a) {
  const Label global = a.newLabel();
  const Label second = a.newLabel();
  const Label number = a.newLabel();

  a.BeginShared(Opcode::kToReceiver);
  a.JumpIfNullish(eax, global);
  a.JumpIfNotObject(eax, a.slow());
  a.ret();
  a.bind(global);
  a.Return(roots::kGlobalObject);

  a.BeginShared(Opcode::kToKey);
  a.JumpIfNotObject(edx, second);
  a.jmp(a.slow());

  a.BeginShared(Opcode::kPickConstructed);
  a.JumpIfNotObject(eax, second);
  a.ret();
  a.bind(second);
  a.mov(eax, edx);
  a.ret();

  a.BeginShared(Opcode::kToString);
  a.JumpIfNotString(eax, a.slow());
  a.ret();

  a.BeginShared(Opcode::kGetPrototype);
  a.mov(eax, MapWord(eax));
  a.mov(eax, Field(eax, MapLayout::kPrototype));
  a.ret();

  a.BeginShared(Opcode::kTypeOf);
  a.mov(esi, Word(roots::kHeapNumberMap));
  a.JumpIfSmi(eax, number);
  a.mov(esi, MapWord(eax));
  a.bind(number);
  a.mov(eax, Field(esi, MapLayout::kTypeOf));
  a.ret();
}

void EmitCheckStubs(StubAssembler& a) {
  a.BeginShared(Opcode::kCheckObject);
  a.JumpIfNotObject(eax, a.slow());
  a.ret();

  a.BeginShared(Opcode::kCheckInitialized);
  a.cmp(eax, Word(roots::kUninitialized));
  a.je(a.slow());
  a.ret();

  a.BeginShared(Opcode::kIsInitialized);
  a.cmp(eax, Word(roots::kUninitialized));
  a.mov(eax, Word(roots::kTrue));
  a.mov(edx, Word(roots::kFalse));
  a.cmove(eax, edx);
  a.ret();
}

}  // namespace

void EmitValueStubs(StubAssembler& a) {
  a.Begin("ReturnDouble");
  a.bind(a.return_double);
  a.ReturnDouble(a.slow());

  // The unwinder leaves the exception in eax.
  a.stubs.baseline[Opcode::kCatch] = a.stubs.generic[Opcode::kMove] = a.Begin("Identity");
  a.ret();

  a.BeginShared(Opcode::kCreateObject);
  a.mov(esi, SiteField(SiteLayout::kCache));
  a.AllocateObject(a.slow());
  a.ret();

  for (const Opcode op :
       {Opcode::kThrow, Opcode::kLoadSuper, Opcode::kCallRuntime, Opcode::kCallNative}) {
    a.stubs.generic[op] = a.stubs.baseline[op] = a.stubs.exits[RuntimeCall::kOperation];
  }
  EmitClosureStub(a);
  EmitArrayStub(a);
  EmitContextStubs(a);
  EmitPrologueStubs(a);
  EmitConversionStubs(a);
  EmitCheckStubs(a);
}

}  // namespace crankcase::jit::ia32
