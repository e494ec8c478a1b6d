// Appends instructions to the graph under construction. It tracks the current block, the frames of
// the functions being built, and the frame state to which a failed check goes back.
//
// That state, the checkpoint, is made at the first check that needs one and serves all checks until
// an observable effect. So an operation makes all its checks before its first effect.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "jit/hir/builder/builder.h"
#include "jit/hir/effects.h"

namespace crankcase::jit::hir {

using Values = std::span<Instruction* const>;
using MapList = std::span<const uint32_t>;

// An unfinished block, to be continued later.
struct Path {
  Block* block = nullptr;
  Instruction* checkpoint = nullptr;
};

// A function being built: the outermost one, or an inlined call.
struct Frame {
  const FunctionRecord* record = nullptr;
  const Activation* activation = nullptr;
  const Frame* caller = nullptr;
  Instruction* caller_state = nullptr;
  Instruction* closure = nullptr;
  Instruction* new_target = nullptr;    // Of an inlined call under `new`.
  std::vector<Instruction*> arguments;  // Of an inlined call: `this`, then the actual arguments.
  std::vector<Instruction*> registers;  // Dead ones hold anything.
  int32_t offset = 0;
  int32_t loop_depth = 0;
  // Continues `path` at the Catch at offset `target`, with this frame's current registers.
  std::function<void(int32_t target, Path path, Instruction* exception)> jump_to_handler;

  const lang::Function& function() const { return record->function(); }
};

struct Fork {
  Path if_true;
  Path if_false;
};

// A word of an object, and what it holds.
struct Field {
  Effect field_class;
  int32_t offset;
  Type type = kValueType;
  Representation representation = Representation::kTagged;
};

// What inlining has used so far.
struct InliningTotals {
  size_t bytecodes = 0;
  int32_t depth = 0;
};

class Emitter {
 public:
  Emitter(Heap& heap, const FunctionTable& functions, const BuildRequest& request,
          const PipelineOptions& options, BuildResult& result);

  Graph& graph() const { return *result_.graph; }
  Heap& heap() const { return heap_; }
  const FunctionTable& functions() const { return functions_; }
  const BuildRequest& request() const { return request_; }
  const Faults& faults() const { return options_.faults; }
  // Whether the builder's option `name` is on, and may be applied to the current bytecode. The
  // subject of the step is a Generic at that site.
  bool Try(std::string_view name, std::string_view rule = {}) const;

  // The bytecode being built.
  Frame& frame() const { return *frame_; }
  void set_frame(Frame* frame) { frame_ = frame; }
  const lang::Instruction& bytecode() const { return frame_->function().code[frame_->offset]; }
  const Feedback& feedback() const { return frame_->record->feedback(frame_->offset); }
  Failures failures() const;
  bool Failed(DeoptReason reason) const { return failures().Has(reason); }
  // Whether the site may have checks at all.
  bool MaySpeculate() const { return !Failed(DeoptReason::kRepeated); }
  Instruction* Operand(int32_t operand);
  Values Window() const;

  // Control flow. After an instruction that does not go on, there is no current block.
  bool reachable() const { return block_ != nullptr; }
  Block* block() const { return block_; }
  Path Suspend();
  void Resume(Path path);
  Fork Branch(Instruction* condition);
  // Ends each path with a jump to a new current block; one path just goes on.
  void Merge(std::span<const Path> paths);
  Instruction* Phi(Values values);
  // Ends the current block as a preheader, and continues in the new loop header, which it returns.
  Block* OpenLoop();
  // Ends the current block with the back edge.
  void CloseLoop(Block* header);
  // If set, it continues on a second path through the current bytecode and returns the result
  // there. The walker first builds the current path up to the next branch, so that each result
  // decides that branch.
  std::function<Instruction*()>& second_outcome() { return second_outcome_; }
  void End(Opcode opcode, std::initializer_list<Instruction*> inputs = {});
  // Ends the block in a soft deopt if that is allowed here, and says whether it did.
  bool DeoptimizeSoftly();

