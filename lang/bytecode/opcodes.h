// The instruction set: a register machine with fixed-size instructions. One
// table row gives an opcode's operands, its feedback and its meaning.
//
// Rules that hold for every instruction:
// - Inputs are read before `dst` is written, and `dst` may be one of them. An
//   instruction that throws leaves `dst` alone.
// - Stores and deletes are strict when their function is.
// - The `uninitialized` marker of a dead zone may be moved, kept in a context and tested by
//   CheckInitialized or IsInitialized. No other instruction may read it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace crankcase::lang {

// What the number in an operand field means.
enum class Role : uint8_t {
  kNone,
  kRegister,   // A register that is read.
  kValue,      // A register that is read, or a constant: see IsConstant.
  kName,       // In Program::constants: a well-known symbol, or a string that is no array index.
  kWindow,     // The first of `c` consecutive registers that are read.
  kNewWindow,  // Like kWindow, but the first register is written, not read.
  kNumber,     // An immediate.
  kTarget,     // An offset in the same function. Always field `b`.
  kFunction,   // An index into Program::functions.
  kRuntime,    // A RuntimeFunction.
  kNative,     // A Native.
};

enum class SlotKind : uint8_t {
  kNone,
  kLoad,
  kStore,
  kDefine,
  kKeyedLoad,
  kKeyedStore,
  kGlobalLoad,
  kGlobalStore,
  kCall,
  kConstruct,
  kBinary,
  kCompare,
  kToBoolean,
  kArrayLiteral,  // An allocation site.
};

