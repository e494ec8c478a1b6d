// BigInt values, computed with GMP. A realm stores zero as no bytes, and any other integer as a
// sign byte followed by its magnitude, little-endian and with no leading zero. Equal bytes mean
// equal values.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lang/bytecode/opcodes.h"
#include "lang/realm/realm.h"

namespace crankcase::lang {

// The language's ToBigInt.
Value ToBigInt(Realm& realm, Value value);
// `number` is an integer.
Value NumberToBigInt(Realm& realm, double number);
// Empty unless `text` spells an integer.
std::optional<Value> StringToBigInt(Realm& realm, std::u16string_view text);
Value BitsToBigInt(Realm& realm, uint64_t bits, bool is_signed);

// Rounds to the nearest number, and ties to even.
double BigIntToNumber(Realm& realm, Value bigint);
// Modulo 2^64.
uint64_t BigIntToBits(Realm& realm, Value bigint);
// Allocates nothing in the realm.
std::string BigIntToString(Realm& realm, Value bigint, int radix = 10);
// BigInt.asIntN and BigInt.asUintN.
Value TruncateBigInt(Realm& realm, Value bigint, uint64_t bit_count, bool is_signed);

// `op` satisfies IsBinary.
Value BigIntOperation(Realm& realm, Opcode op, Value left, Value right);
// `right` is a BigInt or a number.
std::partial_ordering CompareBigInt(Realm& realm, Value left, Value right);

}  // namespace crankcase::lang
