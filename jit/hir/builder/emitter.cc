#include "jit/hir/builder/emitter.h"

#include <algorithm>
#include <utility>

namespace crankcase::jit::hir {

Type TypeOf(InstanceType type) {
  if (IsStringType(type)) return kStringType;
  if (IsCallableType(type)) return {Kind::kFunction};
  if (IsObjectType(type)) return {Kind::kObject};
  switch (type) {
    case InstanceType::kHeapNumber:
      return kNumberType;
    case InstanceType::kBoolean:
      return kBooleanType;
    case InstanceType::kUndefined:
      return {Kind::kUndefined};
    case InstanceType::kNull:
      return {Kind::kNull};
    case InstanceType::kSymbol:
      return kSymbolType;
    case InstanceType::kBigInt:
      return kBigIntType;
    case InstanceType::kUninitialized:
      return kUninitializedType;
    case InstanceType::kHole:
      return kHoleType;
    default:
      return kInternalType;
  }
}

Emitter::Emitter(Heap& heap, const FunctionTable& functions, const BuildRequest& request,
                 const PipelineOptions& options, BuildResult& result)
    : heap_(heap), functions_(functions), request_(request), options_(options), result_(result) {
  Resume({.block = graph().NewBlock()});
}

bool Emitter::Try(std::string_view name, std::string_view rule) const {
  Instruction subject;
  subject.opcode = Opcode::kGeneric;
  subject.site = {frame_->activation, frame_->offset};
  const How how = {.rule = rule, .detail = static_cast<uint32_t>(bytecode().op)};
  return options_.IsEnabled(name) &&
         PassContext(faults(), options_.steps, FindPass(name)).Try(subject, how);
}

Failures Emitter::failures() const {
  return Failures::FromBits(frame_->record->failed_speculations(frame_->offset));
}

Instruction* Emitter::Operand(int32_t operand) {
  if (!lang::IsConstant(operand)) return frame_->registers[operand];
  const lang::Program& program = *frame_->function().program;
  const lang::Constant& constant = program.constant(operand);
  if (constant.kind == lang::Constant::Kind::kNumber)
    return graph().NumberConstant(constant.number);
  return Constant(functions_.Constant(program, lang::ConstantIndex(operand)));
}

Values Emitter::Window() const {
  if (bytecode().c == 0) return {};
  return Values(frame_->registers).subspan(bytecode().b, bytecode().c);
}

Path Emitter::Suspend() {
  return {.block = std::exchange(block_, nullptr),
          .checkpoint = std::exchange(checkpoint_, nullptr)};
}

void Emitter::Resume(Path path) {
  block_ = path.block;
  checkpoint_ = path.checkpoint;
  if (block_->id < 0) graph().Place(block_);
}

Fork Emitter::Branch(Instruction* condition) {
  Emit(Opcode::kBranch, Representation::kNone, {}, {condition});
  const Path from = Suspend();
  const auto side = [&] {
    Block* block = graph().NewBlock();
    from.block->AddSuccessor(block);
    return Path{.block = block, .checkpoint = from.checkpoint};
  };
  return {.if_true = side(), .if_false = side()};
}

void Emitter::Merge(std::span<const Path> paths) {
  if (paths.empty()) return;
  // A block that is not the latest cannot be continued: a loop may have been placed since.
  if (paths.size() == 1 && (paths[0].block->id < 0 || paths[0].block == graph().blocks().back())) {
    return Resume(paths[0]);
  }
  // Passes search the predecessors for each edge.
  graph().budget().ChargeScan(paths.size() * paths.size());
  Path merged = {.block = graph().NewBlock(), .checkpoint = paths[0].checkpoint};
  for (const Path& path : paths) {
    Resume(path);
    End(Opcode::kGoto);
    path.block->AddSuccessor(merged.block);
    if (path.checkpoint != merged.checkpoint) merged.checkpoint = nullptr;
  }
  Resume(merged);
}

Instruction* Emitter::Phi(Values values) {
  if (std::ranges::count(values, values[0]) == std::ssize(values)) return values[0];
  Type type;
  for (const Instruction* value : values) type |= value->type;
  Instruction* phi = New(Opcode::kPhi, Representation::kTagged, type, values);
  block_->Prepend(phi);
  return phi;
}

Block* Emitter::OpenLoop() {
  Representation narrowest = Representation::kInt32;
  if (Failed(DeoptReason::kNotInt32) || Failed(DeoptReason::kMinusZero))
    narrowest = Representation::kDouble;
  if (!MaySpeculate() || Failed(DeoptReason::kNotNumber)) narrowest = Representation::kTagged;
  Instruction* state = Checkpoint();
  Emit(Opcode::kGoto, Representation::kNone, {}, {}, {.kind = static_cast<uint8_t>(narrowest)})
      ->SetState(state);
  Block* header = graph().NewBlock();
  Suspend().block->AddSuccessor(header);
  Resume({.block = header});
  return header;
}

void Emitter::CloseLoop(Block* header) {
  block_->AddSuccessor(header);
  End(Opcode::kGoto);
}

void Emitter::End(Opcode opcode, std::initializer_list<Instruction*> inputs) {
  Emit(opcode, Representation::kNone, {}, inputs);
  Suspend();
}

bool Emitter::DeoptimizeSoftly() {
  if (!request_.soft_deopts || Failed(DeoptReason::kNoFeedback)) return false;
  End(Opcode::kDeoptimize);
  return true;
}

Instruction* Emitter::New(Opcode opcode, Representation representation, Type type,
                          Values inputs) const {
  Instruction* instruction =
      graph().New(opcode, representation, {frame_->activation, frame_->offset}, inputs);
  if (representation != Representation::kNone) instruction->type = type;
  return instruction;
}

Instruction* Emitter::Add(Instruction* instruction) {
  if (instruction->CanDeoptimize()) {
    instruction->SetState(Checkpoint());
    if (Failed(DeoptReason::kHoisted)) instruction->flags.Add(Flag::kKeepPlace);
  } else if (instruction->IsLazy()) {
    instruction->SetState(IsObservable(*instruction) ? FrameState(Resume::kReturned)
                                                     : Checkpoint());
  }
  block_->Append(instruction);
  if (!IsObservable(*instruction)) return instruction;
  DropCheckpoint();
  return instruction->IsLazy() ? AddExceptionEdge(instruction) : instruction;
}

Instruction* Emitter::Emit(Opcode opcode, Representation representation, Type type,
                           std::initializer_list<Instruction*> inputs, Payload payload,
                           Flags flags) {
  Instruction* instruction = New(opcode, representation, type, inputs);
  instruction->payload = payload;
  instruction->flags = flags;
  return Add(instruction);
}

Instruction* Emitter::Checkpoint() {
  if (checkpoint_ == nullptr) checkpoint_ = FrameState(Resume::kBefore);
  return checkpoint_;
}

Instruction* Emitter::FrameState(hir::Resume resume) {
  const lang::Liveness& liveness = frame_->function().liveness();
  const lang::RegisterSet live = resume == Resume::kBefore ? liveness.LiveIn(frame_->offset)
                                                           : liveness.LiveDuring(frame_->offset);
  live_registers_.clear();
  live_values_.assign({frame_->closure});
  live.ForEach([&](int32_t index) {
    live_registers_.push_back(index);
    live_values_.push_back(frame_->registers[index]);
  });
  Instruction* state = New(Opcode::kFrameState, Representation::kNone, {}, live_values_);
  state->payload = {.kind = static_cast<uint8_t>(resume), .list = graph().NewList(live_registers_)};
  state->SetState(frame_->caller_state);
  block_->Append(state);
  return state;
}

Instruction* Emitter::GenericAs(Opcode opcode, Type type) {
  const lang::Instruction& instruction = bytecode();
  const lang::OpcodeInfo& info = lang::Info(instruction.op);
  std::vector<Instruction*> operands;
  for (size_t i = 0; i < info.roles.size(); ++i) {
    if (info.roles[i] == lang::Role::kRegister || info.roles[i] == lang::Role::kValue) {
      operands.push_back(Operand(instruction.operands()[i]));
    } else if (info.roles[i] == lang::Role::kWindow || info.roles[i] == lang::Role::kNewWindow) {
      operands.append_range(Window());
    }
  }
  Instruction* generic = Add(New(
      opcode, info.writes_dst ? Representation::kTagged : Representation::kNone, type, operands));
  return info.writes_dst ? generic : nullptr;
}

Instruction* Emitter::Constant(Tagged value) const {
  if (heap_.IsNumber(value)) return graph().NumberConstant(heap_.NumberOf(value));
  return graph().TaggedConstant(value.bits(), TypeOf(heap_.TypeOf(value)));
}

std::optional<Tagged> Emitter::GetObservedValue(Instruction* value) const {
  value = value->actual();
  if (value->representation != Representation::kTagged) return std::nullopt;
  if (value->Is(Opcode::kConstant)) return Tagged::FromBits(value->word());
  if (value->Is(Opcode::kCallee)) return request_.closure;
  if (value->Is(Opcode::kOsrValue)) return request_.osr_registers[value->payload.offset];
  if (!value->Is(Opcode::kLoadField) || FieldClass(*value) != Effect::kImmutable)
    return std::nullopt;
  // Only the links of the context chain have a layout that needs no map check.
  const std::optional<Tagged> object = GetObservedValue(value->input(0));
  if (!object || object->is_smi()) return std::nullopt;
  const int32_t offset = value->payload.offset;
  const InstanceType type = heap_.TypeOf(*object);
  const bool is_link = (type == InstanceType::kClosure && offset == FunctionLayout::kContext) ||
                       (type == InstanceType::kContext && offset == ContextLayout::kOuter);
  return is_link ? std::optional(heap_.Load(*object, offset)) : std::nullopt;
}

bool Emitter::Assume(Dependency dependency) const {
  if (!heap_.Holds(dependency)) return false;
  result_.dependencies.push_back(dependency);
  return true;
}

void Emitter::NoteInlined(const FunctionRecord& record) {
  inlining_.bytecodes += record.function().code.size();
  inlining_.depth = std::max(inlining_.depth, frame_->activation->depth + 1);
  if (!std::ranges::contains(result_.inlined, &record)) result_.inlined.push_back(&record);
}

void Join::Add(Instruction* value) {
  if (!emitter_.reachable()) return;
  paths_.push_back(emitter_.Suspend());
  values_.push_back(value);
}

Instruction* Join::Finish() {
  emitter_.Merge(paths_);
  if (values_.empty() || std::ranges::contains(values_, nullptr)) return nullptr;
  return emitter_.Phi(values_);
}

}  // namespace crankcase::jit::hir
