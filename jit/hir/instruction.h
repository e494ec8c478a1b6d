// An HIR instruction: one type for every opcode, with operands, uses and a small payload whose
// meaning opcodes.h gives. Instructions live in their graph's arena.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "jit/hir/deopt_reason.h"
#include "jit/hir/near.h"
#include "jit/hir/opcodes.h"
#include "jit/hir/types.h"

namespace crankcase::lang {
struct Function;
}

namespace crankcase::jit::hir {

struct Block;
class Instruction;

// One activation in the compiled code: the function itself, or a call inlined into it.
struct Activation {
  const lang::Function* function = nullptr;  // Null in a graph that was parsed from text.
  uint32_t record = 0;                       // The guest address of its function record.
  const Activation* caller = nullptr;
  int32_t call_offset = 0;  // In the caller.
  int32_t depth = 0;        // What a call from here adds to the logical depth while it runs.
};

// The bytecode that an instruction comes from, and whose feedback its failure widens.
struct Site {
  const Activation* activation = nullptr;
  int32_t offset = 0;
};

struct Payload {
  uint8_t kind = 0;
  int32_t offset = 0;
  uint64_t bits = 0;
  std::span<const uint32_t> list = {};  // In the graph's arena. Lists of maps are sorted.
};

// Two words of the list of a LoadPolymorphic.
struct PolymorphicCase {
  static constexpr uint32_t kOutOfLine = 1U << 31;

  uint32_t map;
  uint32_t location;

  // In bytes, from the untagged start of the object or of its out-of-line store.
  int32_t offset() const { return static_cast<int32_t>(location & ~kOutOfLine); }
  bool out_of_line() const { return (location & kOutOfLine) != 0; }
};

// An edge from a user to a value, linked into the value's list of uses.
struct Use {
  Near<Instruction> value;
  Near<Instruction> user;
  Near<Use> next;
  Near<Near<Use>> link;  // What points at this use.

  void Set(Instruction* new_value);
  // The operand's position, or -1 if this is the user's frame state.
  int index() const;
};

// Walks a linked list. The element in hand may be unlinked; its successor may not.
template <typename Node>
class LinkedRange {
 public:
  class Iterator {
   public:
    explicit Iterator(Node* node)
        : node_(node), next_(node != nullptr ? node->next.get() : nullptr) {}
    Node* operator*() const { return node_; }
    Iterator& operator++() {
      if constexpr (requires { node_->PrefetchAhead(); }) node_->PrefetchAhead();
      return *this = Iterator(next_);
    }
    bool operator!=(const Iterator& other) const { return node_ != other.node_; }

   private:
    Node* node_;
    Node* next_;
  };

  explicit LinkedRange(Node* first) : first_(first) {}
  Iterator begin() const { return Iterator(first_); }
  Iterator end() const { return Iterator(nullptr); }

 private:
  Node* first_;
};

class Instruction {
 public:
  Opcode opcode = Opcode::kUnreachable;
  Representation representation = Representation::kNone;
  DeoptReason reason = DeoptReason::kNoFeedback;  // Of a check, or of Deoptimize.
  Flags flags;
  Type type = kAnyType;
  int32_t id = 0;     // Below Graph::instruction_count(); never reused.
  Near<Block> block;  // Null once removed.
  Near<Instruction> previous;
  Near<Instruction> next;
  Range range;  // Of an int32.
  Payload payload;
  [[no_unique_address]] Site site;

  // Starts loading an instruction that a walk will soon reach, and the operands that lie behind it.
  void PrefetchAhead() const {
    if (ahead_ == nullptr) return;
    constexpr size_t kLine = 64;
    for (size_t offset = 0; offset <= sizeof(Instruction) + kLine; offset += kLine) {
      __builtin_prefetch(reinterpret_cast<const char*>(ahead_.get()) + offset);
    }
  }

  bool Is(Opcode other) const { return opcode == other; }
  bool Has(Flag flag) const { return flags.Has(flag); }
  bool Has(Trait trait) const { return Info(opcode).traits.Has(trait); }

