// Fills Program::constants, giving equal constants one index.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "lang/base/well_known_symbols.h"
#include "lang/bytecode/bytecode.h"

namespace crankcase::lang {

class ConstantPool {
 public:
  explicit ConstantPool(std::vector<Constant>& constants);

  // These give Role::kValue operands.
  static constexpr int32_t Oddball(Constant::Kind kind) {
    return ConstantOperand(static_cast<int32_t>(kind));
  }
  int32_t Number(double value);
  int32_t String(std::u16string_view value) { return ConstantOperand(Name(value)); }

  // These give Role::kName operands. `utf8` must outlive the pool.
  int32_t Name(std::u16string_view name);
  int32_t Name(std::string_view utf8);
  int32_t Name(WellKnownSymbol symbol);

 private:
  std::vector<Constant>& constants_;
  absl::flat_hash_map<uint64_t, int32_t> numbers_;
  absl::flat_hash_map<std::u16string, int32_t> strings_;
  absl::flat_hash_map<std::string_view, int32_t> names_;
  absl::flat_hash_map<WellKnownSymbol, int32_t> symbols_;
};

inline constexpr int32_t kUndefinedOperand = ConstantPool::Oddball(Constant::Kind::kUndefined);
inline constexpr int32_t kNullOperand = ConstantPool::Oddball(Constant::Kind::kNull);
inline constexpr int32_t kFalseOperand = ConstantPool::Oddball(Constant::Kind::kFalse);
inline constexpr int32_t kTrueOperand = ConstantPool::Oddball(Constant::Kind::kTrue);
inline constexpr int32_t kUninitializedOperand =
    ConstantPool::Oddball(Constant::Kind::kUninitialized);
inline constexpr int32_t kScriptContextOperand =
    ConstantPool::Oddball(Constant::Kind::kScriptContext);

}  // namespace crankcase::lang