  // exceptions.cc. Whether a handler of this graph protects the current bytecode.
  bool IsInTryRange() const { return FindHandler().frame != nullptr; }
  // The bytecode Throw.
  void Throw(Instruction* exception);

  // These give each instruction the frame state that it needs, and a call its exception edge.
  Instruction* New(Opcode opcode, Representation representation, Type type, Values inputs) const;
  Instruction* Add(Instruction* instruction);
  Instruction* Emit(Opcode opcode, Representation representation, Type type,
                    std::initializer_list<Instruction*> inputs, Payload payload = {},
                    Flags flags = {});
  Instruction* Checkpoint();
  void DropCheckpoint() { checkpoint_ = nullptr; }
  Instruction* FrameState(hir::Resume resume);

  // The current bytecode by its generic stub.
  Instruction* Generic(Type type = kValueType) { return GenericAs(Opcode::kGeneric, type); }
  Instruction* GenericPure(Type type) { return GenericAs(Opcode::kGenericPure, type); }

  Instruction* Constant(Tagged value) const;
  Instruction* BuiltinConstant(lang::Builtin id) const {
    return Constant(request_.get_builtin(id));
  }
  // The value of a constant, or the one that `value` has in the activation that triggered the
  // compilation, if that is known.
  std::optional<Tagged> GetObservedValue(Instruction* value) const;
  // Relies on the assumption if it holds, and says whether it does.
  bool Assume(Dependency dependency) const;
  void NoteInlined(const FunctionRecord& record);
  InliningTotals& inlining() { return inlining_; }

  // The maps that a load from `receiver` has seen, as a hint for a method called on it.
  std::unordered_map<const Instruction*, std::vector<const Map*>>& receiver_maps() {
    return receiver_maps_;
  }

 private:
  struct HandlerTarget {
    const Frame* frame = nullptr;  // Null if an exception leaves the compiled function.
    int32_t offset = 0;
    bool is_compiled = false;  // If not, an exception deoptimizes.
  };

  HandlerTarget FindHandler() const;
  // `call` is the last instruction, and may throw. Returns its result on the path where it returns.
  Instruction* AddExceptionEdge(Instruction* call);
  Instruction* GenericAs(Opcode opcode, Type type);

  Heap& heap_;
  const FunctionTable& functions_;
  const BuildRequest& request_;
  const PipelineOptions& options_;
  BuildResult& result_;
  Frame* frame_ = nullptr;
  Block* block_ = nullptr;
  Instruction* checkpoint_ = nullptr;
  InliningTotals inlining_;
  std::function<Instruction*()> second_outcome_;
  std::unordered_map<const Instruction*, std::vector<const Map*>> receiver_maps_;
  // Scratch space for FrameState.
  std::vector<uint32_t> live_registers_;
  std::vector<Instruction*> live_values_;
};

// Collects the paths through one operation, and their results.
class Join {
 public:
  explicit Join(Emitter& emitter) : emitter_(emitter) {}

  // Ends the current path, if there is one. `value` is null for an operation with no result.
  void Add(Instruction* value = nullptr);
  // Goes on where the paths meet, and gives their merged result.
  Instruction* Finish();

 private:
  Emitter& emitter_;
  std::vector<Path> paths_;
  std::vector<Instruction*> values_;
};

// The result of `if_true()` or `if_false()`, each built on its side of a branch.
template <typename IfTrue, typename IfFalse>
Instruction* Select(Emitter& emitter, Instruction* condition, IfTrue if_true, IfFalse if_false) {
  if (condition->Is(Opcode::kConstant)) {
    if (condition->word() == emitter.graph().oddballs().true_value) return if_true();
    return if_false();
  }
  Join join(emitter);
  const Fork fork = emitter.Branch(condition);
  emitter.Resume(fork.if_true);
  join.Add(if_true());
  emitter.Resume(fork.if_false);
  join.Add(if_false());
  return join.Finish();
}

Type TypeOf(InstanceType type);

}  // namespace crankcase::jit::hir
