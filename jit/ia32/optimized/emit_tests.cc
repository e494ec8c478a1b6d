// Tests. Each ends with its outcome in the flags, unless it has jumped to `yes` or `no` before. Its
// consumer then branches, deoptimizes or makes a boolean.
#include <array>
#include <bit>
#include <optional>
#include <utility>

#include "jit/ia32/optimized/emitter.h"

namespace crankcase::jit::ia32 {
namespace {

using hir::Kind;
using lir::Consumer;
using lir::Opcode;

// Indexed by hir::Condition.
constexpr std::array kSigned = {CondCode::kE, CondCode::kNE, CondCode::kL,
                                CondCode::kG, CondCode::kLE, CondCode::kGE};
constexpr std::array kUnsigned = {CondCode::kE, CondCode::kNE, CondCode::kB,
                                  CondCode::kA, CondCode::kBE, CondCode::kAE};

// The instance types of each kind of heap object, as a set of bits.
uint64_t InstanceTypes(hir::Type type) {
  using enum InstanceType;
  struct Row {
    Kind kind;
    InstanceType first;
  };
  static constexpr auto kRows = std::to_array<Row>({{Kind::kString, kName},
                                                    {Kind::kHeapNumber, kHeapNumber},
                                                    {Kind::kBoolean, kBoolean},
                                                    {Kind::kUndefined, kUndefined},
                                                    {Kind::kNull, kNull},
                                                    {Kind::kSymbol, kSymbol},
                                                    {Kind::kBigInt, kBigInt},
                                                    {Kind::kUninitialized, kUninitialized},
                                                    {Kind::kHole, kHole},
                                                    {Kind::kInternal, kDoubleBox},
                                                    {Kind::kObject, kFirstObject},
                                                    {Kind::kFunction, kFirstCallable}});
  uint64_t set = 0;
  for (const Row& row : kRows) {
    const uint64_t from_here = ~uint64_t{0} << static_cast<uint32_t>(row.first);
    set = type.Has(row.kind) ? set | from_here : set & ~from_here;
  }
  return set;
}

std::optional<Tagged> OnlyValueOf(hir::Type type) {
  if (type == hir::Type{Kind::kUndefined}) return roots::kUndefined;
  if (type == hir::Type{Kind::kNull}) return roots::kNull;
  if (type == hir::kUninitializedType) return roots::kUninitialized;
  if (type == hir::kHoleType) return roots::kHole;
  return std::nullopt;
}

class TestEmitter {
 public:
  TestEmitter(Emitter& a, const Label& yes, const Label& no) : a_(a), yes_(yes), no_(no) {}

  // Whether the test has jumped to one of its labels.
  [[nodiscard]] bool jumped() const { return jumped_; }

  // Gives the condition under which the test is true.
  CondCode Emit() {
    switch (a_.instruction().opcode) {
      case Opcode::kCompareInt32:
        return Compare(a_.source().Has(hir::Flag::kUint32) ? kUnsigned.at(condition())
                                                           : kSigned.at(condition()));
      case Opcode::kIdentical:
        return Compare(CondCode::kE);
      case Opcode::kInBounds:
        return Compare(CondCode::kB);
      case Opcode::kCompareDouble:
        return CompareDoubles();
      case Opcode::kCompareStrings:
        return CompareStrings();
      case Opcode::kHasType:
        return HasType();
      case Opcode::kHasMap:
        return HasMap();
      case Opcode::kTaggedToBoolean:
        return IsTruthy();
      case Opcode::kThrew:
        a_.shr(Absolute(kExceptionFlag), 1);  // Also clears it.
        return CondCode::kC;
      case Opcode::kIsHole:
        a_.pextrd(a_.Temp(), a_.Xmm(0), 1);
        a_.cmp(a_.Temp(), Word(kHoleNanUpper));
        return CondCode::kE;
      case Opcode::kInt32ToBoolean:
        a_.test(a_.Gp(0), a_.Gp(0));
        return CondCode::kNZ;
      case Opcode::kDoubleToBoolean:
        a_.ucomisd(a_.Xmm(0), a_.Constant(0));
        return CondCode::kNE;
      default:
        a_.cmp(a_.Gp(0), Word(roots::kTrue));
        return CondCode::kE;
    }
  }

 private:
  [[nodiscard]] size_t condition() const { return static_cast<size_t>(a_.source().condition()); }
  [[nodiscard]] x86::Mem MapWord() const { return Field(a_.Gp(0), kMapOffset); }

