#include "jit/ia32/baseline_compiler.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "jit/ia32/frame_layout.h"
#include "jit/ia32/stub_assembler.h"

namespace crankcase::jit::ia32 {
namespace {

using lang::Instruction;
using lang::Opcode;
using lang::Role;

// An inlined global load starts with one of these two instructions, both five bytes long. Its site
// keeps their address in operand c, and in operand b that of the way to its inline cache.
constexpr uint8_t kJumpOpcode = 0xE9;     // jmp rel32
constexpr uint8_t kLoadEaxOpcode = 0xA1;  // mov eax, [address]
constexpr uint32_t kPatchSize = 5;

// Which instructions get code of their own. What a script does outside its loops runs only once.
std::vector<bool> ChooseCompiled(const lang::Function& function) {
  std::vector<bool> compiled(function.code.size(), function.kind != lang::FunctionKind::kScript);
  for (const lang::Loop& loop : function.loops) {
    if (loop.depth == 1) {
      std::fill(compiled.begin() + loop.header, compiled.begin() + loop.end, true);
    }
  }
  for (size_t offset = 0; offset < compiled.size(); ++offset) {
    const Opcode op = function.code[offset].op;
    if (op == Opcode::kEnter || op == Opcode::kLoop || op == Opcode::kReturn)
      compiled[offset] = false;
  }
  return compiled;
}

x86::Mem Register(int32_t index) { return FrameSlot(BaselineFrameLayout::RegisterOffset(index)); }

class Compiler {
 public:
  Compiler(const BaselineContext& context, FunctionRecord& record, std::vector<bool> compiled)
      : context_(context),
        memory_(context.heap.memory()),
        record_(record),
        function_(record.function()),
        compiled_(std::move(compiled)),
        a_(context.code),
        labels_(function_.code.size()) {}

  BaselineCode Run() {
    BaselineCode code;
    bool falls_in = false;
    for (int32_t offset = 0; offset < std::ssize(function_.code); ++offset) {
      code.boundaries.push_back(a_.here());
      const bool jumped_to = labels_[offset].isValid();
      if (jumped_to) a_.bind(labels_[offset]);
      if (compiled_[offset]) {
        EmitInstruction(offset);
      } else if (falls_in || jumped_to) {
        EmitRunner(offset);
      }
      falls_in = compiled_[offset] && lang::FallsThrough(function_.code[offset].op);
    }
    code.boundaries.push_back(a_.here());
    for (const auto& [offset, label] : global_caches_) {
      a_.bind(label);
      SetSiteWord(offset, SiteLayout::kB, a_.here());
      EmitRunner(offset);
    }
    code.boundaries.push_back(a_.here());
    a_.Install();
    for (const auto& [offset, label] : global_caches_) {
      const Tagged cell = record_.feedback(offset).cell;
      if (cell.is_smi()) continue;
      PatchGlobalLoad(context_, {&record_, offset}, &context_.heap.globals().Get(cell));
    }
    code.compiled = std::move(compiled_);
    return code;
  }

 private:
  [[nodiscard]] uint32_t SiteWord(int32_t offset, int32_t field) const {
    return memory_.Load(record_.site(offset) + field);
  }
  void SetSiteWord(int32_t offset, int32_t field, uint32_t word) {
    memory_.Store(record_.site(offset) + field, word);
  }

  [[nodiscard]] Imm Constant(int32_t operand) const {
    return Word(context_.functions.Constant(*function_.program, lang::ConstantIndex(operand)));
  }

  void Load(const x86::Gp& target, int32_t operand) {
    if (lang::IsConstant(operand)) {
      a_.mov(target, Constant(operand));
    } else {
      a_.mov(target, Register(operand));
    }
  }

  // Every jump but Loop goes forward, so its label is bound later.
  const Label& Target(const Instruction& jump) {
    if (!labels_[jump.b].isValid()) labels_[jump.b] = a_.newLabel();
    return labels_[jump.b];
  }

  void EmitRunner(int32_t offset) {
    a_.mov(ebx, Word(record_.site(offset)));
    a_.Jump(context_.stubs.RunnerFor(function_.code[offset]));
  }

