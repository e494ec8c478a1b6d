#include "jit/runtime/tiering/step_description.h"

#include <algorithm>
#include <string>

#include "jit/hir/effects.h"
#include "jit/runtime/tiering/listings.h"

namespace crankcase::jit {
namespace {

using hir::Instruction;
using hir::Opcode;

std::string NameOf(const Instruction& instruction) {
  return std::string(hir::Info(instruction.opcode).name);
}

bool HaveSamePayload(const hir::Payload& a, const hir::Payload& b) {
  return a.kind == b.kind && a.offset == b.offset && a.bits == b.bits &&
         std::ranges::equal(a.list, b.list);
}

// How two instructions that were taken for equal differ, or else what stands between them.
std::string DescribeMerge(const Instruction& earlier, const Instruction& later) {
  constexpr hir::Flags kPlacement = {hir::Flag::kHoisted, hir::Flag::kKeepPlace};
  if (!HaveSamePayload(earlier.payload, later.payload)) return "other-payload";
  if (earlier.flags - kPlacement != later.flags - kPlacement) return "other-flags";
  if (later.IsLazy()) return "with-effects";
  if (later.block->loop != nullptr && !later.block->loop->Contains(earlier.block)) {
    return "into-loop";
  }
  for (const hir::Block* block = later.block; block != earlier.block; block = block->dominator) {
    if (block->predecessors.size() > 1) return "across-join";
  }
  for (const Instruction* step = later.previous; step != nullptr && step != &earlier;
       step = step->previous) {
    if (step->Is(Opcode::kTransitionElements)) return "across-transition";
  }
  return "";
}

bool HasSignedOperand(const Instruction& phi) {
  return std::ranges::any_of(phi.inputs(), [](const hir::Use& use) {
    const Instruction& value = *use.value;
    if (value.IsInt32Constant()) return value.int32_value() < 0;
    return !value.Is(Opcode::kPhi) && !value.Is(Opcode::kShr) && !value.Is(Opcode::kLoadElement);
  });
}

// What a value flows into: phis, else a computation, else only a frame.
std::string DescribeUse(const Instruction& value) {
  const auto rank = [](const Instruction* user) {
    return user->Is(Opcode::kPhi) ? 2 : static_cast<int>(!user->Has(hir::Trait::kVirtual));
  };
  const auto main_user = [&](const Instruction& of) {
    const Instruction* best = nullptr;
    for (const hir::Use* use : of.uses()) {
      if (best == nullptr || rank(use->user) > rank(best)) best = use->user;
    }
    return best;
  };
  const Instruction* user = main_user(value);
  if (user == nullptr) return "";
  const Instruction* next = user->Is(Opcode::kPhi) ? main_user(*user) : nullptr;
  if (user->Is(Opcode::kPhi) && HasSignedOperand(*user)) return "into-mixed-phi";
  return next != nullptr && next->Is(Opcode::kPhi) ? "into-phis" : "into-" + NameOf(*user);
}

std::string DescribeRule(std::string_view pass, const Instruction& subject, const hir::How& how) {
  if (how.partner != nullptr) return DescribeMerge(*how.partner, subject);
  // Marking a value unsigned changes what its users must do.
  if (pass == "uint32") {
    return subject.representation == hir::Representation::kTagged ? "tagged" : DescribeUse(subject);
  }
  if (pass == "licm" && subject.input_count() > 0 &&
      subject.input(0)->Has(hir::Trait::kRedefines) &&
      subject.input(0)->block->loop == subject.block->loop) {
    return "past-" + NameOf(*subject.input(0));
  }
  return std::string(how.rule);
}

}  // namespace

SkippedStep DescribeStep(std::string_view pass, const Instruction& subject, const hir::How& how) {
  // The builder's steps stand for their bytecode.
  const hir::Site site = subject.site;
  return {.instruction =
              subject.Is(Opcode::kGeneric)
                  ? std::string(lang::Info(site.activation->function->code[site.offset].op).name)
                  : NameOf(subject),
          .rule = DescribeRule(pass, subject, how),
          .position = PositionOf(&subject)};
}

}  // namespace crankcase::jit
