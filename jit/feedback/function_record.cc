#include "jit/feedback/function_record.h"

#include <algorithm>
#include <bit>
#include <set>

#include "jit/heap/factory.h"
#include "jit/probe/check.h"

namespace crankcase::jit {
namespace {

constexpr Feedback kNoFeedback;

Tagged MakeConstant(Heap& heap, const lang::Constant& constant, Tagged script_context) {
  using Kind = lang::Constant::Kind;
  switch (constant.kind) {
    case Kind::kUndefined:
      return roots::kUndefined;
    case Kind::kNull:
      return roots::kNull;
    case Kind::kFalse:
      return roots::kFalse;
    case Kind::kTrue:
      return roots::kTrue;
    case Kind::kUninitialized:
      return roots::kUninitialized;
    case Kind::kScriptContext:
      return script_context;
    case Kind::kSymbol:
      return roots::GetSymbol(static_cast<lang::WellKnownSymbol>(constant.number));
    case Kind::kString:
      return heap.InternPermanent(constant.string);
    case Kind::kNumber:
      break;
  }
  const std::optional<Tagged> smi = Tagged::TrySmi(constant.number);
  return smi ? *smi : NewPermanentNumber(heap, constant.number);
}

// FNV-1a over whole values. Unlike Abseil's hashes, it is the same in every process.
class Fingerprinter {
 public:
  template <typename... Values>
  void Add(Values... values) {
    ((hash_ = std::rotl((hash_ ^ static_cast<uint64_t>(values)) * 0x100'0000'01B3, 17)), ...);
  }
  [[nodiscard]] uint64_t hash() const { return hash_; }

 private:
  uint64_t hash_ = 0xCBF2'9CE4'8422'2325;
};

}  // namespace

const Feedback& FunctionRecord::feedback(int32_t offset) const {
  const int32_t slot = function_->code[offset].slot;
  return slot == lang::kNoSlot || feedback_.empty() ? kNoFeedback : feedback_[slot];
}

Feedback& FunctionRecord::MutableFeedback(int32_t offset) {
  const int32_t slot = function_->code[offset].slot;
  ENGINE_CHECK(slot != lang::kNoSlot);
  if (feedback_.empty()) feedback_.resize(function_->slots.size());
  return feedback_[slot];
}

void FunctionRecord::AddFailedSpeculations(int32_t offset, uint64_t reasons) {
  failed_.resize(function_->code.size());
  failed_[offset] |= reasons;
}

uint32_t FunctionRecord::expected_fields() const {
  if (expected_fields_ != 0) return expected_fields_;
  std::set<int32_t> names;
  for (const lang::Instruction& instruction : function_->code) {
    if (instruction.op == lang::Opcode::kStoreNamed && instruction.a == lang::kThisRegister) {
      names.insert(instruction.b);
    }
  }
  // One spare field, for what is added after construction.
  expected_fields_ = names.empty()
                         ? ObjectLayout::kDefaultInObjectFields
                         : std::min<uint32_t>(names.size() + 1, ObjectLayout::kMaxInObjectFields);
  return expected_fields_;
}

void FunctionRecord::VisitRoots(RootVisitor& visitor) {
  for (Feedback& feedback : feedback_) {
    for (Tagged& map : std::span(feedback.map_storage).first(feedback.map_count)) {
      map = visitor.Visit(map);
    }
  }
}

void FunctionTable::AddProgram(const lang::Program& program, Address first) {
  const Tagged context = program.lexicals.empty()
                             ? roots::kUndefined
                             : NewScriptContext(heap_, program.lexicals.size());
  programs_.push_back(
      {&program, size(), context, std::vector(program.constants.size(), roots::kHole)});
  for (const lang::Function& function : program.functions) {
    records_.emplace_back(function, size(), first + (function.id * RecordLayout::kSize));
  }
}

void FunctionTable::Clear() {
  programs_.clear();
  records_.clear();
}

FunctionRecord& FunctionTable::At(uint32_t index) const {
  ENGINE_CHECK(index < records_.size());
  return records_[index];
}

const FunctionTable::LoadedProgram& FunctionTable::Loaded(const lang::Program& program) const {
  const auto found =
      std::find_if(programs_.rbegin(), programs_.rend(),
                   [&](const LoadedProgram& loaded) { return loaded.program == &program; });
  ENGINE_CHECK(found != programs_.rend());
  return *found;
}

FunctionRecord& FunctionTable::Of(const lang::Function& function) const {
  return At(Loaded(*function.program).first_index + function.id);
}

FunctionRecord* FunctionTable::OfClosure(Tagged value) const {
  if (heap_.TypeOf(value) != InstanceType::kClosure) return nullptr;
  const Address record = heap_.Load(value, FunctionLayout::kRecord).bits();
  return &At(heap_.memory().Load(record + RecordLayout::kIndex));
}

Site FunctionTable::SiteAt(Address address) const {
  FunctionRecord& record = At(heap_.memory().Load(address + SiteLayout::kRecordIndex));
  const uint32_t distance = address - record.site(0);
  const uint32_t offset = distance / SiteLayout::kSize;
  ENGINE_CHECK(distance % SiteLayout::kSize == 0 && offset < record.function().code.size());
  return {&record, static_cast<int32_t>(offset)};
}

Tagged FunctionTable::Constant(const lang::Program& program, int32_t index) const {
  Tagged& constant = Loaded(program).constants[index];
  if (constant == roots::kHole)
    constant = MakeConstant(heap_, program.constants[index], GetScriptContext(program));
  return constant;
}

Tagged FunctionTable::CallTarget(const FunctionRecord& record, int32_t offset) const {
  if (record.feedback(offset).state != IcState::kMonomorphic) return {};
  const GuestMemory& memory = heap_.memory();
  return memory.Load<Tagged>(memory.Load(record.site(offset) + SiteLayout::kCache));
}

uint64_t FunctionTable::Fingerprint(const FunctionRecord& record) const {
  Fingerprinter print;
  for (const lang::FeedbackSlot& slot : record.function().slots) {
    const Feedback& seen = record.feedback(slot.offset);
    print.Add(seen.ran, seen.state, seen.compare, seen.truth_types);
    print.Add(seen.binary.left, seen.binary.right, seen.binary.result, seen.binary.divisor);
    print.Add(seen.keyed.out_of_bounds, seen.keyed.grows, seen.keyed.hole, seen.keyed.widens_to);
    for (const Tagged tagged : seen.maps()) {
      const Map& map = heap_.maps().Get(tagged);
      print.Add(map.id(), map.is_deprecated());
    }
    if (!seen.allocation_site.is_smi()) print.Add(heap_.SiteKind(seen.allocation_site));
  }
  for (size_t offset = 0; offset < record.function().code.size(); ++offset) {
    print.Add(record.failed_speculations(static_cast<int32_t>(offset)));
  }
  return print.hash();
}

void FunctionTable::VisitRoots(RootVisitor& visitor) {
  if (visitor.is_minor()) return;
  for (FunctionRecord& record : records_) record.VisitRoots(visitor);
  for (const LoadedProgram& loaded : programs_) {
    visitor.VisitSlots(loaded.script_context.address() + ContextLayout::SlotOffset(0),
                       loaded.program->lexicals.size());
  }
}

}  // namespace crankcase::jit