// Columns: name, writes dst, roles of a, b and c, feedback slot.
// clang-format off
#define CRANKCASE_OPCODES(V)                                                       \
  /* dst = a. */                                                                   \
  V(Move,            true,  Value,    None,      None,   None)                     \
                                                                                   \
  /* Prologue only. dst = the running closure. */                                  \
  V(GetCallee,       true,  None,     None,      None,   None)                     \
  /* Prologue only. dst = the context that the running closure captured. */        \
  V(GetOuterContext, true,  None,     None,      None,   None)                     \
  /* The first instruction, exactly if Function::uses_new_target. */               \
  /* dst = new.target: a constructor, or undefined in a plain call. */             \
  V(GetNewTarget,    true,  None,     None,      None,   None)                     \
  /* Prologue only. If b is kArgumentsObject, dst = an arguments object of */      \
  /* the actual arguments. If a is a register the object is mapped: a holds */     \
  /* a context, and element i below both argument counts aliases its slot */       \
  /* Function::mapped_slots[i]. Otherwise a is the constant undefined. */          \
  /* `callee` throws unless Function::has_callee_property. For any other b, */     \
  /* dst = an array of the actual arguments from index b on. */                    \
  V(CreateArguments, true,  Value,    Number,    None,   None)                     \
  /* Ends the prologue, exactly once in each function, scripts included: */        \
  /* depth + 1, a RangeError past the limit, then one tick. */                     \
  V(Enter,           false, None,     None,      None,   None)                     \
  /* Sloppy `this`: dst = the global object if a is null or undefined, else */     \
  /* ToObject(a). */                                                               \
  V(ToReceiver,      true,  Register, None,      None,   None)                     \
                                                                                   \
  /* dst = a context of b undefined slots whose parent is a (a context or */       \
  /* undefined). Program::contexts[c] names the slots. */                          \
  V(CreateContext,   true,  Value,    Number,    Number, None)                     \
  /* dst = slot c of the context b parents above a. */                             \
  V(LoadContext,     true,  Value,    Number,    Number, None)                     \
  /* The same, for a slot that this instruction only ever finds */                 \
  /* uninitialized or with its one final value. */                                 \
  V(LoadImmutable,   true,  Value,    Number,    Number, None)                     \
  /* Slot c of the context a = b. (No depth: GetContext walks up first.) */        \
  V(StoreContext,    false, Value,    Value,     Number, None)                     \
  /* dst = the context b (at least 1) parents above a. */                          \
  V(GetContext,      true,  Register, Number,    None,   None)                     \
  /* A ReferenceError that names the variable b, if a is uninitialized. */         \
  V(CheckInitialized,false, Register, Name,      None,   None)                     \
  /* dst = whether a is anything but uninitialized. */                             \
  V(IsInitialized,   true,  Register, None,      None,   None)                     \
  /* dst = a closure of function b over a (a context or undefined). */             \
  V(CreateClosure,   true,  Value,    Function,  None,   None)                     \
                                                                                   \
  /* dst = the global a. If absent: undefined when b is 1 (under typeof), */       \
  /* else a ReferenceError. */                                                     \
  V(LoadGlobal,      true,  Name,     Number,    None,   GlobalLoad)               \
  /* The global a = b. If absent: created, or a ReferenceError if strict. */       \
  V(StoreGlobal,     false, Name,     Value,     None,   GlobalStore)              \
  /* dst = a.b */                                                                  \
  V(LoadNamed,       true,  Register, Name,      None,   Load)                     \
  /* a.b = c */                                                                    \
  V(StoreNamed,      false, Register, Name,      Value,  Store)                    \
  /* dst = a.b with c as the receiver. a is an object or null. */                  \
  V(LoadSuper,       true,  Register, Name,      Register,None)                    \
  /* dst = the prototype of a, which is an object and not a proxy. */              \
  V(GetPrototype,    true,  Register, None,      None,   None)                     \
  /* dst = a[b]. A null or undefined a throws before b is converted. */            \
  V(LoadKeyed,       true,  Register, Value,     None,   KeyedLoad)                \
  /* a[b] = c. A null or undefined a throws before b is converted. */              \
  V(StoreKeyed,      false, Register, Value,     Value,  KeyedStore)               \
  /* Converts the key of `a[b] += x` once. dst = b if b is a primitive. */         \
  /* Else a TypeError if a is null or undefined; else its string or symbol. */     \
  V(ToKey,           true,  Register, Register,  None,   None)                     \
                                                                                   \
  /* dst = {}, which is about to get a named properties. */                        \
  V(CreateObject,    true,  Number,   None,      None,   None)                     \
  /* Defines the plain data property b = c on the object a, or throws. It */       \
  /* may replace a property; it ignores prototypes. */                             \
  V(DefineField,     false, Register, Name,      Value,  Define)                   \
  /* dst = an array of the c (0 to 32) registers from b. Element i is a */         \
  /* hole if bit i of a is set; its register then holds undefined. Longer */       \
  /* literals go on with RuntimeFunction::kDefineElement. */                       \
  V(CreateArray,     true,  Number,   Window,    Number, ArrayLiteral)             \
                                                                                   \
  /* dst = a OP b. Both may be constants. */                                       \
  V(Add,             true,  Value,    Value,     None,   Binary)                   \
  V(Sub,             true,  Value,    Value,     None,   Binary)                   \
  V(Mul,             true,  Value,    Value,     None,   Binary)                   \
  V(Div,             true,  Value,    Value,     None,   Binary)                   \
  V(Mod,             true,  Value,    Value,     None,   Binary)                   \
  V(Exp,             true,  Value,    Value,     None,   Binary)                   \
  V(BitAnd,          true,  Value,    Value,     None,   Binary)                   \
  V(BitOr,           true,  Value,    Value,     None,   Binary)                   \
  V(BitXor,          true,  Value,    Value,     None,   Binary)                   \
  V(Shl,             true,  Value,    Value,     None,   Binary)                   \
  V(Sar,             true,  Value,    Value,     None,   Binary)                   \
  V(Shr,             true,  Value,    Value,     None,   Binary)                   \
  /* dst = +a. Its feedback is that of a * 1. */                                   \
  V(ToNumber,        true,  Register, None,      None,   Binary)                   \
  /* On a number or a BigInt, after conversion: a, -a, ~a, a + 1 and a - 1. */     \
  /* GetNumericForm gives their feedback. */                                       \
  V(ToNumeric,       true,  Register, None,      None,   Binary)                   \
  V(Negate,          true,  Register, None,      None,   Binary)                   \
  V(BitNot,          true,  Register, None,      None,   Binary)                   \
  V(Increment,       true,  Register, None,      None,   Binary)                   \
  V(Decrement,       true,  Register, None,      None,   Binary)                   \
  /* dst = ToString(a). */                                                         \
  V(ToString,        true,  Register, None,      None,   None)                     \
  /* A TypeError with the message b, unless a is an object. */                     \
  V(CheckObject,     false, Register, Name,      None,   None)                     \
  /* dst = a OP b, a boolean. Both may be constants. */                            \
  V(Equal,           true,  Value,    Value,     None,   Compare)                  \
  V(NotEqual,        true,  Value,    Value,     None,   Compare)                  \
  V(StrictEqual,     true,  Value,    Value,     None,   Compare)                  \
  V(StrictNotEqual,  true,  Value,    Value,     None,   Compare)                  \
  V(Less,            true,  Value,    Value,     None,   Compare)                  \
  V(Greater,         true,  Value,    Value,     None,   Compare)                  \
  V(LessEqual,       true,  Value,    Value,     None,   Compare)                  \
  V(GreaterEqual,    true,  Value,    Value,     None,   Compare)                  \
  /* dst = typeof a. */                                                            \
  V(TypeOf,          true,  Register, None,      None,   None)                     \
  /* dst = !a. Here and in the conditional jumps, slot is kNoSlot when a is */     \
  /* certain to hold a boolean. */                                                 \
  V(Not,             true,  Register, None,      None,   ToBoolean)                \
                                                                                   \
  /* Jumps forward to b. */                                                        \
  V(Jump,            false, None,     Target,    None,   None)                     \
  V(JumpIfTrue,      false, Register, Target,    None,   ToBoolean)                \
  V(JumpIfFalse,     false, Register, Target,    None,   ToBoolean)                \
  /* One tick, then back to b, the header of Function::loops[a]. */                \
  V(Loop,            false, Number,   Target,    None,   None)                     \
  /* Depth - 1, and returns a. */                                                  \
  V(Return,          false, Value,    None,      None,   None)                     \
  /* b is 1 to pass on an exception that `finally` or an iterator intercepted. */  \
  V(Throw,           false, Value,    Number,    None,   None)                     \
  /* dst = the exception. Starts each handler; nothing falls or jumps here. */     \
  V(Catch,           true,  None,     None,      None,   None)                     \
                                                                                   \
  /* dst = a called on the c registers from b: `this`, then the arguments. */      \
  /* They are temporaries, dead afterwards; a is not among them. */                \
  V(Call,            true,  Register, Window,    Number, Call)                     \
  /* Like Call, for `new`. Before the callee runs, register b = the fresh */       \
  /* receiver if Function::IsReceiverAllocatedByCaller, else undefined. */         \
  /* dst, never b, = whatever the callee returns. PickConstructed follows. */      \
  V(Construct,       true,  Register, NewWindow, Number, Construct)                \
  /* For `super(...)`: register b holds new.target, and the arguments follow. */   \
  /* The window is dead afterwards. dst = the constructed object. */               \
  V(ConstructSuper,  true,  Register, Window,    Number, Construct)                \
  /* dst = a plain object that inherits from a.prototype if that is an */          \
  /* object, else from Object.prototype. a is a constructor. */                    \
  V(CreateThis,      true,  Register, None,      None,   None)                     \
  /* dst = a if it is an object, else b. */                                        \
  V(PickConstructed, true,  Register, Register,  None,   None)                     \
  /* dst = the RuntimeFunction a of the c (maybe 0) registers from b. */           \
  V(CallRuntime,     true,  Runtime,  Window,    Number, None)                     \
  /* The Native a on b, which may be any value (undefined if not given). */        \
  V(CallNative,      false, Native,   Value,     None,   None)
