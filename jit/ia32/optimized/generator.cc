// The order of blocks, the frame, and the instructions that concern it or the clock.
#include "jit/ia32/optimized/generator.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "jit/ia32/optimized/emitter.h"
#include "lang/realm/limits.h"

namespace crankcase::jit::ia32 {
namespace {

using lir::Opcode;

// The deepest recursion of frames up to this size fits in the margin below the stack limit.
constexpr int32_t kLargestUncheckedFrame =
    (cells::kStackLimit - kStackStart) / 2 / lang::kMaxCallDepth;

void EmitParameter(Emitter& a) {
  const int32_t index = a.source().payload.offset;
  const x86::Mem argument = x86::dword_ptr(a.Gp(0), -kWordSize * index);
  if (index == 0) {
    a.mov(a.Out(), argument);
    return;
  }
  // The load happens either way, and a missing argument's address is still on the stack.
  a.cmp(a.Gp(1), index);
  a.mov(a.Out(), Word(roots::kUndefined));
  a.cmovae(a.Out(), argument);
}

void EmitTick(Emitter& a) {
  a.sub(Absolute(cells::kTickCountdown), 1);
  a.SlowPathIf(CondCode::kZ, [&a] { a.CallRuntime(RuntimeCall::kInterrupt); });
}

void EmitEnter(Emitter& a) {
  a.cmp(Absolute(cells::kDepth), lang::kMaxCallDepth);
  a.SlowPathIf(CondCode::kGE, [&a] {
    a.CallRuntime(RuntimeCall::kStackOverflow);
    a.RecordSafepoint();
  });
  a.add(Absolute(cells::kDepth), 1);
  if (a.request().saves_depth) {
    a.push(Absolute(cells::kDepth));
    a.pop(x86::dword_ptr(x86::ebp, OptimizedFrameLayout::kDepth));
  }
  EmitTick(a);
}

class Generator {
 public:
  Generator(lir::Function& function, const GenerationRequest& request)
      : function_(function), a_(function, request), labels_(function.blocks.size()) {}

  OptimizedCode Run() {
    const std::vector<uint32_t> order = LayOut();
    EmitPrologue();
    for (size_t i = 0; i < order.size(); ++i) {
      next_ = i + 1 < order.size() ? labels_[order[i + 1]] : Label();
      EmitBlock(order[i]);
    }
    return a_.Finish();
  }

 private:
  // A block that only jumps forward shares its target's label. Blocks that give up come last.
  std::vector<uint32_t> LayOut() {
    std::vector<uint32_t> order;
    for (auto id = static_cast<uint32_t>(labels_.size()); id-- > 0;) {
      const lir::Block& block = function_.blocks[id];
      const lir::Instruction& first = function_.instructions[block.first];
      if (id != 0 && first.opcode == Opcode::kGoto && first.gap.empty() &&
          block.successors[0] > id) {
        labels_[id] = labels_[block.successors[0]];
      } else {
        labels_[id] = a_.newLabel();
        order.push_back(id);
      }
    }

    std::ranges::sort(order, {}, [this](uint32_t id) {
      const lir::Block& block = function_.blocks[id];
      const bool returns = function_.instructions[block.end - 1].opcode == Opcode::kReturn;
      return std::pair(id != 0 && block.successors.empty() && !returns, id);
    });
    return order;
  }

  [[nodiscard]] int32_t MostPushedBytes() const {
    size_t most = 0;
    for (const lir::Instruction& instruction : function_.instructions) {
      if (instruction.calls() == lir::Calls::kAlways)
        most = std::max(most, instruction.inputs.size());
    }
    return static_cast<int32_t>(most) * kWordSize;
  }

  // OSR code finds the baseline frame set up, and makes it its own.
  void EmitPrologue() {
    const int32_t size = OptimizedFrameLayout::Size(function_.slot_count);
    if (!a_.request().is_osr) {
      a_.push(x86::ebp);
      a_.mov(x86::ebp, x86::esp);
    }
    const Imm marker = Word((a_.request().code_id << kFrameKindBits) |
                            static_cast<uint32_t>(FrameKind::kOptimized));
    a_.lea(x86::esp, x86::ptr(x86::ebp, -size));
    a_.mov(x86::dword_ptr(x86::ebp, FrameLayout::kMarker), marker);
    if (const Address record = a_.request().runs_once_for; record != 0) {
      a_.mov(Absolute(record + RecordLayout::kCode),
             Word(a_.request().stubs.Get(Stub::kPrepareCall)));
    }
    if (size + MostPushedBytes() <= kLargestUncheckedFrame) return;
    a_.cmp(x86::esp, Word(cells::kStackLimit));
    a_.JumpIf(CondCode::kB, a_.request().stubs.Exit(RuntimeCall::kStackExhausted));
  }

