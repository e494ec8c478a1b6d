#include "jit/ia32/stubs.h"

#include "jit/ia32/stub_assembler.h"
#include "jit/probe/check.h"

namespace crankcase::jit::ia32 {

Stubs::Stubs(Tagged array_function)
    : array_function_(array_function), internal_(std::make_unique<InternalStubs>()) {}

void Stubs::Install(CodeSpace& code, Faults faults) {
  *internal_ = {};
  StubAssembler a(code, *internal_, faults);
  EmitExitStubs(a);
  EmitValueStubs(a);
  EmitArithmeticStubs(a);
  EmitComparisonStubs(a);
  EmitCallStubs(a, array_function_);
  EmitPropertyStubs(a);
  EmitElementStubs(a);
  EmitControlStubs(a);
  a.Install();
}

Stubs::~Stubs() = default;

Address Stubs::Get(Stub stub) const { return internal_->named[stub]; }

Address Stubs::Exit(RuntimeCall call) const { return internal_->exits[call]; }

Address Stubs::Generic(lang::Opcode op) const {
  ENGINE_CHECK(internal_->generic[op] != 0);
  return internal_->generic[op];
}

std::string Stubs::NameAt(Address address) const {
  const auto found = internal_->names.find(address);
  return found == internal_->names.end() ? std::string() : found->second;
}

}  // namespace crankcase::jit::ia32
