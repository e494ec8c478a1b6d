// The baseline frame's life and control flow, and the runners that perform a site from its
// description. A run of sites needs no code of its own, and so costs the emulator no translation.
#include <map>

#include "jit/ia32/cells.h"
#include "jit/ia32/frame_layout.h"
#include "jit/ia32/stub_assembler.h"
#include "lang/realm/limits.h"

namespace crankcase::jit::ia32 {
namespace {

using lang::Opcode;
using lang::Role;

void GoToNextSite(StubAssembler& a) {
  a.add(ebx, SiteLayout::kSize);
  a.jmp(SiteField(SiteLayout::kEntry));
}

// A jump's operand b is the site of its target.
void GoToTarget(StubAssembler& a) {
  a.mov(ebx, SiteField(SiteLayout::kB));
  a.jmp(SiteField(SiteLayout::kEntry));
}

void FinishSite(StubAssembler& a) {
  a.mov(edx, SiteField(SiteLayout::kDestination));
  a.mov(x86::dword_ptr(ebp, edx), eax);
  GoToNextSite(a);
}

// Builds the frame: `this`, the parameters, and undefined for every other register.
void EmitBaselineEntry(StubAssembler& a) {
  const Label copy = a.newLabel();
  const Label fill = a.newLabel();
  const Label test = a.newLabel();
  a.stubs.named[Stub::kBaselineEntry] = a.Begin("BaselineEntry");
  a.mov(esi, Field(edi, FunctionLayout::kRecord));
  a.mov(edx, x86::dword_ptr(esi, RecordLayout::kRegisterCount));
  a.neg(edx);
  a.lea(edx, x86::ptr(esp, edx, 2, -kWordSize - BaselineFrameLayout::Size(0)));
  a.cmp(edx, Word(cells::kStackLimit));
  a.jb(a.exit(RuntimeCall::kStackExhausted));

  a.mov(ebx, x86::dword_ptr(esi, RecordLayout::kSites));
  a.push(ebp);
  a.mov(ebp, esp);
  a.push(static_cast<int32_t>(FrameKind::kBaseline));
  a.push(ebx);
  a.lea(esp, FrameSlot(BaselineFrameLayout::kClosure + kWordSize));
  a.push(edi);
  a.mov(FrameSlot(BaselineFrameLayout::kArgumentCount), eax);
  a.mov(FrameSlot(BaselineFrameLayout::kArguments), ecx);

  a.cmp(eax, x86::dword_ptr(esi, RecordLayout::kParameterCount));
  a.cmova(eax, x86::dword_ptr(esi, RecordLayout::kParameterCount));
  a.bind(copy);
  a.push(x86::dword_ptr(ecx));
  a.sub(ecx, kWordSize);
  a.sub(eax, 1);
  a.jae(copy);
  a.jmp(test);
  a.bind(fill);
  a.push(Word(roots::kUndefined));
  a.bind(test);
  a.cmp(esp, edx);
  a.ja(fill);
  a.stubs.run_site = a.here();
  a.jmp(SiteField(SiteLayout::kEntry));
}

// Operand a of Enter and Loop is the function's record.
void CountDown(StubAssembler& a, int32_t counter, RuntimeCall at_zero) {
  const Label done = a.newLabel();
  a.mov(eax, SiteField(SiteLayout::kA));
  a.sub(x86::dword_ptr(eax, counter), 1);
  a.jnz(done);
  a.call(a.exit(at_zero));
  a.bind(done);
}

void EmitTick(StubAssembler& a) {
  const Label ticked = a.newLabel();
  a.mov(eax, Absolute(cells::kTickCountdown));
  a.mov(x86::byte_ptr(eax, static_cast<int32_t>(cells::kBaselineTicks)), 1);
  a.sub(eax, 1);
  a.mov(Absolute(cells::kTickCountdown), eax);
  a.jnz(ticked);
  a.call(a.exit(RuntimeCall::kInterrupt));
  a.bind(ticked);
  CountDown(a, RecordLayout::kTicksUntilWarm, RuntimeCall::kBecameWarm);
  CountDown(a, RecordLayout::kBudget, RuntimeCall::kBudgetSpent);
}

void EmitEnterAndReturn(StubAssembler& a) {
  const Label room = a.newLabel();
  a.stubs.baseline[Opcode::kEnter] = a.Begin("Enter");
  a.mov(eax, Absolute(cells::kDepth));
  a.cmp(eax, lang::kMaxCallDepth);
  a.jl(room);
  a.call(a.exit(RuntimeCall::kStackOverflow));
  a.bind(room);
  a.add(eax, 1);
  a.mov(Absolute(cells::kDepth), eax);
  a.mov(FrameSlot(BaselineFrameLayout::kDepth), eax);
  EmitTick(a);
  GoToNextSite(a);

  a.stubs.baseline[Opcode::kReturn] = a.Begin("Return");
  a.sub(Absolute(cells::kDepth), 1);
  a.leave();
  a.ret();
}

void EmitJumps(StubAssembler& a) {
  const Label taken = a.newLabel();
  a.stubs.baseline[Opcode::kLoop] = a.Begin("Loop");
  EmitTick(a);
  a.stubs.baseline[Opcode::kJump] = a.Begin("Jump");
  a.bind(taken);
  GoToTarget(a);

  for (const Opcode op : {Opcode::kJumpIfTrue, Opcode::kJumpIfFalse}) {
    a.stubs.baseline[op] = a.Begin(std::string(lang::Info(op).name));
    a.Call(a.stubs.to_boolean);
    a.cmp(eax, Word(roots::Boolean(op == Opcode::kJumpIfTrue)));
    a.je(taken);
    GoToNextSite(a);
  }
}

// What a runner does with one operand.
enum class Fetch : uint8_t { kNothing, kRegister, kConstant, kWindow };
using Fetches = std::array<Fetch, 3>;

Fetch FetchFor(Role role, bool is_constant) {
  if (role == Role::kValue && is_constant) return Fetch::kConstant;
  if (role == Role::kValue || role == Role::kRegister) return Fetch::kRegister;
  return role == Role::kWindow || role == Role::kNewWindow ? Fetch::kWindow : Fetch::kNothing;
}

// `in_place` is the stub to jump to, or 0 to call the site's own.
Address EmitRunner(StubAssembler& a, const Fetches& fetches, Address in_place) {
  if (in_place != 0 && fetches == Fetches{}) return in_place;
  const Address start = a.Begin("RunSites");
  size_t values = 0;
  for (size_t i = 0; i < fetches.size(); ++i) {
    if (fetches[i] == Fetch::kNothing) continue;
    const x86::Gp target = fetches[i] == Fetch::kWindow ? ecx : kOperandRegisters[values++];
    a.mov(target, SiteField(SiteLayout::kA + (kWordSize * i)));
    if (fetches[i] == Fetch::kRegister) a.mov(target, x86::dword_ptr(ebp, target));
    if (fetches[i] == Fetch::kWindow) a.add(target, ebp);
  }
  if (in_place != 0) {
    a.Jump(in_place);
    return start;
  }
  a.mov(FrameSlot(BaselineFrameLayout::kSite), ebx);
  a.call(SiteField(SiteLayout::kStub));
  a.stubs.site_returned = a.here();
  a.mov(ebx, FrameSlot(BaselineFrameLayout::kSite));
  FinishSite(a);
  return start;
}

void EmitRunners(StubAssembler& a) {
  std::map<std::pair<Fetches, Address>, Address> emitted;
  for (size_t index = 0; index < lang::kOpcodes.size(); ++index) {
    const auto op = static_cast<Opcode>(index);
    const Address in_place = RunsInPlace(op) ? a.stubs.baseline[op] : 0;
    for (uint32_t constants = 0; constants < a.stubs.runners[op].size(); ++constants) {
      Fetches fetches;
      for (size_t i = 0; i < fetches.size(); ++i) {
        fetches[i] = FetchFor(lang::Info(op).roles[i], ((constants >> i) & 1) != 0);
      }
      Address& runner = emitted[{fetches, in_place}];
      if (runner == 0) runner = EmitRunner(a, fetches, in_place);
      a.stubs.runners[op][constants] = runner;
    }
  }
}

void EmitGlobalLoadRunners(StubAssembler& a) {
  for (const bool omits_hole_check : {false, true}) {
    a.stubs.run_global_load[omits_hole_check] = a.Begin("RunGlobalLoad");
    a.mov(eax, SiteField(SiteLayout::kCache));
    a.mov(eax, Field(eax, CellLayout::kValue));
    if (!omits_hole_check) {
      a.cmp(eax, Word(roots::kHole));
      a.JumpIf(CondCode::kE, a.stubs.RunnerFor({.op = Opcode::kLoadGlobal}));
    }
    FinishSite(a);
  }
}

}  // namespace

Address InternalStubs::RunnerFor(const lang::Instruction& instruction) const {
  return runners[instruction.op][(lang::IsConstant(instruction.a) ? 1 : 0) |
                                 (lang::IsConstant(instruction.b) ? 2 : 0) |
                                 (lang::IsConstant(instruction.c) ? 4 : 0)];
}

void EmitControlStubs(StubAssembler& a) {
  EmitBaselineEntry(a);
  EmitEnterAndReturn(a);
  EmitJumps(a);
  a.stubs.baseline[Opcode::kMove] = a.Begin("Move");
  FinishSite(a);
  EmitRunners(a);
  EmitGlobalLoadRunners(a);
}

}  // namespace crankcase::jit::ia32
