#include "jit/ia32/optimized/emitter.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "jit/probe/check.h"

namespace crankcase::jit::ia32 {
namespace {

using lir::Location;
using lir::ValueId;

constexpr size_t kPrefetchDistance = 8;

template <typename T>
CodeExit::Slice Append(std::vector<T>& all, std::span<T> more) {
  const auto first = static_cast<uint32_t>(all.size());
  all.append_range(more);
  return {.first = first, .count = static_cast<uint32_t>(more.size())};
}

}  // namespace

Emitter::Emitter(lir::Function& function, const GenerationRequest& request)
    : Assembler(request.space),
      function_(function),
      request_(request),
      kept_(function.values.size(), ValueId::kNone) {
  code_.exits.reserve(function.instructions.size());
  out_of_line_.reserve(function.instructions.size());
}

void Emitter::Select(uint32_t index) {
  index_ = index;
  deopt_labels_.clear();
  // In a large function the HIR has long left the cache.
  if (const size_t ahead = size_t{index} + kPrefetchDistance;
      ahead < function_.instructions.size()) {
    __builtin_prefetch(function_.instructions[ahead].source);
    __builtin_prefetch(&function_.instructions[std::min(ahead + kPrefetchDistance,
                                                        function_.instructions.size() - 1)]);
  }
  if (request_.origins != nullptr) request_.origins->push_back({here(), instruction().anchor});
}

x86::Mem Emitter::FieldOf(Location object, int32_t offset, uint32_t size) const {
  if (object.is_register()) return Field(GpOf(object), offset, size);
  return Absolute(Tagged::FromBits(Immediate(object)).address() + offset, size);
}

asmjit::Operand Emitter::OperandOf(Location location, bool is_double) {
  if (location.is_slot()) {
    return x86::ptr(x86::ebp, OptimizedFrameLayout::SlotOffset(location.slot()), is_double ? 8 : 4);
  }
  if (location.is_register()) {
    if (IsXmm(location.reg())) return XmmOf(location);
    return GpOf(location);
  }
  if (is_double) return ConstantBits(function_[location.constant()].bits, sizeof(double));
  return Imm(Immediate(location));
}

ValueId Emitter::KeepConstant(ValueId value) {
  ValueId& kept = kept_[Index(value)];
  if (kept == ValueId::kNone) {
    kept = static_cast<ValueId>(code_.constants.size());
    code_.constants.push_back(function_[value]);
  }
  return kept;
}

// An immediate is always the end of its instruction, and a pointer is too large for a short one.
void Emitter::NotePointer(Location location) {
  if (!location.is_constant() || function_[location.constant()].kind != lir::ValueKind::kTagged)
    return;
  const Tagged value = Tagged::FromBits(Immediate(location));
  if (value.is_smi()) return;
  const ValueId kept = KeepConstant(location.constant());
  if (IsMovable(value)) code_.pointers.push_back({.address = here() - kWordSize, .constant = kept});
}

Imm Emitter::Retain(uint32_t word) {
  code_.constants.push_back({.is_constant = true, .bits = word});
  return Word(word);
}

void Emitter::Apply(asmjit::InstId operation, const asmjit::Operand& target, Location from,
                    bool is_double) {
  emit(operation, target, OperandOf(from, is_double));
  NotePointer(from);
}

void Emitter::Push(Location from) {
  emit(Inst::kIdPush, OperandOf(from, false));
  NotePointer(from);
}

void Emitter::Load(const asmjit::Operand& to, Location from, bool is_double) {
  const bool to_xmm = x86::Reg::isXmm(to);
  const bool from_xmm = from.is_register() && IsXmm(from.reg());
  if (to.isMem() && (from.is_slot() || (from.is_constant() && is_double))) {
    Load(kScratch, from, is_double);
    Load(to, Location::In(lir::kScratchRegister), is_double);
  } else if (to_xmm && from_xmm) {
    Apply(Inst::kIdMovaps, to, from);
  } else if (is_double) {
    Apply(Inst::kIdMovsd, to, from, true);
  } else {
    Apply(to_xmm || from_xmm ? Inst::kIdMovd : Inst::kIdMov, to, from);
  }
}

void Emitter::EmitMove(const lir::Move& move) {
  const asmjit::Operand to = OperandOf(move.to, move.is_double);
  if (move.to.is_register() || move.from.is_register() ||
      (move.from.is_constant() && !move.is_double)) {
    Load(to, move.from, move.is_double);
    return;
  }
  // The scratch register may be holding the value that breaks a cycle.
  const x86::Mem from = OperandOf(move.from, move.is_double).as<x86::Mem>();
  for (int32_t offset = 0; offset < (move.is_double ? 8 : 4); offset += kWordSize) {
    const auto word_of = [offset](x86::Mem memory) {
      memory.setSize(kWordSize);
      return memory.cloneAdjusted(offset);
    };
    push(word_of(from));
    pop(word_of(to.as<x86::Mem>()));
  }
}

x86::Mem Emitter::Constant(double value) {
  return ConstantBits(std::bit_cast<uint64_t>(value), sizeof value);
}

x86::Mem Emitter::ConstantBits(uint64_t bits, uint32_t size) {
  Label& label = pool_[bits];
  if (!label.isValid()) label = newLabel();
  return x86::ptr(label, 0, size);
}

Label Emitter::Defer(std::function<void()> body) {
  out_of_line_.push_back({.label = newLabel(), .instruction = index_, .body = std::move(body)});
  return out_of_line_.back().label;
}

void Emitter::Mark(uint32_t which) {
  if (request_.marks != 0) mov(Absolute(request_.marks + (2 * index_) + which, 1), 1);
}

Label Emitter::SlowPath(const Label& resume, std::function<void()> body) {
  const Label label = Defer(std::move(body));
  out_of_line_.back().resume = resume;
  return label;
}

void Emitter::SlowPathIf(CondCode condition, std::function<void()> body) {
  const Label resume = newLabel();
  j(condition, SlowPath(resume, std::move(body)));
  bind(resume);
}

Label Emitter::DeoptLabel(hir::DeoptReason reason) {
  for (const auto& [known, label] : deopt_labels_) {
    if (known == reason) return label;
  }
  const Label label = Defer([this, reason] { EmitDeopt(CodeExit::Kind::kEager, reason); });
  deopt_labels_.emplace_back(reason, label);
  return label;
}

void Emitter::CheckIf(CondCode condition, hir::Flag flag) {
  if (source().Has(flag)) DeoptIf(condition, ReasonFor(source(), flag));
}

int32_t Emitter::IndexOf(const hir::Activation* activation) {
  if (activation == nullptr) return -1;
  const auto found = std::ranges::find(activations_, activation);
  if (found != activations_.end()) return static_cast<int32_t>(found - activations_.begin());
  const int32_t caller = IndexOf(activation->caller);
  activations_.push_back(activation);
  code_.calls.push_back({activation->function, caller, activation->call_offset});
  return static_cast<int32_t>(code_.calls.size()) - 1;
}

CodeExit& Emitter::AddExit(CodeExit::Kind kind) {
  code_.exits.push_back({.pc = here(),
                         .kind = kind,
                         .hoisted = anchor().Has(hir::Flag::kHoisted),
                         .instruction = index_,
                         .call = IndexOf(anchor().site.activation),
                         .offset = anchor().site.offset});
  return code_.exits.back();
}

void Emitter::EmitDeopt(CodeExit::Kind kind, hir::DeoptReason reason) {
  CallRuntime(RuntimeCall::kOptimizer);
  CodeExit& exit = AddExit(kind);
  if (kind == CodeExit::Kind::kAssertion) {
    exit.claim_of = static_cast<hir::Opcode>(anchor().payload.offset);
    return;
  }
  if (instruction().translation < 0)
    FailVerifier("a check has no frame state", Info(instruction().opcode).name);
  exit.reason = reason;
  exit.translation = instruction().translation;
  exit.operands = Append(code_.operands, instruction().state_locations);
  for (Location& location : std::span(code_.operands).last(exit.operands.count)) {
    if (location.is_constant()) location = Location::Constant(KeepConstant(location.constant()));
  }
}

void Emitter::EmitDeoptPoint() {
  if (!request_.counts_deopt_points) return;
  sub(Absolute(kDeoptCountdown), 1);
  jz(Defer([this] { EmitDeopt(CodeExit::Kind::kForced); }));
}

void Emitter::RecordSafepoint(int32_t added_depth) {
  CodeExit& exit = AddExit(CodeExit::Kind::kCall);
  exit.tagged_registers = instruction().safepoint.registers;
  exit.tagged_slots = Append(code_.slots, instruction().safepoint.slots);
  exit.added_depth = added_depth;
  if (anchor().Has(hir::Flag::kCatches)) exit.on_throw = CodeExit::OnThrow::kResume;
  if (anchor().Has(hir::Flag::kDeoptOnThrow)) exit.on_throw = CodeExit::OnThrow::kDeoptimize;
  if (!anchor().IsLazy()) return;
  // The collector may yet see the frame return to the landing, so that is a safepoint too. The nop
  // keeps it apart from the return address of whatever comes before.
  Defer([this, call = static_cast<uint32_t>(code_.exits.size() - 1), added_depth] {
    nop();
    code_.exits[call].lazy_landing = here();
    CodeExit landing = code_.exits[call];
    landing.pc = here();
    code_.exits.push_back(landing);
    EmitDeopt(CodeExit::Kind::kLazy);
    code_.exits.back().added_depth = added_depth;
  });
}

OptimizedCode Emitter::Finish() {
  // A slow path may add further code.
  for (size_t next = 0; next < out_of_line_.size();) {
    const OutOfLine piece = std::move(out_of_line_[next++]);
    Select(piece.instruction);
    bind(piece.label);
    if (piece.resume.isValid()) Mark(1);
    piece.body();
    if (piece.resume.isValid()) jmp(piece.resume);
  }
  code_.end = here();
  if (!pool_.empty()) align(asmjit::AlignMode::kData, sizeof(uint64_t));
  for (const auto& [bits, label] : pool_) {
    bind(label);
    embedUInt64(bits);
  }
  code_.entry = Install();
  code_.slot_count = function_.slot_count;
  code_.translations = std::move(function_.translations);
  code_.marks = request_.marks;
  code_.iteration_return = request_.shared.iteration_return;
  code_.opcodes.reserve(function_.instructions.size());
  for (const lir::Instruction& each : function_.instructions) code_.opcodes.push_back(each.opcode);
  for (const lir::Block& block : function_.blocks) code_.block_starts.push_back(block.first);
  return std::move(code_);
}

}  // namespace crankcase::jit::ia32
