#include "lang/operations/bigint.h"

#include <gmpxx.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>
#include <vector>

#include "lang/operations/conversions.h"
#include "lang/operations/errors.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {

namespace {

constexpr int kDoubleMantissaBits = 53;

mpz_class ReadInteger(Realm& realm, Value bigint) {
  const std::span<const uint8_t> bytes = realm.GetBigIntBytes(bigint);
  mpz_class integer;
  if (bytes.empty()) return integer;
  realm.run().Spend(bytes.size());
  mpz_import(integer.get_mpz_t(), bytes.size() - 1, -1, 1, 0, 0, &bytes[1]);
  if (bytes[0] != 0) integer = -integer;
  return integer;
}

size_t CountBits(const mpz_class& integer) { return mpz_sizeinbase(integer.get_mpz_t(), 2); }

// Comes before any operation whose result can be much larger than its operands.
void ReserveBits(Realm& realm, const mpz_class& bit_count) {
  if (bit_count > kMaxBigIntBits) ThrowRangeError(realm, "Maximum BigInt size exceeded");
  realm.run().Spend(bit_count.get_ui() / 8);
}

Value WriteInteger(Realm& realm, const mpz_class& integer) {
  if (integer == 0) return realm.NewBigInt({});
  ReserveBits(realm, CountBits(integer));
  std::vector<uint8_t> bytes(1 + ((CountBits(integer) + 7) / 8));
  bytes[0] = integer < 0 ? 1 : 0;
  mpz_export(&bytes[1], nullptr, -1, 1, 0, 0, integer.get_mpz_t());
  return realm.NewBigInt(bytes);
}

mpz_class ShiftLeft(Realm& realm, const mpz_class& integer, const mpz_class& count) {
  if (integer == 0) return integer;
  if (count < 0) return integer >> std::min<mpz_class>(-count, CountBits(integer)).get_ui();
  ReserveBits(realm, count + CountBits(integer));
  return integer << count.get_ui();
}

mpz_class RaiseToPower(Realm& realm, const mpz_class& base, mpz_class exponent) {
  if (exponent < 0) ThrowRangeError(realm, "Exponent must be non-negative");
  // For 0, 1 and -1, only the parity of a positive exponent matters.
  if (abs(base) <= 1 && exponent > 2) exponent = 2 - (exponent & 1);
  ReserveBits(realm, exponent * (CountBits(base) - 1));
  mpz_class result;
  mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent.get_ui());
  return result;
}

mpz_class Calculate(Realm& realm, Opcode op, const mpz_class& left, const mpz_class& right) {
  switch (op) {
    case Opcode::kAdd:
      return left + right;
    case Opcode::kSub:
      return left - right;
    case Opcode::kMul:
      ReserveBits(realm, CountBits(left) + CountBits(right) - 1);
      return left * right;
    case Opcode::kDiv:
    case Opcode::kMod:
      if (right == 0) ThrowRangeError(realm, "Division by zero");
      return op == Opcode::kDiv ? mpz_class(left / right) : mpz_class(left % right);
    case Opcode::kExp:
      return RaiseToPower(realm, left, right);
    case Opcode::kBitAnd:
      return left & right;
    case Opcode::kBitOr:
      return left | right;
    case Opcode::kBitXor:
      return left ^ right;
    case Opcode::kShl:
      return ShiftLeft(realm, left, right);
    case Opcode::kSar:
      return ShiftLeft(realm, left, -right);
    default:
      ThrowTypeError(realm, "BigInts have no unsigned right shift, use >> instead");
  }
}

// Removes a prefix such as `0x` from `text`.
int TakeRadix(std::u16string_view& text) {
  constexpr std::u16string_view kLetters = u"bBoOxX";
  constexpr int kRadixes[] = {2, 8, 16};
  const size_t index = text.size() > 2 && text[0] == u'0' ? kLetters.find(text[1]) : kLetters.npos;
  if (index == std::u16string_view::npos) return 10;
  text.remove_prefix(2);
  return kRadixes[index / 2];
}

}  // namespace

Value ToBigInt(Realm& realm, Value value) {
  value = ToPrimitive(realm, value, Hint::kNumber);
  if (value.IsBigInt()) return value;
  if (value.IsBoolean()) return NumberToBigInt(realm, value.boolean() ? 1 : 0);
  if (value.IsString()) {
    if (const std::optional<Value> bigint = StringToBigInt(realm, ToText(realm, value))) {
      return *bigint;
    }
  }
  ThrowError(realm, value.IsString() ? Builtin::kSyntaxError : Builtin::kTypeError,
             "Cannot convert " + DescribeValue(realm, value) + " to a BigInt");
}