// clang-format on

enum class Opcode : uint8_t {
#define CRANKCASE_ROW(name, ...) k##name,
  CRANKCASE_OPCODES(CRANKCASE_ROW)
#undef CRANKCASE_ROW
};

struct OpcodeInfo {
  std::string_view name;
  bool writes_dst;
  std::array<Role, 3> roles;  // Of a, b and c.
  SlotKind slot;
};

inline constexpr std::array kOpcodes = {
#define CRANKCASE_ROW(name, dst, a, b, c, slot) \
  OpcodeInfo{#name, dst, {Role::k##a, Role::k##b, Role::k##c}, SlotKind::k##slot},
    CRANKCASE_OPCODES(CRANKCASE_ROW)
#undef CRANKCASE_ROW
};

constexpr const OpcodeInfo& Info(Opcode op) { return kOpcodes[static_cast<size_t>(op)]; }
constexpr bool IsBinary(Opcode op) { return op >= Opcode::kAdd && op <= Opcode::kShr; }
constexpr bool IsCompare(Opcode op) { return op >= Opcode::kEqual && op <= Opcode::kGreaterEqual; }
// Whether field `b` is an offset to which control may pass.
constexpr bool IsJump(Opcode op) { return Info(op).roles[1] == Role::kTarget; }
constexpr bool FallsThrough(Opcode op) {
  return op != Opcode::kJump && op != Opcode::kLoop && op != Opcode::kReturn &&
         op != Opcode::kThrow;
}

// Operand b of a CreateArguments that makes an arguments object, not a rest array.
inline constexpr int32_t kArgumentsObject = -1;

// What a unary instruction does to a number, as `a OP constant`. It has that operation's feedback.
struct NumericForm {
  Opcode op;
  int32_t constant;
};

constexpr std::optional<NumericForm> GetNumericForm(Opcode op) {
  switch (op) {
    case Opcode::kToNumber:
    case Opcode::kToNumeric:
      return NumericForm{Opcode::kMul, 1};
    case Opcode::kNegate:
      return NumericForm{Opcode::kMul, -1};
    case Opcode::kBitNot:
      return NumericForm{Opcode::kBitXor, -1};
    case Opcode::kIncrement:
      return NumericForm{Opcode::kSub, -1};
    case Opcode::kDecrement:
      return NumericForm{Opcode::kSub, 1};
    default:
      return std::nullopt;
  }
}

}  // namespace crankcase::lang
