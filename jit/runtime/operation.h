// An instruction that a stub has left to the host. The semantics are those of lang/operations.
#pragma once

#include <array>
#include <cstdint>

#include "jit/feedback/function_record.h"
#include "jit/ia32/cells.h"
#include "jit/runtime/engine_realm.h"
#include "lang/operations/calls.h"

namespace crankcase::jit {

class Runtime;

// The `count` values at `first` and below.
lang::Values ReadWindow(EngineRealm& realm, Address first, uint32_t count);

class Operation {
 public:
  // Takes the operands from where Stubs::Generic puts them.
  Operation(Runtime& runtime, Site site, const GuestRegisters& registers);

  [[nodiscard]] Site site() const { return site_; }
  // The instruction's values in order, wherever the collector has moved them.
  [[nodiscard]] const Tagged& operand(size_t index) const { return operands_[index]; }
  // Its operand with Role::kName.
  [[nodiscard]] Tagged name() const;

  // These may collect, throw and run user code.
  [[nodiscard]] Tagged Perform() const;
  // A call or `new` of `Array` with the site's allocation site.
  [[nodiscard]] Tagged ConstructArray() const;

 private:
  [[nodiscard]] lang::Value value(size_t index) const { return realm_.ToValue(operand(index)); }
  [[nodiscard]] lang::PropertyKey key() const { return realm_.KeyOfName(name()); }
  [[nodiscard]] lang::Values window(int32_t skipped = 0) const;

  [[nodiscard]] lang::Value Evaluate() const;
  [[nodiscard]] lang::Value EvaluateAccess() const;
  [[nodiscard]] Tagged CreateArray() const;
  [[nodiscard]] lang::Value CreateArguments() const;
  void CallNative() const;

  Runtime& runtime_;
  EngineRealm& realm_;
  Site site_;
  const lang::Instruction& instruction_;
  const GuestRegisters& registers_;
  const Tagged* operands_ = nullptr;  // Consecutive handles.
};

}  // namespace crankcase::jit