  void EmitBlock(uint32_t id) {
    const lir::Block& block = function_.blocks[id];
    a_.bind(labels_[id]);
    int32_t counted_state = -1;
    for (uint32_t index = block.first; index < block.end; ++index) {
      a_.Select(index);
      const lir::Instruction& instruction = a_.instruction();
      for (const lir::Move& move : instruction.gap) a_.EmitMove(move);
      const bool is_eager = instruction.translation >= 0 && !a_.anchor().IsLazy() &&
                            instruction.opcode != Opcode::kDeoptimize;
      if (is_eager && instruction.translation != counted_state) {
        counted_state = instruction.translation;
        a_.EmitDeoptPoint();
      }
      // A mark costs the emulator as much as any store, and a bare jump has nothing to report.
      const bool is_bare_jump = index == block.first && instruction.opcode == Opcode::kGoto;
      if (index + 1 == block.end && !is_bare_jump) a_.MarkBlockEnd();
      EmitInstruction(block);
    }
    // The call that ends such a block always throws.
    if (a_.instruction().calls() == lir::Calls::kAlways) a_.ud2();
  }

  // Opcodes are listed by group.
  void EmitInstruction(const lir::Block& block) {
    const Opcode opcode = a_.instruction().opcode;
    if (a_.instruction().consumer == lir::Consumer::kBranch) {
      EmitTest(a_, {labels_[block.successors[0]], labels_[block.successors[1]], next_});
    } else if (a_.instruction().consumer != lir::Consumer::kNone) {
      EmitTest(a_, {});
    } else if (opcode < Opcode::kUntagSmi || opcode >= Opcode::kGoto) {
      EmitFrameOrControl(block);
    } else if (opcode < Opcode::kAddInt32) {
      EmitConversion(a_);
    } else if (opcode < Opcode::kArithmeticDouble) {
      EmitIntegerArithmetic(a_);
    } else if (opcode < Opcode::kAllocate) {
      EmitDoubleArithmetic(a_);
    } else if (a_.instruction().calls() == lir::Calls::kAlways) {
      EmitCall(a_);
    } else {
      EmitMemoryAccess(a_);
    }
  }

  void EmitFrameOrControl(const lir::Block& block) {
    switch (a_.instruction().opcode) {
      case Opcode::kIncoming:
        break;
      case Opcode::kParameter:
        EmitParameter(a_);
        break;
      case Opcode::kOsrValue:
        a_.mov(a_.Out(), x86::dword_ptr(x86::ebp, a_.source().Is(hir::Opcode::kCallee)
                                                      ? BaselineFrameLayout::kClosure
                                                      : BaselineFrameLayout::RegisterOffset(
                                                            a_.source().payload.offset)));
        break;
      case Opcode::kEnter:
        EmitEnter(a_);
        break;
      case Opcode::kTick:
        EmitTick(a_);
        break;
      case Opcode::kCheckDepth:
        a_.cmp(Absolute(cells::kDepth), lang::kMaxCallDepth - a_.source().payload.offset);
        a_.DeoptIf(CondCode::kG, a_.source().reason);
        break;
      case Opcode::kGoto:
        if (labels_[block.successors[0]] != next_) a_.jmp(labels_[block.successors[0]]);
        break;
      case Opcode::kReturn:
        a_.sub(Absolute(cells::kDepth), 1);
        a_.leave();
        a_.ret();
        break;
      default:
        a_.EmitDeopt(CodeExit::Kind::kEager, a_.source().reason);
    }
  }

  lir::Function& function_;
  Emitter a_;
  std::vector<Label> labels_;
  Label next_;  // Of the block that follows the present one.
};

}  // namespace

OptimizedCode GenerateCode(lir::Function& function, const GenerationRequest& request) {
  return Generator(function, request).Run();
}

}  // namespace crankcase::jit::ia32
