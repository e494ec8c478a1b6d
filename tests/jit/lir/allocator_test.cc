#include "jit/lir/allocator.h"

#include <gtest/gtest.h>

#include <functional>
#include <string>

#include "jit/lir/checker.h"
#include "jit/probe/check.h"
#include "tests/jit/lir/random_function.h"

namespace crankcase::jit::lir {
namespace {

std::unique_ptr<Function> Allocated(uint32_t seed, int statements = 30,
                                    Fault fault = Fault::kNone) {
  std::unique_ptr<Function> function = RandomFunction(seed, statements);
  AllocateRegisters(*function, Faults(fault));
  return function;
}

// The rule that the checker finds broken, or nothing.
std::string Complaint(const Function& function) {
  try {
    CheckAllocation(function);
  } catch (const EngineFailure& failure) {
    return failure.rule() + ": " + failure.detail();
  }
  return {};
}

TEST(Allocator, IsRightOnRandomFunctions) {
  for (uint32_t seed = 0; seed < 3000; ++seed) ASSERT_EQ(Complaint(*Allocated(seed)), "") << seed;
}

TEST(Allocator, ReusesSlotsInALongFunction) {
  const std::unique_ptr<Function> function = Allocated(1, 20'000);
  EXPECT_EQ(Complaint(*function), "");
  EXPECT_LT(function->slot_count, 200);
}

TEST(Checker, CatchesTheAllocatorsFaults) {
  for (const Fault fault : {Fault::kRegallocLiveOutShort, Fault::kAtStartUseWithFixedTemp}) {
    int caught = 0;
    for (uint32_t seed = 0; seed < 100; ++seed)
      caught += Complaint(*Allocated(seed, 30, fault)).empty() ? 0 : 1;
    EXPECT_GT(caught, 20);
  }
}

// `damage` says whether it found something to damage in the instruction.
void ExpectCaught(const std::function<bool(Instruction&)>& damage, const std::string& rule) {
  int damaged = 0;
  for (uint32_t seed = 0; seed < 100; ++seed) {
    const std::unique_ptr<Function> function = Allocated(seed);
    if (std::ranges::none_of(function->instructions, damage)) continue;
    ++damaged;
    EXPECT_NE(Complaint(*function).find(rule), std::string::npos) << seed << Complaint(*function);
  }
  EXPECT_GT(damaged, 20);
}

TEST(Checker, CatchesAMisplacedDeoptEntry) {
  ExpectCaught(
      [](Instruction& instruction) {
        if (instruction.state.size() < 2 || instruction.state[0] == instruction.state[1])
          return false;
        instruction.state_locations[0] = instruction.state_locations[1];
        return true;
      },
      "deopt entry");
}

TEST(Checker, CatchesARootThatASafepointOmits) {
  ExpectCaught(
      [](Instruction& instruction) {
        // The value is used after the call, by its own state at least.
        const bool has_root =
            instruction.calls() == Calls::kAlways && instruction.state.size() >= 3;
        if (has_root) instruction.safepoint.slots = {};
        return has_root;
      },
      "deopt entry");
}

TEST(Checker, CatchesARootThatIsNoTaggedValue) {
  ExpectCaught(
      [](Instruction& instruction) {
        if (instruction.opcode != Opcode::kAllocate) return false;
        instruction.safepoint.registers |= MaskOf(instruction.temps.front().location.reg());
        return true;
      },
      "safepoint");
}

TEST(Checker, CatchesAMissingReload) {
  ExpectCaught(
      [](Instruction& instruction) {
        if (instruction.opcode != Opcode::kCall) return false;
        const auto loads_callee = [&](const Move& move) {
          return move.to == instruction.inputs[0].location;
        };
        const auto load = std::ranges::find_if(instruction.gap, loads_callee);
        if (load == instruction.gap.end() || !load->from.is_constant()) return false;
        load->to = Location::In(kScratchRegister);
        return true;
      },
      "an input");
}

}  // namespace
}  // namespace crankcase::jit::lir
