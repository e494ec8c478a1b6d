// The addresses of all shared stubs, as the baseline compiler and the inline caches need them.
#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <string>

#include "jit/heap/kinds.h"
#include "jit/ia32/runtime_calls.h"
#include "jit/ia32/stubs.h"
#include "lang/bytecode/bytecode.h"

namespace crankcase::jit::ia32 {

template <typename Key, size_t kSize, typename Value = Address>
class EnumTable {
 public:
  Value& operator[](Key key) { return values_[static_cast<size_t>(key)]; }
  const Value& operator[](Key key) const { return values_[static_cast<size_t>(key)]; }

 private:
  std::array<Value, kSize> values_{};
};

template <typename Value = Address>
using ByOpcode = EnumTable<lang::Opcode, lang::kOpcodes.size(), Value>;
template <typename Value = Address>
using ByFlag = EnumTable<bool, 2, Value>;
using ByRepresentation = EnumTable<FieldRepresentation, 4>;
using ByElementsKind = EnumTable<ElementsKind, static_cast<size_t>(ElementsKind::kBigUint64) + 1>;

// Whether the opcode's baseline stub is jumped to, and itself goes on to the next instruction.
constexpr bool RunsInPlace(lang::Opcode op) {
  return op == lang::Opcode::kMove || op == lang::Opcode::kEnter || op == lang::Opcode::kReturn ||
         lang::IsJump(op);
}

struct InternalStubs {
  EnumTable<RuntimeCall, static_cast<size_t>(RuntimeCall::kCount)> exits;
  EnumTable<Stub, static_cast<size_t>(Stub::kCount)> named;
  // Where the host starts the guest, by whether the XMM registers are restored.
  ByFlag<> resume;
  // Where a call returns that the host has set up in an entry frame, or in a stub frame.
  Address entry_return = 0;
  Address stub_return = 0;

  ByOpcode<> generic;
  // The first value of SiteLayout::kStub.
  ByOpcode<> baseline;
  // A runner performs the site in ebx and goes on to the next. The index has a bit for each of the
  // operands a, b and c that is a constant.
  ByOpcode<std::array<Address, 8>> runners;
  // Runners of a global load that has its cell, by whether they omit the check for the hole.
  ByFlag<> run_global_load;
  // A baseline frame goes on at the first when the call of its site returns, and at the second to
  // run the site in ebx.
  Address site_returned = 0;
  Address run_site = 0;
  Address to_boolean = 0;

  // The values of SiteLayout::kStub for a site with handlers, and by AccessMode for the stub cache.
  Address dispatch_named = 0;
  Address dispatch_keyed = 0;
  std::array<Address, 3> probe_stub_cache{};
  Address load_cell = 0;
  Address store_cell = 0;

  // Handlers. They take a HandlerLayout in esi.
  Address check_prototypes = 0;
  Address load_constant = 0;
  Address load_length = 0;
  Address load_string_length = 0;
  Address call_getter = 0;
  Address call_setter = 0;
  Address add_constant = 0;
  ByFlag<ByFlag<ByFlag<>>> load_field;   // By inherited, in-object and double.
  ByFlag<ByRepresentation> store_field;  // By in-object.
  ByFlag<ByRepresentation> add_field;
  Address load_character = 0;
  ByFlag<ByElementsKind> load_element;  // By whether the receiver is an array; 0 if none.
  ByFlag<ByElementsKind> store_element;

  std::map<Address, std::string> names;

  [[nodiscard]] Address RunnerFor(const lang::Instruction& instruction) const;
};

}  // namespace crankcase::jit::ia32