  void EmitInstruction(int32_t offset) {
    const Instruction& instruction = function_.code[offset];
    // A global load is entered through its inline cache until it is patched.
    if (instruction.op != Opcode::kLoadGlobal) SetSiteWord(offset, SiteLayout::kEntry, a_.here());
    switch (instruction.op) {
      case Opcode::kMove:
        Load(eax, instruction.a);
        break;
      case Opcode::kLoadGlobal:
        EmitGlobalLoad(offset);
        break;
      case Opcode::kLoadContext:
      case Opcode::kLoadImmutable:
        EmitContextLoad(instruction);
        break;
      case Opcode::kJump:
        a_.jmp(Target(instruction));
        break;
      case Opcode::kJumpIfTrue:
      case Opcode::kJumpIfFalse:
        EmitBranch(offset);
        break;
      default:
        EmitStubCall(offset);
    }
    if (instruction.dst != lang::kNoRegister) a_.mov(Register(instruction.dst), eax);
  }

  void EmitGlobalLoad(int32_t offset) {
    const Label cache = a_.newLabel();
    global_caches_.emplace_back(offset, cache);
    SetSiteWord(offset, SiteLayout::kC, a_.here());
    a_.long_().jmp(cache);
    if (!record_.feedback(offset).omits_hole_check) {
      a_.cmp(eax, Word(roots::kHole));
      a_.je(cache);
    }
  }

  void EmitContextLoad(const Instruction& instruction) {
    Load(eax, instruction.a);
    for (int32_t i = 0; i < instruction.b; ++i) a_.mov(eax, Field(eax, ContextLayout::kOuter));
    a_.mov(eax, Field(eax, ContextLayout::SlotOffset(instruction.c)));
  }

  void EmitBranch(int32_t offset) {
    const Instruction& instruction = function_.code[offset];
    Load(eax, instruction.a);
    if (instruction.slot != lang::kNoSlot) {
      a_.mov(ebx, Word(record_.site(offset)));
      a_.Call(context_.stubs.to_boolean);
    }
    a_.cmp(eax, Word(roots::Boolean(instruction.op == Opcode::kJumpIfTrue)));
    a_.je(Target(instruction));
  }

  void EmitStubCall(int32_t offset) {
    const Instruction& instruction = function_.code[offset];
    size_t values = 0;
    for (size_t i = 0; i < instruction.operands().size(); ++i) {
      const Role role = lang::Info(instruction.op).roles[i];
      const int32_t operand = instruction.operands()[i];
      if (role == Role::kRegister || role == Role::kValue)
        Load(kOperandRegisters[values++], operand);
      if (role == Role::kWindow || role == Role::kNewWindow) a_.lea(ecx, Register(operand));
    }
    a_.mov(ebx, Word(record_.site(offset)));
    // Only the unwinder reads it, to find a handler or to report the stack.
    if (!function_.handlers.empty() || context_.reports_stack)
      a_.mov(FrameSlot(BaselineFrameLayout::kSite), ebx);
    // The caches that start out as a miss change their stub as they go.
    if (context_.stubs.baseline[instruction.op] == context_.stubs.exits[RuntimeCall::kMiss]) {
      a_.call(SiteField(SiteLayout::kStub));
    } else {
      a_.Call(SiteWord(offset, SiteLayout::kStub));
    }
  }

  const BaselineContext& context_;
  GuestMemory& memory_;
  FunctionRecord& record_;
  const lang::Function& function_;
  std::vector<bool> compiled_;
  Assembler a_;
  std::vector<Label> labels_;
  std::vector<std::pair<int32_t, Label>> global_caches_;
};

}  // namespace

BaselineCode CompileBaseline(const BaselineContext& context, FunctionRecord& record) {
  return Compiler(context, record, ChooseCompiled(record.function())).Run();
}

void PatchGlobalLoad(const BaselineContext& context, Site site, const Cell* cell) {
  GuestMemory& memory = context.heap.memory();
  const Address patch = memory.Load(site.address() + SiteLayout::kC);
  const bool reads_cell = cell != nullptr;
  const bool omits_hole_check = site.record->feedback(site.offset).omits_hole_check;
  const Address hit = patch != 0 ? patch : context.stubs.run_global_load[omits_hole_check];
  memory.Store(site.address() + SiteLayout::kEntry,
               reads_cell ? hit : context.stubs.RunnerFor(site.instruction()));
  if (patch == 0) return;
  const uint32_t operand = reads_cell
                               ? cell->tagged.address() + CellLayout::kValue
                               : memory.Load(site.address() + SiteLayout::kB) - patch - kPatchSize;
  std::array<uint8_t, kPatchSize> bytes = {reads_cell ? kLoadEaxOpcode : kJumpOpcode};
  std::memcpy(&bytes[1], &operand, sizeof(operand));
  context.code.executor().WriteCode(patch, bytes);
}

}  // namespace crankcase::jit::ia32
