// Turns a function's control flow into blocks and phis, in one sweep over its bytecode: all jumps
// but a loop's own go forward, so every path to an offset is known when the sweep reaches it.
//
// OSR starts the sweep inside a nest of loops. The rest of each enclosing loop is built as straight
// code, and its back edge then sends the sweep to build that loop whole, so no loop has two
// entries.
#include <map>
#include <optional>
#include <vector>

#include "jit/hir/builder/operations.h"

namespace crankcase::jit::hir {
namespace {

class Walker {
 public:
  explicit Walker(Emitter& emitter)
      : emitter_(emitter),
        frame_(emitter.frame()),
        function_(frame_.function()),
        returns_(emitter) {
    frame_.jump_to_handler = [this](int32_t target, Path path, Instruction* exception) {
      JumpTo(target, path);
      pending_[target].exceptions.push_back(exception);
    };
  }

  Instruction* Run() {
    if (frame_.offset > function_.enter_offset) CheckDepth();
    while (frame_.offset < std::ssize(function_.code)) {
      emitter_.graph().budget().Charge(1);
      Arrive();
      if (const lang::Loop* loop = LoopAt(frame_.offset); loop != nullptr && emitter_.reachable()) {
        OpenLoop(*loop);
      }
      frame_.offset = Visit(emitter_.bytecode());
    }
    frame_.offset = function_.enter_offset;
    return returns_.Finish();
  }

 private:
  // The paths that jump to one offset, each with the values of the registers that are live there.
  struct Arrivals {
    std::vector<Path> paths;
    std::vector<Instruction*> values;      // Path by path.
    std::vector<Instruction*> exceptions;  // At a Catch: one for each path.
  };

  struct OpenedLoop {
    int32_t end = 0;
    Block* header = nullptr;
    std::vector<std::pair<int32_t, Instruction*>> phis;  // With their registers.
  };

  lang::RegisterSet LiveAt(int32_t offset) const { return function_.liveness().LiveIn(offset); }

  const lang::Loop* LoopAt(int32_t offset) const {
    const auto loop = std::ranges::lower_bound(function_.loops, offset, {}, &lang::Loop::header);
    return loop != function_.loops.end() && loop->header == offset ? &*loop : nullptr;
  }

  void JumpTo(int32_t target, Path path) {
    Arrivals& arrivals = pending_[target];
    arrivals.paths.push_back(path);
    const size_t size_before = arrivals.values.size();
    LiveAt(target).ForEach(
        [&](int32_t index) { arrivals.values.push_back(frame_.registers[index]); });
    emitter_.graph().budget().Charge(arrivals.values.size() - size_before);
  }

  void Arrive() {
    if (pending_.empty() || pending_.begin()->first != frame_.offset) return;
    if (emitter_.reachable()) JumpTo(frame_.offset, emitter_.Suspend());
    const Arrivals arrivals = std::move(pending_.extract(pending_.begin()).mapped());
    emitter_.Merge(arrivals.paths);
    std::vector<Instruction*> values(arrivals.paths.size());
    const size_t live_count = arrivals.values.size() / values.size();
    size_t column = 0;
    LiveAt(frame_.offset).ForEach([&](int32_t index) {
      for (size_t i = 0; i < values.size(); ++i)
        values[i] = arrivals.values[(i * live_count) + column];
      frame_.registers[index] = emitter_.Phi(values);
      ++column;
    });
    if (!arrivals.exceptions.empty()) exception_ = emitter_.Phi(arrivals.exceptions);
  }

  void OpenLoop(const lang::Loop& loop) {
    OpenedLoop& opened = loops_.emplace_back();
    opened.end = loop.end;
    opened.header = emitter_.OpenLoop();
    ++frame_.loop_depth;

    const lang::RegisterSet live = LiveAt(loop.header);
    emitter_.graph().budget().Charge(loop.end - loop.header);
    for (int32_t offset = loop.header; offset < loop.end; ++offset) {
      lang::ForEachDefinition(function_.code[offset], [&](int32_t index) {
        Instruction*& value = frame_.registers[index];
        if (!live.Contains(index) || value->block == opened.header) return;
        value = emitter_.Emit(Opcode::kPhi, Representation::kTagged, kVariableType | kInternalType,
                              {value});
        opened.phis.emplace_back(index, value);
      });
    }
  }

  // Gives the offset at which the sweep goes on.
  int32_t CloseLoop(int32_t header) {
    const bool was_opened = !loops_.empty() && loops_.back().end == frame_.offset;
    if (emitter_.reachable()) {
      emitter_.Emit(Opcode::kTick, Representation::kNone, {}, {});
      if (!was_opened) return header;
      for (const auto& [index, phi] : loops_.back().phis) {
        emitter_.graph().AppendInput(phi, frame_.registers[index]);
      }
      emitter_.CloseLoop(loops_.back().header);
    }
    if (was_opened) {
      loops_.pop_back();
      --frame_.loop_depth;
    }
    return frame_.offset + 1;
  }

