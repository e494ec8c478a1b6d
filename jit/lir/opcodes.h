// The LIR instruction set: one opcode for each shape of machine code. Immediate data stays in the
// HIR instruction that an LIR instruction comes from.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace crankcase::jit::lir {

// How an instruction leaves the optimized code and comes back.
enum class Calls : uint8_t {
  kNever,
  kInSlowPath,  // It may collect garbage, but preserves all registers.
  kAlways,      // It may collect garbage, and destroys all registers.
};

// clang-format off
#define CRANKCASE_LIR_OPCODES(V)                                                    \
  /* The frame. Incoming names a register as the caller left it. */                 \
  V(Incoming, Never) V(Parameter, Never) V(OsrValue, Never)                         \
  V(Enter, InSlowPath) V(Tick, Never) V(CheckDepth, Never)                          \
  /* Conversions. */                                                                \
  V(UntagSmi, Never) V(TaggedToInt32, Never) V(DoubleToInt32, Never)                \
  V(Uint32ToInt32, Never) V(TruncateTagged, Never) V(TruncateDouble, Never)         \
  V(Int32ToDouble, Never) V(Uint32ToDouble, Never) V(TaggedToDouble, Never)         \
  V(TagSmi, Never) V(Int32ToSmi, Never) V(Uint32ToSmi, Never)                       \
  V(BoxInt32, InSlowPath) V(BoxUint32, InSlowPath) V(BoxDouble, InSlowPath)         \
  /* Integer arithmetic. */                                                         \
  V(AddInt32, Never) V(SubInt32, Never) V(MulInt32, Never) V(DivInt32, Never)       \
  V(ModInt32, Never) V(ModPowerOfTwo, Never) V(MinMaxInt32, Never)                  \
  V(AbsInt32, Never) V(MulHigh, Never) V(Bitwise, Never) V(Shift, Never)            \
  V(Clz32, Never) V(ClampInt32, Never)                                              \
  /* Floating-point arithmetic. */                                                  \
  V(ArithmeticDouble, Never) V(ModDouble, Never) V(MinMaxDouble, Never)             \
  V(MathDouble, Never) V(RoundDouble, Never) V(MathCall, Never)                     \
  V(ClampDouble, Never)                                                             \
  /* Tests, whose outcome goes to their Consumer. */                                \
  V(CompareInt32, Never) V(CompareDouble, Never) V(CompareStrings, InSlowPath)      \
  V(Identical, Never) V(HasType, Never) V(HasMap, Never) V(IsHole, Never)           \
  V(InBounds, Never) V(IsTrue, Never) V(Int32ToBoolean, Never)                      \
  V(DoubleToBoolean, Never) V(TaggedToBoolean, Never) V(Threw, Never)               \
  /* Objects. */                                                                    \
  V(Allocate, InSlowPath) V(LoadField, Never) V(StoreField, Never)                  \
  V(LoadPolymorphic, Never) V(LoadPolymorphicOrGeneric, Always)                     \
  V(LoadElement, Never) V(StoreElement, Never) V(GrowElements, InSlowPath)          \
  V(TransitionElements, InSlowPath)                                                 \
  V(LoadUnaligned, Never) V(StoreUnaligned, Never)                                  \
  /* Strings. */                                                                    \
  V(StringAdd, InSlowPath) V(CharCodeAt, InSlowPath) V(FromCharCode, InSlowPath)    \
  /* Calls. */                                                                      \
  V(Generic, Always) V(CreateReceiver, Always) V(Call, Always)                      \
  V(ResumeIteration, Always)                                                        \
  /* Control. A test that branches, or a call that throws, also ends its block. */  \
  V(Goto, Never) V(Return, Never) V(Deoptimize, Never)
// clang-format on

enum class Opcode : uint8_t {
#define CRANKCASE_ROW(name, calls) k##name,
  CRANKCASE_LIR_OPCODES(CRANKCASE_ROW)
#undef CRANKCASE_ROW
};

struct OpcodeInfo {
  std::string_view name;
  Calls calls;
};

// Indexed as the subjects of Feature::kLirExecuted and Feature::kSlowPath.
inline constexpr std::array kOpcodes = {
#define CRANKCASE_ROW(name, calls) OpcodeInfo{#name, Calls::k##calls},
    CRANKCASE_LIR_OPCODES(CRANKCASE_ROW)
#undef CRANKCASE_ROW
};

constexpr const OpcodeInfo& Info(Opcode opcode) { return kOpcodes[static_cast<size_t>(opcode)]; }

}  // namespace crankcase::jit::lir