Value NumberToBigInt(Realm& realm, double number) { return WriteInteger(realm, mpz_class(number)); }

std::optional<Value> StringToBigInt(Realm& realm, std::u16string_view text) {
  const auto is_blank = [](char16_t unit) { return IsWhiteSpace(unit) || IsLineTerminator(unit); };
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  if (text.empty()) return realm.NewBigInt({});
  const bool is_negative = text[0] == u'-';
  int radix = 10;
  if (is_negative || text[0] == u'+') {
    text.remove_prefix(1);
  } else {
    radix = TakeRadix(text);
  }
  // GMP would take a second sign, and skip white space.
  const auto is_alphanumeric = [](char16_t unit) { return unit >= u'0' && unit <= u'z'; };
  mpz_class integer;
  if (!std::ranges::all_of(text, is_alphanumeric) || integer.set_str(ToUtf8(text), radix) != 0) {
    return std::nullopt;
  }
  if (is_negative) integer = -integer;
  return WriteInteger(realm, integer);
}

Value BitsToBigInt(Realm& realm, uint64_t bits, bool is_signed) {
  return WriteInteger(realm, is_signed ? mpz_class(static_cast<int64_t>(bits)) : mpz_class(bits));
}

// GMP truncates, so the magnitude is cut to 64 bits, the lowest of which stands for all below it,
// and the processor rounds that.
double BigIntToNumber(Realm& realm, Value bigint) {
  const mpz_class integer = ReadInteger(realm, bigint);
  if (CountBits(integer) <= kDoubleMantissaBits) return integer.get_d();
  const mpz_class magnitude = abs(integer);
  const size_t dropped = std::max<size_t>(CountBits(magnitude), 64) - 64;
  const uint64_t sticky = mpz_scan1(magnitude.get_mpz_t(), 0) < dropped ? 1 : 0;
  const uint64_t leading = mpz_class(magnitude >> dropped).get_ui() | sticky;
  return sgn(integer) * std::ldexp(static_cast<double>(leading), static_cast<int>(dropped));
}

uint64_t BigIntToBits(Realm& realm, Value bigint) {
  const std::span<const uint8_t> bytes = realm.GetBigIntBytes(bigint);
  if (bytes.size() < 2) return 0;
  uint64_t magnitude = 0;
  std::memcpy(&magnitude, &bytes[1], std::min(bytes.size() - 1, sizeof magnitude));
  return bytes[0] != 0 ? -magnitude : magnitude;
}

std::string BigIntToString(Realm& realm, Value bigint, int radix) {
  const mpz_class integer = ReadInteger(realm, bigint);
  const size_t length = mpz_sizeinbase(integer.get_mpz_t(), radix);
  if (length >= kMaxStringLength) ThrowRangeError(realm, "Invalid string length");
  realm.run().Spend(length);
  return integer.get_str(radix);
}

Value TruncateBigInt(Realm& realm, Value bigint, uint64_t bit_count, bool is_signed) {
  const mpz_class integer = ReadInteger(realm, bigint);
  if (bit_count > CountBits(integer) && (is_signed || integer >= 0)) return bigint;
  ReserveBits(realm, bit_count);
  mpz_class result;
  mpz_fdiv_r_2exp(result.get_mpz_t(), integer.get_mpz_t(), bit_count);
  if (is_signed && bit_count > 0 && mpz_tstbit(result.get_mpz_t(), bit_count - 1) != 0) {
    result -= mpz_class(1) << bit_count;
  }
  return WriteInteger(realm, result);
}

Value BigIntOperation(Realm& realm, Opcode op, Value left, Value right) {
  return WriteInteger(realm,
                      Calculate(realm, op, ReadInteger(realm, left), ReadInteger(realm, right)));
}

std::partial_ordering CompareBigInt(Realm& realm, Value left, Value right) {
  if (right.IsBigInt()) return cmp(ReadInteger(realm, left), ReadInteger(realm, right)) <=> 0;
  if (std::isnan(right.number())) return std::partial_ordering::unordered;
  return cmp(ReadInteger(realm, left), right.number()) <=> 0;
}

}  // namespace crankcase::lang
