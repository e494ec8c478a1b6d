// Describes a function's instructions to the shared stubs.
#include <array>
#include <cstddef>

#include "jit/ia32/baseline_compiler.h"
#include "jit/ia32/cache_layout.h"
#include "jit/ia32/frame_layout.h"
#include "jit/ia32/internal_stubs.h"

namespace crankcase::jit::ia32 {
namespace {

using lang::Opcode;
using lang::Role;
using lang::SlotKind;

struct SiteWords {
  Address entry;
  Address stub;
  std::array<uint32_t, 3> operands;
  int32_t destination;
  uint32_t cache;
  uint32_t record_index;
};
static_assert(sizeof(SiteWords) == SiteLayout::kSize &&
              offsetof(SiteWords, cache) == SiteLayout::kCache);

uint32_t EncodeOperand(const BaselineContext& context, const FunctionRecord& record, Role role,
                       int32_t operand) {
  const lang::Program& program = *record.function().program;
  switch (role) {
    case Role::kValue:
      if (lang::IsConstant(operand)) {
        return context.functions.Constant(program, lang::ConstantIndex(operand)).bits();
      }
      [[fallthrough]];
    case Role::kRegister:
    case Role::kWindow:
    case Role::kNewWindow:
      return BaselineFrameLayout::RegisterOffset(operand);
    case Role::kName:
      return context.functions.Constant(program, operand).bits();
    case Role::kTarget:
      return record.site(operand);
    case Role::kFunction:
      return context.functions.Of(program.functions[operand]).address();
    default:
      return operand;
  }
}

uint32_t InitialCache(const BaselineContext& context, const lang::Instruction& instruction) {
  if (instruction.op == Opcode::kCreateObject) {
    return context.heap.maps().ObjectLiteralMap(instruction.a).tagged().bits();
  }
  if (instruction.slot == lang::kNoSlot) return 0;
  switch (lang::Info(instruction.op).slot) {
    case SlotKind::kCall:
    case SlotKind::kConstruct: {
      const Address target = context.records.AllocateTagged(kWordSize);
      context.heap.memory().Store(target, roots::kHole);
      return target;
    }
    case SlotKind::kBinary:
    case SlotKind::kCompare:
    case SlotKind::kToBoolean:
      return kAlwaysMiss;
    default:
      return 0;
  }
}

SiteWords Describe(const BaselineContext& context, const FunctionRecord& record,
                   const lang::Instruction& instruction) {
  SiteWords words = {
      .entry = context.stubs.RunnerFor(instruction),
      .stub = context.stubs.baseline[instruction.op],
      .destination = instruction.dst == lang::kNoRegister
                         ? BaselineFrameLayout::kDiscard
                         : BaselineFrameLayout::RegisterOffset(instruction.dst),
      .cache = InitialCache(context, instruction),
      .record_index = record.index(),
  };
  for (size_t i = 0; i < words.operands.size(); ++i) {
    words.operands[i] = EncodeOperand(context, record, lang::Info(instruction.op).roles[i],
                                      instruction.operands()[i]);
  }
  if (instruction.op == Opcode::kEnter || instruction.op == Opcode::kLoop) {
    words.operands[0] = record.address();
  }
  return words;
}

// The state of the cell is a hint. A name that is still absent is expected to be declared by a
// later script; if it becomes deletable instead, the site refuses it and stays unpatched.
void HintGlobalLoad(const BaselineContext& context, FunctionRecord& record, int32_t offset) {
  const auto name = context.heap.memory().Load<Tagged>(record.site(offset) + SiteLayout::kA);
  const Cell* cell = context.heap.globals().Find(name);
  record.MutableFeedback(offset).omits_hole_check =
      cell == nullptr || !cell->present || cell->dont_delete();
}

}  // namespace

void WriteSites(const BaselineContext& context, FunctionRecord& record) {
  const std::vector<lang::Instruction>& code = record.function().code;
  GuestMemory& memory = context.heap.memory();
  record.set_sites(context.records.AllocateRaw(code.size() * SiteLayout::kSize));
  memory.Store(record.address() + RecordLayout::kSites, record.site(0));
  for (int32_t offset = 0; offset < std::ssize(code); ++offset) {
    memory.Store(record.site(offset), Describe(context, record, code[offset]));
    if (code[offset].op == Opcode::kLoadGlobal) HintGlobalLoad(context, record, offset);
  }
}

}  // namespace crankcase::jit::ia32
