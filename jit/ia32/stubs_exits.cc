// Leaving the guest and coming back. Registers travel through cells::kExitRegisters.
#include <cstddef>
#include <string_view>

#include "jit/ia32/cells.h"
#include "jit/ia32/stub_assembler.h"

namespace crankcase::jit::ia32 {
namespace {

constexpr uint32_t kRegisterCount = 8;

constexpr auto kExitNames = std::to_array<std::string_view>({
    "Interrupt",          "Allocate",          "BoxNumber",       "Truncate",       "Modulo",
    "UnaryMath",          "BinaryMath",        "Flatten",         "FromCharCode",   "GrowElements",
    "TransitionElements", "Optimizer",         "StackOverflow",   "StackExhausted", "LeaveEntry",
    "PrepareCall",        "CallNative",        "ResumeIteration", "BudgetSpent",    "BecameWarm",
    "CreateReceiver",     "CallTargetChanged", "ConstructArray",  "Operation",      "Miss",
    "OddElement",
});
static_assert(kExitNames.size() == static_cast<size_t>(RuntimeCall::kCount));

x86::Mem SavedGeneral(uint32_t index) { return Absolute(cells::kExitRegisters + (4 * index)); }

x86::Mem SavedXmm(uint32_t index) {
  return Absolute(cells::kExitRegisters + offsetof(GuestRegisters, xmm) + (8 * index), 8);
}

void EmitResume(StubAssembler& a) {
  a.stubs.resume[true] = a.Begin("ResumePreserving");
  for (uint32_t i = 0; i < kRegisterCount; ++i) a.movsd(x86::xmm(i), SavedXmm(i));
  a.stubs.resume[false] = a.Begin("Resume");
  for (uint32_t i = 0; i < kRegisterCount; ++i) a.mov(x86::gpd(i), SavedGeneral(i));
  a.ret();
}

}  // namespace

void EmitExitStubs(StubAssembler& a) {
  EmitResume(a);

  const Address save_all = a.Begin("SaveAllRegisters");
  for (uint32_t i = 0; i < kRegisterCount; ++i) a.movsd(SavedXmm(i), x86::xmm(i));
  const Address save_general = a.here();
  for (uint32_t i = 0; i < kRegisterCount; ++i) a.mov(SavedGeneral(i), x86::gpd(i));
  a.Jump(kExitGate);

  for (size_t index = 0; index < kExitNames.size(); ++index) {
    const auto call = static_cast<RuntimeCall>(index);
    a.stubs.exits[call] = a.Begin("Runtime" + std::string(kExitNames[index]));
    a.exit_labels[call] = a.newLabel();
    a.bind(a.exit(call));
    a.mov(Absolute(cells::kExitCall), index);
    a.Jump(IsPreserving(call) ? save_all : save_general);
  }

  a.stubs.entry_return = a.Begin("EntryReturn");
  a.call(a.exit(RuntimeCall::kLeaveEntry));
  a.ud2();

  a.stubs.stub_return = a.Begin("StubReturn");
  a.leave();
  a.ret();
}

}  // namespace crankcase::jit::ia32