  void Decide(CondCode when, bool outcome) {
    a_.j(when, outcome ? yes_ : no_);
    jumped_ = true;
  }

  void DecideSmi(bool outcome) {
    a_.test(a_.Gp(0), kHeapObjectTag);
    Decide(CondCode::kZ, outcome);
  }

  CondCode Compare(CondCode result) {
    a_.Apply(Inst::kIdCmp, a_.Gp(0), a_.Input(1));
    return result;
  }

  // NaN sets the flags as "below" and "equal" both do, so "above" is the ordering that it fails.
  CondCode CompareDoubles() {
    using enum hir::Condition;
    const hir::Condition wanted = a_.source().condition();
    const bool swap = wanted == kLess || wanted == kLessEqual;
    a_.ucomisd(a_.Xmm(swap ? 1 : 0), a_.Xmm(swap ? 0 : 1));
    if (wanted == kLess || wanted == kGreater) return CondCode::kA;
    if (wanted == kLessEqual || wanted == kGreaterEqual) return CondCode::kAE;
    Decide(CondCode::kP, wanted == kNotEqual);
    return kUnsigned.at(condition());
  }

  CondCode CompareStrings() {
    const SharedCode& shared = a_.request().shared;
    a_.Load(Absolute(cells::kOperand), a_.Input(0));
    a_.Load(Absolute(cells::kSecondOperand), a_.Input(1));
    a_.Call(a_.source().condition() <= hir::Condition::kNotEqual ? shared.differ_strings
                                                                 : shared.order_strings);
    a_.RecordSafepoint();
    a_.cmp(Absolute(cells::kOperand), 0);
    return kSigned.at(condition());
  }

  // An assertion tests what the analysis claims, so it must not rely on it.
  [[nodiscard]] hir::Type KnownType() const {
    for (const hir::Use* use : a_.source().uses()) {
      if (use->user->Is(hir::Opcode::kAssert)) return hir::kAnyType;
    }
    return a_.source().input(0)->type;
  }

  CondCode HasType() {
    const hir::Type known = KnownType();
    const hir::Type tested = a_.source().tested_type();
    const hir::Type passing = known & tested;
    const hir::Type failing = known - tested;
    const bool smi_passes = tested.Has(Kind::kSmi);
    if ((smi_passes ? passing : failing).Within(hir::kSmiType)) {
      a_.test(a_.Gp(0), kHeapObjectTag);
      return smi_passes ? CondCode::kZ : CondCode::kNZ;
    }
    for (const bool outcome : {true, false}) {
      if (const std::optional<Tagged> value = OnlyValueOf(outcome ? passing : failing)) {
        a_.cmp(a_.Gp(0), Word(*value));
        return outcome ? CondCode::kE : CondCode::kNE;
      }
    }
    if (known.Has(Kind::kSmi)) DecideSmi(smi_passes);
    return HasInstanceType(InstanceTypes(passing), InstanceTypes(failing));
  }

  // Below the first JavaScript object, maps lie in the order of their instance types.
  CondCode HasInstanceType(uint64_t passing, uint64_t failing) {
    for (const bool outcome : {true, false}) {
      const uint64_t low = outcome ? passing : failing;
      const uint64_t high = outcome ? failing : passing;
      const auto end = static_cast<uint32_t>(std::bit_width(low));
      if (end > roots::kFirstObjectMapIndex) continue;
      if (std::has_single_bit(low)) {
        a_.cmp(MapWord(), Word(roots::MapAt(end - 1)));
        return outcome ? CondCode::kE : CondCode::kNE;
      }
      if (std::cmp_greater_equal(std::countr_zero(high), end)) {
        a_.cmp(MapWord(), Word(roots::MapAt(end)));
        return outcome ? CondCode::kB : CondCode::kAE;
      }
    }
    a_.mov(a_.Temp(), MapWord());
    a_.movzx(a_.Temp(), Field(a_.Temp(), MapLayout::kInstanceType, 1));
    a_.bt(a_.ConstantBits(passing, kWordSize), a_.Temp());
    return CondCode::kC;
  }

  CondCode HasMap() {
    if (KnownType().Has(Kind::kSmi)) DecideSmi(false);
    const std::span<const uint32_t> maps = a_.source().payload.list;
    for (const uint32_t map : maps.first(maps.size() - 1)) {
      a_.cmp(MapWord(), a_.Retain(map));
      Decide(CondCode::kE, true);
    }
    a_.cmp(MapWord(), a_.Retain(maps.back()));
    return CondCode::kE;
  }

