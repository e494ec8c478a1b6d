// Symbolic integers and truths, with the operators that the templates of jit/hir/rules use. Each is
// a constant or a term of a Domain. Constants fold and equal terms are one, so that most equalities
// never reach the solver.
#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <utility>

namespace crankcase::prove {

class Domain;

class Term {
 public:
  bool is_constant() const { return domain_ == nullptr; }
  Domain* domain() const { return domain_; }
  // The constant, or the term's index in its domain.
  int64_t value() const { return value_; }

  // Equal for the same constant or term, and for nothing else.
  std::pair<bool, int64_t> key() const { return {is_constant(), value_}; }
  bool SameAs(const Term& other) const { return key() == other.key(); }

 protected:
  Term(Domain* domain, int64_t value) : domain_(domain), value_(value) {}

 private:
  Domain* domain_;
  int64_t value_;
};

class Bool : public Term {
 public:
  Bool(bool value) : Term(nullptr, value ? 1 : 0) {}
  Bool(Domain* domain, int64_t index) : Term(domain, index) {}

  bool Is(bool constant) const { return SameAs(Bool(constant)); }
};

// A mathematical integer or a 64-bit word, by its domain's theory.
class Int : public Term {
 public:
  Int(int64_t value = 0) : Term(nullptr, value) {}
  Int(Domain* domain, int64_t index) : Term(domain, index) {}

  bool Is(int64_t constant) const { return SameAs(Int(constant)); }
};

Bool operator!(Bool a);
Bool operator&&(Bool a, Bool b);
Bool operator||(Bool a, Bool b);
Bool All(std::span<const Bool> facts);
inline Bool Implies(Bool a, Bool b) { return !a || b; }
inline Bool Iff(Bool a, Bool b) { return Implies(a, b) && Implies(b, a); }

Bool operator==(Int a, Int b);
Bool operator<(Int a, Int b);
inline Bool operator!=(Int a, Int b) { return !(a == b); }
inline Bool operator>(Int a, Int b) { return b < a; }
inline Bool operator<=(Int a, Int b) { return !(b < a); }
inline Bool operator>=(Int a, Int b) { return !(a < b); }

Int operator+(Int a, Int b);
Int operator-(Int a, Int b);
inline Int operator-(Int a) { return Int(0) - a; }
// Integers take only constant shift counts, and no bitwise operators.
Int operator<<(Int a, Int count);
Int operator>>(Int a, Int count);
Int operator&(Int a, Int b);
Int operator|(Int a, Int b);
Int operator^(Int a, Int b);

// The primitives of jit/hir/rules/integers.h.
Int Select(Bool condition, Int yes, Int no);
Int Wrap(Int value);
Int Product(Int a, Int b);
Int Quotient(Int dividend, Int divisor);
Int Remainder(Int dividend, Int divisor);
Int BitLength(Int value);

}  // namespace crankcase::prove
