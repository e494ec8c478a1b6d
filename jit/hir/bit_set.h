// A set of the members of a small enumeration, in one word.
#pragma once

#include <initializer_list>

namespace crankcase::jit::hir {

template <typename Enum, typename Word>
class BitSet {
 public:
  constexpr BitSet() = default;
  constexpr BitSet(std::initializer_list<Enum> members) {
    for (const Enum member : members) Add(member);
  }
  static constexpr BitSet FromBits(Word bits) {
    BitSet set;
    set.bits_ = bits;
    return set;
  }

  constexpr Word bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool Has(Enum member) const { return (bits_ & Bit(member)) != 0; }
  constexpr bool Intersects(BitSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr bool Within(BitSet other) const { return (bits_ & ~other.bits_) == 0; }

  constexpr void Add(Enum member) { bits_ |= Bit(member); }
  constexpr void Remove(Enum member) { bits_ &= ~Bit(member); }
  constexpr void Set(Enum member, bool present) { present ? Add(member) : Remove(member); }

  constexpr BitSet operator|(BitSet other) const { return FromBits(bits_ | other.bits_); }
  constexpr BitSet operator&(BitSet other) const { return FromBits(bits_ & other.bits_); }
  constexpr BitSet operator-(BitSet other) const { return FromBits(bits_ & ~other.bits_); }
  constexpr BitSet& operator|=(BitSet other) { return *this = *this | other; }
  constexpr bool operator==(const BitSet&) const = default;

 private:
  static constexpr Word Bit(Enum member) { return Word{1} << static_cast<int>(member); }

  Word bits_ = 0;
};

}  // namespace crankcase::jit::hir
