#include "jit/hir/passes/pass.h"

#include <functional>

#include "jit/probe/coverage.h"

namespace crankcase::jit::hir {
namespace {

constexpr PassInfo kPasses[] = {
#define CRANKCASE_ROW(function, name, optional) {name, optional},
    CRANKCASE_HIR_PASSES(CRANKCASE_ROW)
#undef CRANKCASE_ROW
        {"inlining", true},
    {"intrinsics", true},
    {"speculation", true},
};

uint32_t Detail(const Instruction& subject, uint32_t how) {
  return how << 10 | static_cast<uint32_t>(subject.representation) << 8 |
         static_cast<uint32_t>(subject.opcode);
}

}  // namespace

bool PassContext::Try(const Instruction& subject, const How& how) {
  if (steps_ != nullptr && !steps_->Allow(kPasses[pass_].name, subject, how)) return false;
  Did(subject, std::hash<std::string_view>()(how.rule) + how.detail);
  return true;
}

void PassContext::Did(const Instruction& subject, uint32_t how) {
  ++changes_;
  Cover(Feature::kPassChanged, pass_, Detail(subject, how));
}

void PassContext::Refused(const Instruction& subject, uint32_t why) const {
  Cover(Feature::kPassRefused, pass_, Detail(subject, why));
}

std::span<const PassInfo> Passes() { return kPasses; }

size_t FindPass(std::string_view name) {
  // From the end, since the builder asks for its options at many bytecodes.
  for (size_t index = std::size(kPasses); index-- > 0;) {
    if (kPasses[index].name == name) return index;
  }
  return std::size(kPasses);
}

}  // namespace crankcase::jit::hir
