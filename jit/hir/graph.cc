#include "jit/hir/graph.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>

namespace crankcase::jit::hir {
namespace {

constexpr size_t kFirstBlockArenaBytes = size_t{8} << 10;
constexpr int32_t kMostCachedInstructions = 2500;
constexpr size_t kPrefetchDistance = 16;

template <typename T>
T* NewArray(std::pmr::memory_resource* arena, size_t count) {
  T* array = std::pmr::polymorphic_allocator<T>(arena).allocate(count);
  std::uninitialized_value_construct_n(array, count);
  return array;
}

}  // namespace

int Block::PredecessorIndex(const Block* predecessor) const {
  return static_cast<int>(std::ranges::find(predecessors, predecessor) - predecessors.begin());
}

void Block::Append(Instruction* instruction) {
  instruction->block = this;
  instruction->previous = last;
  instruction->next = nullptr;
  (last != nullptr ? last->next : first) = instruction;
  last = instruction;
}

void Block::Prepend(Instruction* instruction) {
  if (first != nullptr) {
    instruction->InsertBefore(first);
  } else {
    Append(instruction);
  }
}

void Block::AddSuccessor(Block* successor) {
  successors.push_back(successor);
  successor->predecessors.push_back(this);
}

void Block::RemoveSuccessor(Block* successor) {
  const int index = successor->PredecessorIndex(this);
  successor->predecessors.erase(successor->predecessors.begin() + index);
  for (Instruction* phi : successor->instructions()) {
    if (!phi->Is(Opcode::kPhi)) break;
    phi->RemoveInput(index);
  }
  std::erase(successors, successor);
}

Graph::Graph(Oddballs oddballs, WorkBudget* budget)
    : budget_(budget != nullptr ? *budget : own_budget_),
      arena_(budget_),
      block_arena_(kFirstBlockArenaBytes, &arena_),
      oddballs_(oddballs),
      blocks_(&arena_),
      loops_(&arena_),
      constants_(static_cast<size_t>(Representation::kTagged) + 1, &arena_) {}

Block* Graph::NewBlock() {
  return std::pmr::polymorphic_allocator(&block_arena_).new_object<Block>(&block_arena_);
}

void Graph::Place(Block* block) {
  block->id = static_cast<int32_t>(blocks_.size());
  blocks_.push_back(block);
}

Instruction* Graph::New(Opcode opcode, Representation representation, Site site,
                        std::span<Instruction* const> inputs) {
  auto* instruction = NewArray<Instruction>(&arena_, 1);
  instruction->opcode = opcode;
  instruction->representation = representation;
  instruction->id = instruction_count_++;
  instruction->site = site;
  if (representation == Representation::kInt32 || representation == Representation::kDouble) {
    instruction->type = kNumberType;
  }
  instruction->state_.user = instruction;
  instruction->inputs_ = NewArray<Use>(&arena_, inputs.size());
  instruction->input_capacity_ = static_cast<int32_t>(inputs.size());
  for (Instruction* input : inputs) AppendInput(instruction, input);
  return instruction;
}

Instruction* Graph::NewBefore(Instruction* position, Opcode opcode, Representation representation,
                              std::initializer_list<Instruction*> inputs) {
  Instruction* instruction = New(opcode, representation, position->site, inputs);
  instruction->InsertBefore(position);
  return instruction;
}

void Graph::AppendInput(Instruction* instruction, Instruction* value) {
  if (instruction->input_count_ == instruction->input_capacity_) {
    instruction->input_capacity_ = (2 * instruction->input_capacity_) + 2;
    Use* grown = NewArray<Use>(&arena_, instruction->input_capacity_);
    for (int i = 0; i < instruction->input_count_; ++i) {
      grown[i].user = instruction;
      grown[i].Set(instruction->input(i));
      instruction->SetInput(i, nullptr);
    }
    instruction->inputs_ = grown;
  }
  Use& use = instruction->inputs_[instruction->input_count_++];
  use.user = instruction;
  use.Set(value);
}

void Graph::LinkAhead() {
  if (instruction_count_ <= kMostCachedInstructions) return;
  std::array<Instruction*, kPrefetchDistance> behind = {};
  size_t count = 0;
  ForEachInstruction([&](Instruction* instruction) {
    Instruction*& earlier = behind[count++ % behind.size()];
    if (earlier != nullptr) earlier->ahead_ = instruction;
    earlier = instruction;
  });
}

const Activation* Graph::NewActivation(const Activation& activation) {
  return std::pmr::polymorphic_allocator(&arena_).new_object<Activation>(activation);
}

std::span<const uint32_t> Graph::NewList(std::span<const uint32_t> words) {
  auto* copy = NewArray<uint32_t>(&arena_, words.size());
  std::ranges::copy(words, copy);
  return {copy, words.size()};
}

Instruction* Graph::Constant(Representation representation, uint64_t bits, Type type) {
  Instruction*& constant = constants_[static_cast<size_t>(representation)][bits];
  if (constant == nullptr || constant->block == nullptr) {
    constant = New(Opcode::kConstant, representation, {.activation = outermost});
    constant->payload.bits = bits;
    constant->type = type;
    entry()->Prepend(constant);
  }
  return constant;
}

Instruction* Graph::Int32Constant(int32_t value) {
  Instruction* constant = Constant(Representation::kInt32, static_cast<uint32_t>(value),
                                   {kSmiRange.Contains(value) ? Kind::kSmi : Kind::kHeapNumber});
  constant->range = {.low = value, .high = value};
  return constant;
}

Instruction* Graph::DoubleConstant(double value) {
  return Constant(Representation::kDouble, std::bit_cast<uint64_t>(value), kNumberType);
}

Instruction* Graph::NumberConstant(double value) {
  if (std::isnan(value)) return DoubleConstant(std::numeric_limits<double>::quiet_NaN());
  const bool is_int32 = value >= INT32_MIN && value <= INT32_MAX && value == std::trunc(value) &&
                        !(value == 0 && std::signbit(value));
  return is_int32 ? Int32Constant(static_cast<int32_t>(value)) : DoubleConstant(value);
}

Instruction* Graph::TaggedConstant(uint32_t word, Type type) {
  return Constant(Representation::kTagged, word, type);
}

Instruction* Graph::SmiConstant(int32_t value) {
  return TaggedConstant(static_cast<uint32_t>(value) << 1, kSmiType);
}

Instruction* Graph::BooleanConstant(bool value) {
  return TaggedConstant(value ? oddballs_.true_value : oddballs_.false_value, kBooleanType);
}

Instruction* Graph::UndefinedConstant() {
  return TaggedConstant(oddballs_.undefined, {Kind::kUndefined});
}

}  // namespace crankcase::jit::hir
