#include "lang/compiler/constant_pool.h"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "lang/base/well_known_symbols.h"
#include "lang/bytecode/bytecode.h"
#include "lang/text/unicode.h"

namespace crankcase::lang {

ConstantPool::ConstantPool(std::vector<Constant>& constants) : constants_(constants) {
  using enum Constant::Kind;
  constexpr size_t kUsualCount = 48;
  constants_.reserve(2 * kUsualCount);
  numbers_.reserve(kUsualCount);
  strings_.reserve(kUsualCount);
  names_.reserve(kUsualCount);
  for (const Constant::Kind kind :
       {kUndefined, kNull, kFalse, kTrue, kUninitialized, kScriptContext}) {
    constants_.push_back({.kind = kind});
  }
}

int32_t ConstantPool::Number(double value) {
  const auto [entry, added] =
      numbers_.try_emplace(std::bit_cast<uint64_t>(value), constants_.size());
  if (added) constants_.push_back({.kind = Constant::Kind::kNumber, .number = value});
  return ConstantOperand(entry->second);
}

int32_t ConstantPool::Name(std::u16string_view name) {
  const auto [entry, added] = strings_.try_emplace(std::u16string(name), constants_.size());
  if (added) constants_.push_back({.kind = Constant::Kind::kString, .string = entry->first});
  return entry->second;
}

int32_t ConstantPool::Name(std::string_view utf8) {
  const auto [entry, added] = names_.try_emplace(utf8);
  if (added) entry->second = Name(ToUtf16(utf8));
  return entry->second;
}

int32_t ConstantPool::Name(WellKnownSymbol symbol) {
  const auto [entry, added] = symbols_.try_emplace(symbol, constants_.size());
  if (added) {
    constants_.push_back({.kind = Constant::Kind::kSymbol, .number = static_cast<double>(symbol)});
  }
  return entry->second;
}

}  // namespace crankcase::lang