  int input_count() const { return input_count_; }
  Instruction* input(int index) const { return inputs_[index].value; }
  std::span<const Use> inputs() const { return {inputs_.get(), static_cast<size_t>(input_count_)}; }
  void SetInput(int index, Instruction* value) { inputs_[index].Set(value); }
  void RemoveInput(int index);

  // The FrameState to deoptimize to, or null. See Trait::kEager and Trait::kLazy.
  Instruction* state() const { return state_.value; }
  void SetState(Instruction* state) { state_.Set(state); }

  LinkedRange<Use> uses() const { return LinkedRange<Use>(first_use_); }
  bool has_uses() const { return first_use_ != nullptr; }
  bool has_one_use() const { return first_use_ != nullptr && first_use_->next == nullptr; }
  void ReplaceUsesWith(Instruction* value);

  void InsertBefore(Instruction* position);
  void InsertAfter(Instruction* position);
  void MoveBefore(Instruction* position);
  // Takes it out of its block and drops its operands and state.
  void Remove();
  void ReplaceWith(Instruction* value) {
    ReplaceUsesWith(value);
    Remove();
  }

  // The value behind any checks and guards that redefine it.
  Instruction* actual();
  // The representation that operand `index` must have; kNone if any will do.
  Representation RequiredRepresentation(int index) const {
    const Operand operand = index == 0 ? Info(opcode).first : Info(opcode).rest;
    if (operand == Operand::kByPayload) return RequiredByPayload(index);
    return operand == Operand::kSame ? representation : static_cast<Representation>(operand);
  }
  // Whether it can fail a check of its own, and so needs an eager state.
  bool CanDeoptimize() const {
    if (Is(Opcode::kTruncateToInt32) || Is(Opcode::kToDouble)) {
      const bool takes_oddballs = Is(Opcode::kTruncateToInt32) || Has(Flag::kOddballs);
      return !operand_type().Within(takes_oddballs ? kNumberType | kOddballType : kNumberType);
    }
    if (Is(Opcode::kLoadPolymorphic)) return !Has(Flag::kGenericFallback);
    return Has(Trait::kEager) || flags.Intersects(kCheckFlags);
  }
  // Whether its state is the one to leave by when a call returns into invalidated code.
  bool IsLazy() const { return Has(Trait::kLazy) || Has(Flag::kGenericFallback); }

  // Views of the payload.
  bool IsInt32Constant() const {
    return Is(Opcode::kConstant) && representation == Representation::kInt32;
  }
  int32_t int32_value() const { return static_cast<int32_t>(payload.bits); }
  double double_value() const { return std::bit_cast<double>(payload.bits); }
  uint32_t word() const { return static_cast<uint32_t>(payload.bits); }
  // Of a conversion or ToBoolean: its operand's type, less the kinds (in `bits`) that a check which
  // no longer redefines the operand has ruled out.
  Type operand_type() const { return input(0)->type - tested_type(); }
  Type tested_type() const { return Type::FromBits(static_cast<uint16_t>(payload.bits)); }
  Condition condition() const { return static_cast<Condition>(payload.kind); }
  MathFunction math_function() const { return static_cast<MathFunction>(payload.kind); }
  ElementType element_type() const { return static_cast<ElementType>(payload.kind); }
  Resume resume() const { return static_cast<Resume>(payload.kind); }
  int case_count() const { return static_cast<int>(payload.list.size() / 2); }
  PolymorphicCase polymorphic_case(int index) const {
    const size_t first = 2 * static_cast<size_t>(index);
    return {.map = payload.list[first], .location = payload.list[first + 1]};
  }

 private:
  friend class Graph;
  friend struct Use;

  void Unlink();
  Representation RequiredByPayload(int index) const;

  Near<const Instruction> ahead_;  // Only a hint; see Graph::LinkAhead.
  Near<Use> first_use_;
  Use state_;
  Near<Use> inputs_;
  int32_t input_count_ = 0;
  int32_t input_capacity_ = 0;
};

// Why a check that arithmetic or a load makes under `flag` fails.
DeoptReason ReasonFor(const Instruction& instruction, Flag flag);

}  // namespace crankcase::jit::hir