  // One comparison for each kind of false value that the operand may be.
  CondCode IsTruthy() {
    const hir::Type type = a_.source().operand_type();
    const x86::Gp value = a_.Gp(0);
    std::optional<CondCode> falsy;
    const auto then = [&](CondCode next) {
      if (falsy) Decide(*falsy, false);
      falsy = next;
    };
    if (type.Intersects(hir::kOddballType)) {
      then(CondCode::kBE);
      a_.lea(a_.Temp(), x86::ptr(value, -static_cast<int32_t>(roots::kUndefined.bits())));
      a_.cmp(a_.Temp(), roots::kFalse.bits() - roots::kUndefined.bits());
    }
    if (type.Has(Kind::kString)) {
      then(CondCode::kE);
      a_.cmp(value, Word(roots::kEmptyString));
    }
    if (type.Has(Kind::kBigInt)) {
      then(CondCode::kE);
      a_.cmp(value, Word(roots::kZeroBigInt));
    }
    if (type.Has(Kind::kSmi) ||
        (type & hir::kValueType).Within(hir::kReceiverType | hir::kSymbolType)) {
      then(CondCode::kZ);
      a_.test(value, value);
    }
    if (type.Has(Kind::kHeapNumber)) {
      then(CondCode::kE);
      if (type.Has(Kind::kSmi)) DecideSmi(true);
      a_.cmp(MapWord(), Word(roots::kHeapNumberMap));
      Decide(CondCode::kNE, true);
      a_.xorps(kScratch, kScratch);
      a_.ucomisd(kScratch, Field(value, HeapNumberLayout::kValue, 8));
    }
    return x86::negateCond(falsy.value_or(CondCode::kZ));
  }

  Emitter& a_;
  Label yes_;
  Label no_;
  bool jumped_ = false;
};

// The labels and the resulting condition are those after any negation.
std::pair<CondCode, bool> EmitCondition(Emitter& a, const Label& yes, const Label& no) {
  const bool negated = a.instruction().negated;
  TestEmitter test(a, negated ? no : yes, negated ? yes : no);
  const CondCode condition = test.Emit();
  return {negated ? x86::negateCond(condition) : condition, test.jumped()};
}

void EmitBranch(Emitter& a, const BranchTargets& targets) {
  const CondCode condition = EmitCondition(a, targets.if_true, targets.if_false).first;
  if (targets.if_true == targets.next) {
    a.j(x86::negateCond(condition), targets.if_false);
    return;
  }
  a.j(condition, targets.if_true);
  if (targets.if_false != targets.next) a.jmp(targets.if_false);
}

void EmitBoolean(Emitter& a) {
  const Label yes = a.newLabel();
  const Label no = a.newLabel();
  const auto [condition, jumped] = EmitCondition(a, yes, no);
  const x86::Gp out = a.Out();
  if (!jumped) {
    static_assert(roots::kOddballStride == 3 * 4);
    a.set(condition, out.r8());
    a.movzx(out, out.r8());
    a.lea(out, x86::ptr(out, out, 1));
    a.lea(out, x86::ptr(uint64_t{roots::kFalse.bits()}, out, 2));
    return;
  }
  const Label done = a.newLabel();
  a.j(condition, yes);
  a.bind(no);
  a.mov(out, Word(roots::kFalse));
  a.jmp(done);
  a.bind(yes);
  a.mov(out, Word(roots::kTrue));
  a.bind(done);
}

}  // namespace

void EmitTest(Emitter& a, const BranchTargets& targets) {
  const Consumer consumer = a.instruction().consumer;
  if (consumer == Consumer::kBranch) {
    EmitBranch(a, targets);
  } else if (consumer == Consumer::kValue) {
    EmitBoolean(a);
  } else {
    const Label passed = a.newLabel();
    const Label failed =
        consumer == Consumer::kCheck
            ? a.DeoptLabel(a.anchor().reason)
            : a.SlowPath(passed, [&a] { a.EmitDeopt(CodeExit::Kind::kAssertion); });
    EmitBranch(a, {.if_true = passed, .if_false = failed, .next = passed});
    a.bind(passed);
  }
}

}  // namespace crankcase::jit::ia32
