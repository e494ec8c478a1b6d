#include "prove/tagged.h"

#include <cmath>

#include "jit/hir/spelling.h"
#include "lang/text/numbers.h"

namespace crankcase::prove {
namespace {

namespace hir = jit::hir;
namespace roots = jit::roots;
using hir::Kind;

// Those that a word's bits do not show.
constexpr Kind kHeapKinds[] = {Kind::kHeapNumber, Kind::kString, Kind::kFunction, Kind::kObject,
                               Kind::kSymbol,     Kind::kBigInt, Kind::kInternal};
constexpr hir::Type kHeapNumberType = {Kind::kHeapNumber};

Bool Is(Int word, jit::Tagged constant) { return word == Words::Constant(constant.bits()); }

}  // namespace

Bool Words::FitsSmi(Int number) { return number >= jit::kSmiMin && number <= jit::kSmiMax; }

Int Words::Boolean(Bool value) {
  return Select(value, Constant(roots::kTrue.bits()), Constant(roots::kFalse.bits()));
}

Bool Words::IsTrue(Int word) { return Is(word, roots::kTrue); }

Int Words::KindOf(Int word) {
  const Int kind = domain_.Int32Function("kind", {word});
  if (kinds_.insert(kind.value()).second) {
    Bool valid = false;
    for (const Kind member : kHeapKinds) valid = valid || kind == static_cast<int>(member);
    domain_.AddAxiom(valid);
  }
  return kind;
}

Bool Words::HasType(Int word, hir::Type type) {
  if (type == hir::kAnyType) return true;
  Bool result = IsSmi(word) && type.Has(Kind::kSmi);
  Bool in_heap = !IsSmi(word);
  for (const hir::spelling::NamedConstant& oddball : hir::spelling::kConstants) {
    const Bool is_it = word == Constant(oddball.word);
    result = result || (is_it && oddball.type.Within(type));
    in_heap = in_heap && !is_it;
  }
  if (in_heap.Is(false)) return result;
  Bool of_kind = false;
  for (const Kind kind : kHeapKinds) {
    if (type.Has(kind)) of_kind = of_kind || KindOf(word) == static_cast<int>(kind);
  }
  return result || (in_heap && of_kind);
}

Bool Words::IsSmiValue(Int value) {
  return doubles_.IsInt32(value) && FitsSmi(doubles_.Truncate(value));
}

Int Words::Box(Int value) {
  const Int word = domain_.Int32Function("box", {value});
  if (boxes_.insert(word.value()).second) {
    domain_.AddAxiom(Implies(!IsSmiValue(value), HasType(word, kHeapNumberType) &&
                                                     domain_.Function("unbox", {word}) == value));
  }
  return word;
}

Int Words::Unbox(Int heap_number) {
  const Int value = domain_.Function("unbox", {heap_number});
  if (contents_.insert(value.value()).second) {
    domain_.AddAxiom(Implies(HasType(heap_number, kHeapNumberType),
                             !IsSmiValue(value) && Doubles::Canonical(value) == value &&
                                 domain_.Int32Function("box", {value}) == heap_number));
  }
  return value;
}

Int Words::Tag(Int value, hir::Representation representation) {
  if (representation == hir::Representation::kInt32) {
    if (FitsSmi(value).Is(true)) return value << 1;
    return Select(FitsSmi(value), Wrap(value << 1), Box(doubles_.FromInteger(value)));
  }
  if (representation != hir::Representation::kDouble) return value;
  return Select(IsSmiValue(value), Wrap(doubles_.Truncate(value) << 1),
                Box(Doubles::Canonical(value)));
}

Int Words::ToDouble(Int word) {
  Int value = Select(IsSmi(word), doubles_.FromInteger(word >> 1), Unbox(word));
  value = Select(Is(word, roots::kUndefined), jit::kCanonicalNanBits, value);
  value = Select(Is(word, roots::kNull) || Is(word, roots::kFalse), 0, value);
  return Select(IsTrue(word), Doubles::Constant(1), value);
}

Bool Words::Mention(Int word) {
  return Implies(HasType(word, kHeapNumberType), !IsSmiValue(Unbox(word)));
}

std::string Words::Literal(Int word, const Solver& solver) {
  if (solver.ValueOf(IsSmi(word))) return std::to_string(solver.ValueOf(word >> 1));
  for (const hir::spelling::NamedConstant& oddball : hir::spelling::kConstants) {
    if (oddball.type.Within(hir::kValueType) && solver.ValueOf(word == Constant(oddball.word))) {
      return std::string(oddball.name);
    }
  }
  if (!solver.ValueOf(HasType(word, kHeapNumberType))) return "";
  const auto value = std::bit_cast<double>(solver.ValueOf(Unbox(word)));
  return value == 0 && std::signbit(value) ? "-0" : lang::NumberToString(value);
}

}  // namespace crankcase::prove