  void BranchTo(int32_t target, bool when) {
    Instruction* condition = BuildToBoolean(emitter_, emitter_.Operand(emitter_.bytecode().a));
    if (condition->Is(Opcode::kConstant)) {
      if (condition == emitter_.graph().BooleanConstant(when)) JumpTo(target, emitter_.Suspend());
      return;
    }
    const Fork fork = emitter_.Branch(condition);
    JumpTo(target, when ? fork.if_true : fork.if_false);
    emitter_.Resume(when ? fork.if_false : fork.if_true);
  }

  // The depth to check for is filled in when all inlining is done.
  void CheckDepth() {
    Instruction* check = emitter_.Emit(Opcode::kCheckDepth, Representation::kNone, {}, {});
    check->reason = DeoptReason::kStackDepth;
    check->site.offset = function_.enter_offset;
  }

  void Enter() {
    const bool inlined = frame_.caller != nullptr;
    emitter_.Emit(inlined ? Opcode::kTick : Opcode::kEnter, Representation::kNone, {}, {});
    ++frame_.offset;
    if (!inlined) CheckDepth();
  }

  void Return(Instruction* value) {
    if (frame_.caller == nullptr) return emitter_.End(Opcode::kReturn, {value});
    emitter_.DropCheckpoint();
    returns_.Add(value);
  }

  // Duplicates, for `result` of the current bytecode, the bytecodes that unpack an iterator result
  // and branch on it.
  void BuildAhead(Instruction* result) {
    const int32_t offset = frame_.offset;
    const std::vector<Instruction*> registers = frame_.registers;
    emitter_.graph().budget().ChargeScan(registers.size());

    if (const int32_t dst = emitter_.bytecode().dst; dst != lang::kNoRegister)
      frame_.registers[dst] = result;
    const int32_t branch = FindBranchOnResult(function_, offset).value_or(offset);
    for (++frame_.offset; frame_.offset <= branch;) frame_.offset = Visit(emitter_.bytecode());
    if (emitter_.reachable()) JumpTo(frame_.offset, emitter_.Suspend());
    frame_.offset = offset;
    frame_.registers = registers;
  }

  // Gives the next offset.
  int32_t Visit(const lang::Instruction& bytecode) {
    const int32_t next = frame_.offset + 1;
    if (bytecode.op == lang::Opcode::kLoop) return CloseLoop(bytecode.b);
    if (!emitter_.reachable()) return next;
    switch (bytecode.op) {
      case lang::Opcode::kJump:
        JumpTo(bytecode.b, emitter_.Suspend());
        break;
      case lang::Opcode::kJumpIfTrue:
      case lang::Opcode::kJumpIfFalse:
        BranchTo(bytecode.b, bytecode.op == lang::Opcode::kJumpIfTrue);
        break;
      case lang::Opcode::kCatch:
        if (bytecode.dst != lang::kNoRegister) frame_.registers[bytecode.dst] = exception_;
        break;
      case lang::Opcode::kEnter:
        Enter();
        break;
      case lang::Opcode::kReturn:
        Return(emitter_.Operand(bytecode.a));
        break;
      default:
        Instruction* result = BuildOperation(emitter_);
        if (const auto second_outcome = std::exchange(emitter_.second_outcome(), nullptr)) {
          BuildAhead(result);
          result = second_outcome();
        }
        if (bytecode.dst != lang::kNoRegister) frame_.registers[bytecode.dst] = result;
    }
    return next;
  }

  Emitter& emitter_;
  Frame& frame_;
  const lang::Function& function_;
  std::map<int32_t, Arrivals> pending_;
  std::vector<OpenedLoop> loops_;
  Join returns_;
  Instruction* exception_ = nullptr;  // Of the Catch at which the sweep has arrived.
};

}  // namespace

std::optional<int32_t> FindBranchOnResult(const lang::Function& function, int32_t call_offset) {
  constexpr int32_t kMaxDistance = 8;
  for (int32_t offset = call_offset + 1; offset <= call_offset + kMaxDistance; ++offset) {
    if (std::ranges::binary_search(function.loops, offset, {}, &lang::Loop::header)) break;
    const lang::Opcode op = function.code[offset].op;
    if (op == lang::Opcode::kJumpIfTrue || op == lang::Opcode::kJumpIfFalse) return offset;
    if (op != lang::Opcode::kMove && op != lang::Opcode::kCheckObject &&
        op != lang::Opcode::kLoadNamed)
      break;
  }
  return std::nullopt;
}

Instruction* WalkBytecode(Emitter& emitter) { return Walker(emitter).Run(); }

}  // namespace crankcase::jit::hir
