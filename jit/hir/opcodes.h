// The HIR instruction set. One table row gives an opcode's operands and traits, and the comment
// above it gives its meaning. effects.h says which memory each instruction touches.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "jit/hir/bit_set.h"
#include "lang/base/typed_elements.h"

namespace crankcase::jit::hir {

// How a value is held. A tagged number that fits a Smi is always a Smi.
enum class Representation : uint8_t { kNone, kInt32, kDouble, kTagged };

// What an opcode needs of its operands: any representation, a fixed one, or that of its result. The
// first four have the values of their Representation.
enum class Operand : uint8_t { kAny, kInt32, kDouble, kTagged, kSame, kByPayload };

enum class Trait : uint8_t {
  kNumberable,  // Equal instructions give equal results while their dependencies stand.
  kRemovable,   // Needed only for its result. An unused check of a tagged operand is not.
  kRedefines,   // Gives its first operand back, so that uses stay below it. Gone before lowering.
  kEager,       // Always has an eager frame state. Arithmetic has one while a check flag is set.
  kLazy,        // May invalidate this code, and has the state to leave by when it returns.
  kVirtual,     // Emits no code: part of the description of a frame.
  kControl,     // Ends a block.
};

enum class Flag : uint8_t {
  // Checks on int32 results, each of which deoptimizes. Without its flag the case cannot arise, or
  // no use can tell: -0 gives 0, and an overflow wraps.
  kCheckOverflow,
  kCheckMinusZero,
  kCheckDivisor,  // Div, Mod: a divisor of zero.
  kCheckExact,    // Div: a remainder.
  // The int32 result is ToInt32 of the exact one, for all operands: x / 0 and x % 0 are 0.
  kTruncating,
  kUint32,     // The 32 bits are unsigned. On CompareInt32, those of both operands are.
  kCheckHole,  // LoadElement of a double: deoptimize on the hole.
  kOddballs,   // ToDouble takes undefined, null and booleans too, as ToNumber does.
  kRaw,        // LoadField, StoreField: the int32 is in memory as it is, not as a Smi.
  kGenericFallback,
  kNoBarrier,
  kHoisted,    // Moved by a pass: its failure forbids the move and says nothing of its site.
  kKeepPlace,  // A hoisted copy has failed before.
  // On a call inside a `try` range, of its own function or of one that it is inlined into.
  kCatches,       // An exception becomes the call's result. A Threw follows, and tells them apart.
  kDeoptOnThrow,  // An exception deoptimizes to the lazy state, and is thrown again there.
};

using Traits = BitSet<Trait, uint8_t>;
using Flags = BitSet<Flag, uint16_t>;

enum class Condition : uint8_t { kEqual, kNotEqual, kLess, kGreater, kLessEqual, kGreaterEqual };

// kRound is Math.round. kAbs also has an int32 form, with kCheckOverflow.
enum class MathFunction : uint8_t { kAbs, kFloor, kCeil, kRound, kSqrt, kFround, kPowHalf, kTrunc };

// What a backing store holds. kTagged and kDouble are those of ordinary objects.
enum class ElementType : uint8_t {
  kTagged,
  kDouble,
  CRANKCASE_NUMBER_ELEMENT_TYPES(CRANKCASE_ELEMENT_ENUMERATOR)
};

// Where a frame resumes: before its bytecode, or as that bytecode's call returns.
// kIteration is no frame of a function, but the loop of an array method that the bytecode has
// called, while its callback runs.
enum class Resume : uint8_t { kBefore, kReturned, kIteration };

// What a Guard pins. A fact of kType alone needs no guard once its operand's own type shows it.
enum class Pin : uint8_t { kPlace, kType };

// Columns: name, first operand, other operands, traits. "kind", "offset", "bits" and "list" are the
// fields of Payload.
// clang-format off
#define CRANKCASE_HIR_OPCODES(V)                                                                   \
  /* bits: an int32, a double's bits or a tagged word, which may point at a movable object. */     \
  /* Constants stand in the entry block and need no register of their own. */                      \
  V(Constant,         Any,       Any,       kRemovable)                                            \
  /* offset: 0 for `this`, then the parameters; undefined where the caller gave none. */           \
  V(Parameter,        Any,       Any,       kRemovable)                                            \
  V(Callee,           Any,       Any,       kRemovable)                                            \
  /* offset: a register of the baseline frame that OSR takes over. */                              \
  V(OsrValue,         Any,       Any,       kRemovable)                                            \
  V(Phi,              Same,      Same,      kRemovable)                                            \
                                                                                                   \
  /* One frame, at the site's offset. kind: Resume. list: its live registers. Operands: the */     \
  /* closure, those registers' values, then (innermost frame only) a CapturedObject for each */    \
  /* ObjectRef that any frame reaches. state(): the caller's frame, if inlined. At kReturned */    \
  /* the bytecode's dst is not listed: it gets the result of the call. */                          \
  V(FrameState,       Any,       Any,       kRemovable, kVirtual)                                  \
  /* The identity of an object that escape analysis removed. offset: its number. */                \
  V(ObjectRef,        Any,       Any,       kRemovable, kVirtual)                                  \
  /* The contents of object number `offset`, laid out as by Allocate with the same bits. An */     \
  /* operand may be untagged or an ObjectRef, and references may form cycles. */                   \
  V(CapturedObject,   Any,       Any,       kRemovable, kVirtual)                                  \
                                                                                                   \
  /* Conversions take any representation but their result's, and honour kUint32 on the operand.*/  \
  /* Deoptimizes unless the operand is a number that an int32 holds. Takes kCheckMinusZero. */     \
  /* The operand may be an int32 with kUint32. */                                                  \
  V(ToInt32,          Any,       Any,       kNumberable, kEager)                                   \
  /* ECMAScript's ToInt32. Has a state, and deoptimizes, if the operand may be other than a */     \
  /* number, undefined, null or a boolean. */                                                      \
  V(TruncateToInt32,  Any,       Any,       kNumberable)                                           \
  /* Has a state, and deoptimizes, if the operand may be other than a number (see kOddballs). */   \
  V(ToDouble,         Any,       Any,       kNumberable)                                           \
  /* Boxes a number that no Smi holds. If its type is Smi it only shifts. */                       \
  V(ToTagged,         Any,       Any,       kNumberable, kRemovable)                               \
  /* An int32 as a Smi; deoptimizes if none holds it. */                                           \
  V(ToSmi,            Int32,     Any,       kNumberable, kRemovable, kEager)                       \
                                                                                                   \
  /* On doubles, or on int32s under the check flags. */                                            \
  V(Add,              Same,      Same,      kNumberable, kRemovable)                               \
  V(Sub,              Same,      Same,      kNumberable, kRemovable)                               \
  V(Mul,              Same,      Same,      kNumberable, kRemovable)                               \
  V(Div,              Same,      Same,      kNumberable, kRemovable)                               \
  V(Mod,              Same,      Same,      kNumberable, kRemovable)                               \
  V(Min,              Same,      Same,      kNumberable, kRemovable)                               \
  V(Max,              Same,      Same,      kNumberable, kRemovable)                               \
  /* kind: MathFunction. */                                                                        \
  V(Math,             Same,      Any,       kNumberable, kRemovable)                               \
  /* The library's approximation, of one or two doubles. offset: its lang::Builtin. */             \
  V(MathCall,         Double,    Double,    kNumberable, kRemovable)                               \
  /* The upper half of the signed 64-bit product. */                                               \
  V(MulHigh,          Int32,     Int32,     kNumberable, kRemovable)                               \
  V(BitAnd,           Int32,     Int32,     kNumberable, kRemovable)                               \
  V(BitOr,            Int32,     Int32,     kNumberable, kRemovable)                               \
  V(BitXor,           Int32,     Int32,     kNumberable, kRemovable)                               \
  V(Shl,              Int32,     Int32,     kNumberable, kRemovable)                               \
  V(Sar,              Int32,     Int32,     kNumberable, kRemovable)                               \
  /* kCheckOverflow: deoptimizes if bit 31 of the result is set. */                                \
  V(Shr,              Int32,     Int32,     kNumberable, kRemovable)                               \
  V(Clz32,            Int32,     Any,       kNumberable, kRemovable)                               \
  /* An int32 or a double as a Uint8ClampedArray stores it. */                                     \
  V(Clamp,            Any,       Any,       kNumberable, kRemovable)                               \
                                                                                                   \
  /* Tests give tagged true or false. Lowering fuses one with the Branch or Check that uses it. */ \
  /* kind: Condition. */                                                                           \
  V(CompareInt32,     Int32,     Int32,     kNumberable, kRemovable)                               \
  V(CompareDouble,    Double,    Double,    kNumberable, kRemovable)                               \
  V(CompareStrings,   Tagged,    Tagged,    kNumberable, kRemovable)                               \
  /* Whether the two words are the same. */                                                        \
  V(Identical,        Tagged,    Tagged,    kNumberable, kRemovable)                               \
  /* bits: a Type. */                                                                              \
  V(HasType,          Tagged,    Any,       kNumberable, kRemovable)                               \
  /* list: maps. False for a Smi. */                                                               \
  V(HasMap,           Tagged,    Any,       kNumberable, kRemovable)                               \
  /* Whether a double that was loaded without kCheckHole is the hole. */                           \
  V(IsHole,           Double,    Any,       kNumberable, kRemovable)                               \
  /* Needs code only for the kinds of value in its operand's type. */                              \
  V(ToBoolean,        Any,       Any,       kNumberable, kRemovable)                               \
  V(Not,              Tagged,    Any,       kNumberable, kRemovable)                               \
  /* (call). Whether the preceding instruction, which has kCatches, gave an exception. */          \
  V(Threw,            Tagged,    Any)                                                              \
                                                                                                   \
  /* Checks deoptimize for their `reason`. Payloads are as for the tests above. */                 \
  V(CheckType,        Tagged,    Any,       kNumberable, kRedefines, kEager)                       \
  V(CheckMaps,        Tagged,    Any,       kNumberable, kRedefines, kEager)                       \
  /* (index, length): 0 <= index < length. */                                                      \
  V(BoundsCheck,      Int32,     Int32,     kNumberable, kRedefines, kEager)                       \
  /* Deoptimizes if the test is false. */                                                          \
  V(Check,            Tagged,    Any,       kNumberable, kEager)                                   \
  /* Deoptimizes if the logical depth plus `offset` would pass the limit. */                       \
  V(CheckDepth,       Any,       Any,       kNumberable, kEager)                                   \
  /* Pins what control flow or an earlier check shows of its first operand: its type, its maps */  \
  /* (list, if not empty) or that it is an index within bounds. It never moves. kind: Pin. */      \
  V(Guard,            Same,      Any,       kRemovable, kRedefines)                                \
  /* A verifier failure if the test is false. offset: the Opcode of which it was claimed. */       \
  V(Assert,           Tagged,    Any)                                                              \
                                                                                                   \
  /* A young object. bits: how many operands are tagged words, the map first; the rest are */      \
  /* doubles, stored as by StoreElement, except that a Constant keeps its bits (the hole). */      \
  V(Allocate,         ByPayload, ByPayload, kRemovable)                                            \
  /* (object). offset: bytes from the object's untagged start. kind: its Effect class. The */      \
  /* representation says what is there: a word, a Smi to untag (see kRaw) or a double. */          \
  V(LoadField,        Tagged,    Any,       kNumberable, kRemovable)                               \
  /* (object, value), as LoadField. The value's representation says what is stored: tagged, */     \
  /* a double if kind is kDoubleFields, or an int32 if kRaw. Maps and cells are stored so too. */  \
  V(StoreField,       Tagged,    ByPayload)                                                        \
  /* (object). An own tagged field, by map. bits: the name. list: see PolymorphicCase. On */       \
  /* another map it deoptimizes, or with kGenericFallback is a Generic with a lazy state. */       \
  V(LoadPolymorphic,  Tagged,    Any,       kNumberable)                                           \
  /* (store, index). kind: ElementType. The address is the store's untagged start + offset + */    \
  /* index * size. kUint32 elements take kCheckOverflow as Shr does. */                            \
  V(LoadElement,      Tagged,    Int32,     kNumberable, kRemovable)                               \
  /* (store, index, value). The value is tagged, a double (NaN is made canonical unless the */     \
  /* value is a Constant and kind is kDouble) or an int32, of which the low bits count. */         \
  V(StoreElement,     Tagged,    ByPayload)                                                        \
  /* (store, byte index). As LoadElement on a buffer, but at any alignment. bits: 1 if the value */ \
  /* is big-endian. kUint32 is not among the kinds. */                                             \
  V(LoadUnaligned,    Tagged,    Int32,     kNumberable, kRemovable)                               \
  /* (store, byte index, value), as LoadUnaligned and StoreElement. */                             \
  V(StoreUnaligned,   Tagged,    ByPayload)                                                        \
  /* (object, index). Gives the object's fast backing store, first replaced by a larger one if */  \
  /* it has no room for index. The new elements are holes. Never invalidates code. */              \
  V(GrowElements,     Tagged,    Int32)                                                            \
  /* (object). If its map is list[0], changes its elements kind to that of list[1]. */             \
  V(TransitionElements, Tagged,  Any,       kRedefines, kLazy)                                     \
                                                                                                   \
  /* Throws a RangeError if the result is too long. Inside a `try` range a Check excludes that. */ \
  V(StringAdd,        Tagged,    Tagged)                                                           \
  /* (string, index within bounds). May flatten the string. */                                     \
  V(CharCodeAt,       Tagged,    Int32,     kNumberable, kRemovable)                               \
  /* The string of the operand's low 16 bits. */                                                   \
  V(FromCharCode,     Int32,     Any,       kNumberable, kRemovable)                               \
                                                                                                   \
  /* The site's bytecode, done by its generic stub. Operands: its registers and constants in */    \
  /* order, windows spread out. Construct is generic only where window[0] stays undefined. */      \
  V(Generic,          Tagged,    Tagged,    kLazy)                                                 \
  /* The same, for a bytecode that at most allocates: it neither throws nor invalidates code. */   \
  V(GenericPure,      Tagged,    Tagged,    kRemovable)                                            \
  /* (callee). What Construct puts in window[0]; undefined if the callee is no user function. */   \
  V(CreateReceiver,   Tagged,    Any,       kLazy)                                                 \
  /* (callee, this, arguments...), with any callee. bits: the function record if the callee is */  \
  /* known to be a closure of it, else 0. */                                                       \
  V(Call,             Tagged,    Tagged,    kLazy)                                                 \
  /* The rest of an inlined array method, in the library. Operands: as those of its kIteration */  \
  /* frame state, with the index of the next element. */                                           \
  V(ResumeIteration,  Tagged,    Tagged,    kLazy)                                                 \
  /* The bytecode Enter, for the physical frame. An inlined one is a Tick. OSR code has none. */   \
  V(Enter,            Any,       Any)                                                              \
  /* One tick. It never collects or invalidates code. */                                           \
  V(Tick,             Any,       Any)                                                              \
                                                                                                   \
  /* The Goto of a loop's preheader holds the state for hoisted checks until lowering. Its kind */ \
  /* is the narrowest Representation that a value entering the loop may be assumed to have. */     \
  V(Goto,             Any,       Any,       kControl)                                              \
  /* (boolean). Successors: true, false. Each has this block as its only predecessor. */           \
  V(Branch,           Tagged,    Any,       kControl)                                              \
  /* Depth - 1, and returns. */                                                                    \
  V(Return,           Tagged,    Any,       kControl)                                              \
  /* Soft if its reason is kNoFeedback. */                                                         \
  V(Deoptimize,       Any,       Any,       kControl, kEager)                                      \
  /* Follows an instruction that always throws. */                                                 \
  V(Unreachable,      Any,       Any,       kControl)
// clang-format on

enum class Opcode : uint8_t {
#define CRANKCASE_ROW(name, ...) k##name,
  CRANKCASE_HIR_OPCODES(CRANKCASE_ROW)
#undef CRANKCASE_ROW
};

struct OpcodeInfo {
  std::string_view name;
  Operand first;
  Operand rest;
  Traits traits;
};

namespace opcode_table {
using enum Trait;
inline constexpr OpcodeInfo kRows[] = {
#define CRANKCASE_ROW(name, first, rest, ...) \
  {#name, Operand::k##first, Operand::k##rest, {__VA_ARGS__}},
    CRANKCASE_HIR_OPCODES(CRANKCASE_ROW)
#undef CRANKCASE_ROW
};
}  // namespace opcode_table

inline constexpr size_t kOpcodeCount = std::size(opcode_table::kRows);

constexpr const OpcodeInfo& Info(Opcode opcode) {
  return opcode_table::kRows[static_cast<size_t>(opcode)];
}

inline constexpr Flags kCheckFlags = {Flag::kCheckOverflow, Flag::kCheckMinusZero,
                                      Flag::kCheckDivisor, Flag::kCheckExact, Flag::kCheckHole};

constexpr int ElementSize(ElementType type) {
  constexpr int kSizes[] = {4, 8, CRANKCASE_NUMBER_ELEMENT_TYPES(CRANKCASE_ELEMENT_SIZE)};
  return kSizes[static_cast<size_t>(type)];
}

constexpr Representation RepresentationOf(ElementType type) {
  if (type == ElementType::kTagged) return Representation::kTagged;
  return type == ElementType::kDouble || type >= ElementType::kFloat32 ? Representation::kDouble
                                                                       : Representation::kInt32;
}

}  // namespace crankcase::jit::hir
